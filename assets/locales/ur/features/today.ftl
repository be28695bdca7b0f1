## The question for a new player

level-title = آپ کتنا اچھا کھیلتے ہیں؟
level-later = ابھی نہیں
level-new = کبھی نہیں کھیلا
level-beginner = چالیں آتی ہیں
level-casual = کبھی کبھار
level-club = کلب کا کھلاڑی

## The step for today

today-left =
    { $minutes ->
        [0] آج کی مشق پوری ہوئی
       *[other] آج: تقریباً { $minutes } منٹ
    }
today-lesson = آپ کا اگلا سبق
today-lesson-about = آپ کے راستے پر ایک اور قدم
today-first = آپ کا پہلا سبق
today-first-about = مہرے چلا کر سیکھیں
today-weakness = جہاں آپ چوکتے ہیں، اس پر تین پہیلیاں
today-more = شاباش
today-more-about = جب جی چاہے، اور سیکھیں
