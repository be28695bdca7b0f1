## Games

notice-game-unreadable = یہ بازی کھل نہیں سکی ({ $cause })۔ اسے جوں کا توں رہنے دیا گیا ہے۔
notice-games-left-out = فائل مکمل نہیں۔ جو بازیاں پڑھی نہ جا سکیں اور شامل نہیں: { $games }۔
notice-delete-failed = بازی حذف نہیں ہو سکی ({ $cause })۔

## Copying, links and files

notice-import-cut-off = درآمد پوری ہونے سے پہلے رک گئی۔ باقی کے لیے وہی دوبارہ درآمد کریں: کچھ دہرا نہیں ہوگا۔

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
export-games =
    { $games ->
        [one] یہ بازی PGN میں برآمد کریں
       *[other] یہ { $games } بازیاں PGN میں برآمد کریں
    }
games-about = جائزہ لیں، درآمد یا برآمد کریں
game-options = مزید: { $game }
has-notes = نوٹ موجود ہیں
games-deleted =
    { $games ->
        [one] بازی حذف ہو گئی
       *[other] { $games } بازیاں حذف ہو گئیں
    }

## Studies

kind-study = مطالعے
study-chapters =
    { $chapters ->
        [one] ایک باب کا مطالعہ
       *[other] { $chapters } ابواب کا مطالعہ
    }
export-study = مطالعہ برآمد کریں
delete-study = مطالعہ حذف کریں

## Filters

filters =
    { $count ->
        [0] فلٹر
       *[other] فلٹر · { $count }
    }
filter-source = ذریعہ
filter-colour = آپ کا رنگ
filter-speed = رفتار
filter-date = تاریخ
period-week = 7 دن
period-month = 30 دن
period-year = ایک سال
filter-since = اس دن سے
filter-until = اس دن تک
filter-opponent = حریف
filter-clear = صاف کریں
filter-show =
    { $games ->
        [0] کوئی بازی نہیں
        [one] ایک بازی دکھائیں
       *[other] { $games } دکھائیں
    }
position-found =
    { $games ->
        [0] کوئی بازی اس پوزیشن تک نہیں پہنچی
        [one] ایک بازی اس پوزیشن تک پہنچی
       *[other] { $games } بازیاں اس پوزیشن تک پہنچیں
    }
position-any = کوئی بھی پوزیشن
