## The analysis board

analysis = Analysis
this-position = This position
play-on-computer = Play on against a bot
set-up = Set up
eraser = Eraser
fen = FEN
analysis-about = Try any position with the engine
undo = Undo

## Notes

note = Note
note-saved = Notes are saved as you type
note-comment = Comment
line-delete = Delete from here

## Drawing

arrows = Arrows
inks = Colour
