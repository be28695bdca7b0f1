# The exercises in assets/lessons/pieces.pgn.

## The rook

path-rook-1 = This is the rook. It moves in straight lines. Move it from e2 to the star on e7.
path-rook-1-done = That is your first move! A square’s name is its column’s letter and its row’s number.
path-rook-2 = It goes sideways too, as far as you like. Collect the stars on g3 and g7.
path-rook-2-done = Columns are called files, and rows are called ranks. The rook uses both.
path-rook-3 = Collect g5, c5 and c8 in as few moves as you can.
path-rook-4 = A rook cannot jump. Go round your pawn on d4 to reach d7.
path-rook-5 = To capture a piece, move onto its square. Take the pawns on c6, g6 and g3.
path-rook-5-done = A captured piece leaves the board for good.
path-rook-6 = You have two rooks in a game. Use both to collect a6, c6, h3 and f3.

## The bishop

path-bishop-1 = The bishop moves diagonally, as far as you like. Move it from c1 to g5.
path-bishop-2 = It can go backwards too. Collect b5, e8 and h5.
path-bishop-3 = The star on c5 is straight ahead, so the bishop needs two diagonal moves.
path-bishop-4 = One bishop lives on dark squares and one on light. Use both for c4, f4, c7 and f7.
path-bishop-4-done = A bishop never changes colour, so the two make a good team.
path-bishop-5 = A bishop cannot jump either. Find a way round d4 to the star on f6.
path-bishop-6 = Take the pawns on g4, d7 and b5, one with each move.

## The queen

path-queen-1 = The queen moves like a rook or like a bishop. Go straight to d6, then diagonally to h2.
path-queen-1-done = She is your strongest piece.
path-queen-2 = Collect g7, g2 and b7 in three moves.
path-queen-3 = Plan your route first: h8, h3, c8 and c2 take only four moves.
path-queen-4 = Even the queen cannot jump. Get out from behind your pawns and reach d7.
path-queen-5 = Take the pawns on b3, f7, f4 and h6, one with each move.

## The king

path-king-1 = The king takes one step, in any direction. Walk him to e2 and then f3.
path-king-1-done = He is slow, but the whole game is about him.
path-king-2 = Take a short stroll: c5, d6, e5 and e4.
path-king-3 = Diagonal steps save time. Reach e5 and g5 in five moves.
path-king-4 = A king may never step into danger. Take the pawn on e5, which guards d4 and f4.
path-king-5 = The rook on e4 guards its whole file and rank. Creep up diagonally and take it.
path-king-5-done = The king can capture too, as long as he lands on a safe square.

## The knight

path-knight-1 = The knight jumps in an L: two squares straight, then one to the side. Jump from g1 to f3.
path-knight-2 = The L can point any way. Jump to c3, e4 and f6.
path-knight-2-done = Each jump lands on the other colour.
path-knight-3 = Only the knight can jump over pieces. Hop over your pawns to c3, then d5.
path-knight-4 = Collect f5, e7, c6 and b4 in four jumps.
path-knight-5 = A knight captures only where it lands. Take the pawns on f3, e5 and c4.
path-knight-6 = A riddle: d5 is right next door, but it takes three jumps.
path-knight-6-done = That is the hardest move in chess, and you have it.

## The pawn

path-pawn-1 = A pawn steps one square forward, and never back. Walk from e3 to e5.
path-pawn-2 = On its very first move it may go two squares. Reach d4 in one move.
path-pawn-3 = A pawn captures one step diagonally forward. Take the knights on d5 and c6.
path-pawn-4 = Any piece in front stops a pawn. Step up, take the rook on f5, and go on to f7.
path-pawn-5 = Use both pawns to reach c4 and f5 in three moves.
path-pawn-6 = At the far end a pawn becomes a new piece. Make a queen on b8, then collect h2.
path-pawn-6-done = Now you know how all six pieces move.
