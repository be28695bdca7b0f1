## The ways in

puzzles = Puzzles
puzzles-colophon = Every puzzle comes from a game between our bots, and every mate is engine-verified. Their ratings are estimates.
daily-puzzle = Daily puzzle
daily-about = A new mate every day
daily-solved = Solved. Come back tomorrow.
daily-shown = You saw the solution. A new one comes tomorrow.
daily-shown-first = You saw the solution first, so it is not part of a streak.
streak =
    { $days ->
        [0] Start a streak
       *[other] { $days }-day streak
    }
tactics = Tactics
tactics-about =
    { $retry ->
        [0] Your rating is { $rating }
       *[other] Your rating is { $rating } · { $retry } to try again
    }
train-a-theme = Train one theme
puzzle-rating = Rating
solved-count = Solved
current-streak = Streak
best-streak = Best streak

course = Checkmate course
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
past-days-note = Puzzles get harder from Monday to Sunday. One that you solve on its own day, without seeing the solution, adds to your streak.
previous-month = Previous month
next-month = Next month
calendar-day = { $day }, { $state }

## Solving

puzzle-coming = Setting up the board…
puzzle-failed = The puzzle could not be opened.
side-to-move = { $side } to move
find-mate = Mate in { $moves }
find-best-move = Find the best move
your-rating = Your rating: { $rating }
rating-change = Rating change: { $change }
your-move = Your move
your-move-about = Look at checks and captures first.
right = That’s it
right-about =
    { $left ->
        [0] Keep going.
        [1] Now finish with checkmate.
       *[other] Keep going: mate in { $left } from here.
    }
wrong = Not that one
wrong-about = Have another look, and try again.
hint-piece = Move the piece in the marked square.
hint-arrow = Play the move that the arrow shows.
show-solution = Solution
showing = The solution
showing-about = Watch how it is done.
solved = Solved: { $idea }
idea-unnamed = The best move
idea-unnamed-about = Nothing else was as strong.
again = Again
next-puzzle = Next puzzle

# The text that is shared. It must give nothing of the solution away.
daily-share =
    Bisaat daily puzzle, { $day }
    { $aim }: { $squares }{ $streak ->
        [0] { "" }
       *[other] { " " }({ $streak }-day streak)
    }
