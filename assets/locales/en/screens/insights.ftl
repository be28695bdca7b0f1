## Reviewing them all

insights-none = Nothing to go on yet
insights-none-about = Play ten games, or bring yours from another site, and I will tell you what to work on.
insights-unclaimed = Which player are you? Open one of your games, and say so in its Summary.
insights-all = All your games
period-days =
    { $days ->
        [365] A year
       *[other] { $days } days
    }
batch-offer =
    { $games ->
        [one] One game has no review
       *[other] { $games } games have no review
    }
batch-offer-about = Each takes a few seconds, and some battery. It runs while Bisaat is open, and waits whenever you play.
batch-all =
    { $games ->
        [one] Review it
       *[other] Review all { $games }
    }
batch-latest = Review the latest { $games }
batch-paused = Paused at { $done } of { $all }

## Findings

costs-unknown =
    { $games ->
        [one] One more reviewed game, and I can tell a habit from bad luck.
       *[other] { $games } more reviewed games, and I can tell a habit from bad luck.
    }
costs-nothing = No kind of mistake keeps coming back in these { $games } games.
weakness = It came up in { $games } of { $all } games, and costs you { $cost } in winning chances a game.
weakness-more =
    You do this { $times ->
        [2] twice
       *[other] { $times } times
    } as often as others at { $rating }, and it costs you { $cost } in winning chances a game.
weakness-less = You do this less than others at { $rating }, yet it costs you { $cost } in winning chances a game.
practise-own = Practise
practise-theme = Puzzles
strength = What you do well
strength-seldom-title = A mistake that you seldom make
strength-seldom = { $mistake }: clearly less often than others at { $rating }.
strength-converts = You won { $count } of the { $all } games in which you were winning.
strength-saves = You drew or won { $count } of the { $all } games in which you were losing.
strength-steady = { $share } of your moves in this part of the game are sound.

## Charts

chart-rating = Rating
chart-rating-about = From { $first } to { $last }, over { $games } games.
accuracy-unknown =
    { $games ->
        [one] { $mean } on average. One more game will show which way it is going.
       *[other] { $mean } on average. { $games } more games will show which way it is going.
    }
accuracy-level = { $mean } on average, with no clear change.
accuracy-up = You are improving: from { $first } in the earlier games to { $last } in the later.
accuracy-down = Down from { $first } in the earlier games to { $last } in the later.
chart-phases = How often a move is a mistake
phase-opening = Opening
phase-middlegame = Middlegame
phase-ending = Ending
phase-needed =
    { $moves ->
        [one] One more move needed
       *[other] { $moves } more moves needed
    }
chart-outcomes = Won and lost positions
converting = Winning won games
saving = Saving lost games
outcome-needed =
    { $games ->
        [one] One more needed
       *[other] { $games } more needed
    }
so-many-of = { $count } of { $all }
chart-peers = Lichess players at { $rating }
chart-mark = The mark is at { $share }.
chart-clock = Your mistakes and the clock
clock-trouble = In time trouble
clock-haste = In haste
chart-clock-key = The share of all your moves played that way
clock-needed =
    { $mistakes ->
        [one] Too few to tell: one more mistake in a timed game is needed.
       *[other] Too few to tell: { $mistakes } more mistakes in timed games are needed.
    }
