## Before a game

choose-opponent = حریف چنیں
beaten = بغیر مدد کے ہرایا
ratings-explained = 800 سے آگے، اسی ریٹنگ کے لوگوں کے نمونے پر۔
your-side = آپ کے مہرے
random = قرعہ
names = نام، اگر چاہیں
name-for = { $side } کا نام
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
replace-bot-game = نئی بازی کے لیے ”{ $game }“ میں ہار ماننی ہوگی۔ یہ ہار ریکارڈ میں گنی جائے گی۔
replace-two-player-game = نئی بازی شروع کرنے سے ”{ $game }“ والی بازی بے نتیجہ ختم ہو جائے گی۔
continue-that-game = وہی بازی جاری رکھیں
resign-and-start = ہار مان کر نئی شروع کریں
end-and-start = اسے ختم کر کے نئی شروع کریں

## The opponents

bot-bilal-about = بلال سات سال کا ہے۔ سب سے پہلے وزیر نکالتا ہے، اور مہرے بچانا بھول جاتا ہے۔
bot-nimra-about = نمرہ اسکول میں آدھی چھٹی میں کھیلتی ہے۔ جو مہرہ کھلا چھوڑیں، اٹھا لیتی ہے۔
bot-ayesha-about = عائشہ حملہ پہلے کرتی ہے، اپنے بادشاہ کا بعد میں سوچتی ہے۔
bot-hamza-about = بارش کرکٹ روک دے تو حمزہ شطرنج کھیلتا ہے۔ اسے قربانی اور حملے کا شوق ہے۔
bot-zara-about = زارا آرکیٹیکٹ ہیں۔ اپنی پوزیشن پکی کر کے آپ کی پوزیشن میں دراڑ کا انتظار کرتی ہیں۔
bot-faisal-about = چائے خانے کی کونے والی میز فیصل کی ہے۔ مہروں کے تبادلے سے کم ہی انکار کرتے ہیں۔
bot-sana-about = ثنا ڈاکٹر ہیں اور اپنے شہر کی چیمپئن۔ ان کے پیادے آپ کی جگہ تنگ کر دیتے ہیں۔
bot-ustad-about = بزرگ استاد اطمینان سے کھیلتے ہیں۔ ہر داؤ ان کا دیکھا بھالا ہے۔
bot-custom-about = جتنی طاقت چاہیں، اناڑی سے لے کر پورے انجن تک۔
custom-opponent = من پسند حریف
custom-strength = طاقت
suggested = اب یہ

## The analysis board

from-position = آپ کی پوزیشن سے
from-position-about = بازی یہاں سے شروع ہوگی، اور ریٹنگ پر اثر نہیں ڈالے گی۔
chess960-about = پچھلی قطار کے مہرے بدلی ہوئی ترتیب سے لگتے ہیں
with-coach = استاد ساتھ
with-coach-about = استاد فاش غلطی اور خطرے سے خبردار کرتے ہیں۔ ریٹنگ نہیں بدلتی

## Odds

odds = رعایت
odds-none = بغیر رعایت
odds-time = وقت
odds-named = { $what }: رعایت
odds-giver = رعایت کون دے
odds-without-queen = { $name } کے پاس وزیر نہیں ہوگا۔
odds-without-rook = { $name } کے پاس ایک رخ کم ہوگا۔
odds-without-knight = { $name } کے پاس ایک گھوڑا کم ہوگا۔
odds-without-pawn = { $name } کے پاس ایک پیادہ کم ہوگا۔
odds-less-time = { $name } کو وقت کا پانچواں حصہ ملے گا۔
