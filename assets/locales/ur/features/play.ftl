## Home

continue = جاری رکھیں
turn-of = { $name } کی باری

## Games

notice-engine-late = انجن کا انتظار ہے۔ اس دوران حریف کا وقت نہیں کٹے گا۔
notice-ended-before = وہ بازی دوسری جگہ پہلے ختم ہو چکی تھی، اور وہی نتیجہ قائم ہے۔
notice-draw-too-early = { $name } کو برابری منظور نہیں: ابھی تو بازی شروع ہوئی ہے۔
notice-draw-better = { $name } کو اپنی پوزیشن پسند ہے، بازی جاری رہے گی۔

## During a game

practice = مشق
evaluation = سفید کی برتری: { $score }
pause = وقفہ
paused = وقفہ۔ گھڑیاں رکی ہوئی ہیں۔
menu-title = یہ بازی
offer-draw = برابری کی پیشکش کریں
share-game = بازی شیئر کریں
resign-who = ہار کس نے ماننی ہے؟
resign-as = { $name } کی طرف سے ہار مانیں
resign-unplayed = بازی ابھی شروع نہیں ہوئی، اس لیے یہ کہیں نہیں گنی جائے گی۔
draw-about = { $name }، کیا آپ کو منظور ہے؟
draw-together = بازی برابر کر لیں؟
draw-together-about = { $white } اور { $black }، کیا آپ دونوں کو منظور ہے؟
accept-draw = برابری منظور

## After a game

result-rated = اب آپ کی ریٹنگ { $rating } ہے ({ $change })
result-first-rating = آپ کی پہلی ریٹنگ { $rating } ہے۔ کھیلنے سے یہ درست ہوتی جائے گی۔
result-counts = یہ بازی آپ کی ریٹنگ میں گنی جاتی ہے
result-aided = مدد لی گئی، اس لیے ریٹنگ نہیں بدلی
result-coached = استاد ساتھ تھے، اس لیے ریٹنگ نہیں بدلی
next-opponent = اگلا حریف: { $name }
next-step = اگلا قدم
hint-lead = اشارہ:
are-you-sure = سوچ لیا؟
are-you-sure-about = چال پکی کرنے سے پہلے بساط کو ایک بار پھر دیکھ لیں۔
spoken-are-you-sure = { $news } سوچ لیا؟
overrule = یہی سہی
result-set-up = آپ کی اپنی پوزیشن سے کھیلی گئی، اس لیے ریٹنگ نہیں بدلی
result-odds = رعایت کے ساتھ کھیلی گئی، اس لیے ریٹنگ نہیں بدلی
result-practice = یہ مشق تھی۔ بازی کا پہلا نتیجہ قائم ہے۔

## Remarks. Those made during a game share a line with the clock, so they keep to 28 characters.

remark = ”{ $words }“
remark-by = { $name }: ”{ $words }“
bot-bilal-hello = مجھے گھوڑے کی چال آتی ہے!
bot-bilal-oops = ارے، وہ تو مجھے چاہیے تھا!
bot-bilal-gain = مار لیا! مار لیا!
bot-bilal-won = میں جیت گیا! ابھی امی کو بتاتا ہوں۔
bot-bilal-drew = یعنی ہم دونوں جیت گئے؟
bot-bilal-lost = آپ تو بہت اچھا کھیلتے ہیں۔ ایک اور؟
bot-nimra-hello = جلدی، گھنٹی بجنے والی ہے!
bot-nimra-oops = اوہ! یہ تو دیکھا ہی نہیں۔
bot-nimra-gain = جس کو ملا، اسی کا!
bot-nimra-won = مزہ آ گیا۔ کل پھر اسی وقت؟
bot-nimra-drew = آدھا آدھا، لنچ کی طرح۔
bot-nimra-lost = بہت خوب! مجھے بھی سکھائیں نا۔
bot-ayesha-hello = بادشاہ سنبھالیں، میں آئی!
bot-ayesha-oops = اسے قربانی ہی سمجھ لیں۔
bot-ayesha-gain = ایک پہرے دار کم!
bot-ayesha-won = کیا مقابلہ تھا! ایک اور؟
bot-ayesha-drew = اتنا گھمسان، اور دونوں بادشاہ سلامت۔
bot-ayesha-lost = اگلی بار اپنے بادشاہ کا خیال رکھوں گی۔ شاید۔
bot-hamza-hello = پھر بارش۔ ایک بازی ہو جائے!
bot-hamza-oops = کلین بولڈ۔ کیا گیند تھی!
bot-hamza-gain = سلپ میں کیچ!
bot-hamza-won = اچھا میچ تھا۔ اگلی اننگز آپ کی۔
bot-hamza-drew = پانچ دن کھیلے اور میچ برابر۔ اصلی کرکٹ!
bot-hamza-lost = آپ نے تو چھکا مار دیا۔ بہت خوب!
bot-zara-hello = پہلے بنیاد۔
bot-zara-oops = اسی دیوار پر تو چھت تھی۔
bot-zara-gain = ایک اینٹ ڈھیلی نکلی۔
bot-zara-won = اچھی بازی تھی۔ ایک اور عمارت اٹھائیں؟
bot-zara-drew = دونوں گھر مضبوط نکلے۔
bot-zara-lost = کیا خوب تعمیر تھی۔ شاباش۔
bot-faisal-hello = بیٹھیے، چائے آ رہی ہے۔
bot-faisal-oops = میرا دھیان کیتلی پر تھا۔
bot-faisal-gain = یہ چائے کے ساتھ چلے گا۔
bot-faisal-won = عمدہ بازی۔ اگلی چائے میری طرف سے۔
bot-faisal-drew = حساب برابر۔ بل آدھا آدھا۔
bot-faisal-lost = واہ! آج کونے والی میز آپ کی۔
bot-sana-hello = ذرا بھی درد نہیں ہوگا۔
bot-sana-oops = یہ علامت مجھ سے رہ گئی۔
bot-sana-gain = اسے تو نکالنا ہی تھا۔
bot-sana-won = آپ نے خوب محنت کرائی۔ نسخہ ہے: ایک اور بازی۔
bot-sana-drew = دونوں مریض خطرے سے باہر ہیں۔
bot-sana-lost = بڑی صحت مند بازی تھی۔ مبارک ہو۔
bot-ustad-hello = آئیے، اپنا کھیل دکھائیے۔
bot-ustad-oops = واہ۔ خوب دیکھا۔
bot-ustad-gain = حوصلہ۔ کھیلتے رہیے۔
bot-ustad-won = اس بازی کو ایک بار پھر دیکھیے۔ اس میں بڑے سبق ہیں۔
bot-ustad-drew = آپ ڈٹے رہے۔ یہ چھوٹی بات نہیں۔
bot-ustad-lost = شاباش۔ آج شاگرد میں ہوں۔
