## Stored data. $subject is one of the four below.

subject-game = your game
subject-settings = your settings
subject-stats = your stats
subject-puzzles = your puzzle progress
subject-identity = your name online
notice-restored = The saved copy of { $subject } was damaged, so the backup is in use. The damaged copy was kept aside.
notice-lost = The saved copy of { $subject } was damaged, and there was no good backup. The damaged copy was kept aside.
notice-newer = A newer Bisaat saved { $subject }. That copy is left untouched, and changes will not be saved until you update.
notice-unreadable = Your saved data could not be read ({ $cause }). You can still play, but it will not be saved.
notice-save-failed = Could not save ({ $cause }). You can play on, and Bisaat will try again.

## Games

notice-engine-failed = The engine stopped ({ $cause }). Your game is safe.
notice-engine-late = Waiting for the engine. Your opponent loses no time meanwhile.
notice-ended-before = That game had already ended in another window, and that result stands.
notice-draw-too-early = { $name } says no to a draw: the game is still young.
notice-draw-better = { $name } likes this position, and plays on.
notice-game-unreadable = That game could not be opened ({ $cause }). It was left as it is.
notice-games-left-out = The file is not complete. Games that could not be read, and are left out: { $games }.
notice-delete-failed = Could not delete the game ({ $cause }).

## Copying, links and files

notice-copied = Copied
notice-copy-failed = Could not copy or share ({ $cause }).
notice-unknown-link = That link leads nowhere in this version of Bisaat.
notice-language-missing = That language could not be fetched. Connect to the internet, and choose it again.
notice-exported = The file was saved
notice-export-failed = Could not export ({ $cause }).
notice-export-too-large = You have too many games for one backup of 64 MB. Export them as PGN from Games.
notice-left-out = The file is not complete. It lacks the saved copy of { $subject }, which could not be read.
notice-checking = Checking the file…
notice-importing = Importing… Keep Bisaat open.
notice-imported = Your data was imported
notice-import-cut-off = An import stopped before its end. Import the same again to get the rest: nothing will be doubled.
import-unreadable = That file could not be read ({ $cause }). Nothing was changed.
import-not-ours = That is not a Bisaat export. Nothing was changed.
import-newer = That file is from a newer Bisaat. Update the app to import it. Nothing was changed.
import-damaged = That file is damaged ({ $cause }). Nothing was changed.

## After a crash

crash-title = Something went wrong
crash-about = That was a fault in Bisaat, and nothing you did. Your games are kept. If it happens again, go to the home screen.
crash-restart = Carry on
crash-home = Go to the home screen
