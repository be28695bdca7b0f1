## Settings

preview = بساط اور مہروں کا نمونہ
board-theme = بساط
board-paper = کاغذ قلم
board-wood = لکڑی
board-cobalt = لاجوردی
board-mughal = مغل کاشی
pieces-staunton = اسٹانٹن
pieces-riso = ریزو چھاپ
appearance-system = خودکار
appearance-light = روشن
appearance-dark = تاریک
language-system = خودکار
sight-and-sound = منظر، آواز اور لمس
move-hints = جائز چالوں کے نشان
move-hints-about = نقطے بتاتے ہیں کہ مہرہ کہاں جا سکتا ہے
haptics-about = ہر چال محسوس کریں
auto-queen = خود بخود وزیر
auto-queen-about = پیادہ پوچھے بغیر وزیر بن جائے
premoves-about = حریف کی باری میں ہی اپنی چال چن لیں
confirm-resign = ہار ماننے سے پہلے پوچھیں
evaluation-bar-about = کمپیوٹر سے کھیلتے ہوئے دیکھیں کون آگے ہے۔ یہ مدد شمار ہوتی ہے۔
draws-by-claim = دعوے پر برابری
draws-by-claim-about = نئی بازیاں تکرار اور پچاس چالوں پر صرف دعوے سے برابر ہوں
your-data = آپ کا ڈیٹا

## The opponents

remarks-about = کبھی کبھار ایک دوستانہ بات
