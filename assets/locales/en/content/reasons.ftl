## Why a move was wrong. The sentences serve for either player, so none says "you".
## $move is a move in notation, or a reason-line. $does is one of the does- messages.
## $first and $second are pieces, each worded by reason-piece.

reason-role =
    { $role ->
        [pawn] pawn
        [knight] knight
        [bishop] bishop
        [rook] rook
        [queen] queen
       *[king] king
    }
reason-piece = the { reason-role } on { $square }
reason-line = { $lead } and then { $move }
reason-allowed = This allows { $move }, which { $does }.
reason-now = Now { $move } { $does }.
reason-then = That allows { $move }, which { $does }.
reason-taken = Now { $move } takes it.
reason-taken-free = Now { $move } takes it for nothing.
reason-missed = This misses { $move }, which { $does }.
reason-allowed-checkmate = This allows checkmate with { $move }.
reason-missed-checkmate = This misses checkmate with { $move }.
reason-also = And { $move } would have taken { $first }.
reason-instead = { $move } was better: it { $does }.
reason-better = { $move } was better.
reason-does = { $move } { $does }.
reason-leads = The point is { $move }, which { $does }.
reason-stalemate = This is stalemate, so the game is drawn.
reason-repetition = This repeats the position a third time, which is a draw.

## What changes hands

reason-one =
    a { $role ->
        [pawn] pawn
        [knight] knight
        [bishop] bishop
        [rook] rook
       *[queen] queen
    }
reason-two = two { reason-role }s
reason-three = three { reason-role }s
reason-and = { $first } and { $second }
reason-for = { $won } for { $given }
reason-costs = The mistake costs { $trade }.
reason-gains = That wins { $trade }.
reason-costs-net = When the trades are over, the mistake costs { $trade }.
reason-gains-net = When the trades are over, that wins { $trade }.

## What the move did to allow it. $target is a piece or a square.

cause-exposed = The { reason-role } is not safe on { $square }.
cause-greedy = This takes { $first }, but that was guarded.
cause-attacked = This leaves { $first } under attack.
cause-ignored = This does not stop the threat.
cause-left-post = This moves the { reason-role } that was guarding { $target }.
cause-unshielded = This moves the { reason-role } that was shielding { $target }.
cause-cut-off = This blocks the { reason-role } that was guarding { $target }.
cause-wrong-piece = This takes with the wrong piece: { $move } was right.

## How a move mates or wins material

does-checkmate = is checkmate
does-mate = forces mate in { $moves }
does-back-rank = forces mate in { $moves } on the back rank
does-capture = takes { $first }
does-free = takes { $first } for nothing
does-en-passant = takes { $first } en passant
does-recapture = takes back { $first }
does-pinned-guard = takes { $first }, since { $second } is pinned
does-immune = takes { $first }, and taking back is worse
does-fork = forks { $first } and { $second }
does-pin = pins { $first } to { $second }
does-pile-on = attacks { $first } while it is pinned to { $second }
does-skewer = skewers { $first }, and wins { $second } behind it
does-discovery = uncovers an attack by { $first } against { $second }
does-discovered-check = is a discovered check by { $first }
does-trap = traps { $first }
does-removed-guard = removes { $first }, the guard of { $second }
does-chased-guard = draws away { $first }, the guard of { $second }
does-overload = overloads { $first }: it cannot take back and still guard { $second }
does-costly-threat = threatens mate, and so wins { $first }
does-in-between = comes in between: { $first } can be taken afterwards
does-promotion = leads to a new queen
does-wins = goes on to win { $first }

## What a move does for the position

