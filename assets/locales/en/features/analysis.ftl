## The analysis board

analysis = Analysis
engine-on = Engine on
engine-off = Engine off
engine-resting = The engine is off.
position-checkmate = Checkmate.
position-stalemate = Stalemate.
this-position = This position
play-on-computer = Play on against a bot
play-on-two = Play on with two players
copy-fen = Copy FEN
set-up = Set up
set-up-title = Set up a position
piece-name = { $side } { $role }
eraser = Eraser
whose-move = Whose move
clear-board = Clear board
castling-rights = May still castle
kingside-of = { $side } kingside
queenside-of = { $side } queenside
fen = FEN
paste-fen = Paste a FEN
illegal-position = Not a legal position: { $cause }.
analysis-about = Try any position with the engine
new-board = New board
find-position = Find it in my games
share-picture = Share as a picture
picture-failed = the picture could not be drawn
more-moves = More moves
undo = Undo

## Notes

note = Note
note-at-start = Before the first move
note-saved = Notes are saved as you type
note-lead = Comment before the move
note-comment = Comment
marks-of-move = The move
marks-of-position = The position
mark-meaning =
    { $mark ->
        [1] Good move
        [2] Mistake
        [3] Brilliant move
        [4] Blunder
        [5] Interesting move
        [6] Dubious move
        [10] Equal
        [13] Unclear
        [14] White is slightly better
        [15] Black is slightly better
        [16] White is better
        [17] Black is better
        [18] White is winning
        [19] Black is winning
       *[other] { "" }
    }
line-promote = Move this line up
line-make-main = Make it the main line
line-delete = Delete from here

## Drawing

arrows = Arrows
arrows-about = Drag for an arrow, tap for a ring
inks = Colour
ink-name =
    { $ink ->
        [red] Red
        [blue] Blue
        [yellow] Yellow
       *[green] Green
    }
