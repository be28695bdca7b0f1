## The question for a new player

level-title = How well do you play?
level-later = Not now
level-new = Never played
level-beginner = I know the moves
level-casual = I play at times
level-club = Club player

## The step for today

today-left =
    { $minutes ->
        [0] Done for today
       *[other] Today: about { $minutes } minutes
    }
today-lesson = Your next lesson
today-lesson-about = One more step on your path
today-first = Your first lesson
today-first-about = Learn by moving the pieces
today-weakness = Three puzzles on what trips you up
today-more = Well done
today-more-about = There is more to learn whenever you like