does-mating-attack = starts a mating attack
does-pursue = goes after { $first }
does-block = blocks the check with { $first }
does-perpetual = keeps checking for a draw
does-mate-threat = threatens mate
does-hunt = starts to chase the king with checks
does-breach = breaks up the pawns in front of the king
does-uncastle = makes the king move, so that it cannot castle
does-siege = brings { $first } into the attack on the king
does-stops-mate = stops the threat of mate
does-shelter = brings { $first } to the king's defence
does-flight = takes the king away from the attack
does-castle = gets the king out of the centre
does-rescue = gets { $first } out of danger
does-protect = keeps { $first } safe
does-unpin = frees { $first } from its pin
does-prevent = stops { $move }
does-simplify = goes for a trade of { $first }, which suits the side that is ahead
does-double = trades off { $first }, and the pawn that takes back is doubled
does-double-attack = attacks both { $first } and { $second }
does-drive = drives away { $first }
does-attack = attacks { $first }
does-push = advances { $first }, a passed pawn
does-passer = leads to a passed pawn
does-blockade = holds back { $first }, a passed pawn
does-opposition = takes the opposition, so the other king must give way
does-march = brings the king closer to { $first }
does-centralise = brings the king towards the centre
does-develop = develops { $first }
does-centre = puts a pawn in the centre
does-break = challenges { $first }
does-outpost = takes { $first } to a square where no pawn can drive it away
does-open-file = puts the rook on a file with no pawn of its own in the way
does-seventh = gets the rook to the seventh rank
does-support = adds a guard to { $first }
does-activate = gives { $first } more room

## How a move harms the position

flaw-drawn-ending = This turns a won ending into a draw.
flaw-trades-into-draw = This trades a won ending down to a draw.
flaw-trades-into-loss = This trades down to a lost pawn ending.
flaw-trades-queens-behind = This trades queens, which helps the side that has more material.
flaw-trades-queens-attacking = This trades queens, which ends the attack on the king.
flaw-loosens-king = This loosens the pawns in front of the king.
flaw-loses-castling = This moves the king, so it can no longer castle.
flaw-exposes-king = This walks the king into the open while the other queen is still on.
flaw-deserts = This takes { $first } away from the king's defence.
flaw-shuts-in = This leaves { $first } with hardly a square to go to.
flaw-undeveloped = This loses time while { $first } is still at home.
flaw-gives-passer = This gives the other side a passed pawn.
flaw-doubles-pawns = This leaves doubled pawns, which cannot guard each other.
flaw-bishop-pair = This gives up the pair of bishops for a knight.
flaw-wrong-piece = This takes with the wrong piece.

## Praise

praise-only-move = The only good move: any other gives much away.
praise-sacrifice = A sound sacrifice: what it gains is worth more than the material.
praise-tactic = Well seen.
praise-good = Good.

## What to look for

clue-mate = There is a checkmate. Look at every check.
clue-capture = Look at every capture.
clue-fork = Look for a move that attacks two things at once.
clue-pin = Look for a piece that dare not move, because of what stands behind it.
clue-skewer = Look for two pieces on one line, with the greater in front.
clue-discovery = Look for a piece that uncovers an attack when it moves.
clue-trap = Look for a piece that is short of squares.
clue-guard = Look for a piece with only one guard, and go after that guard.
clue-in-between = The capture can wait. Is there something more forcing first?
clue-promotion = Look for a way to a new queen.
clue-combination = Material can be won. Try the checks, captures and threats.
clue-danger = Ask what the other side wants to do, and which piece needs help.
clue-own-king = Look after the king first.
clue-their-king = Look for a way to get at the other king.
clue-threat = Look for a move that makes a threat.
clue-trade = Look for a good trade.
clue-development = Bring out a piece that is still at home.
clue-pawns = Look for a useful pawn move.
clue-passed-pawn = Think about passed pawns, on both sides.
clue-active-king = In an ending the king is a fighting piece.
clue-improve = Look for a piece that could do more.
clue-general = Try checks, captures and threats, and make sure that your move is safe.

## What the coach says to the player

coach-stronger = You have something much stronger here.
coach-escapes = After { $move } your chance has gone.
coach-slower = That is playable, but there is something stronger. It would be met by { $move }.
coach-sets-up = Good. That starts something that wins material. Keep looking.
coach-slip = That was a slip. Can you punish it?
coach-threat-mate = Careful: checkmate is threatened.
coach-threat-piece = Careful: look at { $first }.
coach-threat-tactic = Careful: there is a threat. What would you play in their place?
coach-stalemate = It leaves the other side with no move. That is stalemate, and only a draw.
coach-repetition = It repeats the position a third time, and that is only a draw.
lesson-natural = It is a natural mistake: about { $tenths } in 10 players at your level would make it.
lesson-rare = Few players at your level would choose it.
lesson-haste = It was played in two seconds or less, with time to spare.
