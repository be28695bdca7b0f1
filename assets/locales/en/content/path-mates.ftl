# The exercises in assets/lessons/mates.pgn.

## The back rank

path-back-rank-1 = Three unmoved pawns are a shelter, and also a prison. Mate in one.
path-back-rank-2 = Black has made a hole on h7, but is it any use? Mate in one.
path-back-rank-3 = One rook guards the back rank, and you have two. Mate in two.
path-back-rank-4 = Mate is worth any price. Mate in two.
path-back-rank-5 = Drag the rook off the back rank, into a pin. Mate in two.
path-back-rank-5-next = The rook on f7 is pinned, so it cannot go back to block.
path-back-rank-6 = Drive the king into the corner first. Mate in three.

## The ladder

path-ladder-1 = One rook holds a rank, and the other checks on the next. Mate in one.
path-ladder-2 = The rooks take turns, like feet on a ladder. Mate in two.
path-ladder-3 = Climb three rungs. Leave the rook that holds the fence, and move the other.
path-ladder-4 = The ladder works sideways too. Mate in two.
path-ladder-5 = A queen and a rook can climb it as well. Mate in two.

## The queen and a helper

path-queen-mates-1 = A queen needs just one helper. Which square does your knight on f5 guard for her?
path-queen-mates-2 = Here the helpers are Black’s own rooks. Mate in one.
path-queen-mates-2-done = This is the epaulette mate: the rooks sit on the king’s shoulders.
path-queen-mates-3 = Break in with your bishop’s help. Mate in two.
path-queen-mates-4 = Your pawn on f6 guards g7. Bring the queen close, with no check, and mate in two.
path-queen-mates-5 = The squares round the king are full of holes. Mate in two.
path-queen-mates-6 = Your queen wants to reach h7 with checks, and the rook is in her way. Mate in three.
path-queen-mates-6-done = This is Damiano’s Mate, five hundred years old.

## The smothered mate

path-smothered-mate-1 = The king on a8 is smothered by his own pieces. Only a knight can reach him.
path-smothered-mate-2 = It can happen on move six. The pawn on e7 is not the guard that it seems.
path-smothered-mate-3 = White has just taken your bishop. Mate in one.
path-smothered-mate-4 = The king still has g8. Make Black fill that square, and mate in two.
path-smothered-mate-5 = Start with a check from two pieces at once. Mate in three.
path-smothered-mate-5-done = Many players call this the prettiest mate in chess.

## Rook and knight

path-rook-and-knight-1 = The knight on f6 guards both g8 and h7. Mate in one.
path-rook-and-knight-1-done = This is the Arabian mate, one of the oldest known.
path-rook-and-knight-2 = The pawn guards the knight, and the knight will guard the rook. Mate in one.
path-rook-and-knight-3 = The knight on e7 guards g8 and g6. Mate in one.
path-rook-and-knight-3-done = This is Anastasia’s Mate. Keep the picture in mind.
path-rook-and-knight-4 = The same picture, but the h-file is shut. Open it, and mate in two.
path-rook-and-knight-5 = Now build it from the start. Mate in three.

## Mates with bishops

path-bishop-mates-1 = One bishop guards b8 and c7. Let the other cross its path, and mate in one.
path-bishop-mates-2 = The pawn on b7 spoils that pattern. Remove it, and mate in two.
path-bishop-mates-2-done = This is Boden’s Mate. Watch for it when a king castles on the queen’s side.
path-bishop-mates-3 = Your rook holds the g-file. Mate in one with the bishop.
path-bishop-mates-4 = This time the bishop is the guard, and the rook gives mate.
path-bishop-mates-5 = Paul Morphy reached this at the Paris opera in 1858. Finish as he did, with mate in two.
path-bishop-mates-6 = The g-file is open. Mate in three, ending with a discovered check.
