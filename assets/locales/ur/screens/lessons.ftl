## The path

unit-start = یہاں سے شروع کریں
unit-continue = اگلا قدم
unit-named = باب { $number }: { $title }
unit-numbered = { $number }۔ { $title }
unit-progress = { $all } میں سے { $done } قدم مکمل
unit-all-done = راستہ مکمل ہوا
unit-all-done-about = مزید ستاروں کے لیے سبق دہرائیں، یا آخری مرحلے کی مشق کریں۔
unit-game = { $name } کے ساتھ بازی
unit-game-about = پوری بازی، گھڑی کے بغیر۔ مکمل کرنے پر ایک ستارہ ملے گا، اور بغیر مدد جیتنے پر تین۔
unit-skip = چھوڑ دیں

## An exercise

exercise-place = { $all } میں سے مشق { $number }
exercise-next = اگلی مشق
exercise-finish = مکمل کریں
exercise-wrong = یہ نہیں
exercise-hint-piece = { $square } والا مہرہ چلیں۔
exercise-hint-move = { $from } سے { $to } پر چلیں۔
exercise-par = { $moves ->
        [0] { $par ->
            [one] یہ ایک چال میں ہو جاتا ہے۔
           *[other] یہ { $par } چالوں میں ہو سکتا ہے۔
        }
       *[other] اب تک چالیں: { $moves }۔ یہ { $par } میں ہو سکتا ہے۔
    }
exercise-over-par =
    { $par ->
        [one] یہ ایک چال میں بھی ہو سکتا ہے۔
       *[other] یہ { $par } چالوں میں بھی ہو سکتا ہے۔
    }
exercise-stars = ستارے: { $squares }۔
exercise-all-done = سبق مکمل ہوا
exercise-earned =
    { $stars ->
        [3] بہت خوب۔
        [2] اچھا کیا۔ غلطیاں کم ہوں تو تیسرا ستارہ بھی ملے گا۔
       *[other] آپ نے کر دکھایا۔ اگلی بار آسان لگے گا۔
    }
exercise-onward = اگلا: { $title }
