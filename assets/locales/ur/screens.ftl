## Everywhere

app-name = بساط
back = واپس
close = بند کریں
cancel = رہنے دیں
dismiss = ہٹائیں
try-again = دوبارہ کوشش
share = شیئر کریں
less = کم کریں: { $what }
more = بڑھائیں: { $what }
list = { $first }، { $second }
pair = { $first } · { $second }

## Home

continue = جاری رکھیں
move-number = چال { $number }
turn-of = { $name } کی باری
vs-computer = کمپیوٹر سے کھیلیں
vs-computer-about = آٹھ حریف
two-players = دو کھلاڑی
two-players-about = اسی ڈیوائس پر
learn = سیکھیں
stats = ریکارڈ
settings = ترتیبات

## Settings

preview = بساط اور مہروں کا نمونہ
board-theme = بساط
board-paper = کاغذ قلم
board-wood = لکڑی
board-cobalt = لاجوردی
board-mughal = مغل کاشی
piece-set = مہرے
pieces-staunton = اسٹانٹن
pieces-riso = ریزو چھاپ
appearance = رنگ روپ
appearance-system = خودکار
appearance-light = روشن
appearance-dark = تاریک
language = زبان
language-system = خودکار
sight-and-sound = منظر، آواز اور لمس
coordinates = خانوں کے نام
move-hints = جائز چالوں کے نشان
move-hints-about = نقطے بتاتے ہیں کہ مہرہ کہاں جا سکتا ہے
sounds = آوازیں
haptics = تھرتھراہٹ
haptics-about = ہر چال محسوس کریں
playing = کھیل
auto-queen = خود بخود وزیر
auto-queen-about = پیادہ پوچھے بغیر وزیر بن جائے
premoves = پیشگی چال
premoves-about = حریف کی باری میں ہی اپنی چال چن لیں
confirm-resign = ہار ماننے سے پہلے پوچھیں
auto-flip-about = دو کھلاڑی ہوں تو بساط باری والے کی طرف گھومے
evaluation-bar = برتری کی پٹی
evaluation-bar-about = کمپیوٹر سے کھیلتے ہوئے دیکھیں کون آگے ہے۔ یہ مدد شمار ہوتی ہے۔
draws-by-claim = دعوے پر برابری
draws-by-claim-about = نئی بازیاں تکرار اور پچاس چالوں پر صرف دعوے سے برابر ہوں
your-data = آپ کا ڈیٹا
export = برآمد کریں
export-about = بازیاں، ریکارڈ اور ترتیبات ایک فائل میں محفوظ کریں
import = درآمد کریں
import-about = کسی اور ڈیوائس کی فائل لائیں
import-title = یہ فائل اپنے ڈیٹا میں ملا دیں؟
import-question =
    اس کے نتائج، تمغے، پہیلیاں اور ترتیبات آپ والوں میں مل جائیں گی، اور آپ کا کمایا ہوا کچھ ضائع نہیں ہوگا۔ { $games ->
        [0] اس میں کوئی مکمل بازی نہیں۔
        [one] اس میں ایک مکمل بازی ہے۔
       *[other] اس میں { $games } مکمل بازیاں ہیں۔
    }
import-confirm = ملا دیں
risk-title = اپنی بازیاں محفوظ رکھیں
risk-later = ابھی نہیں
risk-week = ایک ہفتہ نہ آنے پر یہ براؤزر آپ کی بازیاں مٹا سکتا ہے۔ انہیں برآمد کریں، بساط کو ہوم اسکرین پر لگائیں، اور فائل وہاں درآمد کریں۔
risk-inside-app = یہ صفحہ کسی اور ایپ کے اندر کھلا ہے، جو آپ کی بازیاں مٹا سکتی ہے۔ انہیں برآمد کریں، بساط اپنے براؤزر میں کھولیں، اور فائل وہاں درآمد کریں۔
risk-low-space = جگہ کم پڑنے پر یہ براؤزر آپ کی بازیاں مٹا سکتا ہے۔ انہیں وقتاً فوقتاً برآمد کریں، یا براؤزر کے مینو سے بساط انسٹال کریں۔
colophon = بساط { $version }۔ MIT لائسنس کے تحت آزاد سافٹ ویئر، نہ اکاؤنٹ، نہ اشتہار۔

## Privacy and licences

