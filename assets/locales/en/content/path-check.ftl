# The exercises in assets/lessons/check.pgn.

## Check!

path-check-1 = An attack on the king is called check. Give check to the king on e8 with your rook.
path-check-1-done = A king is never captured. Black must get him out of check at once.
path-check-2 = Give check with your bishop. Which diagonal leads to e8?
path-check-3 = Give check with your knight. There are two ways.
path-check-4 = Even a pawn can give check. Remember that it attacks diagonally.
path-check-5 = A check is no good if it loses the piece. Give a safe check.
path-check-6 = Give check with your queen, from a square where nothing can take her.

## Step out of check

path-escape-1 = The rook on e8 gives check. There are three ways out, and the first is to move your king.
path-escape-2 = A knight’s check cannot be blocked. Step away from the knight on e2.
path-escape-3 = The pawn on c4 gives check. Move away, but kings may never stand side by side.
path-escape-4 = The queen on b6 checks along the diagonal. Move your king off it.
path-escape-5 = Your king can go to f1 or h1. Think first: one of them is a trap.
path-escape-5-miss = In the corner your king has no room. The rook checks on e1, and there is no way out.

## Block the check

path-block-1 = The second way out is to block. Put a piece between the rook on e8 and your king.
path-block-2 = Your king has nowhere to go. Only a block can save him.
path-block-3 = The bishop on b4 gives check. Block it with a knight or a bishop.
path-block-3-miss = That blocks, but the bishop takes your queen. Use a cheaper piece.
path-block-4-miss = That blocks, but nothing guards the knight there. Block where your piece has a guard.
path-block-4 = The queen checks from e5. Several of your pieces can block, so pick one.
path-block-5 = Block the check from b5 with a pawn, so that the bishop is attacked too.
path-block-5-done = You are safe, and now it is the bishop that has to run.

## Take the attacker

path-capture-checker-1 = The third way out is often the best: take the piece that gives check.
path-capture-checker-2 = The knight on e2 gives check. Can anything take it?
path-capture-checker-3 = The king may do the job himself, if the attacker has no guard.
path-capture-checker-4 = You could move, block or capture. Look at all three, and choose the best.
path-capture-checker-5 = Taking is not always right. Does the rook on e1 have a guard?
path-capture-checker-5-miss = The queen was guarding it, and you have given 9 for 5.
path-capture-checker-5-done = Move, block or capture: look at all three every time.

## Checkmate

path-checkmate-1 = A check with no way out is checkmate, and wins the game. Move your rook to e8.
path-checkmate-1-done = The king cannot move, block or capture. His own pawns shut him in.
path-checkmate-2 = Your king guards f7, g7 and h7. Give checkmate with the rook.
path-checkmate-3 = The rook on a7 is a fence that the king cannot cross. Give mate with the other one.
path-checkmate-4 = Put your queen right in front of the king, where your own king guards her.
path-checkmate-5 = Your queen and bishop both aim at h7. Give checkmate.
path-checkmate-5-done = The king cannot take the queen, because the bishop guards her.
path-checkmate-6 = A pawn can be the queen’s helper too. Yours is on f6. Give checkmate.

## Mate in one

path-mate-in-one-1 = The king on h8 is boxed in by his own pieces. Mate in one move.
path-mate-in-one-2 = One bishop guards g8. Let the other give mate.
path-mate-in-one-3 = The smallest piece can win the game. Mate in one.
path-mate-in-one-4 = Both rooks can give check, but only one gives mate.
path-mate-in-one-5 = No clues now. Look at every check, and find mate in one.

## Stop the mate

path-stop-mate-1 = Black threatens mate with the rook on e1. Stop it, perhaps by making room for your king.
path-stop-mate-2 = The queen and bishop both aim at h2. Stop the mate.
path-stop-mate-3 = Which square do the queen on g5 and the bishop on b7 both attack? Defend.
path-stop-mate-4-miss = That is no longer mate, but the knight checks and attacks your rook at once.
path-stop-mate-4 = Your king has no room at all, and a knight is coming. Stop the mate.
path-stop-mate-5 = Black threatens mate on g2. Only one move saves you.
path-stop-mate-5-done = When a queen comes near your king, always ask what she threatens.
