squares-side =
    { $best ->
        [0] { $side } کی طرف سے
       *[other] { $side } کی طرف سے · آپ کا ریکارڈ: { $best }
    }
squares-title = ہر خانے کا ایک نام ہے
squares-about = پہلے اس کا حرف، پھر اس کا عدد۔ سفید بادشاہ e1 سے شروع کرتا ہے۔
squares-ready = جس خانے کا نام آئے، اسے چھوئیں
squares-find = ڈھونڈیں
squares-practise = مشق
squares-race = { $seconds } سیکنڈ کی دوڑ
squares-stop = روکیں
squares-found = خانے ملے: { $count }
squares-found-of = { $all } میں سے { $count } ملے
squares-wrong = یہ { $square } ہے
squares-time = وقت ختم
squares-practised = اب دوڑ آزمائیں، جس میں حروف چھپے ہوتے ہیں۔
