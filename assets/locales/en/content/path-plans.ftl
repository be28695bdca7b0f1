# The exercises in assets/lessons/plans.pgn.

## Open files

path-open-file-1 = A file with no pawns is open, and is a road for rooks. Put a rook on it.
path-open-file-2 = Two rooks on one file guard each other. Double yours on the open file.
path-open-file-3 = Your rook on c1 stares at its own pawn. Trade that pawn, to clear its view.
path-open-file-4 = Your opponent’s rook has the only open file. Challenge it.
path-open-file-5 = The point of an open file is to get in. Go in, and win something.

## The seventh rank

path-seventh-rank-1 = Black’s pawns live on the seventh rank. Put your rook among them.
path-seventh-rank-1-done = It attacks pawns from the side, where they cannot guard each other.
path-seventh-rank-2 = One rook there is good, and two are far better. Bring the second to the same rank.
path-seventh-rank-3 = Your rook on d7 backs up an attack along the rank. Mate in two.
path-seventh-rank-4 = Let your rooks eat their way along the rank. Mate in three.
path-seventh-rank-5 = Rook and bishop can make a windmill. Start it by taking on g7 with check.
path-seventh-rank-5-next = Any rook move now uncovers check. Take the next pawn on the seventh rank.
path-seventh-rank-5-then = Go back with check, and drive the king into the corner again.
path-seventh-rank-5-last = The windmill turns once more. Take the bishop.

## Outposts

path-outpost-1 = An outpost is a square that your pawn guards, and no enemy pawn can attack. Jump to d5.
path-outpost-2 = With nothing urgent to do, improve your worst piece. Start your knight on its way to d5.
path-outpost-2-next = Now settle it on the outpost.
path-outpost-3 = One black piece guards d5. Trade it off first.
path-outpost-3-next = The outpost is yours for good. Take it.
path-outpost-4 = A pawn on b4 would chase your knight from c5. Prevent that with a pawn move.
path-outpost-5 = From a good square, tactics come by themselves. Find one.

## The fighting king

path-active-king-1 = With the queens gone, the king is a strong piece. Take his first step towards the centre.
path-active-king-2 = Get there first: put your king on one of the four centre squares.
path-active-king-3 = Your king has a way in. Head for the pawns that cannot be guarded.
path-active-king-4 = The king leads and the pawn follows. Face Black’s king, with one square between you.
path-active-king-4-next = That is the opposition, and Black had to give way. Go forward on the other side.
path-active-king-5 = The opposition saves games too. Find the one move that keeps Black’s king out.

## Attack the king

path-king-attack-1 = The kings are on opposite wings, so pawns can charge. Send your g-pawn or h-pawn two squares.
path-king-attack-2 = An attack needs more pieces than the defence. Lift your rook from e1 to the third rank.
path-king-attack-2-next = Now swing it across, to the g-file or the h-file.
path-king-attack-3 = A pawn that has moved is a target, and its guard is pinned. Mate in two.
path-king-attack-4 = Your rook is lifted and your bishop guards h8. Open the file, and mate in three.
path-king-attack-5 = No knight on f6 guards Black’s king. Open him up with the classic bishop sacrifice.
path-king-attack-5-next = The knight comes next, with check.
path-king-attack-5-then = And now the queen, threatening mate.
path-king-attack-5-done = This is the Greek gift. Black must give up the queen, or be mated.
