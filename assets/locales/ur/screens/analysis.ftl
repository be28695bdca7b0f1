## The analysis board

engine-on = انجن چالو
engine-off = انجن بند
engine-resting = انجن بند ہے۔
position-checkmate = شہ مات۔
position-stalemate = زچ۔
play-on-two = یہاں سے دو کھلاڑی کھیلیں
copy-fen = FEN کاپی کریں
set-up-title = پوزیشن بنائیں
piece-name = { $side } { $role }
whose-move = کس کی باری
clear-board = بساط خالی کریں
castling-rights = قلعہ بندی کا حق
kingside-of = { $side }، بادشاہ کی طرف
queenside-of = { $side }، وزیر کی طرف
paste-fen = FEN پیسٹ کریں
illegal-position = یہ پوزیشن جائز نہیں: { $cause }۔
new-board = نئی بساط
find-position = اسے میری بازیوں میں ڈھونڈیں
share-picture = تصویر بنا کر شیئر کریں
picture-failed = تصویر نہیں بن سکی
more-moves = مزید چالیں

## Notes

note-at-start = پہلی چال سے پہلے
note-lead = چال سے پہلے کا تبصرہ
marks-of-move = چال
marks-of-position = پوزیشن
mark-meaning =
    { $mark ->
        [1] اچھی چال
        [2] غلطی
        [3] شاندار چال
        [4] فاش غلطی
        [5] دلچسپ چال
        [6] مشکوک چال
        [10] برابر
        [13] غیر واضح
        [14] سفید ذرا بہتر ہے
        [15] سیاہ ذرا بہتر ہے
        [16] سفید بہتر ہے
        [17] سیاہ بہتر ہے
        [18] سفید جیت رہا ہے
        [19] سیاہ جیت رہا ہے
       *[other] { "" }
    }
line-promote = یہ سلسلہ اوپر لائیں
line-make-main = اسے اصل سلسلہ بنائیں

## Drawing

arrows-about = کھینچیں یا چھوئیں
ink-name =
    { $ink ->
        [red] سرخ
        [blue] نیلا
        [yellow] پیلا
       *[green] سبز
    }
