## The ways in

insights = کھیل کا حال
insights-about = آپ کی کمزوریاں، خوبیاں اور پیش رفت
costs-most = آپ کو کیا مہنگا پڑتا ہے
insights-first = اپنی ہی بازیوں سے جانیں
insights-ready = آپ کی بازیوں کا جائزہ ہو گیا۔ نتیجہ دیکھیں۔
batch-running = { $all } میں سے { $done } کا جائزہ ہو گیا
games-reading = آپ کی بازیاں پڑھی جا رہی ہیں…
game-count =
    { $games ->
        [one] ایک بازی
       *[other] { $games } بازیاں
    }
