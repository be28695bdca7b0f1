## Why a move was wrong. The sentences serve for either player, so none says "you".
## $first, $second and reason-role are in the oblique form, so a postposition must follow each.
## $does is one of the does- messages, whose subject is the feminine "move".

reason-role =
    { $role ->
        [pawn] پیادے
        [knight] گھوڑے
        [bishop] فیل
        [rook] رخ
        [queen] وزیر
       *[king] بادشاہ
    }
reason-piece = { $square } کے { reason-role }
reason-line = { $lead } کے بعد { $move }
reason-allowed = اب حریف { $move } چل سکتا ہے، جو { $does }۔
reason-now = اب { $move } { $does }۔
reason-then = پھر حریف { $move } چل سکتا ہے، جو { $does }۔
reason-taken = اب { $move } سے وہ پٹ جاتا ہے۔
reason-taken-free = اب { $move } سے وہ مفت میں پٹ جاتا ہے۔
reason-missed = یہاں { $move } چلنی تھی، جو { $does }۔
reason-allowed-checkmate = اب حریف { $move } سے مات دے سکتا ہے۔
reason-missed-checkmate = { $move } سے مات دی جا سکتی تھی۔
reason-also = اور { $move } سے { $first } کو مارا جا سکتا تھا۔
reason-instead = { $move } بہتر تھی، جو { $does }۔
reason-better = { $move } بہتر چال تھی۔
reason-does = { $move } { $does }۔
reason-leads = اصل بات { $move } ہے، جو { $does }۔
reason-stalemate = یہ زچ ہے، اس لیے بازی برابر ہو گئی۔
reason-repetition = اس سے وہی پوزیشن تیسری بار آتی ہے، اور بازی برابر ہو جاتی ہے۔

## What changes hands

reason-one =
    ایک { $role ->
        [pawn] پیادہ
        [knight] گھوڑا
        [bishop] فیل
        [rook] رخ
       *[queen] وزیر
    }
reason-two = دو { reason-role }
reason-three = تین { reason-role }
reason-and = { $first } اور { $second }
reason-for = { $won }، بدلے میں { $given }
reason-costs = نقصان: { $trade }۔
reason-gains = فائدہ: { $trade }۔
reason-costs-net = تبادلوں کے بعد نقصان: { $trade }۔
reason-gains-net = تبادلوں کے بعد فائدہ: { $trade }۔

## What the move did to allow it. $target is a piece or a square.

cause-exposed = { $square } پر { reason-role } کو خطرہ ہے۔
cause-greedy = یہ چال { $first } کو مارتی ہے، مگر اس کا محافظ موجود تھا۔
cause-attacked = اس کے بعد بھی { $first } پر حملہ قائم ہے۔
cause-ignored = اس سے خطرہ نہیں ٹلتا۔
cause-left-post = اس سے { $target } پر { reason-role } کا پہرا اٹھ جاتا ہے۔
cause-unshielded = اس سے { $target } کے آگے سے { reason-role } کی آڑ ہٹ جاتی ہے۔
cause-cut-off = اس سے { $target } تک اس کے محافظ { reason-role } کا راستہ بند ہو جاتا ہے۔
cause-wrong-piece = یہاں غلط مہرے سے مارا گیا: { $move } درست تھی۔

## How a move mates or wins material

does-checkmate = مات دیتی ہے
does-mate = { $moves } چالوں میں مات یقینی بناتی ہے
does-back-rank = { $moves } چالوں میں پچھلی قطار پر مات یقینی بناتی ہے
does-capture = { $first } کو مارتی ہے
does-free = { $first } کو مفت میں مارتی ہے
does-en-passant = { $first } کو آں پاساں مارتی ہے
does-recapture = جواب میں { $first } کو مارتی ہے
does-pinned-guard = { $second } کی بندش کے سبب { $first } کو مار لیتی ہے
does-immune = { $first } کو مارتی ہے، اور جوابی مار میں زیادہ نقصان ہے
does-fork = { $first } اور { $second } پر دوہرا وار کرتی ہے
does-pin = { $first } کو { $second } کے آگے باندھتی ہے
does-pile-on = { $second } کے آگے بندھے ہوئے { $first } پر حملہ کرتی ہے
does-skewer = { $first } کو ہٹا کر اس کے پیچھے { $second } کو مارتی ہے
does-discovery = { $second } پر { $first } کا چھپا وار کھولتی ہے
does-discovered-check = { $first } کی چھپی شہ کھولتی ہے
does-trap = { $first } کو پھنساتی ہے
does-removed-guard = { $second } کے محافظ، یعنی { $first } کو مار دیتی ہے
does-chased-guard = { $second } کے محافظ، یعنی { $first } کو ہٹا دیتی ہے
does-overload = { $first } پر دوہرا بوجھ ڈالتی ہے: وہ جوابی مار کے بعد { $second } کو نہیں بچا سکتا
does-costly-threat = مات کی دھمکی دے کر { $first } کو جیت لیتی ہے
does-in-between = بیچ کی چال ہے: { $first } کو بعد میں بھی مارا جا سکتا ہے
does-promotion = نیا وزیر بنوا دیتی ہے
does-wins = آگے چل کر { $first } کو جیت لیتی ہے

