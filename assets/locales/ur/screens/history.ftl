## Kept games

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
no-games-about = آپ کی ہر مکمل بازی جائزے کے لیے یہاں محفوظ رہتی ہے۔ آپ کہیں اور سے بھی بازیاں لا سکتے ہیں۔
no-matches = کچھ نہیں ملا
no-matches-about = کم الفاظ لکھیں، یا فلٹر بدلیں۔
show-all = سب بازیاں دکھائیں
search-games = کھلاڑی یا اوپننگ تلاش کریں
filter-games = فلٹر
kind-computer = کمپیوٹر
kind-online = آن لائن
kind-imported = درآمد
no-result = ادھوری
export-games =
    { $games ->
        [one] یہ بازی PGN میں برآمد کریں
       *[other] یہ { $games } بازیاں PGN میں برآمد کریں
    }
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

filter-source = ذریعہ
period-week = 7 دن
period-month = 30 دن
period-year = ایک سال
filter-since = اس دن سے
filter-until = اس دن تک
filter-opponent = حریف
position-found =
    { $games ->
        [0] کوئی بازی اس پوزیشن تک نہیں پہنچی
        [one] ایک بازی اس پوزیشن تک پہنچی
       *[other] { $games } بازیاں اس پوزیشن تک پہنچیں
    }
position-any = کوئی بھی پوزیشن
