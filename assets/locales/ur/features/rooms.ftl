## The way in

friend-about = کمرہ بنائیں اور اس کا لنک بھیج دیں۔ دوست کو نہ ایپ چاہیے، نہ اکاؤنٹ۔
create-room = کمرہ بنائیں
nearby = پاس بیٹھ کر کھیلیں
nearby-about = ایک ہی وائی فائی یا ہاٹ اسپاٹ پر، انٹرنیٹ کے بغیر
nearby-no-network = قریبی کمرے کے لیے وائی فائی یا ہاٹ اسپاٹ چاہیے۔ اس سے جڑ کر دوبارہ کوشش کریں۔
nearby-failed = اس ڈیوائس پر پاس بیٹھ کر نہیں کھیلا جا سکتا: { $cause }
your-name-hint = آپ کا نام، اگر چاہیں
join-title = دعوت ملی ہے؟
join-label = کمرے کا کوڈ یا دعوت
join-hint = کوڈ لکھیں یا لنک پیسٹ کریں
server = سرور
server-label = سرور کا پتا
server-hint = chess.example.org
server-about = سرور صرف اجنبیوں سے کھیلنے کے لیے چاہیے۔ درج ہو تو آپ کے کمرے بھی اسی پر رہتے ہیں۔
server-bad-scheme = پتے کے شروع میں { "\u2066https://\u2069" } یا { "\u2066http://\u2069" } ہونا چاہیے۔
server-bad-host = یہ پتا درست نہیں۔ پتا chess.example.org جیسا ہوتا ہے۔
server-bad-port = کولن کے بعد پورٹ کا نمبر 1 سے 65535 تک ہونا چاہیے۔
server-bad-path = صرف سرور کا نام لکھیں، سلیش کے بعد کچھ نہیں۔
join-no-code = کمرے کا کوڈ چھ انگریزی حروف کا ہوتا ہے۔ اسے جانچ لیں، یا پوری دعوت پیسٹ کریں۔
join-bad-link = یہ لنک خراب ہے۔ دوست سے دوبارہ منگوا لیں۔
join-no-server = یہ کوڈ کسی سرور کے کمرے کا ہے۔ دعوت کا پورا لنک پیسٹ کریں، یا نیچے وہ سرور لکھیں۔
join-unreachable-local = { $server } سے رابطہ نہیں ہو رہا۔ کیا آپ دونوں ایک ہی وائی فائی یا ہاٹ اسپاٹ پر ہیں؟
join-not-nearby = قریب اس کوڈ کا کوئی کمرہ نہیں۔ کیا آپ دوست کے وائی فائی یا ہاٹ اسپاٹ پر ہیں، اور کمرہ ان کی اسکرین پر کھلا ہے؟ آپ اس کا کیو آر کوڈ بھی اسکین کر سکتے ہیں۔
join-nearby-needs-link = یہ کوڈ کسی قریبی کمرے کا ہے۔ اس کا کیو آر کوڈ اسکین کریں، یا اس کے نیچے لکھا پتا براؤزر میں لکھیں۔
join-unknown = اس کوڈ کا کوئی کمرہ نہیں۔ دوست سے پوچھ لیں۔
join-expired = اس کمرے کی مدت ختم ہو گئی یا وہ بند ہو گیا۔ نئی دعوت منگوائیں، یا خود کمرہ بنائیں۔
join-full = یہ کمرہ بھر چکا ہے۔
join-too-many-rooms = اس وقت یہاں مزید کمرے نہیں بن سکتے۔
join-too-many-codes = آپ کے نیٹ ورک سے بہت سے غلط کوڈ آزمائے گئے۔ ایک منٹ بعد دوبارہ کوشش کریں۔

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

