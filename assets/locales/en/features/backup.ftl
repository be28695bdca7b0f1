## Settings

export = Export
export-about = Save games, stats and settings as one file
import-about = Bring in a file from another device
import-title = Add this file to your data?
import-question =
    Its results, badges, puzzles and settings join yours, and nothing that you have earned is lost. { $games ->
        [0] It holds no finished games.
        [one] It holds one finished game.
       *[other] It holds { $games } finished games.
    }
import-confirm = Import

## Copying, links and files

notice-export-too-large = You have too many games for one backup of 128 MB. Export them as PGN from Games.
notice-left-out = The file is not complete. It lacks the saved copy of { $subject }, which could not be read.
notice-checking = Checking the file…
notice-importing = Importing… Keep Bisaat open.
notice-imported = Your data was imported
import-not-ours = That is not a Bisaat export. Nothing was changed.
import-newer = That file is from a newer Bisaat. Update the app to import it. Nothing was changed.
import-damaged = That file is damaged ({ $cause }). Nothing was changed.
