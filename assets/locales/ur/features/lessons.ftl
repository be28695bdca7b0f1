stars = تین میں سے { $count } ستارے
square-star = { $square }، ستارہ
