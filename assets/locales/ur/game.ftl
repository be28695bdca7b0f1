## Before a game

choose-opponent = حریف چنیں
opponent = حریف
beaten = بغیر مدد کے ہرایا
ratings-explained = 800 سے آگے، اسی ریٹنگ کے لوگوں کے نمونے پر۔
your-side = آپ کے مہرے
random = قرعہ
names = نام، اگر چاہیں
name-for = { $side } کا نام
seating = بیٹھنے کا انداز
seating-auto-flip = گھومتی بساط
seating-auto-flip-about = فون ایک دوسرے کو دیتے جائیں۔ جس کی باری ہو، بساط اسی کی طرف گھوم جاتی ہے۔
seating-tabletop = آمنے سامنے
seating-tabletop-about = فون بیچ میں رکھ لیں۔ ہر کھلاڑی کی اپنی گھڑی اور اپنے بٹن ہیں۔
seating-fixed = ساتھ ساتھ
seating-fixed-about = برابر میں بیٹھیں۔ کچھ نہیں گھومتا۔
clock = گھڑی
clock-none = نہیں
clock-custom = اپنی مرضی
clock-base = ہر کھلاڑی کا وقت
clock-increment = ہر چال پر اضافہ
clock-explained =
    { $seconds ->
        [0] پوری بازی کے لیے ہر کھلاڑی کو { $base }۔
       *[other] ہر کھلاڑی کو { $base }، اور ہر چال پر مزید { $seconds } سیکنڈ۔
    }
play = کھیلیں

replace-title = ایک بازی پہلے سے جاری ہے
replace-bot-game = نئی بازی کے لیے ”{ $game }“ میں ہار ماننی ہوگی۔ یہ ہار ریکارڈ میں گنی جائے گی۔
replace-two-player-game = نئی بازی شروع کرنے سے ”{ $game }“ والی بازی بے نتیجہ ختم ہو جائے گی۔
continue-that-game = وہی بازی جاری رکھیں
resign-and-start = ہار مان کر نئی شروع کریں
end-and-start = اسے ختم کر کے نئی شروع کریں

## During a game

versus-bot = { $name } سے مقابلہ
versus = { $white } بمقابلہ { $black }
to-move = باری
practice = مشق
captured = مارے ہوئے مہرے: { $pieces }
clock-of = { $name } کی گھڑی:
moves = چالیں
how-to-move = چال کے لیے پہلے مہرہ چھوئیں، پھر خانہ
evaluation = سفید کی برتری: { $score }
takeback = چال واپس
hint = اشارہ
draw = برابری
resign = ہار مانیں
flip = گھمائیں
previous-move = پچھلی
next-move = اگلی
back-to-game = بازی پر واپس
claim-draw = برابری کا دعویٰ
pause = وقفہ
paused = وقفہ۔ گھڑیاں رکی ہوئی ہیں۔
resume = جاری رکھیں

menu = مینو
menu-title = یہ بازی
offer-draw = برابری کی پیشکش کریں
rules = قواعد
copy-pgn = PGN کاپی کریں
share-game = بازی شیئر کریں
new-game = نئی بازی

keep-playing = کھیلتے رہیں
resign-title =
    { $you ->
        [yes] اس بازی میں ہار مان لیں؟
       *[no] { $name }، ہار مان لیں؟
    }
resign-about = جیت { $name } کی ہوگی۔
resign-who = ہار کس نے ماننی ہے؟
resign-as = { $name } کی طرف سے ہار مانیں
resign-unplayed = بازی ابھی شروع نہیں ہوئی، اس لیے یہ کہیں نہیں گنی جائے گی۔
draw-title = { $name } کی طرف سے برابری کی پیشکش
draw-about = { $name }، کیا آپ کو منظور ہے؟
draw-together = بازی برابر کر لیں؟
draw-together-about = { $white } اور { $black }، کیا آپ دونوں کو منظور ہے؟
accept-draw = برابری منظور

## After a game

result = نتیجہ
rematch = پھر کھیلیں
review-game = بازی کا جائزہ
result-rated = اب آپ کی ریٹنگ { $rating } ہے ({ $change })
result-counts = یہ بازی آپ کی ریٹنگ میں گنی جاتی ہے
result-aided = مدد لی گئی، اس لیے ریٹنگ نہیں بدلی
result-set-up = آپ کی اپنی پوزیشن سے کھیلی گئی، اس لیے ریٹنگ نہیں بدلی
result-practice = یہ مشق تھی۔ بازی کا پہلا نتیجہ قائم ہے۔
