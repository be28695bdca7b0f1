## The first screen

explorer = Your lines
explorer-empty = Play through moves, and add them to your repertoire
first-mistake = first mistake usually at move { $number }
repertoire = Your repertoire
repertoire-of =
    { $side ->
        [white] Your White repertoire
       *[black] Your Black repertoire
    }
repertoire-begin = Start a repertoire
repertoire-about = Choose your first moves once. I will drill you until you know them.
tally-new = To learn
tally-today = Due today
tally-known = Known
tally-due = { $due } due
tally-next = The next moves come back on { $day }.
spar = Try it against a bot
spar-about = The bot plays into one of your lines
gaps = No answer yet
gap-share = about { $share } of games
add-lines = Add lines
starters = Ready-made repertoires
starters-about = Sound lines, each with its idea
build = From your games
build-about = What you usually play, with the faults mended
from-pgn = From a PGN or study
from-pgn-about = With its variations and notes
from-pgn-how = A study that is in Games can be added from its menu there.
paste-repertoire = Paste PGN
repertoire-clear = Remove all
clear-title = Remove this repertoire?
clear-about =
    { $moves ->
        [one] Its one move and its notes will be gone. Export it first to keep a copy.
       *[other] Its { $moves } moves and their notes will be gone. Export it first to keep a copy.
    }

## Adding lines

adding = Checking the moves…
added-moves =
    { $moves ->
        [0] No new moves
        [one] One new move to learn
       *[other] { $moves } new moves to learn
    }
added-nothing = A move is added once you have played it twice, where the repertoire has none.
added-bad =
    { $moves ->
        [one] One move of yours was marked as bad, and is left out with its line.
       *[other] { $moves } moves of yours were marked as bad, and are left out with their lines.
    }
added-strays =
    { $games ->
        [one] One chapter is left out: no line leads to its first position.
       *[other] { $games } chapters are left out: no line leads to their first positions.
    }
added-mends =
    { $moves ->
        [one] I mended one of your usual moves:
       *[other] I mended { $moves } of your usual moves:
    }
mended = { $better }, not { $usual }
added-too-large = Nothing was added. A repertoire holds at most { $moves } moves, from a file of at most { $size } MB.

## The explorer

as-side =
    { $side ->
        [white] As White
       *[black] As Black
    }
keep-line = Add line
keep-line-about = This line is not in your repertoire.
lacks-answer = Play your move here, then add the line.
no-games-here = None of your games reached this position.
remove-move = Remove the last move from my repertoire
remove-title = Remove { $played }?
remove-about = The lines after it go too, unless another move leads to them.
remove-yes = Remove

## The drill

drill-learn = Learn new lines
drill-early = Practise early
drill-due =
    { $due ->
        [one] Recall one move
       *[other] Recall { $due } moves
    }
drill-line = Line { $number }
drill-recall = What do you play here?
drill-recall-about = Play your repertoire’s move.
drill-new = A new move: { $kept }
drill-shown = Your move is { $kept }
drill-wrong = Your move is { $kept }, not { $tried }
drill-other = { $tried } is yours too
drill-other-about = This line goes on with another of your moves.
drill-clean = All from memory
drill-clean-about = That is the end of this line.
drill-done = Now once from memory
drill-done-about = The moves that were shown come back tomorrow.
drill-show = Show the move
drill-next = Next line
drill-play-on = Play on
