## Settings

appearance = Appearance
language = Language
coordinates = Coordinates
sounds = Sounds
haptics = Haptics
playing = Playing
premoves = Premoves
auto-flip-about = With two players, the board faces whoever is to move
evaluation-bar = Evaluation bar

## Copying, links and files

notice-language-missing = That language could not be fetched. Connect to the internet, and choose it again.

## Before a game

seating-auto-flip = Auto-flip
seating-auto-flip-about = Pass the phone. The board turns to face whoever is to move.
seating-tabletop = Tabletop
seating-tabletop-about = Lay the phone between you. Each player has their own clock and buttons.
seating-fixed = Fixed
seating-fixed-about = Sit side by side. Nothing turns.

## The opponents

remarks = Opponents’ remarks

## Ranks

profile-settings-about = Your name, your recovery code, and deleting them
