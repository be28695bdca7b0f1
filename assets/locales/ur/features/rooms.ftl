## The way in

friend-about = کمرہ بنائیں اور اس کا لنک بھیج دیں۔ دوست کو نہ ایپ چاہیے، نہ اکاؤنٹ۔
nearby = پاس بیٹھ کر کھیلیں
nearby-about = ایک ہی وائی فائی یا ہاٹ اسپاٹ پر، انٹرنیٹ کے بغیر
nearby-no-network = قریبی کمرے کے لیے وائی فائی یا ہاٹ اسپاٹ چاہیے۔ اس سے جڑ کر دوبارہ کوشش کریں۔
nearby-failed = اس ڈیوائس پر پاس بیٹھ کر نہیں کھیلا جا سکتا: { $cause }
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
join-no-server = اس کوڈ کا کوئی کمرہ نہیں ملا۔ ہر حرف جانچ لیں، دعوت کا پورا لنک پیسٹ کریں، یا نیچے دوست کا سرور لکھیں۔
join-unreachable-local = { $server } سے رابطہ نہیں ہو رہا۔ کیا آپ دونوں ایک ہی وائی فائی یا ہاٹ اسپاٹ پر ہیں؟
join-not-nearby = قریب اس کوڈ کا کوئی کمرہ نہیں۔ کیا آپ دوست کے وائی فائی یا ہاٹ اسپاٹ پر ہیں، اور کمرہ ان کی اسکرین پر کھلا ہے؟ آپ اس کا کیو آر کوڈ بھی اسکین کر سکتے ہیں۔
join-nearby-needs-link = یہ کوڈ کسی قریبی کمرے کا ہے۔ اس کا کیو آر کوڈ اسکین کریں، یا اس کے نیچے لکھا پتا براؤزر میں لکھیں۔
join-unknown = اس کوڈ کا کوئی کمرہ نہیں۔ دوست سے پوچھ لیں۔
join-expired = اس کمرے کی مدت ختم ہو گئی یا وہ بند ہو گیا۔ نئی دعوت منگوائیں، یا خود کمرہ بنائیں۔
join-full = یہ کمرہ بھر چکا ہے۔
join-too-many-rooms = اس وقت یہاں مزید کمرے نہیں بن سکتے۔
join-too-many-codes = آپ کے نیٹ ورک سے بہت سے غلط کوڈ آزمائے گئے۔ ایک منٹ بعد دوبارہ کوشش کریں۔

## The lobby. A verb that agrees with $name is in the polite plural.

room = کمرہ
room-named = کمرہ { $code }
room-entering = کمرہ کھل رہا ہے…
room-back = کمرے میں واپس
room-your-move = آپ کی باری
room-call-arrived = { $name } آپ کے کمرے میں ہیں
room-call-waiting = { $name } کو آپ کا انتظار ہے
room-call-ended = { $game } ختم ہو گیا
room-gone = آپ کے کمرے کی مدت ختم ہو گئی یا وہ بند ہو گیا۔
room-go = کمرے میں جائیں
room-closed = { $name } نے کمرہ چھوڑ دیا۔

## The game

accept = منظور
decline = نامنظور
room-draw-declined = برابری کی پیشکش منظور نہیں ہوئی۔
room-takeback-declined = چال کی واپسی منظور نہیں ہوئی۔
room-rematch-declined = ایک اور بازی کی دعوت منظور نہیں ہوئی۔
room-too-fast = ذرا آہستہ۔ ایک لمحہ رک کر دوبارہ کوشش کریں۔
room-stale = اس کے پہنچنے سے ذرا پہلے کمرے کی صورت حال بدل گئی۔
room-worn-out = اس کمرے میں مزید بازیوں کی گنجائش نہیں۔ نیا کمرہ بنائیں۔
room-not-allowed = یہ ابھی نہیں ہو سکتا۔

## Chat

chat = بات چیت
chat-too-long = یہ پیغام بہت لمبا ہے۔

## In a room

room-needs-identity = جس پر پابندی ہو وہ یہاں یہ نہیں کر سکتا، اور ریٹنگ والی بازی کے لیے دو الگ کھلاڑی ضروری ہیں۔
room-unwelcome = آپ اس کمرے میں نہیں جا سکتے۔
room-no-consent = دونوں کھلاڑیوں کی اجازت تک لکھ کر بات نہیں ہو سکتی۔
abort = منسوخ
aborted = بازی منسوخ
result-rating = { $speed } ریٹنگ

## A static site

join-site = یہاں اس کوڈ کا کوئی کمرہ نہیں۔ ہر حرف جانچ لیں، یا دعوت کا پورا لنک پیسٹ کریں۔

## With no server

join-no-connection = دور کے دوستوں سے رابطہ نہیں ہو رہا۔ اپنا انٹرنیٹ دیکھ کر دوبارہ کوشش کریں۔
join-seat-taken = اس کمرے کی نشست پہلے ہی کسی کے پاس ہے۔ دیکھنے کے لیے اس کا لنک منگوائیں۔
join-rival-codes = یہ کوڈ ایک سے زیادہ کمروں کا ہے۔ دوست سے لنک منگوائیں۔
join-not-found = یہ کمرہ نہیں ملا۔ دعوت جانچ لیں، یا دوست سے بساط کھلوا کر دوبارہ کوشش کریں۔

## Games over days

room-not-sent = آپ کی چال نہیں گئی
room-their-move = ان کی باری
room-waits-for-you = آپ کا انتظار ہے
room-result-waits = نتیجہ دیکھیں
room-time-left = { $time } باقی
rooms-too-many = آپ { $most } کمروں میں ہیں، اور یہی حد ہے۔ پہلے کوئی کمرہ چھوڑیں۔
more-games = مزید بازیاں

## Friends

friends = دوست
friend-challenge = { $name } کو دعوت دیں
friend-challenges = { $name } نے بازی کی دعوت دی ہے
friend-see = دیکھیں
