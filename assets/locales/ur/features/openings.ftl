## The ways in

openings = اوپننگز
openings-about = آپ کے سلسلے، اور مشق کے لیے ذخیرہ
moves-due =
    { $due ->
        [one] آج ایک چال دہرانی ہے
       *[other] آج { $due } چالیں دہرانی ہیں
    }
add-to-repertoire =
    { $side ->
        [white] سفید کے ذخیرے میں ڈالیں
       *[black] سیاہ کے ذخیرے میں ڈالیں
    }
repertoire-full = ذخیرے میں زیادہ سے زیادہ { $moves } چالیں آتی ہیں۔ پہلے کچھ سلسلے ہٹائیں۔
subject-openings = آپ کے اوپننگ کے ذخیرے

## After a game

left-by-you = آپ چال { $number } پر اپنے ذخیرے سے ہٹے۔ اس میں { $kept } ہے۔
left-by-them = آپ کے ذخیرے میں ابھی { $played } کا جواب نہیں۔
left-never = آپ اپنے ذخیرے پر قائم رہے۔
scripted-about =
    { $side ->
        [white] آپ سفید ہیں۔ حریف آپ کے ذخیرے کا کوئی سلسلہ کھیلے گا، اس لیے ریٹنگ پر اثر نہیں ہوگا۔
       *[black] آپ سیاہ ہیں۔ حریف آپ کے ذخیرے کا کوئی سلسلہ کھیلے گا، اس لیے ریٹنگ پر اثر نہیں ہوگا۔
    }
result-scripted = یہ اوپننگ کی مشق تھی، ریٹنگ وہی رہے گی

## The moves from a position

explore = کھوج
people-at = { $rating } والے (اندازہ)
your-games = آپ کی بازیاں
scoring = اسکور { $score }
candidate-kept = آپ کے ذخیرے میں
candidate-best = انجن کی پسند
