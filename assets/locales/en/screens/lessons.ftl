## The path

unit-start = Start here
unit-continue = Up next
unit-named = Unit { $number }: { $title }
unit-numbered = { $number }. { $title }
unit-progress = { $done } of { $all } steps done
unit-all-done = The end of the path
unit-all-done-about = Go back for more stars, or try the endgames.
unit-game = A game with { $name }
unit-game-about = A whole game, with no clock. Finish it to earn a star, and win with no help to earn three.
unit-skip = Skip it

## An exercise

exercise-place = Exercise { $number } of { $all }
exercise-next = Next exercise
exercise-finish = Finish
exercise-wrong = Not quite
exercise-hint-piece = Move the piece on { $square }.
exercise-hint-move = Move from { $from } to { $to }.
exercise-par = { $moves ->
        [0] { $par ->
            [one] It takes one move.
           *[other] It can be done in { $par } moves.
        }
       *[other] Moves so far: { $moves }. It can be done in { $par }.
    }
exercise-over-par =
    { $par ->
        [one] It can be done in one move, too.
       *[other] It can be done in { $par } moves, too.
    }
exercise-stars = Stars on { $squares }.
exercise-all-done = Lesson complete
exercise-earned =
    { $stars ->
        [3] Beautifully done.
        [2] Good work. Fewer slips will earn the third star.
       *[other] You got there. It will be easier the next time.
    }
exercise-onward = Next: { $title }
