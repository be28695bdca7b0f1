# The units, lessons and small games in assets/lessons/path.txt.

## Meet the pieces

path-unit-pieces = مہروں سے ملیں
path-unit-pieces-about = ہر مہرہ کیسے چلتا اور مارتا ہے
path-game-pawns = صرف پیادے
path-game-pawns-about = بس بادشاہ اور پیادے۔ پیادے کو پار لے جا کر وزیر بنائیں، اور بادشاہ کو گھیر لیں۔
path-lesson-rook = رخ
path-lesson-bishop = فیل
path-lesson-queen = وزیر
path-lesson-king = بادشاہ
path-lesson-knight = گھوڑا
path-lesson-pawn = پیادہ

## Take and keep

path-unit-capturing = ماریں اور بچائیں
path-unit-capturing-about = حریف کے مہرے جیتیں، اپنے سنبھالیں
path-game-queen-odds = ایک وزیر کی برتری
path-game-queen-odds-about = بلال وزیر کے بغیر کھیلے گا۔ جو مہرہ وہ کھلا چھوڑے، مار لیں، اور اپنے مہرے بچا کر رکھیں۔
path-lesson-guards = پہرے سے ہوشیار
path-lesson-free-pieces = بے زور مہرے
path-lesson-values = مہروں کی قیمت
path-lesson-attack = حملہ کریں
path-lesson-rescue = خطرے سے نکلیں
path-lesson-protect = زور دیں
