# The exercises in assets/lessons/opening.pgn.

## Take the centre

path-centre-1 = The centre is d4, e4, d5 and e5. Pieces are strongest there. Start by putting a pawn in it.
path-centre-2 = Black wants a share too. Put a pawn of your own in the centre.
path-centre-3 = Black has left you room. Put a second pawn in the centre, beside the first.
path-centre-3-done = Two pawns side by side guard four squares, and both your bishops are free.
path-centre-4 = White would love to add a pawn on e4. Stop that with a centre pawn of your own.
path-centre-5 = Your pawn on c3 is there to help. Push a second pawn into the centre.
path-centre-5-next = Take back so that you have two pawns side by side again.
path-centre-6 = Black has played at the edge and forgotten the centre. Make that cost something.

## Bring out your pieces

path-develop-1 = A piece at home does nothing. Develop one: bring a knight or bishop towards the centre.
path-develop-2 = Develop a piece as Black. Knights like the centre, and not the edge.
path-develop-3 = Your knights are out. Do not move them again yet: give a new piece its turn.
path-develop-3-done = Move each piece once before you move any piece twice.
path-develop-4 = A pawn on e3 would shut in your bishop on c1. Bring it out past that square first.
path-develop-5 = One of your knights and bishops is still asleep. Find it, and wake it.
path-develop-6 = Last, move your queen up one rank, so that your rooks guard each other.
path-develop-6-done = Centre, pieces, king, rooks: your opening is complete.

## Keep your king safe

path-castle-early-1 = The centre will soon be a battlefield. Get your king out of it.
path-castle-early-2 = Try to castle within your first ten moves. Now is a good time.
path-castle-early-3 = Make your king safe and bring a rook to the centre, in one move.
path-castle-early-4 = Black grabbed pawns and left the king on e8. Put a rook on his file.
path-castle-early-4-done = The knight cannot move away, because the king stands behind it.
path-castle-early-5 = Black’s king and queen share an open file. Show why that is dangerous.
path-castle-early-5-next = The queen could not run, so she took your rook. Take her.

## What is the threat?

path-threats-1 = After every move, ask what it threatens. What does the pawn on a6 want? Deal with it.
path-threats-2-miss = At the edge your knight has no way back, and a pawn traps it.
path-threats-2 = White has pushed a pawn to d5. What does it attack?
path-threats-3 = The knight on f6 attacks one of your pawns. Guard it, with a new piece if you can.
path-threats-4 = Two pieces attack your knight on d4, and only one guards it. Put that right.
path-threats-5 = White’s knight and bishop both aim at c7. Give that pawn another guard.
path-threats-5-done = The edge is no place for a knight, but meeting a threat comes first.

## The hasty queen

path-early-queen-1 = A queen that comes out early gets chased. Develop a knight, and attack her on d4.
path-early-queen-1-done = She must move again, so your knight came out for free.
path-early-queen-2 = Chase the queen from h4 with the knight that is still at home.
path-early-queen-3 = The queen on f6 is a target. Attack her safely.
path-early-queen-4 = A wandering queen is easily lost. Look along your longest lines.
path-early-queen-5 = The queen on c6 is on one diagonal with her king. Attack her along it.
path-early-queen-5-next = She could not step aside. Take her.

## The four-move mate

path-scholars-mate-1 = Only the king guards f7, and two of your pieces attack it. Give mate.
path-scholars-mate-1-done = This is Scholar’s Mate. It is easy to stop, and now you will learn how.
path-scholars-mate-2 = Now White is trying it on you. Stop the mate on f7.
path-scholars-mate-3 = The queen tries again from f3. Stop her, by developing a piece if you can.
path-scholars-mate-4 = There is no mate yet, but the queen attacks e5. Guard that first.
path-scholars-mate-4-miss = Too soon! The queen takes on e5 with check, and then your rook on h8.
path-scholars-mate-5 = Black has chased your queen too soon. Win a pawn, and then much more.
path-scholars-mate-6 = You are safe, so hit back. Jump a knight into the centre, attacking the queen on f3.
path-scholars-mate-6-done = Your knight eyes c2 as well. The quick attack has backfired.
