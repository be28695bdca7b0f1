## Games

notice-game-unreadable = یہ بازی کھل نہیں سکی ({ $cause })۔ اسے جوں کا توں رہنے دیا گیا ہے۔
notice-games-left-out = فائل مکمل نہیں۔ جو بازیاں پڑھی نہ جا سکیں اور شامل نہیں: { $games }۔
notice-delete-failed = بازی حذف نہیں ہو سکی ({ $cause })۔

## Copying, links and files

notice-import-cut-off = درآمد پوری ہونے سے پہلے رک گئی۔ باقی کے لیے وہی دوبارہ درآمد کریں: کچھ دہرا نہیں ہوگا۔

## Kept games

games = بازیاں
no-games = ابھی کوئی بازی نہیں
moves-count =
    { $moves ->
        [one] ایک چال
       *[other] { $moves } چالیں
    }
delete = حذف کریں
games-about = جائزہ لیں، درآمد یا برآمد کریں

## Filters

filters =
    { $count ->
        [0] فلٹر
       *[other] فلٹر · { $count }
    }
filter-colour = آپ کا رنگ
filter-speed = رفتار
filter-date = تاریخ
filter-clear = صاف کریں
filter-show =
    { $games ->
        [0] کوئی بازی نہیں
        [one] ایک بازی دکھائیں
       *[other] { $games } دکھائیں
    }