## What a move does for the position

does-mating-attack = مات کا حملہ شروع کرتی ہے
does-pursue = { $first } کے پیچھے پڑتی ہے
does-block = { $first } سے شہ روکتی ہے
does-perpetual = لگاتار شہ دے کر بازی برابر کرتی ہے
does-mate-threat = مات کی دھمکی دیتی ہے
does-hunt = شہ پر شہ دے کر بادشاہ کا پیچھا شروع کرتی ہے
does-breach = بادشاہ کے آگے پیادوں کی دیوار توڑتی ہے
does-uncastle = بادشاہ کو ہلا کر اس کی قلعہ بندی ختم کرتی ہے
does-siege = { $first } کو بادشاہ پر حملے میں شامل کرتی ہے
does-stops-mate = مات کا خطرہ ٹالتی ہے
does-shelter = { $first } کو بادشاہ کے دفاع میں لاتی ہے
does-flight = بادشاہ کو حملے سے دور لے جاتی ہے
does-castle = بادشاہ کو مرکز سے نکالتی ہے
does-rescue = { $first } کو خطرے سے نکالتی ہے
does-protect = { $first } کو بچاتی ہے
does-unpin = { $first } کو بندش سے چھڑاتی ہے
does-prevent = { $move } کو روکتی ہے
does-simplify = { $first } کے تبادلے کی طرف جاتی ہے، جس میں برتری والے کا فائدہ ہے
does-double = { $first } کا تبادلہ کر کے وہاں دوہرے پیادے بنوا دیتی ہے
does-double-attack = { $first } اور { $second } پر ایک ساتھ حملہ کرتی ہے
does-drive = { $first } کو بھگاتی ہے
does-attack = { $first } پر حملہ کرتی ہے
does-push = { $first } کو آگے بڑھاتی ہے، جو آزاد پیادہ ہے
does-passer = ایک آزاد پیادہ بناتی ہے
does-blockade = { $first } کو روکتی ہے، جو آزاد پیادہ ہے
does-opposition = بادشاہوں کو آمنے سامنے لاتی ہے، اور دوسرے کو راستہ دینا پڑتا ہے
does-march = بادشاہ کو { $first } کے قریب لاتی ہے
does-centralise = بادشاہ کو مرکز کی طرف لاتی ہے
does-develop = { $first } کو میدان میں لاتی ہے
does-centre = مرکز میں پیادہ جماتی ہے
does-break = { $first } کو للکارتی ہے
does-outpost = { $first } کو وہاں لے جاتی ہے جہاں سے کوئی پیادہ اسے نہیں ہٹا سکتا
does-open-file = رخ کو ایسے کالم پر لاتی ہے جہاں اپنا کوئی پیادہ آڑے نہیں
does-seventh = رخ کو ساتویں قطار پر پہنچاتی ہے
does-support = { $first } کو ایک اور محافظ دیتی ہے
does-activate = { $first } کے لیے جگہ کھولتی ہے

## How a move harms the position

flaw-drawn-ending = اس سے جیتا ہوا اختتام برابر ہو جاتا ہے۔
flaw-trades-into-draw = اس تبادلے سے جیتا ہوا اختتام برابر ہو جاتا ہے۔
flaw-trades-into-loss = اس تبادلے کے بعد پیادوں کا اختتام ہارا ہوا ہے۔
flaw-trades-queens-behind = اس سے وزیروں کا تبادلہ ہوتا ہے، جس میں زیادہ مہروں والے کا فائدہ ہے۔
flaw-trades-queens-attacking = اس سے وزیروں کا تبادلہ ہوتا ہے، اور بادشاہ پر حملہ ختم ہو جاتا ہے۔
flaw-loosens-king = اس سے بادشاہ کے آگے پیادوں کی دیوار کمزور ہوتی ہے۔
flaw-loses-castling = بادشاہ ہل گیا، اس لیے اب قلعہ بندی نہیں ہو سکتی۔
flaw-exposes-king = حریف کے وزیر کے ہوتے ہوئے بادشاہ کھلے میں آ جاتا ہے۔
flaw-deserts = یہ چال { $first } کو بادشاہ کے دفاع سے ہٹا دیتی ہے۔
flaw-shuts-in = اب { $first } کے پاس جانے کو مشکل سے کوئی خانہ بچتا ہے۔
flaw-undeveloped = اس میں وقت ضائع ہوتا ہے، جبکہ { $first } کو ابھی میدان میں لانا ہے۔
flaw-gives-passer = اس سے حریف کو ایک آزاد پیادہ مل جاتا ہے۔
flaw-doubles-pawns = اس سے دوہرے پیادے بنتے ہیں، جو ایک دوسرے کو نہیں بچا سکتے۔
flaw-bishop-pair = اس سے ایک گھوڑے کے بدلے فیلوں کی جوڑی ٹوٹ جاتی ہے۔
flaw-wrong-piece = یہاں غلط مہرے سے مارا گیا۔

