stars = { $count } of 3 stars
square-star = { $square }, a star
