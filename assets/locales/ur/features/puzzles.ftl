## The ways in

daily-puzzle = آج کی پہیلی
daily-about = ہر روز ایک نئی مات
daily-solved = حل ہو گئی۔ کل پھر آئیں۔
daily-shown = آپ حل دیکھ چکے ہیں۔ نئی پہیلی کل آئے گی۔
streak =
    { $days ->
        [0] سلسلہ شروع کریں
       *[other] { $days } دن کا سلسلہ
    }
tactics = داؤ پیچ
course = مات کا کورس

## Solving

find-mate =
    { $moves ->
        [one] ایک چال میں مات
       *[other] { $moves } چالوں میں مات
    }
find-best-move = بہترین چال ڈھونڈیں
find-defence = صرف ایک چال بچاتی ہے
rating-change = ریٹنگ میں تبدیلی: { $change }
solved = حل ہو گئی: { $idea }
again = دوبارہ

## The themes that tactics are sorted by: a name, and one sentence about it.

theme-hanging-piece = بے زور مہرہ
theme-hanging-piece-about = ایک مہرے کا کوئی محافظ نہیں، بس اٹھا لیجیے۔
theme-fork = دوہرا وار
theme-fork-about = ایک چال، دو نشانے، اور بچ صرف ایک سکتا ہے۔
theme-pin = بندش
theme-pin-about = مہرہ ہل نہیں سکتا، کیونکہ اس کے پیچھے زیادہ قیمتی مہرہ کھڑا ہے۔
theme-skewer = سیخ
theme-skewer-about = بڑے مہرے کو ہٹنے پر مجبور کریں، پھر اس کے پیچھے والا مار لیں۔
theme-discovered-attack = چھپا وار
theme-discovered-attack-about = ایک مہرہ ہٹتا ہے، اور اس کے پیچھے والا وار کرتا ہے۔
theme-trapped-piece = پھنسا مہرہ
theme-trapped-piece-about = اس مہرے پر حملہ کریں جس کے پاس بھاگنے کی جگہ نہیں۔
theme-remove-defender = محافظ کا خاتمہ
theme-remove-defender-about = پہلے محافظ کو ماریں، پھر وہ بھی ہاتھ آئے گا جسے وہ بچا رہا تھا۔
theme-deflection = پہرا ہٹانا
theme-deflection-about = محافظ کو اس کے کام سے ہٹا کر کہیں اور الجھا دیں۔
theme-attraction = چارہ ڈالنا
theme-attraction-about = لالچ دے کر مہرے کو عین اپنی مرضی کے خانے پر لائیں۔
theme-sacrifice = قربانی
theme-sacrifice-about = ابھی کچھ دیں، اور بدلے میں کہیں زیادہ پائیں۔
theme-promotion = پیادے کی ترقی
theme-promotion-about = پیادے کو خیریت سے آخری قطار تک پہنچائیں، جہاں وہ بڑا مہرہ بنتا ہے۔
theme-combination = چالوں کا سلسلہ
theme-combination-about = چند درست چالیں، صحیح ترتیب سے، اور مہرہ آپ کا۔
theme-defence = دفاع
theme-defence-about = آپ خطرے میں ہیں، اور صرف ایک چال بچا سکتی ہے۔
theme-back-rank = پچھلی قطار کی مات
theme-back-rank-about = بادشاہ کی اپنی پناہ گاہ اسے پچھلی قطار سے نکلنے نہیں دیتی۔
theme-mate-in-1 = ایک چال میں مات
theme-mate-in-1-about = ایک چال، اور بازی ختم۔
theme-mate-in-2 = دو چالوں میں مات
theme-mate-in-2-about = پہلی چال جال بچھاتی ہے، دوسری بازی ختم کرتی ہے۔
theme-mate-in-3 = تین چالوں میں مات
theme-mate-in-3-about = تین چالیں آگے دیکھیں، اور بادشاہ کو کوئی راستہ نہ دیں۔
theme-mate-in-4 = چار چالوں میں مات
theme-mate-in-4-about = لمبا تعاقب، جس میں ہر قدم درست ہونا چاہیے۔
theme-endgame = آخری مرحلہ
theme-endgame-about = مہرے اتنے کم ہوں تو ہر چال اہم ہوتی ہے۔

## The ideas behind mates, shown once a puzzle is solved: a name, and one sentence about it.