## Praise

praise-only-move = واحد اچھی چال: باقی ہر چال میں بڑا نقصان ہے۔
praise-sacrifice = درست قربانی: جو ملا، وہ دیے ہوئے مہرے سے بڑھ کر ہے۔
praise-tactic = خوب دیکھا۔
praise-good = شاباش۔

## What to look for

clue-mate = یہاں مات ہے۔ ہر شہ پر غور کریں۔
clue-capture = ہر مار پر غور کریں۔
clue-fork = ایسی چال ڈھونڈیں جو دو جگہ وار کرے۔
clue-pin = ایسا مہرہ ڈھونڈیں جو پیچھے والے کی خاطر ہل نہ سکے۔
clue-skewer = ایک سیدھ میں دو مہرے ڈھونڈیں، جن میں بڑا آگے ہو۔
clue-discovery = ایسا مہرہ ڈھونڈیں جس کے ہٹنے سے وار کھلے۔
clue-trap = ایسا مہرہ ڈھونڈیں جس کے پاس خانے کم ہوں۔
clue-guard = جس مہرے کا ایک ہی محافظ ہے، اس محافظ کے پیچھے پڑیں۔
clue-in-between = مار رک سکتی ہے۔ کیا پہلے کوئی زوردار چال ہے؟
clue-promotion = نیا وزیر بنانے کی راہ ڈھونڈیں۔
clue-combination = مہرہ جیتا جا سکتا ہے۔ شہ، مار اور دھمکی آزمائیں۔
clue-danger = سوچیں کہ حریف کیا چاہتا ہے، اور کس مہرے کو مدد چاہیے۔
clue-own-king = پہلے اپنے بادشاہ کی فکر کریں۔
clue-their-king = حریف کے بادشاہ تک پہنچنے کی راہ ڈھونڈیں۔
clue-threat = ایسی چال ڈھونڈیں جس میں دھمکی ہو۔
clue-trade = کوئی اچھا تبادلہ ڈھونڈیں۔
clue-development = گھر بیٹھے کسی مہرے کو میدان میں لائیں۔
clue-pawns = پیادے کی کوئی کام کی چال ڈھونڈیں۔
clue-passed-pawn = دونوں طرف کے آزاد پیادوں پر غور کریں۔
clue-active-king = اختتام میں بادشاہ لڑنے والا مہرہ ہے۔
clue-improve = ایسا مہرہ ڈھونڈیں جو زیادہ کام آ سکے۔
clue-general = شہ، مار اور دھمکی آزمائیں، اور دیکھ لیں کہ چال محفوظ ہے۔

## What the coach says to the player

coach-stronger = آپ کے پاس اس سے کہیں اچھی چال ہے۔
coach-escapes = { $move } کے بعد آپ کا موقع نکل جاتا ہے۔
coach-slower = یہ چل سکتی ہے، مگر اس سے اچھی چال موجود ہے۔ اس کا جواب { $move } ہوگا۔
coach-sets-up = شاباش۔ یہاں سے مہرہ جیتنے کا داؤ شروع ہوتا ہے۔ نظر رکھیں۔
coach-slip = حریف سے چوک ہوئی ہے۔ فائدہ اٹھائیں۔
coach-threat-mate = خبردار: مات کا خطرہ ہے۔
coach-threat-piece = خبردار: { $first } کو دیکھیں۔
coach-threat-tactic = خبردار: خطرہ ہے۔ حریف کی جگہ آپ کیا چلتے؟
coach-stalemate = اس کے بعد حریف کے پاس کوئی چال نہیں بچتی۔ یہ زچ ہے، اور بازی برابر ہو جائے گی۔
coach-repetition = اس سے وہی پوزیشن تیسری بار آئے گی، اور بازی برابر ہو جائے گی۔
lesson-natural = یہ عام غلطی ہے: آپ کے درجے کے 10 میں سے لگ بھگ { $tenths } کھلاڑی یہی چلتے۔
lesson-rare = آپ کے درجے کے کم ہی کھلاڑی یہ چلتے ہیں۔
lesson-haste = یہ چال دو سیکنڈ کے اندر چلی گئی، حالانکہ وقت کافی تھا۔
