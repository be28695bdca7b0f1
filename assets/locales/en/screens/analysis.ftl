## The analysis board

engine-on = Engine on
engine-off = Engine off
engine-resting = The engine is off.
position-checkmate = Checkmate.
position-stalemate = Stalemate.
play-on-two = Play on with two players
copy-fen = Copy FEN
set-up-title = Set up a position
piece-name = { $side } { $role }
whose-move = Whose move
clear-board = Clear board
castling-rights = May still castle
kingside-of = { $side } kingside
queenside-of = { $side } queenside
paste-fen = Paste a FEN
illegal-position = Not a legal position: { $cause }.
new-board = New board
find-position = Find it in my games
share-picture = Share as a picture
picture-failed = the picture could not be drawn
more-moves = More moves

## Notes

note-at-start = Before the first move
note-lead = Comment before the move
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

## Drawing

arrows-about = Drag for an arrow, tap for a ring
ink-name =
    { $ink ->
        [red] Red
        [blue] Blue
        [yellow] Yellow
       *[green] Green
    }
