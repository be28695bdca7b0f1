## Kept games

export-game = برآمد کریں

## The review

review-guarded = جائزہ تب ہوگا جب دوست کے ساتھ بازی یہاں سے آگے بڑھے گی۔
reviewing = جائزہ جاری…
review-stopped = رک گیا
review-begin = بازی چال بہ چال دیکھیں
review-begin-about = انجن ایک ایک کر کے ہر چال پرکھتا ہے۔
no-moments = اس بازی کا فیصلہ کسی ایک چال سے نہیں ہوا۔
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
show-refutation = کیوں؟
following-better = بہتر چال { $best } تھی
following-refutation = { $played } کے بعد
following-about = آگے کا کھیل دیکھنے کے لیے ”اگلی“ دبائیں۔

## Trying mistakes again

my-mistakes = میری غلطیاں
mistake-place = { $all } میں سے غلطی نمبر { $number }
find-better = { $played } سے بہتر چال ڈھونڈیں
any-good-move = بہترین کے لگ بھگ کوئی بھی چال چلے گی۔
judging = دیکھتے ہیں
same-mistake = یہ تو بازی والی ہی چال ہے
as-good = تقریباً { $best } جتنی اچھی
why-not = { $played } کیوں نہیں؟ { $why }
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
