endgames = آخری مرحلہ
