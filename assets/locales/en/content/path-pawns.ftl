# The exercises in assets/lessons/pawns.pgn.

## Count before you take

path-counting-1 = Two of your pieces attack d5, and one guards it. With more attackers, you take last.
path-counting-2 = It is two against one on e5, but the order matters. Which piece goes first?
path-counting-2-miss = The first piece in gets taken, so send the cheapest.
path-counting-3 = Count the attackers and guards on d5 and on e5. Take the pawn that you can win.
path-counting-4 = Count for Black too. Two pieces attack d4, and one guards it. Make the numbers even.
path-counting-5 = A piece behind another counts too. Add them up on d4, and win the pawn.

## When to trade

path-trading-1 = You are a knight ahead. Trade queens, and Black has little left to trouble you with.
path-trading-1-done = When you are ahead, trade pieces. Your lead counts for more as the board empties.
path-trading-2 = You have an extra bishop. Trade off your opponent’s last piece.
path-trading-3 = Black does not want to trade queens. Force it, with a check that attacks the queen on a5.
path-trading-4 = Before the last pieces go, check the pawn ending. Here it wins, so trade on f7.
path-trading-4-next = The king is too far from your a-pawn. Push it.
path-trading-5 = When you are behind, trade pawns. A lone bishop cannot give mate.
path-trading-5-done = Your knight for the last pawn, and the game is drawn.

## Passed pawns

path-passed-pawn-1 = A pawn is passed when no enemy pawn can block it or take it. Find yours, and push it.
path-passed-pawn-2 = Two pawns against one can make a passed pawn. Lead with the one that has no pawn in front.
path-passed-pawn-3 = A rook belongs behind a passed pawn, where it guards every step. Put yours there.
path-passed-pawn-4 = Stop the passed pawn on d5, by standing a piece right in front of it.
path-passed-pawn-4-done = This is a blockade. A knight does it best, since it loses none of its power there.
path-passed-pawn-5 = Two passed pawns side by side on the sixth rank beat a rook. Push one of them.
path-passed-pawn-5-done = The rook can take one, but the other becomes a queen.

## Pawn races

path-pawn-race-1 = From a5, your pawn’s square reaches to d8. A king who cannot step into it is too late. Run!
path-pawn-race-1-done = Count the pawn’s steps to the end, and as many sideways. That is its square.
path-pawn-race-2 = Now catch one. The square of the pawn on b4 reaches to e1. Step inside it.
path-pawn-race-3 = Remember a pawn’s special first move. Outrun the king.
path-pawn-race-4 = Both pawns need two moves. Look at what your new queen will guard.
path-pawn-race-4-miss = A bishop stops the pawn, but can never give mate.
path-pawn-race-4-done = From h8 she guards a1, so Black’s pawn is one step short.
path-pawn-race-5 = Réti’s famous study. Walk diagonally, towards both pawns at once, and you can draw.
path-pawn-race-5-done = Next you either catch the h-pawn, or help your own to promote.

## The breakthrough

path-breakthrough-1 = One pawn on b7 holds back two. Give one up, to free the one that the king cannot catch.
path-breakthrough-2 = Three against three, and yet you can break through. Start in the middle.
path-breakthrough-2-next = Now pull the pawn away from b7.
path-breakthrough-3 = The same trick, but your opponent has taken the other way. Finish it.
path-breakthrough-4 = A new queen is worth more than a bishop. Give yours for the pawn that holds back your a-pawn.
path-breakthrough-4-next = The way is open. Push.
path-breakthrough-4-done = Knights are clumsy at the edge. This one cannot stop the pawn.
path-breakthrough-5 = Now Black threatens that breakthrough. Stop it, by moving your middle pawn first.

## Weak pawns

path-weak-pawns-1 = Two pawns on one file are doubled, and cannot guard each other. Make a trade that doubles Black’s.
path-weak-pawns-2 = When two pawns can take back, it is usually best to take towards the centre.
path-weak-pawns-2-done = Your pawns stay joined, and your rook has a file.
path-weak-pawns-3 = The pawn on d5 is isolated: no pawn can ever guard it. Attack it.
path-weak-pawns-4 = A chain of pawns is weakest at its base. Attack d4 with a pawn.
path-weak-pawns-5 = Both rooks are tied to the weak pawn on d5, and it is pinned. Attack it a third time.
path-weak-pawns-5-done = If it takes yours, you take twice on d7 and win a rook.
