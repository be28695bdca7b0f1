## The endgame drills in assets/lessons/endgames.pgn. Advice must fit three lines on a small phone.

endgame-task-mate = مات دیں
endgame-task-promote = وزیر بنائیں، اور اسے بچائیں
endgame-task-capture = حریف کے باقی سب مہرے مار لیں
endgame-task-hold =
    { $moves ->
        [one] ایک اور چال تک بازی برابر رکھیں
       *[other] مزید { $moves } چالوں تک بازی برابر رکھیں
    }

## Why a move spoilt the drill

endgame-spoilt-stalemate = زچ! حریف کو شہ نہیں اور اس کے پاس کوئی چال بھی نہیں، اس لیے بازی برابر ہو گئی۔
endgame-spoilt-stalemate-trick = اب حریف زچ کے ذریعے بچ نکل سکتا ہے۔
endgame-spoilt-repetition = وہی پوزیشن تیسری بار آ گئی، اس لیے بازی برابر ہے۔ آگے بڑھنے کا کوئی اور راستہ آزمائیں۔
endgame-spoilt-too-slow = دیر ہو گئی: پچاس چالوں تک نہ کوئی مہرہ پٹے نہ پیادہ چلے تو بازی برابر ہو جاتی ہے۔
endgame-spoilt-too-little = اب آپ کے پاس مات دینے کے لیے کافی مہرے نہیں رہے۔
endgame-spoilt-mated =
    { $moves ->
        [one] اس چال پر حریف ایک ہی چال میں مات دے دیتا ہے۔
       *[other] اس چال پر حریف { $moves } چالوں میں مات دے دیتا ہے۔
    }
endgame-spoilt-queen-lost = اب آپ کا وزیر { $square } پر پٹ جاتا ہے۔
endgame-spoilt-rook-lost = اب آپ کا رخ { $square } پر پٹ جاتا ہے۔
endgame-spoilt-bishop-lost = اب آپ کا فیل { $square } پر پٹ جاتا ہے۔
endgame-spoilt-knight-lost = اب آپ کا گھوڑا { $square } پر پٹ جاتا ہے۔
endgame-spoilt-pawn-lost = اب آپ کا پیادہ { $square } پر پٹ جاتا ہے۔
endgame-spoilt-trade = اب { $square } پر تبادلہ ہو جاتا ہے، اور جو بچتا ہے وہ آپ کے لیے کافی نہیں۔
endgame-spoilt-caught = دوسرا بادشاہ { $square } پر آ کر پیادے کے مربع میں داخل ہو جاتا ہے، اور اسے روک لیتا ہے۔
endgame-spoilt-outrun = آپ کا بادشاہ پیادے کے مربع سے باہر ہے، اس لیے اسے { $square } پر وزیر بننے سے نہیں روک سکتا۔
endgame-spoilt-opposition = آمنا سامنا ہاتھ سے گیا۔ دوسرا بادشاہ { $square } پر سامنے آ جاتا ہے، اور چلنا آپ کو پڑتا ہے۔
endgame-spoilt-key-square = اب دوسرا بادشاہ کلیدی خانے { $square } پر پہنچ کر اپنے پیادے کو پار لے جاتا ہے۔
endgame-spoilt-blockade = اب دوسرا بادشاہ { $square } پر آپ کے پیادے کے آگے آ کر بازی برابر کر لیتا ہے۔
endgame-spoilt-level = موقع نکل گیا۔ مہرے ایک جیسے ہوں اور پیادہ کوئی نہ ہو تو بازی برابر رہتی ہے۔
endgame-spoilt-returns = اب دوسرا بادشاہ { $square } پر آپ کے پیادے کے قریب آ جاتا ہے، اور بازی برابر کر لیتا ہے۔
endgame-spoilt-escort = اب دوسرا بادشاہ { $square } پر اپنے پیادے کی مدد کو آتا ہے، اور دونوں مل کر بازی بچا لیتے ہیں۔
endgame-spoilt-freed = اب حریف کا رخ { $square } پر نکل جاتا ہے، اور اس کے پیادے کا راستہ کھل جاتا ہے۔
endgame-spoilt-queens = اب حریف کا پیادہ نکل جاتا ہے، اور { $square } پر وزیر بنتا ہے۔
endgame-spoilt-checks = اب حریف لگاتار شہ دے سکتا ہے، اور آپ کے بادشاہ کے پاس کوئی اچھی پناہ نہیں۔
endgame-spoilt-win-gone = اس سے جیت ہاتھ سے نکل جاتی ہے۔ حریف { $square } پر چل کر بچ جاتا ہے۔
endgame-spoilt-draw-gone = اس سے برابری ہاتھ سے نکل جاتی ہے۔ حریف کی جیت { $square } پر چال سے شروع ہوتی ہے۔
endgame-spoilt-earlier =
    { $moves ->
        [one] اصل غلطی اس سے پچھلی چال میں ہوئی تھی۔ وہیں سے دوبارہ کوشش کریں۔
       *[other] اصل غلطی { $moves } چالیں پہلے ہوئی تھی۔ وہیں سے دوبارہ کوشش کریں۔
    }

