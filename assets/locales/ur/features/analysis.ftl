## The analysis board

analysis = تجزیہ
this-position = یہ پوزیشن
play-on-computer = یہاں سے کمپیوٹر کے ساتھ کھیلیں
set-up = مہرے لگائیں
eraser = مٹائیں
fen = FEN
analysis-about = انجن کے ساتھ کوئی بھی پوزیشن آزمائیں
undo = واپس لیں

## Notes

note = نوٹ
note-saved = نوٹ لکھتے ہی محفوظ ہو جاتے ہیں
note-comment = تبصرہ
line-delete = یہاں سے آگے حذف کریں

## Drawing

arrows = تیر
inks = رنگ
