## Kept games

export-game = Export

## The review

review-guarded = The review waits until your friend’s game moves on from here.
reviewing = Reviewing…
review-stopped = Stopped
review-begin = Step through the game
review-begin-about = Each move is judged as the engine gets to it.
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
following-better = Better was { $best }
following-refutation = After { $played }
following-about = Press Next to see how it goes on.
lessons = Lessons
lessons-ready =
    { $count ->
        [one] I have a lesson for you
       *[other] I have { $count } lessons for you
    }
lessons-ready-about = I will show you where this game turned, and you find a better move.
begin-lessons = Show me
no-lessons = Well played
no-lessons-about = I found no mistake worth a lesson. Step through the game to see each move judged.
place-in-lessons = Lesson { $number } of { $all }
what-would-you-play = What would you play?
you-played = In the game it was { $played }.
next-lesson = Next lesson
lessons-over = That is all for this game
best-moment = I liked { $played }
sound-moves = Sound moves in this game: { $sound } of { $all }.

## Trying mistakes again

my-mistakes = My mistakes
mistake-place = Mistake { $number } of { $all }
find-better = Find a better move than { $played }
any-good-move = Any move about as good as the best will do.
judging = Let’s see
same-mistake = That is the move from the game
as-good = About as good as { $best }
why-not = Why not { $played }?
replay = Replay
played-worse = In the game, { $played } let the position slip.
next-mistake = Next mistake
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
remove-card = Remove from my mistakes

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