## Basic mates

endgame-group-mates = بنیادی ماتیں
endgame-queen-and-rook = وزیر اور رخ
endgame-queen-and-rook-advice = باری باری چلیں: ایک مہرہ بادشاہ کا راستہ روکے، دوسرا شہ دے کر اسے کنارے کی طرف دھکیلے۔
endgame-two-rooks = دو رخ
endgame-two-rooks-advice = سیڑھی کی طرح چڑھیں: ایک رخ راستہ روکے، دوسرا شہ دے۔ دونوں کو بادشاہ سے دور رکھیں۔
endgame-queen-mate = وزیر سے مات
endgame-queen-mate-advice = بادشاہ سے گھوڑے کی چال جتنا دور رہ کر اسے کنارے لگائیں۔ دو خانے چھوڑ کر اپنا بادشاہ لائیں۔
endgame-rook-on-the-edge = رخ کے آخری قدم
endgame-rook-on-the-edge-advice = بادشاہ کو کنارے پر رکھیں۔ بادشاہ آمنے سامنے ہوں تو شہ دیں، ورنہ رخ سے انتظار کی چال چلیں۔
endgame-rook-mate = رخ سے مات
endgame-rook-mate-advice = رخ سے بادشاہ کے گرد گھیرا بنائیں۔ اپنے بادشاہ سے رخ کو زور دیں، اور گھیرا تنگ کرتے جائیں۔

## King and pawn

endgame-group-king-and-pawn = بادشاہ اور پیادہ
endgame-run-for-it = دوڑ لگائیں
endgame-run-for-it-advice = دوسرا بادشاہ اتنا دور ہے کہ آپ کا پیادہ نہیں پکڑ سکتا۔ دوڑیں، اور رکیں نہیں۔
endgame-king-in-front = بادشاہ آگے آگے
endgame-king-in-front-advice = چھٹی قطار میں پیادے سے آگے کھڑا بادشاہ جیتتا ہے۔ ایک طرف ہٹیں، اور پیادے کے راستے پر پہرہ دیں۔
endgame-key-squares = کلیدی خانے
endgame-key-squares-advice = پیادے سے دو قطار آگے کے تین خانے کلیدی ہیں۔ پیادہ بڑھانے سے پہلے بادشاہ کو کسی ایک پر لے جائیں۔
endgame-opposition = آمنا سامنا
endgame-opposition-advice = ایک خانہ چھوڑ کر دوسرے بادشاہ کے سامنے آئیں۔ وہ ایک طرف ہٹے تو دوسری طرف سے آگے نکلیں۔
endgame-spare-move = ایک فالتو چال
endgame-spare-move-advice = بادشاہ آمنے سامنے ہیں اور باری آپ کی ہے۔ پیادے کا ایک چھوٹا قدم باری حریف کو لوٹا دیتا ہے۔
endgame-rooks-pawn = کنارے کا پیادہ
endgame-rooks-pawn-advice = کنارے کا پیادہ تبھی جیتتا ہے جب دوسرا بادشاہ کونے تک نہ پہنچے۔ پہلے اس کا راستہ بند کریں۔
endgame-knights-pawn = زچ سے بچیں
endgame-knights-pawn-advice = کونے کے پاس جلد بازی سے زچ ہو جاتی ہے۔ بادشاہ کو پہلے پیادے کے آگے لائیں، پھر کنارے پر۔
endgame-far-key-square = لمبا راستہ
endgame-far-key-square-advice = اس کلیدی خانے کی طرف چلیں جو دوسرے بادشاہ سے سب سے دور ہے۔ وہاں پہنچنے تک پیادہ نہ چلیں۔

