## The ways in

daily-puzzle = Daily puzzle
daily-about = A new mate every day
daily-solved = Solved. Come back tomorrow.
daily-shown = You saw the solution. A new one comes tomorrow.
streak =
    { $days ->
        [0] Start a streak
       *[other] { $days }-day streak
    }
tactics = Tactics
course = Checkmate course

## Solving

find-mate = Mate in { $moves }
find-best-move = Find the best move
find-defence = Only one move holds
rating-change = Rating change: { $change }
solved = Solved: { $idea }
again = Again

## The themes that tactics are sorted by: a name, and one sentence about it.

theme-hanging-piece = Hanging piece
theme-hanging-piece-about = A piece was left with no guard, and it is yours for the taking.
theme-fork = Fork
theme-fork-about = One move attacks two things, and only one of them can be saved.
theme-pin = Pin
theme-pin-about = A piece is stuck, because something more precious stands behind it.
theme-skewer = Skewer
theme-skewer-about = Chase the big piece aside, then collect the one behind it.
theme-discovered-attack = Discovered attack
theme-discovered-attack-about = One piece steps away, and the piece behind it strikes.
theme-trapped-piece = Trapped piece
theme-trapped-piece-about = Attack a piece that has nowhere safe to go.
theme-remove-defender = Remove the defender
theme-remove-defender-about = Take the guard first, and what it was guarding falls next.
theme-deflection = Deflection
theme-deflection-about = Draw a defender away from the job that it was doing.
theme-attraction = Attraction
theme-attraction-about = Offer some bait to bring a piece just where you want it.
theme-sacrifice = Sacrifice
theme-sacrifice-about = Give something up now, and get much more in return.
theme-promotion = Promotion
theme-promotion-about = See a pawn safely to the last rank, where it grows up.
theme-combination = Combination
theme-combination-about = A few exact moves, in the right order, win material.
theme-defence = Defence
theme-defence-about = You are in danger, and only one move holds.
theme-back-rank = Back-rank mate
theme-back-rank-about = The king’s own shelter leaves him no way off the back rank.
theme-mate-in-1 = Mate in 1
theme-mate-in-1-about = One move ends the game.
theme-mate-in-2 = Mate in 2
theme-mate-in-2-about = One move sets it up, and the next one ends the game.
theme-mate-in-3 = Mate in 3
theme-mate-in-3-about = Look three moves ahead, and leave the king no way out.
theme-mate-in-4 = Mate in 4
theme-mate-in-4-about = A long chase, in which every step has to be right.
theme-endgame = Endgame
theme-endgame-about = With so few pieces left, every move counts.

## The ideas behind mates, shown once a puzzle is solved: a name, and one sentence about it.

idea-back-rank = Back-rank mate
idea-back-rank-about = The king’s own shelter leaves him no way off the back rank.
idea-ladder = Ladder mate
idea-ladder-about = One heavy piece holds the king against the edge, and the other mates.
idea-kiss = The queen’s kiss
idea-kiss-about = The queen steps right up to the enemy king, with her own king to guard her.
idea-weak-f7 = The weak spot
idea-weak-f7-about = Until the king castles, the square in front of his bishop is the easiest way in.
idea-battery = Queen and bishop
idea-battery-about = The queen mates up close, while a bishop backs her up along the diagonal.
idea-queen-and-knight = Queen and knight
idea-queen-and-knight-about = The knight guards the square, and the queen lands on it with mate.
idea-lolli = Queen and pawn
idea-lolli-about = One brave pawn near the king is all the support that a queen needs.
idea-dovetail = Dovetail mate
idea-dovetail-about = The queen mates from a diagonal step away, and the king’s own pieces fill both exits.
idea-swallows-tail = Swallow’s tail mate
idea-swallows-tail-about = The queen mates face to face, with the king’s own pieces fanned out behind him.
idea-epaulette = Epaulette mate
idea-epaulette-about = With one of his own pieces on each shoulder, the king cannot dodge the queen.
idea-opera = Opera mate
idea-opera-about = A rook mates beside the king, guarded by a bishop, as Morphy once did at the opera.
idea-arabian = Arabian mate
idea-arabian-about = A rook and a knight trap the king in the corner, in one of the oldest mates known.
idea-hook = Hook mate
idea-hook-about = The pawn guards the knight, the knight guards the rook, and the rook mates.
idea-anastasia = Anastasia’s mate
idea-anastasia-about = A knight shuts both doors, and mate comes along the edge of the board.
idea-greco = Greco’s mate
idea-greco-about = A bishop keeps the king in his corner, and mate comes along the edge of the board.
idea-seventh-rank = Rooks on the seventh
idea-seventh-rank-about = Two rooks on the rank in front of the king guard each other all the way to mate.
idea-smothered = Smothered mate
idea-smothered-about = The king is hemmed in by his own pieces, and a knight leaps over them all.
idea-two-bishops = Two bishops
idea-two-bishops-about = One bishop gives check, and its partner covers the squares of the other colour.
idea-morphy = Morphy’s mate
idea-morphy-about = A rook fences the king in at the edge, and a bishop mates along the diagonal.
idea-pawn-mate = Pawn mate
idea-pawn-mate-about = The smallest piece on the board has the last word.
idea-promotion = Promotion
idea-promotion-about = A pawn reaches the last rank, and the new queen settles the game.
idea-under-promotion = Under-promotion
idea-under-promotion-about = Just this once, a new queen would not do the job.
idea-discovered-check = Discovered check
idea-discovered-check-about = One piece steps away, and the piece behind it gives the check.
idea-double-check = Double check
idea-double-check-about = Two checks at once cannot be blocked, so only a king move could help.
idea-pin = Pinned defender
idea-pin-about = The piece that should stop the mate is pinned to its king, and can only watch.
idea-x-ray = X-ray
idea-x-ray-about = Your piece backs up the attack right through an enemy piece.
idea-remove-defender = Remove the defender
idea-remove-defender-about = Take the piece that guards the mating square, whatever it costs.
idea-deflection = Deflection
idea-deflection-about = Draw the guard away from its post, and the mate walks in.
idea-attraction = Attraction
idea-attraction-about = A sacrifice pulls the king onto the very square where you want him.
idea-self-block = Blocking the exit
idea-self-block-about = Force a defender onto the square that its own king needed.
idea-clearance = Clearance
idea-clearance-about = One of your own pieces is in the way, so move it with a threat.
idea-open-file = Opening the file
idea-open-file-about = A sacrifice pulls a pawn aside, and mate comes down the file that it left.
idea-queen-sacrifice = Queen sacrifice
idea-queen-sacrifice-about = Even the queen is a small price for checkmate.
idea-king-hunt = King hunt
idea-king-hunt-about = Check by check, drive the king into the open until he runs out of squares.
idea-quiet-move = The quiet move
idea-quiet-move-about = No check and no capture: just a threat that nothing can stop.
idea-zugzwang = Zugzwang
idea-zugzwang-about = You threaten nothing, but your opponent has to move, and every move allows mate.
