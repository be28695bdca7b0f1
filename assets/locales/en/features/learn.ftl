## Home

learn = Learn

## The board

chapter-board = The board
chapter-board-about = The aim, the set-up and how moves are written

## The pieces

chapter-pieces = The pieces
chapter-pieces-about = Try how each one moves

## Special moves

chapter-special-moves = Special moves
chapter-special-moves-about = Castling, en passant and promotion

## How games end

chapter-endings = How games end
chapter-endings-about = Check, checkmate and every kind of draw

## Opening habits

chapter-opening = Starting well
chapter-opening-about = Four habits for the first moves

## Strategy

chapter-strategy = Playing well
chapter-strategy-about = Threats, trades and the endgame
reference = Reference
