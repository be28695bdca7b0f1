## The review

review-guarded = The review waits until your friend’s game moves on from here.
reviewing = Reviewing…
review-stopped = Stopped
review-begin = Step through the game
review-begin-about = Each move is judged as the engine gets to it.
not-reviewed = The engine has not got here yet.
graph-value = White { $chance }%
key-moments = Key moments
leaves-the-book = Here the game leaves the opening book.
left-the-book = { $opening }. The game left the book with { $played }.
which-side = Which side were you?
which-side-about = It holds for every game under that name.
show-better = Better
following-better = Better was { $best }
following-about = Press Next to see how it goes on.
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

mistake-place = Mistake { $number } of { $all }
any-good-move = Any move about as good as the best will do.
judging = Let’s see
same-mistake = That is the move from the game
as-good = About as good as { $best }
why-not = Why not { $played }?
played-worse = In the game, { $played } let the position slip.
next-mistake = Next mistake
remove-card = Remove from my mistakes

## My mistakes

deck-none = No mistakes here
deck-today = Today
deck-later = Later
deck-early = Practise early
deck-solve =
    { $due ->
        [one] Solve it
       *[other] Solve all { $due }
    }
card-due =
    { $days ->
        [one] Tomorrow
       *[other] In { $days } days
    }
card-solve = Solve now
card-remove = Remove
