run-timed = تین منٹ کی دوڑ
run-streak = پہیلیوں کی سیڑھی
new-best = آپ کا نیا ریکارڈ!
