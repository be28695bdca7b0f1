## Home

learn = سیکھیں

## The board

chapter-board = بساط
chapter-board-about = کھیل کا مقصد، مہرے لگانا اور چالیں لکھنا

## The pieces

chapter-pieces = مہرے
chapter-pieces-about = ہر مہرہ خود چل کر دیکھیں

## Special moves

chapter-special-moves = خاص چالیں
chapter-special-moves-about = قلعہ بندی، آں پاساں اور پیادے کی ترقی

## How games end

chapter-endings = بازی کا انجام
chapter-endings-about = شہ، مات اور برابری کی ہر صورت

## Opening habits

chapter-opening = اچھا آغاز
chapter-opening-about = پہلی چالوں کے چار اصول

## Strategy

chapter-strategy = اچھا کھیل
chapter-strategy-about = خطرے، تبادلے اور آخری مرحلہ
reference = رہنما کتاب
