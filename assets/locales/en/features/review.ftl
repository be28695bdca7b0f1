## Kept games

export-game = Export

## The review

summary = Summary
accuracy = Accuracy
percent = { $number }%
graph = Chance to win, move by move
neither = Neither
label-book = Book
label-best = Best
label-good = Good
label-inaccuracy = Inaccuracy
label-mistake = Mistake
label-blunder = Blunder
label-book-move = { $played } is a book move
label-best-move = { $played } is best
label-good-move = { $played } is good
label-inaccuracy-move = { $played } is an inaccuracy
label-mistake-move = { $played } is a mistake
label-blunder-move = { $played } is a blunder
following-refutation = After { $played }
lessons = Lessons

## Trying mistakes again

my-mistakes = My mistakes
find-better = Find a better move than { $played }
replay = Replay
deck-due =
    { $due ->
        [one] One to solve today
       *[other] { $due } to solve today
    }
deck-waits = All done. The next comes back on { $day }.
deck-empty = Review a game, and your clear mistakes gather here
mean-accuracy =
    { $games ->
        [one] { $mean }% accuracy in your one reviewed game
       *[other] { $mean }% accuracy over your last { $games } reviewed games
    }
accuracy-chart = Accuracy in each game, oldest first: { $figures }
accuracy-chart-about = One bar for each game, oldest first
commonest-about =
    Your most common mistake ({ $count ->
        [one] once
       *[other] { $count } times
    }). Train “{ $theme }”.

## Kinds of mistake

mistake-hanging-piece = Leaving pieces hanging
mistake-missed-capture = Missing captures
mistake-fork = Overlooking forks
mistake-pin = Overlooking pins
mistake-skewer = Overlooking skewers
mistake-discovered-attack = Overlooking discovered attacks
mistake-trapped-piece = Overlooking trapped pieces
mistake-promotion = Overlooking promotions
mistake-combination = Overlooking combinations
mistake-back-rank = Overlooking back-rank mates
mistake-allowed-mate = Allowing checkmate
mistake-missed-mate = Missing checkmate
mistake-needless-draw = Drawing better games
mistake-remove-defender = Overlooking attacks on a guard
mistake-king-safety = Leaving the king open
mistake-missed-attack = Missing chances to attack
mistake-threats = Overlooking threats
mistake-development = Developing slowly
mistake-piece-play = Leaving pieces passive
mistake-trades = Misjudging trades
mistake-pawn-play = Misplaying pawns
mistake-endgame = Misplaying endings