## Stopping a pawn

endgame-group-stopping-a-pawn = پیادے کو روکنا
endgame-the-square = مربع کا اصول
endgame-the-square-advice = پیادے سے آخری قطار تک ایک مربع سوچیں۔ اس کے اندر آ جائیں تو پیادہ پکڑا جائے گا۔
endgame-straight-back = سیدھا پیچھے
endgame-straight-back-advice = ہٹنا پڑے تو سیدھا پیچھے ہٹیں۔ پھر دوسرا بادشاہ آگے آئے تو اس کے سامنے آ جائیں۔
endgame-hold-the-opposition = راستہ روکیں
endgame-hold-the-opposition-advice = دوسرے بادشاہ کے سامنے آئیں اور ساتھ ساتھ چلیں۔ اسے اپنے پیادے سے دو قطار آگے نہ جانے دیں۔
endgame-run-to-the-corner = کونے کی طرف دوڑیں
endgame-run-to-the-corner-advice = کنارے کے پیادے کے خلاف اس کے سامنے والے کونے میں پہنچیں۔ وہاں سے آپ کو کوئی نہیں نکال سکتا۔
endgame-lock-him-in = اسے بند کر دیں
endgame-lock-him-in-advice = دوسرا بادشاہ اپنے ہی پیادے کے آگے ہے۔ اسے کنارے پر بند رکھیں تو پیادہ کبھی نہیں گزر سکے گا۔
endgame-wait-and-see = پہلے انتظار
endgame-wait-and-see-advice = آگے آنے میں جلدی نہ کریں۔ ایسی جگہ رکیں کہ دوسرا بادشاہ جدھر بھی جائے، آپ سامنے آ سکیں۔
endgame-lose-it-well = پیادہ جائے، بازی نہیں
endgame-lose-it-well-advice = آپ کا پیادہ تو پٹے گا۔ تیار رہیں کہ اس کے پٹتے ہی آپ دوسرے بادشاہ کے سامنے آ سکیں۔

## Races and pawn endings

endgame-group-pawn-endings = دوڑیں اور پیادوں کے اختتام
endgame-connected-pawns = ایک دوسرے کے محافظ
endgame-connected-pawns-advice = بادشاہ پچھلا پیادہ مارے تو اگلا نکل جاتا ہے۔ اس لیے انہیں رہنے دیں، اور اپنا بادشاہ لائیں۔
endgame-pawn-race = پیادوں کی دوڑ
endgame-pawn-race-advice = چالیں گنیں اور دوڑیں۔ آپ کا نیا وزیر اسی خانے پر پہرہ دے گا جو دوسرے پیادے کو چاہیے۔
endgame-race-and-skewer = دوڑ کے بعد سیخ
endgame-race-and-skewer-advice = دونوں پیادے وزیر بنیں گے، مگر پہل آپ کی ہے۔ ایسی شہ ڈھونڈیں کہ بادشاہ کے پیچھے اس کا وزیر ہو۔
endgame-breakthrough = دیوار میں شگاف
endgame-breakthrough-advice = بیچ سے شروع کریں۔ دو پیادے قربان کر کے تیسرے کا راستہ صاف کریں۔
endgame-trebuchet = جو چلا، وہ ہارا
endgame-trebuchet-advice = پہلے پیادے پر پیچھے سے حملہ کریں۔ اس کے برابر تب آئیں جب دوسرا بادشاہ آپ کے پیادے پر آ چکے۔
endgame-outflanking = پہلو سے گھیراؤ
endgame-outflanking-advice = بادشاہ کے سامنے آئیں، پھر پہلو سے نکل کر اسے اس کے پیادے سے دور دھکیلیں۔
endgame-outside-pawn = چارہ ڈالیں
endgame-outside-pawn-advice = دور والے پیادے کو چارہ بنا کر بڑھائیں۔ حریف اس کے پیچھے جائے تو دوسری طرف کے پیادے مار لیں۔
endgame-shouldering = کندھا ماریں
endgame-shouldering-advice = پیادے تک کئی راستے ایک جتنے لمبے ہیں۔ وہ چنیں جو دوسرے بادشاہ کے آڑے آئے۔

