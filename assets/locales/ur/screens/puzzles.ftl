## The ways in

puzzles-colophon = ہر پہیلی ہمارے کمپیوٹر کھلاڑیوں کی کسی بازی سے لی گئی ہے، اور ہر مات انجن نے جانچی ہے۔ ان کی ریٹنگ اندازاً ہے۔
daily-shown-first = آپ نے حل پہلے دیکھ لیا تھا، اس لیے یہ سلسلے میں شامل نہیں۔
tactics-about =
    { $retry ->
        [0] آپ کی ریٹنگ { $rating } ہے
       *[other] آپ کی ریٹنگ { $rating } ہے · { $retry } پر دوبارہ کوشش باقی
    }
train-a-theme = کسی ایک داؤ کی مشق
current-streak = سلسلہ
course-about = آسان سے مشکل تک، ہر مات ایک نیا گر سکھاتی ہے۔
course-progress = { $all } میں سے { $solved } حل
course-place = { $all } میں سے پہیلی نمبر { $number }
course-step = پہیلی { $number }، { $state }
solve-number = پہیلی { $number } حل کریں
step-clean = بغیر مدد کے حل ہوئی
step-solved = حل ہو گئی
step-shown = حل دیکھ لیا
step-open = ابھی حل نہیں ہوئی
step-locked = بند ہے
past-days = پچھلے دن
past-days-about =
    { $solved ->
        [0] رہ جانے والی پہیلیاں حل کریں
        [one] روز کی ایک پہیلی حل ہوئی
       *[other] روز کی { $solved } پہیلیاں حل ہوئیں
    }
past-days-note = پیر سے اتوار تک پہیلیاں مشکل ہوتی جاتی ہیں۔ ہر مشق آپ کا سلسلہ جاری رکھتی ہے: پہیلی، سبق، کوئی اور مشق، یا کمپیوٹر سے بازی۔
previous-month = پچھلا مہینہ
next-month = اگلا مہینہ
calendar-day = { $day }، { $state }

## Solving

puzzle-coming = بساط بچھ رہی ہے…
puzzle-failed = پہیلی کھل نہیں سکی۔
your-rating = آپ کی ریٹنگ: { $rating }
your-move-about = پہلے شہ اور مار والی چالیں دیکھیں۔
hint-idea = اشارہ: { $idea }
hint-check = اس چال میں شہ ہے۔
hint-capture = اس چال میں مار ہے، مگر شہ نہیں۔
hint-quiet = یہ خاموش چال ہے: نہ شہ، نہ مار۔
right-about =
    { $left ->
        [0] چلتے رہیں۔
        [1] اب مات دے دیں۔
       *[other] چلتے رہیں: یہاں سے { $left } چالوں میں مات ہے۔
    }
showing = حل
showing-about = دیکھیں، یہ کیسے ہوتا ہے۔
idea-unnamed = بہترین چال
idea-unnamed-about = کوئی اور چال اتنی مضبوط نہ تھی۔
next-puzzle = اگلی پہیلی
# The text that is shared. It must give nothing of the solution away.
daily-share =
    بساط پر روز کی پہیلی، { $day }
    { $aim }: { $squares }{ $streak ->
        [0] { "" }
       *[other] { " " }({ $streak } دن کا سلسلہ)
    }

## Choosing what to solve

difficulty = کتنی مشکل
difficulty-easier = آسان
difficulty-normal = میری سطح
difficulty-harder = مشکل
timed-about =
    { $best ->
        [0] کتنی حل کر سکتے ہیں؟
       *[other] آپ کا ریکارڈ: { $best }
    }
ladder-about =
    { $best ->
        [0] غلطی کے بغیر کہاں تک؟
       *[other] آپ کا ریکارڈ: { $best }
    }
themes-about = کسی داؤ کی چند پہیلیاں آزمانے کے بعد اس میں آپ کی مہارت نظر آتی ہے۔
theme-strength = ریٹنگ { $rating }
defence-about = حریف کی دھمکی کیا ہے؟