room = کمرہ
room-invited = شطرنج کی بازی
room-named = کمرہ { $code }
room-entering = کمرہ کھل رہا ہے…
room-move-waits = رابطہ ٹوٹ گیا۔ آپ کی چال ابھی نہیں گئی۔ دوبارہ جڑ رہے ہیں…
room-back = کمرے میں واپس
room-your-move = آپ کی باری
room-call-arrived = { $name } آپ کے کمرے میں ہیں
room-call-waiting = { $name } کو آپ کا انتظار ہے
room-call-ended = آپ کے کمرے کی بازی ختم ہو گئی
room-gone = آپ کے کمرے کی مدت ختم ہو گئی یا وہ بند ہو گیا۔
room-go = کمرے میں جائیں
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
room-closed = { $name } نے کمرہ چھوڑ دیا۔
room-another = نیا کمرہ بنائیں
room-ready = تیار
room-unready = تیار نہیں
room-start = شروع کریں

## The game

room-score = { $first }: { $points } · { $second }: { $against }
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
accept = منظور
decline = نامنظور
withdraw = واپس لیں
room-takeback-asked = { $name } نے چال واپس مانگی ہے
room-rematch-asked = { $name } کو ایک اور بازی کھیلنی ہے
room-draw-sent = آپ نے برابری کی پیشکش کی ہے
room-takeback-sent = آپ نے چال واپس مانگی ہے
room-rematch-sent = آپ نے ایک اور بازی کی دعوت دی ہے
room-draw-declined = برابری کی پیشکش منظور نہیں ہوئی۔
room-takeback-declined = چال کی واپسی منظور نہیں ہوئی۔
room-rematch-declined = ایک اور بازی کی دعوت منظور نہیں ہوئی۔
room-too-fast = ذرا آہستہ۔ ایک لمحہ رک کر دوبارہ کوشش کریں۔
room-stale = اس کے پہنچنے سے ذرا پہلے کمرے کی صورت حال بدل گئی۔
room-worn-out = اس کمرے میں مزید بازیوں کی گنجائش نہیں۔ نیا کمرہ بنائیں۔
room-not-allowed = یہ ابھی نہیں ہو سکتا۔
room-abandoned = غیر حاضری: { $name } کی واپسی وقت پر نہیں ہوئی۔
room-abandoned-draw = { $name } کی واپسی نہیں ہوئی، مگر انہیں مات دینا ممکن نہ تھا۔
room-leave = کمرہ چھوڑیں
room-leave-title = یہ کمرہ چھوڑ دیں؟
room-leave-resigns = اس بازی میں آپ کی ہار ہوگی، اور کمرہ بند ہو جائے گا۔
room-leave-closes = یہ بند ہو جائے گا، اور اس کا لنک نہیں چلے گا۔
room-switch-about = دوسرے کمرے میں جانے کے لیے اس کمرے کی بازی میں ہار ماننی ہوگی۔
room-switch = ہار مان کر جائیں

## Chat

chat = بات چیت
chat-label = پیغام
chat-lines = اب تک کی بات چیت
chat-line = { $name }: { $text }
chat-close = بات چیت بند کریں
chat-quick = تیار جملے
chat-unread = نیا پیغام
chat-mute = بات چیت خاموش کریں
chat-unmute = بات چیت بحال کریں
chat-muted = بات چیت خاموش ہے۔
chat-too-long = یہ پیغام بہت لمبا ہے۔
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
room-needs-identity = اس کے لیے سرور پر ایسا نام چاہیے جس پر پابندی نہ ہو۔ ریٹنگ والی بازی کے لیے دو الگ کھلاڑی ضروری ہیں۔
room-unwelcome = آپ اس کمرے میں نہیں جا سکتے۔
room-no-consent = دونوں کھلاڑیوں کی اجازت تک لکھ کر بات نہیں ہو سکتی۔
room-profile = { $name } کی پروفائل
abort = منسوخ
abort-your-move = پہلی چال چلیں، ورنہ بازی منسوخ ہو جائے گی۔
abort-their-move = { $name } کی پہلی چال کا انتظار ہے۔
aborted = بازی منسوخ
aborted-about = یہ دونوں کے چال چلنے سے پہلے ختم ہو گئی، اس لیے گنی نہیں جائے گی۔
result-rating = { $speed } ریٹنگ
result-rating-awaited = ریٹنگ کا حساب ہو رہا ہے…
result-rating-capped = اس بازی سے ریٹنگ نہیں بدلی۔ ایسا تب ہوتا ہے جب دو کھلاڑی بار بار آپس میں کھیلیں، یا کسی ایک پر پابندی ہو۔
chat-allow = لکھ کر بات کی اجازت دیں
chat-allow-short = اجازت دیں
chat-asked = { $name } کو آپ سے بات کرنی ہے
chat-awaited = { $name } کی اجازت کے بعد لکھ سکیں گے۔
chat-forbid = لکھ کر بات بند کریں

