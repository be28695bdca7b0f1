# The exercises in assets/lessons/combinations.pgn.

## Double check

path-double-check-1 = When two pieces check at once, only a king move helps. Mate in one.
path-double-check-1-done = Your knight is attacked, but taking it would leave the rook’s check.
path-double-check-2 = A single check could be blocked. Give a double check, and mate.
path-double-check-3 = Mate in one, on a square that seems to be guarded.
path-double-check-4 = Win the queen, with a check that she cannot block.
path-double-check-5 = Réti won this in 1910 by drawing the king into a double check. Mate in three.

## Remove the defender

path-remove-defender-1 = Only the knight on f6 guards the bishop on d5. Take the guard, and then the bishop.
path-remove-defender-2 = It works best with check, which leaves no time to escape. Win a piece.
path-remove-defender-3 = One piece stands between you and mate on h7. Mate in two.
path-remove-defender-4 = The queens face each other. What guards the one on a5?
path-remove-defender-5 = You cannot take the guard of e7, but you can chase it away.
path-remove-defender-5-done = If the knight runs, its partner falls. If it stays, you take it.

## Deflection

path-deflection-1 = The rook on d8 guards the queen. Force it to leave that job.
path-deflection-2 = Only the king guards his queen. Pull him away.
path-deflection-3 = The rook on d8 has two jobs: the knight, and the back rank. That is one too many.
path-deflection-3-done = A piece with two jobs is overloaded. Make it do one, and the other is left undone.
path-deflection-4 = The rook on d8 holds back your pawn. Give it no choice.
path-deflection-4-done = If it takes your rook, your pawn takes back and promotes. If it stays, you take it.
path-deflection-5 = The queen on f1 is all that stops mate. Mate in two.

## The decoy

path-attraction-1 = If the king stood on h8, your knight would have a fork. So put him there.
path-attraction-2 = Even a queen can be the bait, if the fork wins one back. Lure the king into the corner.
path-attraction-3 = Picture the fork first, and then find the check that makes it real.
path-attraction-4 = A pin can be bait too. Offer your bishop, and win the queen.
path-attraction-5 = Draw the king to f8, whatever it costs. Mate in three.

## Trap a piece

path-trapped-piece-1 = The knight on h5 has no safe square. All that you need do is attack it.
path-trapped-piece-2 = The bishop on g6 is hemmed in by its own pawns. Trap it.
path-trapped-piece-3 = The bishop has grabbed a pawn on a2. Shut it in.
path-trapped-piece-3-done = Your king will stroll over and collect it.
path-trapped-piece-4 = A rook that has never moved can be trapped at home.
path-trapped-piece-5 = The queen has taken your pawn on b2. Count her ways home, and close the last one.

## The in-between move

path-in-between-1 = Black has taken your queen. Before you take back, slip in a capture with check.
path-in-between-1-next = Now take back, with a piece in your pocket.
path-in-between-2 = Taking back can wait for one move. What comes first?
path-in-between-3 = Your hand wants to take the queen on b3. Stop, and look for something better.
path-in-between-4 = The pawn on d5 forks two pieces. Save one with check, and there is time for the other.
path-in-between-5 = If you take back on c6 at once, you lose your rook. Get the order right.

## Saved by checks

path-perpetual-check-1 = You are losing, but checks that never end make a draw. Start them.
path-perpetual-check-1-done = This is perpetual check. When a position comes up three times, the game is drawn.
path-perpetual-check-2 = You are two rooks down, but the king has lost a pawn from his shelter. Save the game.
path-perpetual-check-3 = Strip away the last pawn, and never let the king rest.
path-perpetual-check-4 = Two rooks on the seventh rank can check for ever. Hold the draw.
path-perpetual-check-5 = Your rook keeps the king in, so let the knight do the checking.
