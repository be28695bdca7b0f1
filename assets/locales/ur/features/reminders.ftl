## The setting

reminders = یاد دہانی
remind-me = روز یاد دلائیں
remind-me-about = آج کی پہیلی اور دہرانے والی غلطیاں، اگر ابھی باقی ہوں
reminders-blocked = آپ کا فون انہیں روک رہا ہے۔ فون کی ترتیبات میں بساط کو اطلاعات کی اجازت دیں۔
reminder-time = دن کا وقت
reminder-hour = { $hour }:00

## What they say

reminder-daily = آج کی پہیلی آپ کی منتظر ہے۔
reminder-both = آج کی پہیلی آپ کی منتظر ہے، اور { $due ->
        [one] ایک غلطی دہرانی ہے
       *[other] { $due } غلطیاں دہرانی ہیں
    }۔

## Games over days

warn-me = وقت ختم ہونے سے پہلے خبردار کریں
warn-me-about = ان بازیوں میں جن میں ہر چال کے لیے دن ہوتے ہیں
reminder-your-move = دوست کے ساتھ ایک بازی میں آپ کا وقت ختم ہو رہا ہے۔
reminder-game = دوست کے ساتھ آپ کی بازی
reminder-may-be-your-move = دوست نے چال چل دی ہو تو آپ کا وقت ختم ہو رہا ہے۔ ایک نظر دیکھ لیں۔