idea-back-rank = پچھلی قطار کی مات
idea-back-rank-about = بادشاہ کی اپنی پناہ گاہ اسے پچھلی قطار سے نکلنے نہیں دیتی۔
idea-ladder = سیڑھی مات
idea-ladder-about = ایک بھاری مہرہ بادشاہ کو کنارے پر روکتا ہے، دوسرا مات دیتا ہے۔
idea-kiss = وزیر کا معانقہ
idea-kiss-about = وزیر اپنے بادشاہ کے زور پر حریف بادشاہ کے عین سامنے جا کھڑا ہوتا ہے۔
idea-weak-f7 = کمزور خانہ
idea-weak-f7-about = قلعہ بندی سے پہلے بادشاہ کے فیل کے آگے والا خانہ سب سے آسان راستہ ہے۔
idea-battery = وزیر اور فیل
idea-battery-about = وزیر قریب سے مات دیتا ہے، اور فیل دور سے اسے ترچھا زور دیتا ہے۔
idea-queen-and-knight = وزیر اور گھوڑا
idea-queen-and-knight-about = خانے پر گھوڑے کا زور ہے، اور وزیر وہاں آ کر مات دیتا ہے۔
idea-lolli = وزیر اور پیادہ
idea-lolli-about = بادشاہ کے پاس ایک دلیر پیادہ ہو تو وزیر کو اور سہارا نہیں چاہیے۔
idea-dovetail = فاختہ کی دم
idea-dovetail-about = وزیر ایک خانہ ترچھے سے مات دیتا ہے، اور دونوں راستوں پر بادشاہ کے اپنے مہرے ہیں۔
idea-swallows-tail = ابابیل کی دم
idea-swallows-tail-about = وزیر روبرو مات دیتا ہے، اور بادشاہ کے پیچھے اس کے اپنے مہرے پھیلے ہیں۔
idea-epaulette = کندھوں والی مات
idea-epaulette-about = دونوں کندھوں پر اپنے ہی مہرے ہوں تو بادشاہ وزیر سے بچ نہیں سکتا۔
idea-opera = اوپیرا مات
idea-opera-about = رخ فیل کے زور پر بادشاہ کے برابر آ کر مات دیتا ہے، جیسے مورفی نے اوپیرا میں دی تھی۔
idea-arabian = عربی مات
idea-arabian-about = رخ اور گھوڑا بادشاہ کو کونے میں گھیر لیتے ہیں۔ یہ قدیم ترین ماتوں میں سے ہے۔
idea-hook = کنڈی مات
idea-hook-about = پیادہ گھوڑے کو زور دیتا ہے، گھوڑا رخ کو، اور رخ مات دیتا ہے۔
idea-anastasia = اناستاسیا کی مات
idea-anastasia-about = گھوڑا دونوں دروازے بند کرتا ہے، اور مات بساط کے کنارے سے آتی ہے۔
idea-greco = گریکو کی مات
idea-greco-about = فیل بادشاہ کو کونے میں روکتا ہے، اور مات بساط کے کنارے سے آتی ہے۔
idea-seventh-rank = ساتویں قطار کے رخ
idea-seventh-rank-about = بادشاہ کے آگے والی قطار میں دو رخ ایک دوسرے کے زور پر مات تک پہنچتے ہیں۔
idea-smothered = گھٹن مات
idea-smothered-about = بادشاہ اپنے ہی مہروں میں گھرا ہے، اور گھوڑا ان سب کو پھلانگ جاتا ہے۔
idea-two-bishops = دو فیل
idea-two-bishops-about = ایک فیل شہ دیتا ہے، اور اس کا ساتھی دوسرے رنگ کے خانے روکتا ہے۔
idea-morphy = مورفی کی مات
idea-morphy-about = رخ بادشاہ کو کنارے پر روکتا ہے، اور فیل ترچھی مات دیتا ہے۔
idea-pawn-mate = پیدل مات
idea-pawn-mate-about = آخری فیصلہ بساط کا سب سے چھوٹا مہرہ سناتا ہے۔
idea-promotion = پیادے کی ترقی
idea-promotion-about = پیادہ آخری قطار پر پہنچتا ہے، اور نیا وزیر بازی نمٹا دیتا ہے۔
idea-under-promotion = چھوٹی ترقی
idea-under-promotion-about = بس اس ایک بار نئے وزیر سے کام نہیں بنتا۔
idea-discovered-check = چھپی شہ
idea-discovered-check-about = ایک مہرہ ہٹتا ہے، اور اس کے پیچھے والا شہ دیتا ہے۔
idea-double-check = دوہری شہ
idea-double-check-about = دو طرف کی شہ روکی نہیں جا سکتی، بادشاہ کو خود ہی ہٹنا پڑتا ہے۔
idea-pin = بندھا محافظ
idea-pin-about = جس مہرے کو مات روکنی تھی، وہ اپنے بادشاہ کے آگے بندھا بس دیکھتا رہ جاتا ہے۔
idea-x-ray = ایکس رے
idea-x-ray-about = آپ کا مہرہ حریف کے مہرے کے آر پار حملے کو زور دیتا ہے۔
idea-remove-defender = محافظ کا خاتمہ
idea-remove-defender-about = مات والے خانے کے محافظ کو ہر قیمت پر مار دیں۔
idea-deflection = پہرا ہٹانا
idea-deflection-about = پہرے دار کو اس کی جگہ سے ہٹائیں، مات خود چلی آئے گی۔
idea-attraction = چارہ ڈالنا
idea-attraction-about = قربانی بادشاہ کو عین اس خانے پر کھینچ لاتی ہے جہاں آپ اسے چاہتے ہیں۔
idea-self-block = راستہ بند
idea-self-block-about = محافظ کو اسی خانے پر آنے پر مجبور کریں جو اس کے بادشاہ کو چاہیے تھا۔
idea-clearance = راستہ صاف
idea-clearance-about = آپ کا اپنا مہرہ راستے میں ہے، اسے حملہ کرتے ہوئے ہٹائیں۔
idea-open-file = کالم کھولنا
idea-open-file-about = قربانی پیادے کو ایک طرف ہٹاتی ہے، اور مات اسی کھلے کالم سے آتی ہے۔
idea-queen-sacrifice = وزیر کی قربانی
idea-queen-sacrifice-about = مات کے بدلے وزیر بھی سستا ہے۔
idea-king-hunt = بادشاہ کا شکار
idea-king-hunt-about = شہ پر شہ دے کر بادشاہ کو میدان میں لائیں، یہاں تک کہ کوئی خانہ نہ بچے۔
idea-quiet-move = خاموش چال
idea-quiet-move-about = نہ شہ، نہ مار: بس ایسا خطرہ جس کا کوئی توڑ نہیں۔
idea-zugzwang = چال کی مجبوری
idea-zugzwang-about = آپ کا کوئی حملہ نہیں، مگر حریف کو چلنا ہے، اور اس کی ہر چال پر مات ہے۔
