## Kept games

games = بازیاں
games-coming = آپ کی بازیاں کھل رہی ہیں…
games-count =
    { $games ->
        [one] ایک بازی
       *[other] { $games } بازیاں
    }{ $unreadable ->
        [0] { "" }
        [one] ، اور ایک جو پڑھی نہیں جا سکی
       *[other] ، اور { $unreadable } جو پڑھی نہیں جا سکیں
    }
no-games = ابھی کوئی بازی نہیں
no-games-about = آپ کی ہر مکمل بازی جائزے کے لیے یہاں محفوظ رہتی ہے۔ آپ کہیں اور سے بھی بازیاں لا سکتے ہیں۔
no-matches = کچھ نہیں ملا
no-matches-about = کم الفاظ لکھیں، یا فلٹر بدلیں۔
show-all = سب بازیاں دکھائیں
search-games = کھلاڑی یا اوپننگ تلاش کریں
filter-games = فلٹر
kind-computer = کمپیوٹر
kind-online = آن لائن
kind-imported = درآمد
moves-count =
    { $moves ->
        [one] ایک چال
       *[other] { $moves } چالیں
    }
no-result = ادھوری
delete = حذف کریں
delete-game = حذف کریں: { $game }
delete-title = یہ بازی حذف کر دیں؟
delete-about = یہ واپس نہیں آ سکے گی۔ آپ کا ریکارڈ جوں کا توں رہے گا۔
export-games =
    { $games ->
        [one] یہ بازی PGN میں برآمد کریں
       *[other] یہ { $games } بازیاں PGN میں برآمد کریں
    }
export-game = برآمد کریں
exporting = برآمد جاری ہے…
stop = روکیں
done = ٹھیک ہے

import-games = بازیاں درآمد کریں
paste-pgn = ایک یا کئی بازیوں کا PGN پیسٹ کریں
choose-file = فائل چنیں
import-added =
    { $games ->
        [0] کوئی بازی شامل نہیں ہوئی
        [one] ایک بازی شامل ہوئی
       *[other] { $games } بازیاں شامل ہوئیں
    }
import-stopped = آپ نے درآمد روک دی۔ یہی فائل دوبارہ درآمد کریں تو کام یہیں سے آگے چلے گا۔
import-own = میں { $name } ہوں
import-own-about = پھر ان بازیوں پر جیت یا ہار لکھی ہو گی، اور ان کے جائزے آپ کے شمار ہوں گے۔
import-duplicates =
    { $games ->
        [one] ایک پہلے سے موجود تھی، اس لیے چھوڑ دی گئی۔
       *[other] { $games } پہلے سے موجود تھیں، اس لیے چھوڑ دی گئیں۔
    }
import-failures =
    { $games ->
        [one] ایک پڑھی نہیں جا سکی:
       *[other] { $games } پڑھی نہیں جا سکیں:
    }

## The review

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

your-form = آپ کی کارکردگی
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

## The analysis board

analysis = تجزیہ
analyse = تجزیہ
also-tried = دیگر چالیں
engine-on = انجن چالو
engine-off = انجن بند
engine-thinking = انجن سوچ رہا ہے…
engine-resting = انجن بند ہے۔
engine-barred = آپ کی آن لائن بازی ختم ہونے تک انجن بند رہے گا۔
position-checkmate = شہ مات۔
position-stalemate = زچ۔
this-position = یہ پوزیشن
play-on-computer = یہاں سے کمپیوٹر کے ساتھ کھیلیں
play-on-two = یہاں سے دو کھلاڑی کھیلیں
copy-fen = FEN کاپی کریں
from-position = آپ کی پوزیشن سے
from-position-about = بازی یہاں سے شروع ہوگی، اور ریٹنگ پر اثر نہیں ڈالے گی۔
chess960 = شطرنج 960
chess960-about = پچھلی قطار کے مہرے بدلی ہوئی ترتیب سے لگتے ہیں

set-up = مہرے لگائیں
set-up-title = پوزیشن بنائیں
piece-name = { $side } { $role }
eraser = مٹائیں
whose-move = کس کی باری
clear-board = بساط خالی کریں
starting-position = ابتدائی پوزیشن
castling-rights = قلعہ بندی کا حق
kingside-of = { $side }، بادشاہ کی طرف
queenside-of = { $side }، وزیر کی طرف
fen = FEN
paste-fen = FEN پیسٹ کریں
illegal-position = یہ پوزیشن جائز نہیں: { $cause }۔
