# The exercises in assets/lessons/capturing.pgn.

## Mind the guards

path-guards-1 = The pawn on e6 guards d5, and would take you there. Take the guard first, then d5.
path-guards-1-done = Before every move, ask: can I be taken there?
path-guards-2 = Take the pawns on e5 and f4. Which one is guarding the other?
path-guards-3 = Take the knight on d5 and the pawn on c6, without losing your queen.
path-guards-4 = Take d5 and e4 with your knight, landing only on safe squares.
path-guards-5 = The knight on e6 guards c5, and that bishop guards a3. Take all three in a safe order.

## Free pieces

path-free-pieces-1 = A piece with no guard is free. Nothing guards the bishop on d5, so take it.
path-free-pieces-2 = Look along your bishop’s diagonal from b2. Is anything free?
path-free-pieces-3 = Your knight can take on c6 or on f5. Only one of them is free.
path-free-pieces-3-done = The bishop had a pawn to guard it, and the knight had nothing.
path-free-pieces-4 = Your queen attacks two pieces. Take the one that has no guard.
path-free-pieces-5 = Now you play Black, so the board is turned round. Find the free piece.
path-free-pieces-6 = A real game, and Black has just been careless. What can you take for free?
path-free-pieces-6-done = Look for free pieces after every move. It wins more games than anything else.

## What pieces are worth

path-values-1 = A pawn is worth 1, a knight or bishop 3, and a rook 5. Take the most with your pawn on e4.
path-values-2 = A queen is worth 9. Your knight can take on b5 or e6. Which gains more?
path-values-2-done = You give 3 and get 9. A guarded piece can still be a bargain.
path-values-3 = Give a 3 to get a 5. Which capture does that?
path-values-3-done = Winning a rook for a bishop or knight is called winning the exchange.
path-values-4 = The knight on d5 is guarded. Take it with the piece that you would miss least.
path-values-4-miss = The pawn takes back, and you have paid 9 for 3.
path-values-5 = The biggest capture is not always the best. Which one really gains something?
path-values-5-done = A free pawn is better than giving 5 for 3.

## Make a threat

path-attack-1 = To attack a piece, move to where you could take it next. Attack the bishop on d5.
path-attack-2 = Pawns are great attackers, since every piece is worth more. Attack the knight on e5.
path-attack-3 = Attack the rook on d6, from a square where it cannot take you for free.
path-attack-4 = Your knight has two ways to attack the rook on c3. Choose the safe one.
path-attack-5 = Black’s queen has come out to d5. Attack her safely.
path-attack-5-done = Now Black must deal with your threat.

## Get out of danger

path-rescue-1 = The pawn on e5 attacks your knight on d4. Move it somewhere safe.
path-rescue-2-miss = Safe for one move only: the bishop comes to b4, and your queen cannot leave her king.
path-rescue-2 = The knight on c6 attacks your queen. Find her a safe square.
path-rescue-3 = Your rook on a1 has a guard, but the bishop that attacks it is worth less. Save the rook.
path-rescue-3-done = When a cheaper piece attacks, a guard is not enough.
path-rescue-4 = The bishop on e5 attacks your rook. Before you run, see if you can do better.
path-rescue-4-done = The best defence of all: take the attacker.
path-rescue-5 = What does White’s last move attack? Find your piece in danger, and save it.

## Give it a guard

path-protect-1 = The rook attacks your knight on d4. Guard the knight, so that you could take back.
path-protect-1-done = Now taking would cost Black a rook for a knight.
path-protect-2 = Your bishop on c4 is attacked. Leave it there, and give it a guard.
path-protect-3 = Guard your knight on e4. There is more than one way.
path-protect-4 = Pawns need guards too. The knight on f6 attacks e4, so guard that pawn.
path-protect-5-miss = Hitting back at e4 is a real opening too, but this time guard your pawn on e5.
path-protect-5 = You are Black, and the knight on f3 attacks your pawn on e5. Guard it.
path-protect-5-done = Attack and defence, move by move: that is how a game begins.
