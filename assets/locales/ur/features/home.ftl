## Home

vs-computer-about = آٹھ حریف
two-players-about = اسی ڈیوائس پر

## The way in

play-a-friend-about = لنک، کوڈ یا وائی فائی سے
by-link-or-code = لنک یا کوڈ سے

## Finding a game

play-online-about = کسی سے بھی، ریٹنگ پر
needs-a-server = سرور درکار ہے
