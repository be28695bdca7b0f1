## Kept games

games = Games
games-coming = Fetching your games…
games-count =
    { $games ->
        [one] One game
       *[other] { $games } games
    }{ $unreadable ->
        [0] { "" }
       *[other] , and { $unreadable } that cannot be read
    }
no-games = No games yet
no-games-about = Each game that you finish is kept here, ready to review. You can also bring in games from elsewhere.
no-matches = Nothing matches
no-matches-about = Try fewer words, or another filter.
show-all = Show all games
search-games = Search players and openings
filter-games = Filter
kind-computer = Bots
kind-online = Online
kind-imported = Imported
moves-count =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
no-result = Open
delete = Delete
delete-game = Delete { $game }
delete-title = Delete this game?
delete-about = It cannot be brought back. Your stats stay as they are.
export-games =
    { $games ->
        [one] Export this game as PGN
       *[other] Export these { $games } games as PGN
    }
export-game = Export
exporting = Exporting…
stop = Stop
done = Done

import-games = Import games
paste-pgn = Paste one game or many, as PGN
choose-file = Choose a file
import-added =
    { $games ->
        [0] No games added
        [one] One game added
       *[other] { $games } games added
    }
import-stopped = You stopped the import. Importing the file again will carry on from here.
import-own = I am { $name }
import-own-about = These games then show as won or lost, and their reviews count as yours.
import-duplicates =
    { $games ->
        [one] One was here already, and was skipped.
       *[other] { $games } were here already, and were skipped.
    }
import-failures =
    { $games ->
        [one] One could not be read:
       *[other] { $games } could not be read:
    }

## The review

reviewing = Reviewing…
review-stopped = Stopped
review-begin = Step through the game
review-begin-about = Each move is judged as the engine gets to it.
no-moments = No single move decided this one.
not-reviewed = The engine has not got here yet.
summary = Summary
accuracy = Accuracy
percent = { $number }%
graph = Chance to win, move by move
graph-value = White { $chance }%
key-moments = Key moments
leaves-the-book = Here the game leaves the opening book.
left-the-book = { $opening }. The game left the book with { $played }.
which-side = Which side were you?
which-side-about = It holds for every game under that name.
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

show-better = Better
show-refutation = Why?
following-better = Better was { $best }
following-refutation = After { $played }
following-about = Press Next to see how it goes on.

## Trying mistakes again

my-mistakes = My mistakes
mistake-place = Mistake { $number } of { $all }
find-better = Find a better move than { $played }
any-good-move = Any move about as good as the best will do.
judging = Let’s see
same-mistake = That is the move from the game
as-good = About as good as { $best }
why-not = Why not { $played }? { $why }
played-worse = In the game, { $played } let the position slip.
next-mistake = Next mistake
deck-due =
    { $due ->
        [one] One to solve today
       *[other] { $due } to solve today
    }
deck-waits = All done. The next comes back on { $day }.
deck-empty = Review a game, and your clear mistakes gather here

your-form = Your form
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

## The analysis board

analysis = Analysis
analyse = Analyse
also-tried = Also tried
engine-on = Engine on
engine-off = Engine off
engine-thinking = The engine is thinking…
engine-resting = The engine is off.
engine-barred = The engine rests until your online game is over.
position-checkmate = Checkmate.
position-stalemate = Stalemate.
this-position = This position
play-on-computer = Play on against a bot
play-on-two = Play on with two players
copy-fen = Copy FEN
from-position = From your position
from-position-about = The game starts here, and is not rated.
chess960 = Chess960
chess960-about = The back-rank pieces start in a shuffled order

set-up = Set up
set-up-title = Set up a position
piece-name = { $side } { $role }
eraser = Eraser
whose-move = Whose move
clear-board = Clear board
starting-position = Starting position
castling-rights = May still castle
kingside-of = { $side } kingside
queenside-of = { $side } queenside
fen = FEN
paste-fen = Paste a FEN
illegal-position = Not a legal position: { $cause }.
