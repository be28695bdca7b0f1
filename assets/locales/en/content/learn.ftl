next-chapter = Next: { $title }
all-lessons = The whole reference

## The board

learn-aim = The aim
learn-aim-text = Two players take turns, one move each, and White goes first. You win by trapping the other king so that it is attacked and cannot get away. That is checkmate.
learn-set-up = Setting up
learn-set-up-text = Turn the board so that each player has a light square in the near right corner. Rooks go in the corners, then knights, then bishops. The queen stands on her own colour with the king beside her, and eight pawns stand in front.
learn-set-up-figure = The starting position, with the two queens marked on d1 and d8.
learn-coordinates = Every square has a name
learn-coordinates-text = The columns are called files, and are lettered a to h from White’s left. The rows are called ranks, and are numbered 1 to 8 from White’s side. A letter and a number name a square: this pawn is on e4.
learn-coordinates-figure = A white pawn on the marked square e4.
learn-notation = Writing moves
learn-notation-text = Write the piece’s letter and where it lands. K is the king, Q the queen, R a rook, B a bishop and N a knight; a pawn has no letter. The arrows show Nf3 and e4. An x means a capture, + is check, # is checkmate, and O-O is castling.
learn-notation-figure = Arrows from g1 to f3 and from e2 to e4 in the starting position.

## The pieces

learn-moving = How they move
learn-moving-text = To capture, land on an enemy piece.
role-rook-moves = The rook slides any distance along a rank or file, until something is in its way.
role-bishop-moves = The bishop slides any distance on a diagonal, so it never leaves its colour.
role-queen-moves = The queen slides like a rook or like a bishop. She is your strongest piece.
role-king-moves = The king steps one square in any direction, but never into an attack.
role-knight-moves = The knight jumps two squares one way and one to the side, over anything.
role-pawn-moves = A pawn steps one square ahead, or two from its start. It captures one step diagonally ahead.
practice-left =
    { $left ->
        [0] Well done!
        [one] One pawn to go
       *[other] Capture { $left } pawns
    }
start-again = Start again

## Special moves

learn-castling = Castling
learn-castling-text = Move your king two squares towards a rook, and the rook hops to his other side. Neither may have moved before, and the squares between them must be empty. The king may not castle out of check, through an attacked square, or into check.
learn-castling-figure = The white king on e1 can castle to g1 or to c1.
learn-en-passant = En passant
learn-en-passant-text = When a pawn moves two squares and lands beside yours, you may capture it as if it had moved only one. You must do so on the very next move.
learn-en-passant-figure = Black’s pawn has moved from d7 to d5. The white pawn on e5 captures it by moving to d6.
learn-promotion = Promotion
learn-promotion-text = A pawn that reaches the far rank becomes a queen, rook, bishop or knight, as you choose. You can have more than one queen.
learn-promotion-figure = A white pawn moves from c7 to c8.

## How games end

learn-check = Check
learn-check-text = A king that is attacked is in check, and must be saved at once. There are three ways: move the king, block the attack, or capture the attacker.
learn-check-figure = A white rook on e5 checks the black king on e8.
learn-checkmate = Checkmate
learn-checkmate-text = If none of the three works, it is checkmate and the game is over. Here the king’s own pawns shut him in.
learn-checkmate-figure = A white rook on d8 mates the king on g8, behind pawns on f7, g7 and h7.
learn-stalemate = Stalemate
learn-stalemate-text = If the player to move is not in check and has no legal move, the game is a draw. When you are far ahead, always leave the other side a move.
learn-stalemate-figure = The black king on h8 has no move against the king on f7 and the queen on g6.
learn-too-few-pieces = Too few pieces
learn-too-few-pieces-text = The game is a draw when nobody can checkmate: with only the kings, with one bishop or one knight left, or with only bishops that all stand on one colour.
learn-too-few-pieces-figure = A white king and bishop against the lone black king.
learn-dead-position = A locked board
learn-dead-position-text = When the pawns form a wall that neither king can ever cross, nobody can win, and it is a draw.
learn-dead-position-figure = Blocked pawns on the b, d, f and h files keep the two kings apart.
learn-repetition = Repetition
learn-repetition-text = When the same position comes up three times, with the same player to move and the same moves possible, it is a draw.
learn-fifty-moves = Fifty moves
learn-fifty-moves-text = When both players make fifty moves with no capture and no pawn move, it is a draw. Bisaat calls this and repetition for you, unless you turn on “Draws by claim”.
learn-agreement = Agreeing and resigning
learn-agreement-text = Either player may offer a draw, and the other may accept or play on. A player who sees no hope may resign, and the other wins.
learn-time = Running out of time
learn-time-text = If your clock runs out you lose, unless the other side has no way left to checkmate you. Then it is a draw.

## Opening habits

learn-centre = Take the centre
learn-centre-text = From the four middle squares your pieces reach the whole board. Begin by moving the pawn in front of your king or queen two squares.
learn-centre-figure = The squares d4, d5, e4 and e5 are marked, with pawns on e4 and e5.
learn-develop = Knights and bishops first
learn-develop-text = Bring them out towards the centre before your queen. A queen that comes out early gets chased about, while the other side’s pieces come into play for free.
learn-develop-figure = Arrows bring White’s bishop to c4 and knight to c3.
learn-move-once = Move each piece once
learn-move-once-text = Early on, each move should wake a new piece. Move one twice only to save it or to win something.
learn-castle-early = Castle early
learn-castle-early-text = The middle of the board opens up first, so tuck your king away within about ten moves. It also brings a rook into the game. Then leave the pawns in front of him at home.
learn-castle-early-figure = White castles, moving the king from e1 to g1.

## Strategy

learn-threats = Ask what is threatened
learn-threats-text = Before each move, ask why your opponent made theirs. Here White’s queen and bishop both aim at f7, which only the king guards. If Black does not notice, Qxf7 is checkmate.
learn-threats-figure = White’s queen on h5 and bishop on c4 both attack f7.
learn-forcing-moves = Checks and captures first
learn-forcing-moves-text = Look at every check and capture, for both sides, before any quiet move. Here the knight’s check also attacks the rook. The king must move, and the rook falls.
learn-forcing-moves-figure = A knight jumps from d5 to c7, attacking the king on e8 and the rook on a8.
learn-values = What pieces are worth
learn-values-text = Count in pawns to see whether a swap is fair. The king has no price.
learn-trades = Trade with care
learn-trades-text = Before you capture, count the attackers and the defenders, and add up what each side will lose. When you are ahead, swap pieces: your lead matters more on an empty board. When you are behind, keep them.
learn-endgame = The endgame
learn-endgame-text = With few pieces left, the king is safe to come out, and he is a strong fighter. Walk him to the centre, ahead of your pawns, and clear a path for one to promote.
learn-endgame-figure = The white king steps to e4, in front of his pawn, and faces the black king.
