# The exercises in assets/lessons/tactics.pgn.

## The knight fork

path-fork-1 = A fork attacks two pieces at once. Find the jump that hits the king on g8 and the rook on c8.
path-fork-1-next = The king had to move. Take the rook.
path-fork-2 = Fork the king and the queen.
path-fork-2-done = A fork with check is the strongest, since the king must be saved first.
path-fork-3 = A fork need not be a check. Attack both rooks.
path-fork-4 = Your knight has two checks. Which one is a fork?
path-fork-5 = A knight can fork only pieces on squares of one colour. Spot the pair, and then the jump.
path-fork-6 = No check this time. Find the fork.

## The pawn fork

path-pawn-fork-1 = A pawn attacks two squares. Push one so that it hits both c6 and e6.
path-pawn-fork-1-next = Only one could get away. Take the other.
path-pawn-fork-2 = Fork the king and the rook with a pawn.
path-pawn-fork-3 = Two pieces on one rank, with one square between them: that is the sign.
path-pawn-fork-4 = Pawn forks win many pieces in the opening. Find one here.
path-pawn-fork-5 = You have just given up a knight, on purpose. Win a piece back.
path-pawn-fork-5-done = This is the fork trick. You will get your piece back, with free play.

## Two targets

path-double-attack-1 = Any piece can fork. The rook on a8 has no guard, so find a check that attacks it too.
path-double-attack-2 = Make a fork with your bishop.
path-double-attack-3 = Two loose pieces stand on one rank. Attack both.
path-double-attack-4 = The knight on e4 has taken your pawn, but has no guard. Win it.
path-double-attack-4-done = Loose pieces are what forks feed on. Look for them first.
path-double-attack-5 = One target can be a square. Threaten mate on h7, and attack a loose piece as well.

## The pin

path-pin-1 = A piece that shields its king is pinned, and cannot move away. Pin the knight on e5.
path-pin-1-next = The knight could not run. Take it.
path-pin-2 = The rook on d5 attacks your bishop. Turn the tables with a pin.
path-pin-3 = Pin the queen to her king. Your piece will need a guard.
path-pin-4 = A pin can run along a rank too. Win the queen.
path-pin-5 = A pinned piece is a false guard. The pawn on f7 is pinned, so what is really free?
path-pin-6 = You can pin to a queen as well. Pin the knight on f6 with your bishop.
path-pin-6-done = The knight may still move, but then you could take the queen.

## Attack the pinned piece

path-pinned-piece-1 = The knight on e5 is pinned, but guarded. Attack it again, with something cheap.
path-pinned-piece-2 = Taking on c6 would only be a trade. The knight cannot run, so take your time.
path-pinned-piece-3 = The knight on d4 shields its queen. Make use of that.
path-pinned-piece-3-done = If the knight moves, you take twice on d1 and win a rook.
path-pinned-piece-4 = The second attacker need not be a pawn. Attack the pinned knight on f6 once more.
path-pinned-piece-4-done = Two attackers against one guard: the knight will fall.
path-pinned-piece-5 = Find the pinned piece, and attack it once more.

## The skewer

path-skewer-1 = A skewer is a pin turned round: the big piece is in front. Check the king on e5, through to e8.
path-skewer-1-next = The king has stepped aside. Take what stood behind him.
path-skewer-2 = The king and rook share a diagonal. Skewer them.
path-skewer-3 = Win the queen with a skewer.
path-skewer-4 = A queen must run from a bishop too. What stands behind her?
path-skewer-5 = A famous trick. Move your rook far away along the rank, and let Black take the pawn on a7.
path-skewer-5-next = Now the king and rook share a rank.

## The discovered attack

path-discovered-attack-1 = Your bishop hides your rook from the queen on d6. Move the bishop away with check.
path-discovered-attack-1-next = Black had to answer the check. Now your rook can strike.
path-discovered-attack-2 = Any knight move uncovers check from your rook. Choose the one that attacks the queen.
path-discovered-attack-2-done = That is a discovered check. The piece that moves can do almost anything.
path-discovered-attack-3 = Even a pawn can open the curtain. Make two threats with one small step.
path-discovered-attack-4 = Which of your pieces is hidden behind another? Uncover it.
path-discovered-attack-5 = Black thought that the pawn on d4 was free. Show that it was not.
