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

move-number = چال { $number }
vs-computer = کمپیوٹر سے کھیلیں
two-players = دو کھلاڑی
settings = ترتیبات

## Settings

piece-set = مہرے
import = درآمد کریں

## Privacy and licences

content-coming = کھل رہا ہے…
content-failed = یہ کھل نہیں سکا۔ اپنا انٹرنیٹ دیکھیں۔

## Stats

won = جیت
drawn = برابر
lost = ہار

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
duration-days = { $days } دن
duration-days-hours = { $days } دن { $hours } گھنٹے
duration-hours =
    { $hours } { $hours ->
        [one] گھنٹہ
       *[other] گھنٹے
    }{ $minutes ->
        [0] { "" }
       *[other] { " " }{ $minutes } منٹ
    }

## Stored data. $subject is one of those below, each in the oblique form.

subject-game = آپ کی بازی
subject-settings = آپ کی ترتیبات
subject-stats = آپ کے ریکارڈ
subject-puzzles = پہیلیوں میں آپ کی پیش رفت
subject-lessons = اسباق میں آپ کی پیش رفت
subject-identity = آپ کے آن لائن نام
notice-restored = { $subject } کی محفوظ نقل خراب تھی، اس لیے بیک اپ استعمال ہو رہا ہے۔ خراب نقل الگ رکھ دی گئی ہے۔
notice-lost = { $subject } کی محفوظ نقل خراب تھی، اور کوئی درست بیک اپ نہیں ملا۔ خراب نقل الگ رکھ دی گئی ہے۔
notice-newer = { $subject } کو بساط کے کسی نئے ورژن نے محفوظ کیا تھا۔ وہ نقل جوں کی توں ہے، اور اپ ڈیٹ کرنے تک تبدیلیاں محفوظ نہیں ہوں گی۔
notice-unreadable = آپ کا محفوظ ڈیٹا پڑھا نہیں جا سکا ({ $cause })۔ آپ کھیل سکتے ہیں، مگر کچھ محفوظ نہیں ہوگا۔
notice-save-failed = محفوظ نہیں ہو سکا ({ $cause })۔ کھیلتے رہیں، ایپ دوبارہ کوشش کرے گی۔

## Games

notice-engine-failed = انجن رک گیا ({ $cause })۔ آپ کی بازی محفوظ ہے۔

## Copying, links and files

notice-copied = کاپی ہو گیا
notice-copy-failed = کاپی یا شیئر نہیں ہو سکا ({ $cause })۔
notice-unknown-link = یہ لنک بساط کے اس ورژن میں نہیں کھلتا۔
notice-exported = فائل محفوظ ہو گئی
notice-export-unsure = فائل اپنے ڈاؤن لوڈز میں دیکھیں۔ ہو سکتا ہے اس ایپ کے براؤزر نے اسے محفوظ نہ کیا ہو، اس لیے فائل ملنے تک اپنا ڈیٹا یہیں رہنے دیں۔
notice-export-failed = برآمد نہیں ہو سکی ({ $cause })۔
import-unreadable = یہ فائل پڑھی نہیں جا سکی ({ $cause })۔ کچھ نہیں بدلا گیا۔

## After a crash

crash-title = کچھ گڑبڑ ہو گئی
crash-about = خرابی بساط میں تھی، آپ کی کوئی غلطی نہیں۔ آپ کی بازیاں محفوظ ہیں۔ اگر دوبارہ ایسا ہو تو پہلی اسکرین پر جائیں۔
crash-restart = جاری رکھیں
crash-home = پہلی اسکرین پر جائیں

## Before a game

opponent = حریف
seating = بیٹھنے کا انداز
clock = گھڑی
replace-title = ایک بازی پہلے سے جاری ہے

## During a game

versus-bot = { $name } سے مقابلہ
versus = { $white } بمقابلہ { $black }
to-move = باری
captured = مارے ہوئے مہرے: { $pieces }
clock-of = { $name } کی گھڑی:
moves = چالیں
how-to-move = چال کے لیے پہلے مہرہ چھوئیں، پھر خانہ
takeback = چال واپس
hint = اشارہ
draw = برابری
resign = ہار مانیں
flip = گھمائیں
previous-move = پچھلی
next-move = اگلی
back-to-game = بازی پر واپس
claim-draw = برابری کا دعویٰ
resume = جاری رکھیں
menu = مینو
rules = قواعد
copy-pgn = PGN کاپی کریں
new-game = نئی بازی
keep-playing = کھیلتے رہیں
resign-title =
    { $you ->
        [yes] اس بازی میں ہار مان لیں؟
       *[no] { $name }، ہار مان لیں؟
    }
resign-about = جیت { $name } کی ہوگی۔
draw-title = { $name } کی طرف سے برابری کی پیشکش

## After a game

result = نتیجہ
rematch = پھر کھیلیں
review-game = بازی کا جائزہ

## The opponents

full-engine = پورا انجن

## The way in

play-a-friend = دوست سے کھیلیں
your-name = آپ کا نام
join = شامل ہوں
join-unreachable = { $server } سے رابطہ نہیں ہو رہا۔ اپنا انٹرنیٹ دیکھ کر دوبارہ کوشش کریں۔
join-version = بساط کا یہ ورژن اس سرور کے ساتھ نہیں چلتا۔ دونوں میں سے ایک کو اپ ڈیٹ کرنا ہوگا۔
join-busy = سرور مصروف ہے۔ ذرا دیر میں دوبارہ کوشش کریں۔

## The lobby. A verb that agrees with $name is in the polite plural.

room-reconnecting = رابطہ ٹوٹ گیا۔ دوبارہ جڑ رہے ہیں…
room-your-friend = دوست
room-host = میزبان
room-guest = مہمان
room-spectator = تماشائی
room-spectator-named = { $name } (تماشائی)
room-away = غیر حاضر
room-untimed = بغیر گھڑی
room-meanwhile = تب تک کمپیوٹر سے کھیلیں

## The game

room-versus-friend = دوست سے مقابلہ
room-watching = { $count } تماشائی

## Chat

chat-send = بھیجیں

## Finding a game

play-online = آن لائن کھیلیں
rated = ریٹنگ والی
casual = دوستانہ

## Ranks

profile-settings = آن لائن پروفائل

## Identity

rename-save = محفوظ کریں
recover-go = بحال کریں

## Other people

conduct-named = { $name }: بلاک یا شکایت

## In a room

room-your-opponent = حریف

## The ways in

puzzles = پہیلیاں
solved-count = حل شدہ
best-streak = بہترین سلسلہ

## Solving

side-to-move = { $side } کی باری
your-move = آپ کی باری
right = بالکل ٹھیک
wrong = { $tried } سے بات نہیں بنتی
ask-why = کیوں؟
wrong-about = پھر غور کریں، اور دوبارہ چلیں۔
hint-piece = نشان والے خانے کا مہرہ چلیں۔
hint-arrow = تیر والی چال چلیں۔
show-solution = حل

## Kept games

exporting = برآمد جاری ہے…
stop = روکیں
done = ٹھیک ہے

## The analysis board

analyse = تجزیہ
engine-thinking = انجن سوچ رہا ہے…
position-guarded = یہ پوزیشن دوست کے ساتھ آپ کی جاری بازی کی ہے، اس لیے انجن اس میں مدد نہیں کرے گا۔
engine-barred = آپ کی گھڑی والی بازی ختم ہونے تک انجن بند رہے گا۔
chess960 = شطرنج 960
starting-position = ابتدائی پوزیشن

achievements = کارنامے

## The tabs

tab-play = کھیلیں
tab-you = آپ
