## Kept games

export-game = برآمد کریں

## The review

summary = خلاصہ
accuracy = درستی
percent = { $number }%
graph = جیت کا امکان، چال بہ چال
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
following-refutation = { $played } کے بعد
lessons = سبق

## Trying mistakes again

my-mistakes = میری غلطیاں
find-better = { $played } سے بہتر چال ڈھونڈیں
replay = پھر دکھائیں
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
