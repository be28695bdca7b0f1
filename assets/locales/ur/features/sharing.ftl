## Sending a game

send-game = بازی بھیجیں
send-link = لنک کے طور پر
send-link-about = نوٹ سمیت کسی بھی براؤزر میں کھلتا ہے
send-app-link-about = نوٹ سمیت دوست کی بساط میں کھلتا ہے
send-file = فائل کے طور پر
send-file-about = PGN، شطرنج کے ہر پروگرام کے لیے
send-copy-about = پیغام میں پیسٹ کرنے کے لیے
send-no-link = اس بازی میں اتنے نوٹ ہیں کہ لنک میں نہیں سماتے۔
