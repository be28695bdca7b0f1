## What is wrong with a position. Each ends a sentence.

fen-empty = FEN خالی ہے
fen-rank-count = بساط کی 8 قطاریں / سے الگ ہونی چاہییں، مگر یہاں تعداد { $count } ہے
fen-rank-length = قطار { $rank } میں 8 خانے نہیں ہیں
fen-symbol = ”{ $text }“ نہ مہرہ ہے، نہ خالی خانوں کی گنتی
fen-no-turn = FEN میں باری درج نہیں: بساط کے بعد w یا b لکھیں
fen-turn = باری کے لیے w یا b چاہیے، ”{ $text }“ نہیں
fen-castling = قلعہ بندی کے حق کے لیے KQkq جیسے حروف یا - چاہیے، ”{ $text }“ نہیں
fen-en-passant = آں پاساں کے لیے e3 جیسا خانہ یا - چاہیے، ”{ $text }“ نہیں
fen-counter = چالوں کی گنتی پورا عدد ہونی چاہیے، ”{ $text }“ نہیں
fen-trailing = FEN کے آخر میں ”{ $text }“ فالتو ہے
fen-kings =
    { $count ->
        [0] { $side } کا بادشاہ موجود نہیں
       *[other] { $side } کا ایک بادشاہ ہونا چاہیے، مگر { $count } ہیں
    }
fen-pawns = { $side } کے 8 سے زیادہ پیادے ہیں
fen-pieces = { $side } کے 16 سے زیادہ مہرے ہیں
fen-pawn-square = پیادہ { $text } پر نہیں ہو سکتا
fen-kings-touch = دونوں بادشاہ ساتھ ساتھ کھڑے ہیں
fen-waiting-check = { $side } کو شہ ہے، مگر باری دوسرے کی ہے
fen-checkers = { $side } کو دو سے زیادہ مہروں کی شہ ہے

## What is wrong with a file of games

pgn-too-large = فائل { $limit } میگا بائٹ کی حد سے بڑی ہے: اس کے حصے کر لیں۔
pgn-not-text = یہ فائل PGN کا متن نہیں ({ $kind })۔
pgn-no-games = اس متن میں کوئی بازی نہیں ملی۔
pgn-place = بازی { $game }، سطر { $line }، { $turn }: { $cause }۔
pgn-move = { $side } کی چال { $number }
pgn-before-moves = پہلی چال سے پہلے
pgn-not-a-move = ”{ $text }“ الجبری طرز میں لکھی چال نہیں
pgn-illegal = { $text } اس پوزیشن میں جائز نہیں
pgn-ambiguous = { $text } مبہم ہے: ایک سے زیادہ مہرے یہ چال چل سکتے ہیں
pgn-no-promotion = { $text } میں درج نہیں کہ پیادہ کیا بنے گا
pgn-pass-in-check = شہ کی حالت میں باری نہیں چھوڑی جا سکتی
pgn-fen = FEN کے ٹیگ میں، { $cause }
pgn-variant = ”{ $text }“ والی قسم یہاں نہیں چلتی، صرف عام شطرنج اور شطرنج 960 چلتی ہیں
pgn-tag = ”{ $text }“ درست ٹیگ نہیں۔ ٹیگ ایسا ہوتا ہے: { "\u2066" }[White "Name"]{ "\u2069" }
pgn-tag-twice = { $text } کا ٹیگ دو بار آیا ہے، اور دونوں میں فرق ہے
pgn-results = نتیجے کے ٹیگ میں { $tag } ہے، مگر چالوں کے آخر میں { $text }
pgn-numbering = گنتی اچانک { $number } پر پہنچ جاتی ہے، یعنی چالیں غائب ہیں یا دہرائی گئی ہیں
pgn-no-white-move = گنتی کے مطابق یہ چال سیاہ کی ہے، یعنی سفید کی چال غائب ہے
pgn-bare-fen = ایک FEN ٹیگ سے باہر ہے: اس سے شروع کرنا ہو تو اسے { "\u2066" }[FEN "…"]{ "\u2069" } میں لکھیں
pgn-open-comment = ایک تبصرہ { "\u2066{\u2069" } سے کھلتا ہے مگر بند نہیں ہوتا
pgn-semicolon = سیمی کولن کے بعد باقی سطر تبصرہ بن گئی ہے، اور اس میں چالیں چھپ گئی ہیں
pgn-open-variation = متبادل چالوں کا سلسلہ { "\u2066(\u2069" } سے کھلتا ہے مگر بند نہیں ہوتا
pgn-stray = { $text } فالتو ہے، اس سے کچھ بند نہیں ہوتا
pgn-many-tags = بازی میں { $limit } کی حد سے زیادہ ٹیگ ہیں
pgn-too-deep = متبادل چالوں کی تہیں { $limit } کی حد سے زیادہ ہیں
pgn-too-long = بازی { $limit } نصف چالوں کی حد سے لمبی ہے
pgn-too-many-moves = بازی اور اس کی متبادل چالیں { $limit } چالوں کی حد سے زیادہ ہیں
pgn-variation-first = متبادل چالیں ایسی جگہ ہیں جہاں ان سے پہلے کوئی چال نہیں
pgn-letter = { $text } کا مطلب { $one } بھی ہو سکتا ہے اور { $other } بھی، کیونکہ یہ حرف ہر زبان میں الگ مہرے کا ہے
pgn-mixed-letters = { $one } اور { $other } میں مہروں کے حروف الگ الگ زبانوں کے ہیں
