## Sides and pieces

side-white = White
side-black = Black
role-pawn = pawn
role-knight = knight
role-bishop = bishop
role-rook = rook
role-queen = queen
role-king = king
role-pawn-title = Pawn
role-knight-title = Knight
role-bishop-title = Bishop
role-rook-title = Rook
role-queen-title = Queen
role-king-title = King

## The opponents

you = You

## The board, for screen readers

board = Chessboard
square-empty = { $square }, empty
square-taken = { $square }, { $side } { $role }
square-reachable = You can move here
promote-to = Promote to
pieces-of = { $side }: { $pieces }.

## Why a move was refused

refused-out-of-reach = That piece cannot go to { $square }.
refused-in-check = Your king is in check. Move it, block the attack, or take the attacker.
refused-pinned = That piece is shielding your king from check.
refused-guarded = Your king would be in check on { $square }.
refused-castling-attacked = A king may not castle out of check, through it or into it.
refused-castling-lost = You cannot castle once the king or that rook has moved.

## Moves, for screen readers

spoken-start = Starting position. { $side } to move.
spoken-own-side = You play { $side }. { $news }
spoken-ply = { $side }: { $moved }
spoken-pass = passes
spoken-kingside = castles kingside
spoken-queenside = castles queenside
spoken-quiet = { $role } { $from } to { $to }
spoken-capture = { $role } { $from } takes { $taken } on { $to }
spoken-en-passant = pawn { $from } takes en passant on { $to }
spoken-promotion = { $moved }, and becomes a { $role }
spoken-check = { $moved }, check
spoken-checkmate = { $moved }, checkmate
spoken-hint = Hint: { $moved }
spoken-hint-piece = Hint: move the piece on { $square }

## Results. $name is a player, and $you is "yes" when that is the person holding the phone.

result-win =
    { $you ->
        [yes] You win
       *[no] { $name } wins
    }
result-draw = Draw
win-checkmate = By checkmate.
win-resignation = By resignation.
win-timeout = { $name } ran out of time.
draw-stalemate = By stalemate: the king is not in check, but there is no legal move.
draw-material = By insufficient material: too few pieces are left to checkmate.
draw-dead-position = By dead position: neither king can get past the pawns.
draw-repetition = By repetition: the same position came up three times.
draw-fivefold = By repetition: the same position came up five times.
draw-fifty-moves = Fifty moves went by with no capture and no pawn move.
draw-seventy-five-moves = Seventy-five moves went by with no capture and no pawn move.
draw-agreement = By agreement.
draw-timeout =
    { $you ->
        [yes] Time ran out, but you have no way left to checkmate.
       *[no] Time ran out, but { $name } has no way left to checkmate.
    }
score-mate = M{ $moves }

## The opponents

bot-bilal = Bilal
bot-nimra = Nimra
bot-ayesha = Ayesha
bot-hamza = Hamza
bot-zara = Zara
bot-faisal = Faisal
bot-sana = Sana
bot-ustad = Ustad
bot-custom = Custom

## Speeds of play

speed-bullet = Bullet
speed-blitz = Blitz
speed-rapid = Rapid
speed-classical = Classical
pace-daily = Daily
