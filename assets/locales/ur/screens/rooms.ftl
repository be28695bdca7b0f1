## The way in

create-room = کمرہ بنائیں
your-name-hint = آپ کا نام، اگر چاہیں
join-title = دعوت ملی ہے؟
join-label = کمرے کا کوڈ یا دعوت
join-hint = کوڈ لکھیں یا لنک پیسٹ کریں

## Inviting

room-code = کمرے کا کوڈ
invite-about = لنک بھیجیں، یا دوست سے یہ اسکین کرائیں۔
invite-nearby = دوست اسی وائی فائی یا ہاٹ اسپاٹ سے جڑ کر اسے اسکین کرے، یا اپنی ایپ میں کوڈ لکھے۔
invite-local = یہ لنک صرف آپ کے نیٹ ورک پر چلتا ہے۔ دور کا دوست اسے نہیں کھول سکتا۔
invite-this-device = یہ لنک صرف اسی ڈیوائس پر چلتا ہے۔ دوست اسے اپنے ہاں نہیں کھول سکتا۔
invite-qr = کمرے کے لنک کا کیو آر کوڈ
invite-whatsapp = واٹس ایپ پر بھیجیں
invite-message =
    آئیں، بساط پر میرے ساتھ شطرنج کھیلیں:
    { $link }
    کمرے کا کوڈ: { $code }
copy-link = لنک کاپی کریں
open-in-app = ایپ میں کھولیں
have-the-app = ایپ پہلے سے ہے؟
get-the-app = ایپ حاصل کریں

## The lobby. A verb that agrees with $name is in the polite plural.

room-invited = شطرنج کی بازی
room-move-waits = رابطہ ٹوٹ گیا۔ آپ کی چال ابھی نہیں گئی۔ دوبارہ جڑ رہے ہیں…
room-stored-move = جڑ رہے ہیں… آپ کی چال محفوظ ہے، اور رابطہ ہوتے ہی چلی جائے گی۔
room-stored-game = جڑ رہے ہیں… آپ پچھلی بار آئے تو بازی یہاں تک پہنچی تھی۔
room-empty-seat = خالی نشست
room-online = آن لائن
room-is-ready = تیار
room-swap = رنگ بدلیں
room-no-clock = گھڑی نہیں ہے۔ جتنا چاہیں سوچیں۔
room-meanwhile-about = کوئی آئے گا تو آپ کو بتا دیا جائے گا
room-waiting = دوست کا انتظار ہے…
room-guest-ready = { $name } تیار ہیں۔
room-guest-not-ready = { $name } نے ابھی ”تیار“ نہیں دبایا۔
room-host-away = { $name } ابھی موجود نہیں۔ واپسی پر انہیں آپ یہیں نظر آئیں گے۔
room-host-to-start = بازی { $name } کو شروع کرنی ہے۔
room-get-ready = رنگ اور گھڑی ٹھیک ہیں؟
room-will-watch = دونوں نشستیں بھر چکی ہیں۔ آپ دیکھ سکتے ہیں اور بات کر سکتے ہیں۔
room-seat-passes = { $name } موجود نہیں۔ جلد واپس نہ آئے تو نشست اگلے کو مل جائے گی۔
room-free-seat = نشست خالی کریں
room-clock-runs = آپ کی غیر موجودگی میں بھی گھڑی چلے گی۔
room-public-title = کمرہ سب کے لیے کھول دیں؟
room-public-warning = کوئی بھی کھیلنے یا دیکھنے آ سکے گا۔ یہاں لکھے ناموں کی جگہ آن لائن نام دکھیں گے، اور لکھ کر بات کے لیے اجازت درکار ہوگی۔ بعد میں اسے بند کرنے سے بھی یہ دونوں باتیں نہیں بدلیں گی۔
room-public-yes = کھول دیں
room-new-link-title = نیا لنک بنائیں؟
room-new-link-about = جس مہمان کا آن لائن نام نہ ہو، وہ اسی لنک سے واپس آ سکتا ہے۔ نئے لنک سے نیا کمرہ بنے گا، اور یہ بند ہو جائے گا۔
room-new-link = نیا لنک
room-another = نیا کمرہ بنائیں
room-ready = تیار
room-unready = تیار نہیں
room-start = شروع کریں

## The game

room-score = { $first }: { $points } · { $second }: { $against }
room-score-here = اس کمرے میں: { $score }
room-score-watched = { $first }: { $points } · { $second }: { $against }
room-menu-about = جس کے پاس لنک ہو، وہ دیکھ سکتا ہے۔
room-next-clock = اگلی بازی کی گھڑی
room-terms-title = ان شرائط پر کھیلیں؟
room-terms-about = آپ کا رنگ: { $side }
room-terms-name = آپ کو ایک آن لائن نام ملے گا، جو سب دیکھ سکیں گے۔
room-first-move = پہلی چال
room-ask-seat = نشست مانگیں
room-seat-sent = آپ نے { $name } سے نشست مانگی ہے
room-seat-asked = { $name } نے نشست مانگی ہے
room-give-seat = نشست دیں
room-dropped = { $name } آف لائن ہیں۔
room-countdown = { $name } آف لائن ہیں۔ مہلت کے بعد آپ جیت کا دعویٰ کر سکتے ہیں۔
room-still-away = { $name } اب بھی آف لائن ہیں۔ انتظار کریں، یا بازی ختم کریں۔
room-claim = جیت کا دعویٰ
withdraw = واپس لیں
room-takeback-asked = { $name } نے چال واپس مانگی ہے
room-rematch-asked = { $name } کو ایک اور بازی کھیلنی ہے
room-draw-sent = آپ نے برابری کی پیشکش کی ہے
room-takeback-sent = آپ نے چال واپس مانگی ہے
room-rematch-sent = آپ نے ایک اور بازی کی دعوت دی ہے
room-abandoned = غیر حاضری: { $name } کی واپسی وقت پر نہیں ہوئی۔
room-abandoned-draw = { $name } کی واپسی نہیں ہوئی، مگر انہیں مات دینا ممکن نہ تھا۔
room-leave = کمرہ چھوڑیں
room-leave-title = یہ کمرہ چھوڑ دیں؟
room-leave-resigns = اس بازی میں آپ کی ہار ہوگی، اور کمرہ بند ہو جائے گا۔
room-leave-closes = یہ بند ہو جائے گا، اور اس کا لنک نہیں چلے گا۔
room-switch-about = دوسرے کمرے میں جانے کے لیے اس کمرے کی بازی میں ہار ماننی ہوگی۔
room-switch = ہار مان کر جائیں

