# The exercises in assets/lessons/special-moves.pgn.

## Castling

path-castling-1 = Castling moves two pieces at once. Move your king two squares, to g1, and the rook hops over.
path-castling-1-done = Your king is tucked away, and your rook is ready to play.
path-castling-2 = You can castle on the queen’s side too. The king still moves two squares, to c1.
path-castling-3 = The squares between king and rook must be empty. On one side they are, so castle.
path-castling-4 = Now castle as Black.
path-castling-5 = The bishop on f1 is in the way. Bring it out to a safe square.
path-castling-5-next = The way is clear. Now castle.

## When you may castle

path-castling-rules-1 = Your king may not cross an attacked square, and the bishop attacks f1. Castle where you can.
path-castling-rules-2 = Nor may he land in check. Look at the bishop on g5, and castle on the safe side.
path-castling-rules-3 = Neither piece may have moved before. Your rook on h1 has been out and back, so use the other.
path-castling-rules-4 = The bishop attacks your rook on h1. That does not matter: only the king must be safe. Castle.
path-castling-rules-5 = You may not castle out of check. Block with a pawn, so that your king need not move.
path-castling-rules-5-next = The check is over and your king has never moved, so you may castle now.

## Promotion

path-promotion-1 = A pawn that reaches the last rank becomes a queen, rook, bishop or knight. Promote on b8.
path-promotion-1-done = Nearly always you will want a queen. You may even have several.
path-promotion-2 = Nothing can stop your pawn on a3. Run!
path-promotion-2-next = One more step. Make a queen.
path-promotion-3 = The way ahead is blocked, but a pawn can promote by capturing too.
path-promotion-4 = The new piece works at once. Promote with checkmate.
path-promotion-5 = Once in a while, a queen is not best. Which new piece would attack both g7 and c7?
path-promotion-5-next = The king had to move. Collect your prize.

## En passant

path-en-passant-1 = That pawn ran two squares to slip past yours. You may take it as if it had stopped on d6.
path-en-passant-1-done = This is en passant, which is French for “in passing”. Only pawns can do it.
path-en-passant-2 = A pawn has just jumped from c7 to c5. Take it en passant.
path-en-passant-3 = It works only on the very next move. The pawn on a4 came earlier, and the one on f4 just now.
path-en-passant-4 = It happens in real games too. Capture en passant.
path-en-passant-5 = The pawn on g5 gives check, and it has a guard. Find the surprising way to take it.
path-en-passant-5-done = And now nothing can stop your pawn.

## Stalemate

path-stalemate-1 = No legal move, but no check: that is stalemate, a draw. See it for yourself with queen to b6.
path-stalemate-1-done = A whole queen ahead, and only a draw! When you are winning, leave the king a move.
path-stalemate-2 = Once more, to learn the look of it. Take away the king’s last square, without check.
path-stalemate-3 = Now play to win. Many moves here are stalemate, so find the checkmate.
path-stalemate-4 = Mate or stalemate? The difference is the check. Give mate.
path-stalemate-5 = A new queen would be stalemate. Promote to something else, and mate next move.
path-stalemate-5-next = The king had one square left. Now give mate.
path-stalemate-6 = When you are losing, stalemate is a rescue. Your king is stuck, so make Black take your rook.
path-stalemate-6-done = The king must take it, and then you have no move. A draw!