## Bishops and knights

endgame-group-minor-pieces = فیل اور گھوڑے
endgame-bishop-stops-pawn = پیادے کے خلاف فیل
endgame-bishop-stops-pawn-advice = ایسی ترچھی لکیر پکڑیں جو پیادے کا راستہ کاٹے۔ ضرورت پڑے تو اس کے بدلے فیل دے دیں۔
endgame-right-bishop = صحیح رنگ کا فیل
endgame-right-bishop-advice = آپ کا فیل کونے پر حملہ کر سکتا ہے، سو بادشاہ وہاں چھپ نہیں سکتا۔ بس زچ سے بچیں۔
endgame-wrong-bishop = غلط رنگ کا فیل
endgame-wrong-bishop-advice = یہ فیل اس کونے پر کبھی حملہ نہیں کر سکتا جہاں پیادہ وزیر بنے گا۔ وہاں پہنچیں، اور پاس ہی رہیں۔
endgame-knight-stops-pawn = پیادے کے خلاف گھوڑا
endgame-knight-stops-pawn-advice = پیادے کے آگے پہنچنے کا وقت نہیں۔ گھوم کر آئیں، اور بادشاہ اور نئے وزیر پر دوہرا وار تیار رکھیں۔
endgame-safe-corner = رخ کے خلاف فیل
endgame-safe-corner-advice = اس کونے میں رہیں جہاں آپ کا فیل نہیں جا سکتا۔ شہ کو فیل سے روکیں: بندش سے صرف زچ ہوتی ہے۔
endgame-two-bishops = دو فیلوں سے مات
endgame-two-bishops-advice = ساتھ ساتھ کھڑے فیل دیوار بناتے ہیں۔ اپنے بادشاہ کی مدد سے اسے کونے تک بڑھاتے جائیں۔

## Queen endings

endgame-group-queens = وزیر کے اختتام
endgame-queen-stops-pawn = پیادے کے خلاف وزیر
endgame-queen-stops-pawn-advice = وزیر کو پیادے کے آگے رکھیں۔ اسے وہاں سے ہٹانا ممکن نہیں، سو آپ کا بادشاہ آرام سے آ سکتا ہے۔
endgame-pawn-on-the-seventh = ترقی سے ایک قدم پہلے
endgame-pawn-on-the-seventh-advice = شہ اور بندش سے بادشاہ کو اس کے پیادے کے آگے لائیں۔ ہر بار اپنا بادشاہ ایک قدم قریب کریں۔
endgame-rooks-pawn-holds = زچ نے بچا لیا
endgame-rooks-pawn-holds-advice = پیادے کے پاس رہیں اور ترقی کی دھمکی دیتے رہیں۔ کونے میں زچ کے ڈر سے وزیر کو ہٹنا پڑے گا۔
endgame-bishops-pawn-holds = زہریلا پیادہ
endgame-bishops-pawn-holds-advice = پیادے کے پاس شہ ملے تو کونے میں چلے جائیں۔ وزیر نے پیادہ مارا تو زچ ہو جائے گی۔
endgame-let-it-queen = وزیر بننے دیں
endgame-let-it-queen-advice = آپ کا بادشاہ کافی قریب ہے۔ پیادے کو کونے میں وزیر بننے دیں، اور مات کی دھمکی کے ساتھ آگے آئیں۔

