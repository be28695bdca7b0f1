## Sides and pieces. Every piece is masculine. These are the direct forms, so no postposition may
## follow one: reason-piece has the oblique.

side-white = سفید
side-black = سیاہ
role-pawn = پیادہ
role-knight = گھوڑا
role-bishop = فیل
role-rook = رخ
role-queen = وزیر
role-king = بادشاہ
role-pawn-title = پیادہ
role-knight-title = گھوڑا
role-bishop-title = فیل
role-rook-title = رخ
role-queen-title = وزیر
role-king-title = بادشاہ

## The opponents

you = آپ

## The board, for screen readers

board = شطرنج کی بساط
square-empty = { $square }، خالی
square-taken =
    { $square }، { $side ->
        [white] سفید
       *[black] سیاہ
    } { $role }
square-reachable = آپ یہاں چل سکتے ہیں
promote-to = پیادہ کیا بنے؟
pieces-of = { $side }: { $pieces }۔

## Why a move was refused

refused-out-of-reach = یہ مہرہ { $square } پر نہیں جا سکتا۔
refused-in-check = آپ کے بادشاہ کو شہ ہے۔ اسے ہٹائیں، حملہ روکیں، یا حملہ آور کو ماریں۔
refused-pinned = یہ مہرہ آپ کے بادشاہ کی ڈھال ہے، اس لیے وہاں نہیں جا سکتا۔
refused-guarded = { $square } پر آپ کے بادشاہ کو شہ ہو گی۔
refused-castling-attacked = شہ میں، شہ سے گزر کر، یا شہ والے خانے پر قلعہ بندی نہیں ہو سکتی۔
refused-castling-lost = بادشاہ یا وہ رخ چل چکا ہو تو قلعہ بندی نہیں ہو سکتی۔

## Moves, for screen readers

spoken-start = ابتدائی پوزیشن۔ { $side } کی باری۔
spoken-own-side = آپ کے مہرے { $side } ہیں۔ { $news }
spoken-ply = { $side }: { $moved }
spoken-pass = باری چھوڑ دی
spoken-kingside = بادشاہ کی طرف قلعہ بندی
spoken-queenside = وزیر کی طرف قلعہ بندی
spoken-quiet = { $role } { $from } سے { $to }
spoken-capture = { $role } { $from } سے { $to } پر { $taken } مارتا ہے
spoken-en-passant = پیادہ { $from } سے { $to } پر آں پاساں مارتا ہے
spoken-promotion = { $moved }، اور { $role } بن جاتا ہے
spoken-check = { $moved }، شہ
spoken-checkmate = { $moved }، شہ مات
spoken-hint = اشارہ: { $moved }
spoken-hint-piece = اشارہ: { $square } والا مہرہ چلیں

## Results. A player's gender is not known, so no verb may agree with $name in the singular.

result-win =
    { $you ->
        [yes] آپ جیت گئے
       *[no] { $name } کی جیت
    }
result-draw = بازی برابر
win-checkmate = شہ مات سے۔
win-resignation = ہار مان لی گئی۔
win-timeout = { $name } کا وقت ختم ہو گیا۔
draw-stalemate = زچ: بادشاہ کو شہ نہیں، مگر کوئی جائز چال بھی نہیں۔
draw-material = مات دینے کے لیے کافی مہرے نہیں بچے۔
draw-dead-position = بساط بند ہے: کوئی بادشاہ پیادوں کے پار نہیں جا سکتا۔
draw-repetition = تکرار: ایک ہی پوزیشن تین بار آئی۔
draw-fivefold = تکرار: ایک ہی پوزیشن پانچ بار آئی۔
draw-fifty-moves = پچاس چالوں میں نہ کوئی مہرہ پٹا، نہ کوئی پیادہ چلا۔
draw-seventy-five-moves = پچھتر چالوں میں نہ کوئی مہرہ پٹا، نہ کوئی پیادہ چلا۔
draw-agreement = باہمی رضامندی سے۔
draw-timeout = وقت ختم ہو گیا، مگر { $name } کے پاس مات دینے کی کوئی صورت نہیں۔
score-mate = M{ $moves }

## The opponents

bot-bilal = بلال
bot-nimra = نمرہ
bot-ayesha = عائشہ
bot-hamza = حمزہ
bot-zara = زارا
bot-faisal = فیصل
bot-sana = ثنا
bot-ustad = استاد
bot-custom = من پسند

## Speeds of play

speed-bullet = بلٹ
speed-blitz = بلٹز
speed-rapid = ریپڈ
speed-classical = کلاسیکل
pace-daily = روزانہ