## Chat

chat-label = پیغام
chat-lines = اب تک کی بات چیت
chat-line = { $name }: { $text }
chat-close = بات چیت بند کریں
chat-quick = تیار جملے
chat-unread = نیا پیغام
chat-mute = بات چیت خاموش کریں
chat-unmute = بات چیت بحال کریں
chat-muted = بات چیت خاموش ہے۔
phrase-hello = سلام!
phrase-good-luck = نیک تمنائیں
phrase-nice-move = عمدہ چال
phrase-oops = اوہو
phrase-one-moment = ایک منٹ
phrase-thanks = شکریہ
phrase-well-played = خوب کھیلے
phrase-good-game = اچھی بازی رہی
reaction-thumbs-up = زبردست
reaction-clap = شاباش!
reaction-laugh = ہا ہا
reaction-wow = واہ
reaction-think = ہوں…
reaction-sad = ارے نہیں

## In a room

room-public = سب کے لیے
room-public-about = اس سرور پر کوئی بھی کھیلنے یا دیکھنے آ سکتا ہے
room-rated-about = ریٹنگ بدلے گی۔ چال واپس نہیں ہوگی، اور آپ کی غیر موجودگی میں بھی گھڑی چلے گی۔
room-is-public = یہ کمرہ سب کے لیے کھلا ہے۔
room-is-rated = ریٹنگ والی بازی: چال واپس نہیں ہوگی، اور آپ کی غیر موجودگی میں بھی گھڑی چلے گی۔
room-waiting-public = آپ کا کمرہ فہرست میں ہے۔ حریف کا انتظار…
room-profile = { $name } کی پروفائل
abort-your-move = پہلی چال چلیں، ورنہ بازی منسوخ ہو جائے گی۔
abort-their-move = { $name } کی پہلی چال کا انتظار ہے۔
aborted-about = یہ دونوں کے چال چلنے سے پہلے ختم ہو گئی، اس لیے گنی نہیں جائے گی۔
result-rating-awaited = ریٹنگ کا حساب ہو رہا ہے…
result-rating-capped = اس بازی سے ریٹنگ نہیں بدلی۔ ایسا تب ہوتا ہے جب دو کھلاڑی بار بار آپس میں کھیلیں، یا کسی ایک پر پابندی ہو۔
chat-allow = لکھ کر بات کی اجازت دیں
chat-allow-short = اجازت دیں
chat-asked = { $name } کو آپ سے بات کرنی ہے
chat-awaited = { $name } کی اجازت کے بعد لکھ سکیں گے۔
chat-forbid = لکھ کر بات بند کریں

## Chat with strangers

conduct-title = بات چیت سے پہلے

## With no server

serverless-offer = آپ اس کے بغیر بھی کھیل سکتے ہیں۔ تب بازی ایسی عوامی سروسز سے گزرے گی جو اسے پڑھ نہیں سکتیں، اور ریٹنگ نہیں بدلے گی۔
serverless-yes = سرور کے بغیر کمرہ بنائیں
invite-app-only = دوست کے پاس بھی ایپ ہونی چاہیے۔ اسے کوڈ بھیجیں، یا یہ اسکین کرائیں۔
invite-message-app =
    آئیں، بساط ایپ میں میرے ساتھ شطرنج کھیلیں۔ ”دوست سے کھیلیں“ میں یہ پیغام پیسٹ کریں یا کوڈ لکھیں: { $code }
    { $link }
room-check = جانچ کا نمبر { $number } ہے۔ دوست کو بھی یہی دکھے تو یہ واقعی وہی ہیں۔

## Games over days

room-days = ہر چال کے دن
room-days-a-move = { $days } دن فی چال
room-days-explained = ہر چال کے لیے { $days } دن ہیں۔ ایپ بند کر دیں، اور جب چاہیں واپس آئیں۔
room-next-game = اگلی بازی
nudge = یاد دلائیں
nudge-message =
    ہماری شطرنج کی بازی میں آپ کی باری ہے:
    { $link }

## Friends

friends-more = مزید دوست
friend-challenged = { $name } کا انتظار ہے
friend-forget = بھلا دیں
friend-forget-named = { $name } کو بھلا دیں
friend-forget-title = { $name } کو بھلا دیں؟
friend-forget-about = آپ دونوں کا اسکور مٹ جائے گا، اور ان کی دعوتیں آپ تک نہیں پہنچیں گی۔ بازیاں باقی رہیں گی۔
room-challenge-sending = { $name } کو دعوت جا رہی ہے…
room-challenge-sent = بساط کھولنے پر { $name } کو آپ کی دعوت دکھے گی۔