## Rook endings

endgame-group-rooks = رخ کے اختتام
endgame-rook-cuts-off = بادشاہ کا راستہ کاٹیں
endgame-rook-cuts-off-advice = رخ سے بادشاہ کا راستہ روکیں۔ پیادہ اکیلا آگے بھاگے تو اسے جا پکڑیں۔
endgame-rook-against-pawn = پیادے کے خلاف رخ
endgame-rook-against-pawn-advice = اکیلا رخ نہیں جیت سکتا۔ بادشاہ کو جلدی واپس لائیں، اور رخ کو پیادے کے پیچھے رکھیں۔
endgame-back-rank-defence = پچھلی قطار پر پہرہ
endgame-back-rank-defence-advice = گھوڑے کے کالم کے پیادے کے خلاف رخ کو پچھلی قطار میں رکھ کر انتظار کریں۔ شہ ملے تو کونے میں جائیں۔
endgame-rook-skewer = رخ کا چکر
endgame-rook-skewer-advice = رخ کو دوسرے سرے پر لے جائیں۔ پیادہ پٹا تو ایک شہ سے بادشاہ کے پیچھے کا رخ آپ کا ہے۔
endgame-two-safe-squares = دو محفوظ خانے
endgame-two-safe-squares-advice = بادشاہ کو g7 یا h7 پر اور رخ کو پیادے کے پیچھے رکھیں۔ دوسرا بادشاہ پیادے کو زور دے تو شہ دیں۔
endgame-philidor = فلیڈور کا دفاع
endgame-philidor-advice = رخ کو اپنی تیسری قطار میں رکھیں۔ پیادہ اس پر آ جائے تو دور پیچھے جا کر شہ دیتے رہیں۔
endgame-lucena = لوسینا کا پل
endgame-lucena-advice = شہ دے کر بادشاہ کو ہٹائیں، اور رخ چوتھی قطار میں لائیں۔ پھر باہر نکلیں، اور رخ سے شہ روکیں۔

## For masters

endgame-group-masters = استادوں کے لیے
endgame-reti = ریٹی کا بادشاہ
endgame-reti-advice = ترچھا چلیں، اور دو ارادے ساتھ رکھیں: حریف کا پیادہ پکڑنا، یا اپنے پیادے کی مدد کرنا۔
endgame-triangulation = تکون
endgame-triangulation-advice = بادشاہ کو تکون میں گھمائیں، اور اسی پوزیشن میں یوں لوٹیں کہ باری حریف کی ہو۔
endgame-saavedra = ساویدرا کا کمال
endgame-saavedra-advice = شہ سے بچتے ہوئے نیچے اترتے جائیں۔ پھر وزیر مانگنے سے پہلے دو بار سوچیں۔
endgame-vancura = وانچورا کا دفاع
endgame-vancura-advice = پیادے پر پہلو سے حملہ رکھیں، اور بادشاہ اسے زور دے تو شہ دیں۔ پیادہ بڑھے تو اس کے پیچھے جائیں۔
endgame-queen-against-rook = رخ کے خلاف وزیر
endgame-queen-against-rook-advice = باری حریف کو دیں تاکہ رخ کو بادشاہ سے دور جانا پڑے۔ پھر شہ دیتے ہوئے دونوں پر دوہرا وار کریں۔
endgame-bishop-and-knight = فیل اور گھوڑا
endgame-bishop-and-knight-advice = مات صرف فیل کے رنگ کے کونے میں ہوتی ہے۔ گھوڑے کو W کی شکل میں چلاتے ہوئے بادشاہ کو ادھر ہانکیں۔
