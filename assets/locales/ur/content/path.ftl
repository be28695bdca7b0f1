# The units, lessons and small games in assets/lessons/path.txt.

## Meet the pieces

path-unit-pieces = مہروں سے ملیں
path-unit-pieces-about = ہر مہرہ کیسے چلتا اور مارتا ہے
path-game-pawns = صرف پیادے
path-game-pawns-about = پیادہ پار جا کر وزیر بنتا ہے۔ اس کے بادشاہ پر حملہ ہو اور بچنے کا راستہ نہ ہو تو آپ جیت گئے۔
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

## Check and checkmate

path-unit-check = شہ اور مات
path-unit-check-about = بادشاہ پر حملہ کریں، اپنا بچائیں اور بازی جیتیں
path-game-whole-army = پوری فوج
path-game-whole-army-about = آپ کے پاس پوری فوج ہے، بلال کے پاس بادشاہ اور چار پیادے۔ مہرے نکالیں اور مات دیں۔
path-lesson-check = شہ!
path-lesson-escape = شہ سے ہٹیں
path-lesson-block = شہ روکیں
path-lesson-capture-checker = حملہ آور کو ماریں
path-lesson-checkmate = شہ مات
path-lesson-mate-in-one = ایک چال میں مات
path-lesson-stop-mate = مات سے بچیں

## The last rules

path-unit-special-moves = باقی قاعدے
path-unit-special-moves-about = قلعہ بندی، ترقی، آں پاساں اور زچ
path-game-rooks-and-pawns = رخ اور پیادے
path-game-rooks-and-pawns-about = قلعہ بندی کریں، رخوں کے لیے راستہ کھولیں اور پیادے کو ترقی دیں۔ زچ سے ہوشیار رہیں۔
path-lesson-castling = قلعہ بندی
path-lesson-castling-rules = قلعہ بندی کی شرطیں
path-lesson-promotion = پیادے کی ترقی
path-lesson-en-passant = آں پاساں
path-lesson-stalemate = زچ

## A good start

path-unit-opening = اچھا آغاز
path-unit-opening-about = وہ عادتیں جو آغاز میں کام آتی ہیں
path-game-head-start = پہل آپ کی
path-game-head-start-about = مرکز آپ کا ہے، تین مہرے باہر ہیں اور قلعہ بندی ہو چکی ہے۔ عائشہ کے سنبھلنے سے پہلے وار کریں۔
path-lesson-centre = مرکز لیں
path-lesson-develop = مہرے نکالیں
path-lesson-castle-early = بادشاہ کی حفاظت
path-lesson-threats = خطرہ کیا ہے؟
path-lesson-early-queen = جلد باز وزیر
path-lesson-scholars-mate = چار چالوں کی مات

## First tactics

path-unit-tactics = پہلے داؤ
path-unit-tactics-about = دوہرا وار، بندش، سیخ اور چھپا وار
path-game-knights = گھوڑے اور پیادے
path-game-knights-about = دونوں کے پاس دو دو گھوڑے۔ ہر چال پر دوہرا وار ڈھونڈیں، اپنا بھی اور عائشہ کا بھی۔
path-lesson-fork = گھوڑے کا دوہرا وار
path-lesson-pawn-fork = پیادے کا دوہرا وار
path-lesson-double-attack = دو نشانے
path-lesson-pin = بندش
path-lesson-pinned-piece = بندھے مہرے پر حملہ
path-lesson-skewer = سیخ
path-lesson-discovered-attack = چھپا وار

## Opening traps

path-unit-traps = آغاز کے جال
path-unit-traps-about = مشہور جال بچھائیں، اور ان سے بچیں بھی
path-game-knight-odds = ایک گھوڑے کی برتری
path-game-knight-odds-about = حمزہ کا ایک گھوڑا کم ہے۔ مہرے نکالیں، قلعہ بندی کریں اور جال سے بچیں، برتری رنگ لائے گی۔
path-lesson-fools-mate = کھلی ترچھی راہ
path-lesson-weakest-square = سب سے کمزور خانہ
path-lesson-legals-mate = ٹوٹتی بندش
path-lesson-poisoned-pawns = زہریلے پیادے
path-lesson-sidestep = جال سے بچیں

## Mating patterns

path-unit-mates = مات کے نقشے
path-unit-mates-about = وہ ماتیں جو بار بار سامنے آتی ہیں
path-game-rook-odds = ایک رخ کی برتری
path-game-rook-odds-about = زارا کا ایک رخ کم ہے۔ سب مہرے اس کے بادشاہ کی طرف لائیں، اور مات کا نقشہ ڈھونڈیں۔
path-lesson-back-rank = پچھلی قطار
path-lesson-ladder = سیڑھی مات
path-lesson-queen-mates = وزیر اور ساتھی
path-lesson-smothered-mate = گھٹن مات
path-lesson-rook-and-knight = رخ اور گھوڑا
path-lesson-bishop-mates = فیل کی ماتیں

## Combinations

path-unit-combinations = گہرے داؤ
path-unit-combinations-about = مجبور کرنے والی چالیں، جن سے داؤ بنتا ہے
path-game-open-board = کھلی بساط
path-game-open-board-about = مرکز کے پیادے نہیں، سو ہر راہ کھلی ہے۔ شہ، مار اور دھمکی والی چالیں دیکھیں۔
path-lesson-double-check = دوہری شہ
path-lesson-remove-defender = محافظ کا خاتمہ
path-lesson-deflection = پہرا ہٹانا
path-lesson-attraction = چارہ ڈالنا
path-lesson-trapped-piece = مہرہ پھنسائیں
path-lesson-in-between = بیچ کی چال
path-lesson-perpetual-check = لگاتار شہ

## Trades and pawns

path-unit-pawns = تبادلے اور پیادے
path-unit-pawns-about = تبادلے گنیں، اور پیادے کو وزیر بنائیں
path-game-extra-pawns = دو پیادوں کی برتری
path-game-extra-pawns-about = صرف بادشاہ اور پیادے بچے ہیں۔ بادشاہ آگے لائیں، آزاد پیادہ بنائیں اور اسے پار پہنچائیں۔
path-lesson-counting = مارنے سے پہلے گنیں
path-lesson-trading = تبادلہ کب کریں
path-lesson-passed-pawn = آزاد پیادے
path-lesson-pawn-race = پیادوں کی دوڑ
path-lesson-breakthrough = دیوار توڑیں
path-lesson-weak-pawns = کمزور پیادے

## Making plans

path-unit-plans = منصوبے بنائیں
path-unit-plans-about = جب کوئی داؤ نہ ہو تو کیا کریں
path-game-good-knight = بہتر مہرہ
path-game-good-knight-about = آپ کے گھوڑے کے پاس مورچہ ہے، اور ثنا کا فیل اپنے پیادوں میں پھنسا ہے۔ اس سے فائدہ اٹھائیں۔
path-lesson-open-file = کھلے کالم
path-lesson-seventh-rank = ساتویں قطار
path-lesson-outpost = مورچے
path-lesson-active-king = لڑاکا بادشاہ
path-lesson-king-attack = بادشاہ پر چڑھائی