## Chat with strangers

conduct-title = بات چیت سے پہلے

## A static site

join-site = یہ کوڈ کسی سرور کے کمرے کا ہے۔ دعوت کا پورا لنک پیسٹ کریں۔

## With no server

serverless-offer = آپ اس کے بغیر بھی کھیل سکتے ہیں۔ تب بازی ایسی عوامی سروسز سے گزرے گی جو اسے پڑھ نہیں سکتیں، اور ریٹنگ نہیں بدلے گی۔
serverless-yes = سرور کے بغیر کمرہ بنائیں
join-no-connection = دور کے دوستوں سے رابطہ نہیں ہو رہا۔ اپنا انٹرنیٹ دیکھ کر دوبارہ کوشش کریں۔
join-seat-taken = اس کمرے کی نشست پہلے ہی کسی کے پاس ہے۔ دیکھنے کے لیے اس کا لنک منگوائیں۔
join-rival-codes = یہ کوڈ ایک سے زیادہ کمروں کا ہے۔ دوست سے لنک منگوائیں۔
join-not-found = یہ کمرہ نہیں ملا۔ دعوت جانچ لیں، یا دوست سے بساط کھلوا کر دوبارہ کوشش کریں۔
invite-app-only = دوست کے پاس بھی ایپ ہونی چاہیے۔ اسے کوڈ بھیجیں، یا یہ اسکین کرائیں۔
invite-message-app =
    آئیں، بساط ایپ میں میرے ساتھ شطرنج کھیلیں۔ ”دوست سے کھیلیں“ میں یہ پیغام پیسٹ کریں یا کوڈ لکھیں: { $code }
    { $link }
room-check = جانچ کا نمبر { $number } ہے۔ دوست کو بھی یہی دکھے تو یہ واقعی وہی ہیں۔

## Games over days

room-days = ہر چال کے دن
room-days-a-move = { $days } دن فی چال
room-days-explained = ہر چال کے لیے { $days } دن ہیں۔ ایپ بند کر دیں، اور جب چاہیں واپس آئیں۔
room-their-move = ان کی باری
room-waits-for-you = آپ کا انتظار ہے
room-result-waits = نتیجہ دیکھیں
room-time-left = { $time } باقی
room-next-game = اگلی بازی
rooms-too-many = آپ { $most } کمروں میں ہیں، اور یہی حد ہے۔ پہلے کوئی کمرہ چھوڑیں۔
more-games = مزید بازیاں
nudge = یاد دلائیں
nudge-message =
    ہماری شطرنج کی بازی میں آپ کی باری ہے:
    { $link }

## Friends

friends = دوست
friends-more = مزید دوست
friend-challenge = { $name } کو دعوت دیں
friend-challenges = { $name } نے بازی کی دعوت دی ہے
friend-challenged = { $name } کا انتظار ہے
friend-see = دیکھیں
friend-forget = بھلا دیں
friend-forget-named = { $name } کو بھلا دیں
friend-forget-title = { $name } کو بھلا دیں؟
friend-forget-about = آپ دونوں کا اسکور مٹ جائے گا، اور ان کی دعوتیں آپ تک نہیں پہنچیں گی۔ بازیاں باقی رہیں گی۔
room-challenge-sending = { $name } کو دعوت جا رہی ہے…
room-challenge-sent = بساط کھولنے پر { $name } کو آپ کی دعوت دکھے گی۔
