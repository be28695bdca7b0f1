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

continue = Continue
move-number = Move { $number }
turn-of =
    { $you ->
        [yes] Your turn
       *[no] { $name } to move
    }
vs-computer = vs Computer
vs-computer-about = Eight opponents
two-players = Two players
two-players-about = On this device
learn = Learn
stats = Stats
settings = Settings

## Settings

preview = A preview of the board and pieces
board-theme = Board
board-paper = Paper and Ink
board-wood = Classic Wood
board-cobalt = Cobalt
board-mughal = Mughal Tile
piece-set = Pieces
pieces-staunton = Staunton
pieces-riso = Riso print
appearance = Appearance
appearance-system = System
appearance-light = Light
appearance-dark = Dark
language = Language
language-system = System
sight-and-sound = Sight, sound and touch
coordinates = Coordinates
move-hints = Legal-move hints
move-hints-about = Dots show where a piece can go
sounds = Sounds
haptics = Haptics
haptics-about = Feel each move
playing = Playing
auto-queen = Auto-queen
auto-queen-about = Promote to a queen without asking
premoves = Premoves
premoves-about = Choose your move during the other side’s turn
confirm-resign = Confirm before resigning
auto-flip-about = With two players, the board faces whoever is to move
evaluation-bar = Evaluation bar
evaluation-bar-about = See who is ahead against a bot. It counts as help.
draws-by-claim = Draws by claim
draws-by-claim-about = In new games, repetition and fifty moves draw only when claimed
your-data = Your data
export = Export
export-about = Save games, stats and settings as one file
import = Import
import-about = Bring in a file from another device
import-title = Add this file to your data?
import-question =
    Its results, badges, puzzles and settings join yours, and nothing that you have earned is lost. { $games ->
        [0] It holds no finished games.
        [one] It holds one finished game.
       *[other] It holds { $games } finished games.
    }
import-confirm = Import
risk-title = Keep your games safe
risk-later = Not now
risk-week = This browser may erase your games after a week without a visit. Export them, choose Share and Add to Home Screen, and import the file there.
risk-inside-app = This page is inside another app, which may erase your games. Export them, open Bisaat in your own browser, and import the file there.
risk-low-space = This browser may erase your games when it runs short of space. Export them now and then, or install Bisaat from the browser’s menu.
colophon = Bisaat { $version }. Free software under the MIT licence, with no account and no adverts.

## Privacy and licences

about = About
privacy = Privacy
privacy-about = What is stored, and how to delete it
privacy-device = On this device
privacy-device-text = Your games, puzzles, stats and settings stay here, and in your device’s own backups. There are no adverts and no tracking. Nothing is sent unless you play a friend, open Play online, or share something.
privacy-rooms = With a friend
privacy-rooms-text = A room’s server keeps its moves, the names in it and its last 100 chat lines, until about a day after the room was last used. Anyone with the code can watch. With Nearby the host’s device keeps them, and others on that Wi-Fi could read them.
privacy-online = Online
privacy-online-text = The server keeps your name, ratings, results, playtime and blocks until you delete them. Anyone can see your name and record. A report shows whoever runs the server the last 20 lines that its subject typed in that room. It stays for up to 90 days after they delete their data, without their name.
privacy-server = Who runs the server
privacy-server-text = Anyone may run one, and can read what it keeps, chat included. A server sees your internet address while you are connected, and Bisaat does not store it.
privacy-deleting = Deleting
privacy-deleting-text = First choose Delete my data in your online profile, if you have one. Then, to remove everything here, uninstall the app on a phone, delete its data folder on a computer, or clear this site’s data in a browser.
licences = Licences
licences-about = The software, fonts and data that Bisaat is made with
licences-failed = The licences could not be loaded. Check your connection.

## Stats

offline-rating = Offline rating
offline-rating-about =
    { $games ->
        [0] Finish a game against a bot, with no hint, takeback or evaluation bar, to get one.
        [one] From one game against a bot, played without help.
       *[other] From { $games } games against bots, played without help.
    }
against-bots = Against the bots
won = Won
drawn = Drawn
lost = Lost
unaided-wins = { $wins } won without help
star-means = A star counts wins with no hint, takeback or evaluation bar.
playtime = Time played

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
duration-hours =
    { $minutes ->
        [0] { $hours } h
       *[other] { $hours } h { $minutes } min
    }
