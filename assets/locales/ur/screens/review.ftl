## The review

review-guarded = جائزہ تب ہوگا جب دوست کے ساتھ بازی یہاں سے آگے بڑھے گی۔
reviewing = جائزہ جاری…
review-stopped = رک گیا
review-begin = بازی چال بہ چال دیکھیں
review-begin-about = انجن ایک ایک کر کے ہر چال پرکھتا ہے۔
not-reviewed = انجن ابھی یہاں تک نہیں پہنچا۔
graph-value = سفید { $chance } فیصد
key-moments = اہم موڑ
leaves-the-book = یہاں بازی کتابی چالوں سے ہٹتی ہے۔
left-the-book = { $opening }۔ بازی { $played } پر کتابی چالوں سے ہٹی۔
which-side = آپ کس طرف تھے؟
which-side-about = یہ اس نام کی ہر بازی پر لاگو ہو گا۔
show-better = بہتر چال
following-better = بہتر چال { $best } تھی
following-about = آگے کا کھیل دیکھنے کے لیے ”اگلی“ دبائیں۔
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

mistake-place = { $all } میں سے غلطی نمبر { $number }
any-good-move = بہترین کے لگ بھگ کوئی بھی چال چلے گی۔
judging = دیکھتے ہیں
same-mistake = یہ تو بازی والی ہی چال ہے
as-good = تقریباً { $best } جتنی اچھی
why-not = { $played } کیوں نہیں؟
played-worse = بازی میں { $played } سے پوزیشن کمزور ہو گئی تھی۔
next-mistake = اگلی غلطی
remove-card = میری غلطیوں سے ہٹائیں

## My mistakes

deck-none = یہاں کوئی غلطی نہیں
deck-today = آج
deck-later = بعد میں
deck-early = ابھی مشق کریں
deck-solve =
    { $due ->
        [one] حل کریں
       *[other] سب { $due } حل کریں
    }
card-due =
    { $days ->
        [one] کل
       *[other] { $days } دن بعد
    }
card-solve = ابھی حل کریں
card-remove = ہٹائیں
