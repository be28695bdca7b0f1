# The units, lessons and small games in assets/lessons/path.txt.

## Meet the pieces

path-unit-pieces = Meet the pieces
path-unit-pieces-about = How each one moves and captures
path-game-pawns = Pawns only
path-game-pawns-about = A pawn on the far side becomes a queen. You win when you attack his king and it has no escape.
path-lesson-rook = The rook
path-lesson-bishop = The bishop
path-lesson-queen = The queen
path-lesson-king = The king
path-lesson-knight = The knight
path-lesson-pawn = The pawn

## Take and keep

path-unit-capturing = Take and keep
path-unit-capturing-about = Win their pieces, and look after yours
path-game-queen-odds = A queen ahead
path-game-queen-odds-about = Bilal plays without his queen. Take what he leaves loose, and keep your own pieces safe.
path-lesson-guards = Mind the guards
path-lesson-free-pieces = Free pieces
path-lesson-values = What pieces are worth
path-lesson-attack = Make a threat
path-lesson-rescue = Get out of danger
path-lesson-protect = Give it a guard

## Check and checkmate

path-unit-check = Check and checkmate
path-unit-check-about = Attack the king, save your own, and win the game
path-game-whole-army = The whole army
path-game-whole-army-about = You have everything, and Bilal has a king and four pawns. Bring out your pieces and give checkmate.
path-lesson-check = Check!
path-lesson-escape = Step out of check
path-lesson-block = Block the check
path-lesson-capture-checker = Take the attacker
path-lesson-checkmate = Checkmate
path-lesson-mate-in-one = Mate in one
path-lesson-stop-mate = Stop the mate

## The last rules

path-unit-special-moves = The last rules
path-unit-special-moves-about = Castling, promotion, en passant and stalemate
path-game-rooks-and-pawns = Rooks and pawns
path-game-rooks-and-pawns-about = Castle, open a path for your rooks and promote a pawn. Watch out for stalemate.
path-lesson-castling = Castling
path-lesson-castling-rules = When you may castle
path-lesson-promotion = Promotion
path-lesson-en-passant = En passant
path-lesson-stalemate = Stalemate

## A good start

path-unit-opening = A good start
path-unit-opening-about = The habits that get you safely through the opening
path-game-head-start = A head start
path-game-head-start-about = You have the centre, three pieces out and a castled king. Strike before Ayesha catches up.
path-lesson-centre = Take the centre
path-lesson-develop = Bring out your pieces
path-lesson-castle-early = Keep your king safe
path-lesson-threats = What is the threat?
path-lesson-early-queen = The hasty queen
path-lesson-scholars-mate = The four-move mate

## First tactics

path-unit-tactics = First tactics
path-unit-tactics-about = Forks, pins, skewers and discovered attacks
path-game-knights = Knights and pawns
path-game-knights-about = Two knights each. Look for a fork on every move, both yours and Ayesha’s.
path-lesson-fork = The knight fork
path-lesson-pawn-fork = The pawn fork
path-lesson-double-attack = Two targets
path-lesson-pin = The pin
path-lesson-pinned-piece = Attack the pinned piece
path-lesson-skewer = The skewer
path-lesson-discovered-attack = The discovered attack

## Opening traps

path-unit-traps = Opening traps
path-unit-traps-about = Spring the classic traps, and step round them
path-game-knight-odds = A knight ahead
path-game-knight-odds-about = Hamza starts without a knight. Develop, castle and fall for nothing, and it will tell.
path-lesson-fools-mate = The open diagonal
path-lesson-weakest-square = The weakest square
path-lesson-legals-mate = The pin that breaks
path-lesson-poisoned-pawns = Poisoned pawns
path-lesson-sidestep = Step round the trap

## Mating patterns

path-unit-mates = Mating patterns
path-unit-mates-about = The finishes that come up again and again
path-game-rook-odds = A rook ahead
path-game-rook-odds-about = Zara starts without a rook. Bring every piece towards her king, and look for a pattern.
path-lesson-back-rank = The back rank
path-lesson-ladder = The ladder
path-lesson-queen-mates = The queen and a helper
path-lesson-smothered-mate = The smothered mate
path-lesson-rook-and-knight = Rook and knight
path-lesson-bishop-mates = Mates with bishops

## Combinations

path-unit-combinations = Combinations
path-unit-combinations-about = Forcing moves that set a tactic up
path-game-open-board = An open board
path-game-open-board-about = The centre pawns are gone, so every line is open. Look at checks, captures and threats.
path-lesson-double-check = Double check
path-lesson-remove-defender = Remove the defender
path-lesson-deflection = Deflection
path-lesson-attraction = The decoy
path-lesson-trapped-piece = Trap a piece
path-lesson-in-between = The in-between move
path-lesson-perpetual-check = Saved by checks

## Trades and pawns

path-unit-pawns = Trades and pawns
path-unit-pawns-about = Count exchanges, and turn a pawn into a queen
path-game-extra-pawns = Two pawns ahead
path-game-extra-pawns-about = Only kings and pawns are left. Bring your king up, make a passed pawn and see it home.
path-lesson-counting = Count before you take
path-lesson-trading = When to trade
path-lesson-passed-pawn = Passed pawns
path-lesson-pawn-race = Pawn races
path-lesson-breakthrough = The breakthrough
path-lesson-weak-pawns = Weak pawns

## Making plans

path-unit-plans = Making plans
path-unit-plans-about = What to do when there is no tactic
path-game-good-knight = The better piece
path-game-good-knight-about = Your knight has an outpost, and Sana’s bishop is stuck behind its pawns. Make that count.
path-lesson-open-file = Open files
path-lesson-seventh-rank = The seventh rank
path-lesson-outpost = Outposts
path-lesson-active-king = The fighting king
path-lesson-king-attack = Attack the king
