## Everywhere

app-name = Bisaat
back = Back
close = Close
cancel = Cancel
dismiss = Dismiss
try-again = Try again
share = Share
less = Less: { $what }
more = More: { $what }
list = { $first }, { $second }
pair = { $first } · { $second }

## Home

move-number = Move { $number }
vs-computer = vs Computer
two-players = Two players
settings = Settings

## Settings

piece-set = Pieces
import = Import

## Privacy and licences

content-coming = Loading…
content-failed = This could not be loaded. Check your connection.

## Stats

won = Won
drawn = Drawn
lost = Lost

## Dates and times

weekday-monday = Monday
weekday-tuesday = Tuesday
weekday-wednesday = Wednesday
weekday-thursday = Thursday
weekday-friday = Friday
weekday-saturday = Saturday
weekday-sunday = Sunday
weekday-monday-short = Mon
weekday-tuesday-short = Tue
weekday-wednesday-short = Wed
weekday-thursday-short = Thu
weekday-friday-short = Fri
weekday-saturday-short = Sat
weekday-sunday-short = Sun
month =
    { $number ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
month-short =
    { $number ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
date-day = { $weekday } { $day } { $month }
date-short = { $day } { $month } { $year }
date-month = { $month } { $year }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min
duration-days = { $days ->
        [one] 1 day
       *[other] { $days } days
    }
duration-days-hours = { $days } d { $hours } h
duration-hours =
    { $minutes ->
        [0] { $hours } h
       *[other] { $hours } h { $minutes } min
    }

## Stored data. $subject is one of the four below.

subject-game = your game
subject-settings = your settings
subject-stats = your stats
subject-puzzles = your puzzle progress
subject-lessons = your progress in lessons
subject-identity = your name online
notice-restored = The saved copy of { $subject } was damaged, so the backup is in use. The damaged copy was kept aside.
notice-lost = The saved copy of { $subject } was damaged, and there was no good backup. The damaged copy was kept aside.
notice-newer = A newer Bisaat saved { $subject }. That copy is left untouched, and changes will not be saved until you update.
notice-unreadable = Your saved data could not be read ({ $cause }). You can still play, but it will not be saved.
notice-save-failed = Could not save ({ $cause }). You can play on, and Bisaat will try again.

## Games

notice-engine-failed = The engine stopped ({ $cause }). Your game is safe.

## Copying, links and files

notice-copied = Copied
notice-copy-failed = Could not copy or share ({ $cause }).
notice-unknown-link = That link leads nowhere in this version of Bisaat.
notice-exported = The file was saved
notice-export-unsure = Look for the file in your downloads. This app’s built-in browser may have dropped it, so keep your data here until you have found it.
notice-export-failed = Could not export ({ $cause }).
import-unreadable = That file could not be read ({ $cause }). Nothing was changed.

## After a crash

crash-title = Something went wrong
crash-about = That was a fault in Bisaat, and nothing you did. Your games are kept. If it happens again, go to the home screen.
crash-restart = Carry on
crash-home = Go to the home screen

## Before a game

opponent = Opponent
seating = How you sit
clock = Clock
replace-title = You have a game going

## During a game

versus-bot = vs { $name }
versus = { $white } vs { $black }
to-move = to move
captured = Captured: { $pieces }
clock-of = Clock, { $name }:
moves = Moves
how-to-move = To move, tap a piece and then a square
takeback = Takeback
hint = Hint
draw = Draw
resign = Resign
flip = Flip
previous-move = Previous
next-move = Next
back-to-game = Back to game
claim-draw = Claim draw
resume = Resume
menu = Menu
rules = Rules
copy-pgn = Copy PGN
new-game = New game
keep-playing = Keep playing
resign-title =
    { $you ->
        [yes] Resign this game?
       *[no] { $name }, resign this game?
    }
resign-about = { $name } will win.
draw-title = { $name } offers a draw

## After a game

result = Result
rematch = Rematch
review-game = Review game

## The opponents

full-engine = Full engine

## The way in

play-a-friend = Play a friend
your-name = Your name
join = Join
join-unreachable = { $server } cannot be reached. Check your connection, and try again.
join-version = This version of Bisaat cannot talk to that server. One of them needs an update.
join-busy = The server is busy. Try again in a moment.

## The lobby

room-reconnecting = No connection. Reconnecting…
room-your-friend = Your friend
room-host = Host
room-guest = Guest
room-spectator = Someone watching
room-spectator-named = { $name } (watching)
room-away = Away
room-untimed = No clock
room-meanwhile = Play the computer meanwhile

## The game

room-versus-friend = vs your friend
room-watching = { $count } watching

## Chat

chat-send = Send

## Finding a game

play-online = Play online
rated = Rated
casual = Casual

## Ranks

profile-settings = Online profile

## Identity

rename-save = Save
recover-go = Recover

## Other people

conduct-named = Block or report { $name }

## In a room

room-your-opponent = Your opponent

## The ways in

puzzles = Puzzles
solved-count = Solved
best-streak = Best streak

## Solving

side-to-move = { $side } to move
your-move = Your move
right = That’s it
wrong = { $tried } does not work
ask-why = Why?
wrong-about = Have another look, and try again.
hint-piece = Move the piece in the marked square.
hint-arrow = Play the move that the arrow shows.
show-solution = Solution

## Kept games

exporting = Exporting…
stop = Stop
done = Done

## The analysis board

analyse = Analyse
engine-thinking = The engine is thinking…
position-guarded = This position is in one of your games with a friend, so the engine will not help with it.
engine-barred = The engine rests until your game on the clock is over.
chess960 = Chess960
starting-position = Starting position

achievements = Achievements

## The tabs

tab-play = Play
tab-you = You
