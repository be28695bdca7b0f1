## Finding a game

find-game = حریف ڈھونڈیں
rated-name = { $name } ({ $rating })
online-clock-about = { $clock } بازی ریٹنگ والی ہے۔
online-waiting = { $count } منتظر
online-standing = { $speed } ریٹنگ { $rating }
online-loading = سرور سے رابطہ ہو رہا ہے…
online-instead = کمپیوٹر سے کھیلیں
online-instead-about = اس کے لیے انٹرنیٹ نہیں چاہیے
search-title = حریف کی تلاش جاری ہے
search-kind = { $clock } · { $speed } · ریٹنگ والی
search-others =
    { $count ->
        [0] اس گھڑی پر ابھی کوئی اور منتظر نہیں۔
        [one] ایک اور کھلاڑی منتظر ہے۔ انتظار کے ساتھ ریٹنگ کا دائرہ بڑھتا جاتا ہے۔
       *[other] { $count } اور کھلاڑی منتظر ہیں۔ انتظار کے ساتھ ریٹنگ کا دائرہ بڑھتا جاتا ہے۔
    }
search-meanwhile = تلاش جاری رہے گی۔ حریف ملنے پر کمپیوٹر والی بازی بعد کے لیے محفوظ ہو جائے گی۔
public-rooms = کھلے کمرے
public-none = اس وقت کوئی کمرہ نہیں کھلا۔
public-create = سب کے لیے کمرہ کھولیں
public-watch = دیکھیں

## Troubles

online-wait = آپ نے کئی بازیاں ادھوری چھوڑیں۔ اگلی تلاش تک باقی وقت: { $time }۔

## Ranks

leaderboards = درجہ بندی
leaderboards-about = ریٹنگ اور کھیل کے وقت کے لحاظ سے
leaders-board = درجہ بندی کی بنیاد
leaders-period = مدت
leaders-playtime = وقت
leaders-all-time = شروع سے
leaders-this-week = اس ہفتے
leaders-empty = یہاں ابھی کوئی نہیں
leaders-empty-about = ایک آن لائن بازی پوری کریں، اور پہلا نمبر آپ کا۔
leaders-more = مزید دکھائیں
leaders-own = کل { $total } میں سے آپ کا نمبر { $place } ہے
leaders-not-on = یہاں جگہ پانے کے لیے ایک آن لائن بازی پوری کریں۔
leaders-rating-about = سوالیہ نشان کا مطلب ہے کہ بازیاں ابھی کم ہیں۔ ایسی ریٹنگ باقی سب کے بعد آتی ہے۔
leaders-playtime-about = صرف اس سرور پر بازیاں کھیلنے کا وقت گنا جاتا ہے۔
profile-own = آپ کی پروفائل
profile-nameless = پہلی بازی کے ساتھ آپ کو نام ملے گا
profile-since = { $date } سے · کھیل کا وقت: { $time }
profile-ratings = ریٹنگ
profile-graph = ریٹنگ والی پچھلی { $games } بازیاں: کم سے کم { $low }، زیادہ سے زیادہ { $high }
profile-no-graph = اس رفتار پر ریٹنگ والی دو بازیوں کے بعد گراف بنے گا۔
profile-recent = حالیہ بازیاں
profile-gone = سابق کھلاڑی

## Identity

name-none = اکاؤنٹ کی ضرورت نہیں
name-none-about = پہلی بازی کے ساتھ آپ کو نام ملے گا، جسے جب چاہیں بدل لیں۔ کسی اور ڈیوائس پر کھیل چکے ہیں؟ اپنا نام اور ریٹنگ یہاں لے آئیں۔
name-get = ابھی نام لیں
rename-about = یہ سب کو نظر آئے گا، اس لیے پورا نام نہ لکھیں۔
code-about = نام اور ریٹنگ واپس پانے یا دوسری ڈیوائس پر لے جانے کا یہی ایک ذریعہ ہے۔ اسے سنبھال کر رکھیں، اور کسی کو نہ دکھائیں۔
code-keep = اپنا بحالی کوڈ سنبھال لیں
code-keep-about = ہفتہ بھر نہ آئیں تو براؤزر آپ کا نام اور ریٹنگ بھول سکتا ہے
code-copy = کوڈ کاپی کریں
code-kept = سنبھال لیا
code-renew = اس کی جگہ نیا کوڈ لیں
code-renew-title = بحالی کوڈ بدل دیں؟
code-renew-about = موجودہ کوڈ کام کرنا چھوڑ دے گا، چاہے آپ نے اسے کہیں بھی لکھ رکھا ہو۔
code-renew-confirm = بدل دیں
code-unsure = ہو سکتا ہے پرانا کوڈ اب نہ چلے، اور نیا ابھی نہیں پہنچا۔ { $cause }
recover-about = آپ کا نام اور ریٹنگ یہاں آ جائیں گے، اور پچھلی ڈیوائس سے ہٹ جائیں گے۔
recover-replaces = وہ کھلاڑی یہاں { $name } کی جگہ لے گا۔ پھر یہ نام صرف اپنے بحالی کوڈ سے واپس آ سکے گا۔
erase-title = آن لائن ڈیٹا حذف کر دیں؟
erase-about = آپ کا نام، ریٹنگ اور ریکارڈ { $server } سے ہمیشہ کے لیے حذف ہو جائیں گے۔ شکایتیں، اگر ہوں، آپ کے نام کے بغیر رہیں گی۔ اس ڈیوائس کی بازیاں اور تمغے باقی رہیں گے۔
erase-confirm = ہمیشہ کے لیے حذف

## Other people

conduct-about = بلاک کیا ہوا کھلاڑی نہ آپ کو لکھ سکتا ہے، نہ آپ سے دوبارہ کھیل سکتا ہے۔ شکایت اس سرور کے منتظم کو جاتی ہے۔
report-abuse = بدزبانی کی شکایت
report-cheating = بے ایمانی کی شکایت
report-stalling = وقت ضائع کرنے کی شکایت
report-name = نام کی شکایت
report-other = کوئی اور شکایت
