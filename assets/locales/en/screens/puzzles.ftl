## The ways in

puzzles-colophon = Every puzzle comes from a game between our bots, and every mate is engine-verified. Their ratings are estimates.
daily-shown-first = You saw the solution first, so it is not part of a streak.
tactics-about =
    { $retry ->
        [0] Your rating is { $rating }
       *[other] Your rating is { $rating } · { $retry } to try again
    }
train-a-theme = Train one theme
current-streak = Streak
course-about = Each mate teaches a different idea, from easy to hard.
course-progress = { $solved } of { $all } solved
course-place = Puzzle { $number } of { $all }
course-step = Puzzle { $number }, { $state }
solve-number = Solve puzzle { $number }
step-clean = solved without help
step-solved = solved
step-shown = solution seen
step-open = not solved yet
step-locked = locked
past-days = Past days
past-days-about =
    { $solved ->
        [0] Catch up on daily puzzles
        [one] One daily puzzle solved
       *[other] { $solved } daily puzzles solved
    }
past-days-note = Puzzles get harder from Monday to Sunday. Any practice keeps your streak: a puzzle, a lesson, a drill or a game against a bot.
previous-month = Previous month
next-month = Next month
calendar-day = { $day }, { $state }

## Solving

puzzle-coming = Setting up the board…
puzzle-failed = The puzzle could not be opened.
your-rating = Your rating: { $rating }
your-move-about = Look at checks and captures first.
hint-idea = Hint: { $idea }
hint-check = The move is a check.
hint-capture = The move is a capture, but not a check.
hint-quiet = The move is a quiet one: no check, and no capture.
right-about =
    { $left ->
        [0] Keep going.
        [1] Now finish with checkmate.
       *[other] Keep going: mate in { $left } from here.
    }
showing = The solution
showing-about = Watch how it is done.
idea-unnamed = The best move
idea-unnamed-about = Nothing else was as strong.
next-puzzle = Next puzzle
# The text that is shared. It must give nothing of the solution away.
daily-share =
    Bisaat daily puzzle, { $day }
    { $aim }: { $squares }{ $streak ->
        [0] { "" }
       *[other] { " " }({ $streak }-day streak)
    }

## Choosing what to solve

difficulty = How hard
difficulty-easier = Easier
difficulty-normal = My level
difficulty-harder = Harder
timed-about =
    { $best ->
        [0] How many can you solve?
       *[other] Your best: { $best }
    }
ladder-about =
    { $best ->
        [0] How far with no mistake?
       *[other] Your best: { $best }
    }
themes-about = Your strength in a theme shows once you have tried a few of its puzzles.
theme-strength = Rating { $rating }
defence-about = What does your opponent threaten?
