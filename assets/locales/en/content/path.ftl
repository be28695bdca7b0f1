# The units, lessons and small games in assets/lessons/path.txt.

## Meet the pieces

path-unit-pieces = Meet the pieces
path-unit-pieces-about = How each one moves and captures
path-game-pawns = Pawns only
path-game-pawns-about = Just kings and pawns. Get a pawn to the far side, make a queen and trap the king.
path-lesson-rook = The rook
path-lesson-bishop = The bishop
path-lesson-queen = The queen
path-lesson-king = The king
path-lesson-knight = The knight
path-lesson-pawn = The pawn

## Take and keep

path-unit-capturing = Take and keep
path-unit-capturing-about = Win their pieces, and look after yours
path-game-queen-odds = A queen ahead
path-game-queen-odds-about = Bilal plays without his queen. Take what he leaves loose, and keep your own pieces safe.
path-lesson-guards = Mind the guards
path-lesson-free-pieces = Free pieces
path-lesson-values = What pieces are worth
path-lesson-attack = Make a threat
path-lesson-rescue = Get out of danger
path-lesson-protect = Give it a guard
