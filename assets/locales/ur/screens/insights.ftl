## Reviewing them all

insights-none = ابھی کچھ کہنے کو نہیں
insights-none-about = دس بازیاں کھیلیں یا کسی اور سائٹ سے اپنی بازیاں لائیں، پھر میں بتاؤں گا کہ کس چیز پر محنت کرنی ہے۔
insights-unclaimed = ان میں آپ کون ہیں؟ اپنی کوئی بازی کھولیں اور اس کے خلاصے میں بتا دیں۔
insights-all = آپ کی سب بازیاں
period-days =
    { $days ->
        [365] ایک سال
       *[other] { $days } دن
    }
batch-offer =
    { $games ->
        [one] ایک بازی کا جائزہ باقی ہے
       *[other] { $games } بازیوں کا جائزہ باقی ہے
    }
batch-offer-about = ہر بازی میں چند سیکنڈ اور کچھ بیٹری لگتی ہے۔ جائزہ بساط کھلی ہو تو چلتا ہے، اور آپ کھیلیں تو رک جاتا ہے۔
batch-all =
    { $games ->
        [one] جائزہ لیں
       *[other] سب { $games } کا جائزہ لیں
    }
batch-latest = تازہ { $games } کا جائزہ لیں
batch-paused = { $all } میں سے { $done } پر وقفہ

## Findings

costs-unknown =
    { $games ->
        [one] ایک اور بازی کا جائزہ ہو جائے تو میں عادت اور اتفاق میں فرق کر سکوں گا۔
       *[other] مزید { $games } بازیوں کا جائزہ ہو جائے تو میں عادت اور اتفاق میں فرق کر سکوں گا۔
    }
costs-nothing = ان { $games } بازیوں میں کوئی ایک غلطی بار بار نہیں ہوئی۔
weakness = یہ { $all } میں سے { $games } بازیوں میں ہوا، اور اس سے فی بازی جیت کا امکان { $cost } گھٹتا ہے۔
weakness-more = آپ سے یہ { $rating } ریٹنگ والوں سے { $times } گنا زیادہ ہوتا ہے، اور اس سے فی بازی جیت کا امکان { $cost } گھٹتا ہے۔
weakness-less = آپ سے یہ { $rating } ریٹنگ والوں سے کم ہوتا ہے، پھر بھی اس سے فی بازی جیت کا امکان { $cost } گھٹتا ہے۔
practise-own = مشق کریں
practise-theme = پہیلیاں
strength = آپ کی خوبی
strength-seldom-title = ایک غلطی جو آپ کم کرتے ہیں
strength-seldom = { $mistake }: { $rating } ریٹنگ والوں سے واضح طور پر کم۔
strength-converts = جن { $all } بازیوں میں آپ جیت رہے تھے، ان میں سے { $count } جیتیں۔
strength-saves = جن { $all } بازیوں میں آپ ہار رہے تھے، ان میں سے { $count } بچا لیں۔
strength-steady = بازی کے اس حصے میں آپ کی { $share } چالیں درست ہوتی ہیں۔

## Charts

chart-rating = ریٹنگ
chart-rating-about = { $games } بازیوں میں { $first } سے { $last } تک۔
accuracy-unknown =
    { $games ->
        [one] اوسط { $mean }۔ ایک اور بازی سے رخ کا پتا چلے گا۔
       *[other] اوسط { $mean }۔ مزید { $games } بازیوں سے رخ کا پتا چلے گا۔
    }
accuracy-level = اوسط { $mean }، کوئی واضح تبدیلی نہیں۔
accuracy-up = آپ بہتر ہو رہے ہیں: پہلے کی بازیوں میں { $first }، بعد کی میں { $last }۔
accuracy-down = کمی آئی ہے: پہلے کی بازیوں میں { $first }، بعد کی میں { $last }۔
chart-phases = کتنی چالیں غلط ہوتی ہیں
phase-opening = آغاز
phase-middlegame = وسط
phase-ending = اختتام
phase-needed =
    { $moves ->
        [one] ایک اور چال درکار
       *[other] مزید { $moves } چالیں درکار
    }
chart-outcomes = جیتی اور ہاری ہوئی پوزیشنیں
converting = جیتی بازی جیتنا
saving = ہاری بازی بچانا
outcome-needed =
    { $games ->
        [one] ایک اور درکار
       *[other] مزید { $games } درکار
    }
so-many-of = { $all } میں سے { $count }
chart-peers = Lichess پر { $rating } ریٹنگ والے
chart-mark = نشان { $share } پر ہے۔
chart-clock = آپ کی غلطیاں اور گھڑی
clock-trouble = وقت کی تنگی میں
clock-haste = جلد بازی میں
chart-clock-key = آپ کی کل چالوں میں ایسی چالوں کا حصہ
clock-needed =
    { $mistakes ->
        [one] ابھی کہنا مشکل ہے: گھڑی والی بازی کی ایک اور غلطی درکار ہے۔
       *[other] ابھی کہنا مشکل ہے: گھڑی والی بازیوں کی مزید { $mistakes } غلطیاں درکار ہیں۔
    }
