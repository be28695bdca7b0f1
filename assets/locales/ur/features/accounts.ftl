## Accounts on other sites

accounts = دوسری سائٹوں کی بازیاں

## Fetching

fetch = منگوائیں
fetch-new = نئی بازیاں منگوائیں
fetch-rest = باقی منگوائیں
fetch-running =
    { $games ->
        [0] { $name } کی بازیاں آ رہی ہیں…
        [one] { $name }: اب تک ایک بازی
       *[other] { $name }: اب تک { $games } بازیاں
    }
fetch-link-running = بازی آ رہی ہے…
fetch-slowed = { $site } نے ایک منٹ رکنے کو کہا ہے…
fetch-added =
    { $games ->
        [0] { $site } پر { $name } کی کوئی نئی بازی نہیں۔
        [one] { $site } پر { $name } کی ایک نئی بازی۔
       *[other] { $site } پر { $name } کی { $games } نئی بازیاں۔
    }
fetch-variants =
    { $games ->
        [one] ایک بازی ایسی قسم کی ہے جو بساط میں نہیں چلتی، اس لیے چھوڑ دی گئی۔
       *[other] { $games } بازیاں ایسی قسموں کی ہیں جو بساط میں نہیں چلتیں، اس لیے چھوڑ دی گئیں۔
    }
fetch-unreadable =
    { $games ->
        [one] ایک بازی پڑھی نہیں جا سکی۔
       *[other] { $games } بازیاں پڑھی نہیں جا سکیں۔
    }
fetch-missing-months =
    { $months ->
        [one] سائٹ نے ایک مہینے کی بازیاں نہیں دیں۔
       *[other] سائٹ نے { $months } مہینوں کی بازیاں نہیں دیں۔
    }
fetch-unknown = { $site } پر { $name } نام کا کوئی کھلاڑی نہیں۔ ہجے اور سائٹ دیکھ لیں۔
fetch-closed = { $site } پر { $name } کا اکاؤنٹ بند ہے، اس لیے اس کی بازیاں نہیں منگوائی جا سکتیں۔
fetch-offline = { $site } سے رابطہ نہیں ہو رہا۔ اپنا کنکشن دیکھیں اور دوبارہ کوشش کریں۔
fetch-cut = { $site } سے رابطہ ٹوٹ گیا۔ باقی کے لیے دوبارہ منگوائیں۔
fetch-busy = { $site } کم درخواستیں چاہتی ہے۔ چند منٹ بعد دوبارہ کوشش کریں۔
fetch-refused = { $site } نے انکار کر دیا (خرابی { $status })۔ بعد میں دوبارہ کوشش کریں۔
fetch-strange = یہ جواب { $site } کا نہیں لگتا۔ ہو سکتا ہے اس نیٹ ورک پر پہلے سائن اِن کرنا پڑے۔
fetch-stopped = آپ نے روک دیا۔ اگلی بار کام یہیں سے آگے چلے گا۔
fetch-ongoing = یہ بازی ابھی جاری ہے۔ ختم ہونے پر اس کا لنک کھولیں۔
fetch-link-unknown = Lichess پر اس لنک کی کوئی بازی نہیں۔
fetch-link-offline = Lichess سے رابطہ نہیں ہو رہا۔ اپنا کنکشن دیکھیں اور لنک دوبارہ کھولیں۔
