## Accounts on other sites

accounts-site = سائٹ
accounts-name = صارف نام
accounts-about = پاس ورڈ کی ضرورت نہیں۔ کئی صارف نام ہوں تو ان کے بیچ جگہ چھوڑیں۔
accounts-not-a-name = ”{ $text }“ صارف نام نہیں۔ اس میں صرف انگریزی حروف، ہندسے، - اور _ ہوتے ہیں۔
accounts-too-many = بساط زیادہ سے زیادہ { $most } اکاؤنٹ رکھتی ہے۔ پہلے کوئی ایک ہٹائیں۔
accounts-yours = اکاؤنٹ
accounts-fetched = { $date } کو منگوائیں
accounts-unfinished = کچھ باقی ہیں
accounts-remove = { $site } کا { $name } ہٹائیں۔ اس کی بازیاں رہیں گی۔
accounts-automatic = خود بخود منگوائیں
accounts-automatic-about = جب آپ بساط کھولیں
accounts-names = آپ کے نام
accounts-see-games = بازیاں دیکھیں
