## Settings

preview = A preview of the board and pieces
board-theme = Board
board-paper = Paper and Ink
board-wood = Classic Wood
board-cobalt = Cobalt
board-mughal = Mughal Tile
pieces-staunton = Staunton
pieces-riso = Riso print
appearance-system = System
appearance-light = Light
appearance-dark = Dark
language-system = System
sight-and-sound = Sight, sound and touch
move-hints = Legal-move hints
move-hints-about = Dots show where a piece can go
haptics-about = Feel each move
auto-queen = Auto-queen
auto-queen-about = Promote to a queen without asking
premoves-about = Choose your move during the other side’s turn
confirm-resign = Confirm before resigning
evaluation-bar-about = See who is ahead against a bot. It counts as help.
draws-by-claim = Draws by claim
draws-by-claim-about = In new games, repetition and fifty moves draw only when claimed
your-data = Your data

## The opponents

remarks-about = A friendly word now and then
