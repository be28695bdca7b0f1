## The first screen

explorer = آپ کے سلسلے
explorer-empty = چالیں چل کر دیکھیں، اور اپنے ذخیرے میں ڈالیں
first-mistake = پہلی غلطی عموماً چال { $number } پر
repertoire = آپ کا ذخیرہ
repertoire-of =
    { $side ->
        [white] سفید کے لیے آپ کا ذخیرہ
       *[black] سیاہ کے لیے آپ کا ذخیرہ
    }
repertoire-begin = اپنا ذخیرہ شروع کریں
repertoire-about = اپنی ابتدائی چالیں ایک بار چن لیں۔ یاد ہونے تک میں مشق کراؤں گا۔
tally-new = سیکھنی ہیں
tally-today = آج دہرانی
tally-known = یاد ہیں
tally-due = { $due } باقی
tally-next = اگلی چالیں { $day } کو آئیں گی۔
spar = کمپیوٹر کے خلاف آزمائیں
spar-about = حریف آپ کا کوئی سلسلہ کھیلے گا
gaps = جن کا جواب باقی ہے
gap-share = تقریباً { $share } بازیوں میں
add-lines = سلسلے بڑھائیں
starters = تیار ذخیرے
starters-about = درست سلسلے، ہر ایک اپنے مقصد کے ساتھ
build = آپ کی بازیوں سے
build-about = جو آپ عموماً کھیلتے ہیں، غلطیاں ٹھیک کر کے
from-pgn = PGN یا مطالعے سے
from-pgn-about = اس کے سلسلوں اور نوٹ سمیت
from-pgn-how = جو مطالعہ بازیوں میں ہے، وہ وہیں اپنے مینو سے ڈالا جا سکتا ہے۔
paste-repertoire = PGN پیسٹ کریں
repertoire-clear = سب ہٹائیں
clear-title = یہ ذخیرہ ہٹا دیں؟
clear-about =
    { $moves ->
        [one] اس کی ایک چال اور نوٹ مٹ جائیں گے۔ نقل رکھنی ہو تو پہلے برآمد کر لیں۔
       *[other] اس کی { $moves } چالیں اور نوٹ مٹ جائیں گے۔ نقل رکھنی ہو تو پہلے برآمد کر لیں۔
    }

## Adding lines

adding = چالیں جانچی جا رہی ہیں…
added-moves =
    { $moves ->
        [0] کوئی نئی چال نہیں
        [one] سیکھنے کو ایک نئی چال
       *[other] سیکھنے کو { $moves } نئی چالیں
    }
added-nothing = چال تب شامل ہوتی ہے جب آپ اسے دو بار چل چکے ہوں اور ذخیرے میں وہاں کوئی چال نہ ہو۔
added-bad =
    { $moves ->
        [one] آپ کی ایک چال پر غلطی کا نشان تھا، وہ اپنے سلسلے سمیت چھوڑ دی گئی۔
       *[other] آپ کی { $moves } چالوں پر غلطی کا نشان تھا، وہ اپنے سلسلوں سمیت چھوڑ دی گئیں۔
    }
added-strays =
    { $games ->
        [one] ایک باب چھوڑ دیا گیا: کوئی سلسلہ اس کی پہلی پوزیشن تک نہیں جاتا۔
       *[other] { $games } باب چھوڑ دیے گئے: کوئی سلسلہ ان کی پہلی پوزیشن تک نہیں جاتا۔
    }
added-mends =
    { $moves ->
        [one] میں نے آپ کی ایک معمول کی چال ٹھیک کی:
       *[other] میں نے آپ کی { $moves } معمول کی چالیں ٹھیک کیں:
    }
mended = { $usual } کی جگہ { $better }
added-too-large = کچھ شامل نہیں ہوا۔ ذخیرے میں زیادہ سے زیادہ { $moves } چالیں آتی ہیں، اور فائل { $size } MB تک ہو سکتی ہے۔

## The explorer

as-side =
    { $side ->
        [white] سفید کی طرف سے
       *[black] سیاہ کی طرف سے
    }
keep-line = شامل کریں
keep-line-about = یہ سلسلہ آپ کے ذخیرے میں نہیں۔
lacks-answer = یہاں اپنی چال چلیں، پھر سلسلہ شامل کریں۔
no-games-here = آپ کی کوئی بازی اس پوزیشن تک نہیں آئی۔
remove-move = پچھلی چال ذخیرے سے ہٹائیں
remove-title = { $played } ہٹا دیں؟
remove-about = اس کے بعد کے سلسلے بھی ہٹ جائیں گے، اگر کوئی اور چال ان تک نہ جاتی ہو۔
remove-yes = ہٹائیں

## The drill

drill-learn = نئے سلسلے سیکھیں
drill-early = ابھی مشق کریں
drill-due =
    { $due ->
        [one] ایک چال دہرائیں
       *[other] { $due } چالیں دہرائیں
    }
drill-line = سلسلہ { $number }
drill-recall = یہاں آپ کیا چلتے ہیں؟
drill-recall-about = اپنے ذخیرے کی چال چلیں۔
drill-new = نئی چال: { $kept }
drill-shown = آپ کی چال { $kept } ہے
drill-wrong = آپ کی چال { $kept } ہے، { $tried } نہیں
drill-other = { $tried } بھی آپ کی چال ہے
drill-other-about = یہ سلسلہ آپ کی کسی اور چال سے آگے بڑھتا ہے۔
drill-clean = سب زبانی یاد
drill-clean-about = یہ سلسلہ یہاں ختم ہوا۔
drill-done = اب ایک بار زبانی
drill-done-about = جو چالیں دکھائی گئیں، وہ کل پھر آئیں گی۔
drill-show = چال دکھائیں
drill-next = اگلا سلسلہ
drill-play-on = آگے کھیلیں
