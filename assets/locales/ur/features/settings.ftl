## Settings

appearance = رنگ روپ
language = زبان
coordinates = خانوں کے نام
sounds = آوازیں
haptics = تھرتھراہٹ
playing = کھیل
premoves = پیشگی چال
auto-flip-about = دو کھلاڑی ہوں تو بساط باری والے کی طرف گھومے
evaluation-bar = برتری کی پٹی

## Copying, links and files

notice-language-missing = یہ زبان ڈاؤن لوڈ نہیں ہو سکی۔ انٹرنیٹ سے جڑ کر اسے دوبارہ چنیں۔

## Before a game

seating-auto-flip = گھومتی بساط
seating-auto-flip-about = فون ایک دوسرے کو دیتے جائیں۔ جس کی باری ہو، بساط اسی کی طرف گھوم جاتی ہے۔
seating-tabletop = آمنے سامنے
seating-tabletop-about = فون بیچ میں رکھ لیں۔ ہر کھلاڑی کی اپنی گھڑی اور اپنے بٹن ہیں۔
seating-fixed = ساتھ ساتھ
seating-fixed-about = برابر میں بیٹھیں۔ کچھ نہیں گھومتا۔

## The opponents

remarks = حریفوں کے جملے

## Ranks

profile-settings-about = آپ کا نام، بحالی کوڈ، اور انہیں حذف کرنا