about = تعارف
privacy = رازداری
privacy-about = کیا محفوظ ہوتا ہے، اور اسے کیسے حذف کریں
privacy-device = اس ڈیوائس پر
privacy-device-text = آپ کی بازیاں، پہیلیاں، ریکارڈ اور ترتیبات یہیں رہتی ہیں، اور آپ کی ڈیوائس کے اپنے بیک اپ میں۔ نہ اشتہار ہیں، نہ ٹریکنگ۔ جب تک آپ دوست سے نہ کھیلیں، ”آن لائن کھیلیں“ نہ کھولیں یا کچھ شیئر نہ کریں، کچھ بھی باہر نہیں جاتا۔
privacy-rooms = دوست کے ساتھ
privacy-rooms-text = سرور کمرے کی چالیں، اس میں موجود نام اور آخری 100 پیغام کمرے کے آخری استعمال کے تقریباً ایک دن بعد تک رکھتا ہے۔ جس کے پاس کوڈ ہو، وہ دیکھ سکتا ہے۔ قریبی کمرے میں یہ سب میزبان کی ڈیوائس پر رہتا ہے، اور اسی وائی فائی پر موجود دوسرے لوگ اسے پڑھ سکتے ہیں۔
privacy-online = آن لائن
privacy-online-text = سرور آپ کا نام، ریٹنگ، نتائج، کھیل کا وقت اور بلاک تب تک رکھتا ہے جب تک آپ انہیں حذف نہ کریں۔ آپ کا نام اور ریکارڈ کوئی بھی دیکھ سکتا ہے۔ جس کی شکایت ہو، اس کمرے میں اس کے لکھے ہوئے آخری 20 پیغام سرور کے منتظم کو دکھائے جاتے ہیں۔ وہ اپنا ڈیٹا حذف کر دے تو بھی شکایت اس کے نام کے بغیر 90 دن تک رہ سکتی ہے۔
privacy-server = سرور کون چلاتا ہے
privacy-server-text = سرور کوئی بھی چلا سکتا ہے، اور بات چیت سمیت اس میں محفوظ ہر چیز پڑھ سکتا ہے۔ رابطے کے دوران سرور کو آپ کا انٹرنیٹ پتا نظر آتا ہے، مگر بساط اسے محفوظ نہیں کرتی۔
privacy-deleting = حذف کرنا
privacy-deleting-text = آن لائن پروفائل ہو تو پہلے اس میں ”میرا ڈیٹا حذف کریں“ چنیں۔ پھر یہاں سے سب کچھ مٹانے کے لیے فون سے ایپ ہٹا دیں، کمپیوٹر پر اس کا ڈیٹا فولڈر حذف کریں، یا براؤزر میں اس سائٹ کا ڈیٹا صاف کریں۔
licences = لائسنس
licences-about = وہ سافٹ ویئر، فونٹ اور ڈیٹا جن سے بساط بنی ہے
licences-failed = لائسنس کھل نہیں سکے۔ اپنا انٹرنیٹ دیکھیں۔

## Stats

offline-rating = آف لائن ریٹنگ
offline-rating-about =
    { $games ->
        [0] ریٹنگ کے لیے کمپیوٹر سے ایک بازی اشارے، چال کی واپسی اور برتری کی پٹی کے بغیر پوری کریں۔
        [one] کمپیوٹر سے بغیر مدد کھیلی گئی ایک بازی کی بنیاد پر۔
       *[other] کمپیوٹر سے بغیر مدد کھیلی گئی { $games } بازیوں کی بنیاد پر۔
    }
against-bots = کمپیوٹر کے خلاف
won = جیت
drawn = برابر
lost = ہار
unaided-wins = بغیر مدد کے جیت: { $wins }
star-means = ستارہ وہ جیت گنتا ہے جس میں اشارہ، چال کی واپسی یا برتری کی پٹی استعمال نہ ہوئی ہو۔
playtime = کھیل کا وقت

## Dates and times

weekday-monday = پیر
weekday-tuesday = منگل
weekday-wednesday = بدھ
weekday-thursday = جمعرات
weekday-friday = جمعہ
weekday-saturday = ہفتہ
weekday-sunday = اتوار
weekday-monday-short = پیر
weekday-tuesday-short = منگل
weekday-wednesday-short = بدھ
weekday-thursday-short = جمعرات
weekday-friday-short = جمعہ
weekday-saturday-short = ہفتہ
weekday-sunday-short = اتوار
month =
    { $number ->
        [1] جنوری
        [2] فروری
        [3] مارچ
        [4] اپریل
        [5] مئی
        [6] جون
        [7] جولائی
        [8] اگست
        [9] ستمبر
        [10] اکتوبر
        [11] نومبر
       *[12] دسمبر
    }
month-short = { month }
date-day = { $weekday }، { $day } { $month }
date-short = { $day } { $month } { $year }
date-month = { $month } { $year }
duration-seconds = { $seconds } سیکنڈ
duration-minutes = { $minutes } منٹ
duration-hours =
    { $hours } { $hours ->
        [one] گھنٹہ
       *[other] گھنٹے
    }{ $minutes ->
        [0] { "" }
       *[other] { " " }{ $minutes } منٹ
    }
