## Kept games

export-game = برآمد کریں

## The review

review-guarded = جائزہ تب ہوگا جب دوست کے ساتھ بازی یہاں سے آگے بڑھے گی۔
reviewing = جائزہ جاری…
review-stopped = رک گیا
review-begin = بازی چال بہ چال دیکھیں
review-begin-about = انجن ایک ایک کر کے ہر چال پرکھتا ہے۔
not-reviewed = انجن ابھی یہاں تک نہیں پہنچا۔
summary = خلاصہ
accuracy = درستی
percent = { $number }%
graph = جیت کا امکان، چال بہ چال
graph-value = سفید { $chance } فیصد
key-moments = اہم موڑ
leaves-the-book = یہاں بازی کتابی چالوں سے ہٹتی ہے۔
left-the-book = { $opening }۔ بازی { $played } پر کتابی چالوں سے ہٹی۔
which-side = آپ کس طرف تھے؟
which-side-about = یہ اس نام کی ہر بازی پر لاگو ہو گا۔
neither = کوئی نہیں
label-book = کتابی
label-best = بہترین
label-good = اچھی
label-inaccuracy = کمزور
label-mistake = غلطی
label-blunder = فاش غلطی
label-book-move = { $played } کتابی چال ہے
label-best-move = { $played } بہترین چال ہے
label-good-move = { $played } اچھی چال ہے
label-inaccuracy-move = { $played } کمزور چال ہے
label-mistake-move = { $played } غلطی ہے
label-blunder-move = { $played } فاش غلطی ہے
show-better = بہتر چال
following-better = بہتر چال { $best } تھی
following-refutation = { $played } کے بعد
following-about = آگے کا کھیل دیکھنے کے لیے ”اگلی“ دبائیں۔
lessons = سبق
lessons-ready =
    { $count ->
        [one] آپ کے لیے ایک سبق ہے
       *[other] آپ کے لیے { $count } سبق ہیں
    }
lessons-ready-about = میں دکھاؤں گا کہ بازی کہاں پلٹی، اور آپ بہتر چال ڈھونڈیں گے۔
begin-lessons = دکھائیں
no-lessons = خوب کھیلا
no-lessons-about = سبق کے لائق کوئی غلطی نہیں ملی۔ ہر چال کی پرکھ کے لیے بازی چال بہ چال دیکھیں۔
place-in-lessons = { $all } میں سے سبق نمبر { $number }
what-would-you-play = آپ کیا چلیں گے؟
you-played = بازی میں { $played } چلی گئی تھی۔
next-lesson = اگلا سبق
lessons-over = اس بازی کے لیے اتنا ہی
best-moment = مجھے { $played } پسند آئی
sound-moves = اس بازی میں درست چالیں: { $all } میں سے { $sound }۔

## Trying mistakes again

my-mistakes = میری غلطیاں
mistake-place = { $all } میں سے غلطی نمبر { $number }
find-better = { $played } سے بہتر چال ڈھونڈیں
any-good-move = بہترین کے لگ بھگ کوئی بھی چال چلے گی۔
judging = دیکھتے ہیں
same-mistake = یہ تو بازی والی ہی چال ہے
as-good = تقریباً { $best } جتنی اچھی
why-not = { $played } کیوں نہیں؟
replay = پھر دکھائیں
played-worse = بازی میں { $played } سے پوزیشن کمزور ہو گئی تھی۔
next-mistake = اگلی غلطی
deck-due =
    { $due ->
        [one] آج ایک حل کرنی ہے
       *[other] آج { $due } حل کرنی ہیں
    }
deck-waits = سب ہو گئیں۔ اگلی { $day } کو آئے گی۔
deck-empty = کسی بازی کا جائزہ لیں، آپ کی واضح غلطیاں یہاں جمع ہوں گی
mean-accuracy =
    { $games ->
        [one] جس ایک بازی کا جائزہ لیا، اس میں { $mean } فیصد درستی
       *[other] جن پچھلی { $games } بازیوں کا جائزہ لیا، ان میں { $mean } فیصد درستی
    }
accuracy-chart = ہر بازی میں درستی، پرانی سے نئی: { $figures }
accuracy-chart-about = ہر بازی کا ایک ستون، سب سے پرانی بائیں طرف
commonest-about =
    آپ کی سب سے عام غلطی ({ $count ->
        [one] ایک بار
       *[other] { $count } بار
    })۔ ”{ $theme }“ کی مشق کریں۔
remove-card = میری غلطیوں سے ہٹائیں

## Kinds of mistake

mistake-hanging-piece = مہرے بے زور چھوڑنا
mistake-missed-capture = مارنے کا موقع گنوانا
mistake-fork = دوہرا وار نہ دیکھنا
mistake-pin = بندش نہ دیکھنا
mistake-skewer = سیخ نہ دیکھنا
mistake-discovered-attack = چھپا وار نہ دیکھنا
mistake-trapped-piece = پھنستا مہرہ نہ دیکھنا
mistake-promotion = پیادے کی ترقی نہ دیکھنا
mistake-combination = کئی چالوں کا داؤ نہ دیکھنا
mistake-back-rank = پچھلی قطار کی مات نہ دیکھنا
mistake-allowed-mate = مات کا موقع دینا
mistake-missed-mate = مات کا موقع گنوانا
mistake-needless-draw = بہتر بازی برابر کر دینا
mistake-remove-defender = محافظ پر وار نہ دیکھنا
mistake-king-safety = بادشاہ کو کھلا چھوڑنا
mistake-missed-attack = حملے کا موقع گنوانا
mistake-threats = خطرے نہ دیکھنا
mistake-development = مہرے دیر سے نکالنا
mistake-piece-play = مہرے بے کار رکھنا
mistake-trades = غلط تبادلے کرنا
mistake-pawn-play = پیادے غلط چلنا
mistake-endgame = اختتام غلط کھیلنا
