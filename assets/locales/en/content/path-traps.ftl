# The exercises in assets/lessons/traps.pgn.

## The open diagonal

path-fools-mate-1 = White has opened the short diagonal to the king on e1. Give the quickest mate in chess.
path-fools-mate-1-done = This is Fool’s Mate. Think twice before you move your f-pawn early.
path-fools-mate-2 = Black can make the same mistake. Mate in one.
path-fools-mate-3 = You gave a knight to open that diagonal. Now use it.
path-fools-mate-4 = Only the rook on h6 keeps your bishop from g6. Lure it away, and mate in two.
path-fools-mate-5 = White’s f-pawn is gone. Mate in three, starting with a check.
path-fools-mate-5-next = Two of your pieces attack g3, and you need only one for the mate.

## The weakest square

path-weakest-square-1 = At the start, only the king guards f7. Take there, with a fork.
path-weakest-square-2 = Now defend against it. Put a guarded pawn between the bishop on c4 and f7.
path-weakest-square-3 = Line up your queen with your bishop, and threaten mate on f7.
path-weakest-square-3-done = Black can guard f7 only with the knight on h6, and your other bishop takes it.
path-weakest-square-4 = The king guards both f7 and his queen on d8. He cannot do both.
path-weakest-square-5 = Black’s pieces are in each other’s way. Draw the king out with a sacrifice.
path-weakest-square-5-next = Bring your knight in with check.
path-weakest-square-5-then = The queen on d8 has no squares. Attack her.

## The pin that breaks

path-legals-mate-1 = Your pinned knight moved, and Black took your queen. It was a trap: mate in two.
path-legals-mate-1-done = This is Légal’s Mate. A piece pinned to a queen can still move.
path-legals-mate-2 = Now set the trap yourself. Take a pawn with the knight on f3, pinned or not.
path-legals-mate-2-next = Black saw the mate and took the knight. Take the bishop, and you are a pawn up.
path-legals-mate-3 = White offers you the queen. Find the capture that wins a piece safely.
path-legals-mate-3-miss = That is the trap! After the check on f7, a knight mates on d5.
path-legals-mate-4 = Black can do it too. Your queen is gone, but you have mate in two.
path-legals-mate-5 = White thinks that your knight on f6 is pinned. Prove that wrong.
path-legals-mate-5-next = Now give a check that only the queen can block.
path-legals-mate-5-then = White’s queen is lost too. Collect, and you will be a piece ahead.

## Poisoned pawns

path-poisoned-pawns-1 = Black copied you and took a pawn, opening the e-file. Win the queen.
path-poisoned-pawns-2 = Black has clung to the pawn on c4, and opened the long diagonal. Use it.
path-poisoned-pawns-2-done = To save the rook on a8, Black must give up a piece.
path-poisoned-pawns-3 = White has taken your bait on e5. Attack that knight and the pawn on g2 together.
path-poisoned-pawns-4 = White kept on grabbing, and now the bishop on e2 is pinned. Mate in one.
path-poisoned-pawns-5 = The bishop on b3 is short of squares. First push a pawn at the queen.
path-poisoned-pawns-5-next = Now shut the door on the bishop.
path-poisoned-pawns-5-done = This is the Noah’s Ark Trap. The bishop has nowhere to go.

## Step round the trap

path-sidestep-1 = The pawn on e5 looks free. Do not trust it: trade knights, or castle.
path-sidestep-1-miss = That is the bait. The queen comes to g5, and attacks both your knight and g2.
path-sidestep-2 = Do not copy White. Chase the knight from e5 with a pawn, and take on e4 later.
path-sidestep-2-miss = The queen comes to e2. If your knight then runs, a discovered check wins your queen.
path-sidestep-3 = The knight on e5 is poisoned. Attack it with your queen instead, and aim at e4 behind it.
path-sidestep-3-miss = The queen checks on h5, and you lose a rook or your king is hunted.
path-sidestep-4 = The queen attacks your rook on a1. Two pieces can go to c3, and only one is right.
path-sidestep-4-miss = The bishop comes to b4 and pins yours. You will lose a piece at least.
path-sidestep-5 = Black has left a bishop on b4 for you to take. Ask why, and then choose your capture.
path-sidestep-5-miss = The pawn takes on f2 with check. If your king takes it, your queen is lost.
path-sidestep-5-done = When something looks free, look twice.
