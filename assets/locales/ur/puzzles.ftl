## The ways in

puzzles = پہیلیاں
puzzles-colophon = ہر پہیلی ہمارے کمپیوٹر کھلاڑیوں کی کسی بازی سے لی گئی ہے، اور ہر مات انجن نے جانچی ہے۔ ان کی ریٹنگ اندازاً ہے۔
daily-puzzle = آج کی پہیلی
daily-about = ہر روز ایک نئی مات
daily-solved = حل ہو گئی۔ کل پھر آئیں۔
daily-shown = آپ حل دیکھ چکے ہیں۔ نئی پہیلی کل آئے گی۔
daily-shown-first = آپ نے حل پہلے دیکھ لیا تھا، اس لیے یہ سلسلے میں شامل نہیں۔
streak =
    { $days ->
        [0] سلسلہ شروع کریں
       *[other] { $days } دن کا سلسلہ
    }
tactics = داؤ پیچ
tactics-about =
    { $retry ->
        [0] آپ کی ریٹنگ { $rating } ہے
       *[other] آپ کی ریٹنگ { $rating } ہے · { $retry } پر دوبارہ کوشش باقی
    }
train-a-theme = کسی ایک داؤ کی مشق
puzzle-rating = ریٹنگ
solved-count = حل شدہ
current-streak = سلسلہ
best-streak = بہترین سلسلہ

course = مات کا کورس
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
past-days-note = پیر سے اتوار تک پہیلیاں مشکل ہوتی جاتی ہیں۔ جو پہیلی اسی دن حل دیکھے بغیر حل ہو، وہ آپ کا سلسلہ بڑھاتی ہے۔
previous-month = پچھلا مہینہ
next-month = اگلا مہینہ
calendar-day = { $day }، { $state }

## Solving

puzzle-coming = بساط بچھ رہی ہے…
puzzle-failed = پہیلی کھل نہیں سکی۔
side-to-move = { $side } کی باری
find-mate =
    { $moves ->
        [one] ایک چال میں مات
       *[other] { $moves } چالوں میں مات
    }
find-best-move = بہترین چال ڈھونڈیں
your-rating = آپ کی ریٹنگ: { $rating }
rating-change = ریٹنگ میں تبدیلی: { $change }
your-move = آپ کی باری
your-move-about = پہلے شہ اور مار والی چالیں دیکھیں۔
right = بالکل ٹھیک
right-about =
    { $left ->
        [0] چلتے رہیں۔
        [1] اب مات دے دیں۔
       *[other] چلتے رہیں: یہاں سے { $left } چالوں میں مات ہے۔
    }
wrong = یہ نہیں
wrong-about = پھر غور کریں، اور دوبارہ چلیں۔
hint-piece = نشان والے خانے کا مہرہ چلیں۔
hint-arrow = تیر والی چال چلیں۔
show-solution = حل
showing = حل
showing-about = دیکھیں، یہ کیسے ہوتا ہے۔
solved = حل ہو گئی: { $idea }
idea-unnamed = بہترین چال
idea-unnamed-about = کوئی اور چال اتنی مضبوط نہ تھی۔
again = دوبارہ
next-puzzle = اگلی پہیلی

# The text that is shared. It must give nothing of the solution away.
daily-share =
    بساط پر روز کی پہیلی، { $day }
    { $aim }: { $squares }{ $streak ->
        [0] { "" }
       *[other] { " " }({ $streak } دن کا سلسلہ)
    }
