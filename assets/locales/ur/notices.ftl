## Stored data. $subject is one of those below, each in the oblique form.

subject-game = آپ کی بازی
subject-settings = آپ کی ترتیبات
subject-stats = آپ کے ریکارڈ
subject-puzzles = پہیلیوں میں آپ کی پیش رفت
subject-identity = آپ کے آن لائن نام
notice-restored = { $subject } کی محفوظ نقل خراب تھی، اس لیے بیک اپ استعمال ہو رہا ہے۔ خراب نقل الگ رکھ دی گئی ہے۔
notice-lost = { $subject } کی محفوظ نقل خراب تھی، اور کوئی درست بیک اپ نہیں ملا۔ خراب نقل الگ رکھ دی گئی ہے۔
notice-newer = { $subject } کو بساط کے کسی نئے ورژن نے محفوظ کیا تھا۔ وہ نقل جوں کی توں ہے، اور اپ ڈیٹ کرنے تک تبدیلیاں محفوظ نہیں ہوں گی۔
notice-unreadable = آپ کا محفوظ ڈیٹا پڑھا نہیں جا سکا ({ $cause })۔ آپ کھیل سکتے ہیں، مگر کچھ محفوظ نہیں ہوگا۔
notice-save-failed = محفوظ نہیں ہو سکا ({ $cause })۔ کھیلتے رہیں، ایپ دوبارہ کوشش کرے گی۔

## Games

notice-engine-failed = انجن رک گیا ({ $cause })۔ آپ کی بازی محفوظ ہے۔
notice-engine-late = انجن کا انتظار ہے۔ اس دوران حریف کا وقت نہیں کٹے گا۔
notice-ended-before = وہ بازی دوسری جگہ پہلے ختم ہو چکی تھی، اور وہی نتیجہ قائم ہے۔
notice-draw-too-early = { $name } کو برابری منظور نہیں: ابھی تو بازی شروع ہوئی ہے۔
notice-draw-better = { $name } کو اپنی پوزیشن پسند ہے، بازی جاری رہے گی۔
notice-game-unreadable = یہ بازی کھل نہیں سکی ({ $cause })۔ اسے جوں کا توں رہنے دیا گیا ہے۔
notice-games-left-out = فائل مکمل نہیں۔ جو بازیاں پڑھی نہ جا سکیں اور شامل نہیں: { $games }۔
notice-delete-failed = بازی حذف نہیں ہو سکی ({ $cause })۔

## Copying, links and files

notice-copied = کاپی ہو گیا
notice-copy-failed = کاپی یا شیئر نہیں ہو سکا ({ $cause })۔
notice-unknown-link = یہ لنک بساط کے اس ورژن میں نہیں کھلتا۔
notice-language-missing = یہ زبان ڈاؤن لوڈ نہیں ہو سکی۔ انٹرنیٹ سے جڑ کر اسے دوبارہ چنیں۔
notice-exported = فائل محفوظ ہو گئی
notice-export-failed = برآمد نہیں ہو سکی ({ $cause })۔
notice-export-too-large = آپ کی بازیاں 64 میگا بائٹ کے ایک بیک اپ میں نہیں سماتیں۔ انہیں ”بازیاں“ میں جا کر PGN میں برآمد کریں۔
notice-left-out = فائل مکمل نہیں۔ { $subject } کی محفوظ نقل پڑھی نہ جا سکی، اس لیے شامل نہیں۔
notice-checking = فائل کی جانچ جاری ہے…
notice-importing = درآمد جاری ہے… ایپ کھلی رکھیں۔
notice-imported = آپ کا ڈیٹا درآمد ہو گیا
notice-import-cut-off = درآمد پوری ہونے سے پہلے رک گئی۔ باقی کے لیے وہی دوبارہ درآمد کریں: کچھ دہرا نہیں ہوگا۔
import-unreadable = یہ فائل پڑھی نہیں جا سکی ({ $cause })۔ کچھ نہیں بدلا گیا۔
import-not-ours = یہ بساط سے برآمد کی ہوئی فائل نہیں۔ کچھ نہیں بدلا گیا۔
import-newer = یہ فائل بساط کے نئے ورژن کی ہے۔ اسے درآمد کرنے کے لیے ایپ اپ ڈیٹ کریں۔ کچھ نہیں بدلا گیا۔
import-damaged = یہ فائل خراب ہے ({ $cause })۔ کچھ نہیں بدلا گیا۔

## After a crash

crash-title = کچھ گڑبڑ ہو گئی
crash-about = خرابی بساط میں تھی، آپ کی کوئی غلطی نہیں۔ آپ کی بازیاں محفوظ ہیں۔ اگر دوبارہ ایسا ہو تو پہلی اسکرین پر جائیں۔
crash-restart = جاری رکھیں
crash-home = پہلی اسکرین پر جائیں
