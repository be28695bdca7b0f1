## Finding a game

search-bar = Looking for a { $clock } game…
search-elsewhere = This search has stopped, since you began another in a different tab or window.
search-cancel = Cancel search

## Troubles

online-no-server = No server is set, and strangers meet through one. Add its address below.
online-insecure = Playing online takes a server with https, and { $server } has none.
online-no-network = This device is offline. Connect to the internet to play online.
online-in-game = Finish the game that you are playing first.
online-signed-out = The server no longer knows this device: your name was moved to another, or deleted. A recovery code brings it back.
online-unknown-player = That player is no longer on this server.
online-banned = This server has banned you from playing strangers. You can still play friends and bots.
online-must-wait = You left several games unfinished, so there is a short wait before the next.
online-too-many-blocked = Your list of blocked players is full. Unblock someone first.
online-too-fast = That was tried too often. Wait a few minutes, and try again.

## Ranks

profile = Profile

## Identity

name-length = A name has { $least } to { $most } characters.
name-characters = Use letters of one alphabet. Digits, spaces, dashes and underscores are fine too.
name-not-allowed = That name is not allowed. Leave out rude words, titles and roles such as “admin”.
name-taken = Someone has that name, or one that looks like it. Try another.
rename = Change name
code = Recovery code
recover = Use a recovery code
recover-wrong = No player has that code. Check it letter by letter.
online-recovered = Welcome back, { $name }.
erase = Delete my data
online-deleted = Your data was deleted from the server.
online-not-held = This device no longer holds that player: they were moved to another, or deleted already. If they were moved, delete them on that device.

## Other people

conduct = Block or report
conduct-nameless = a guest
block = Block
blocked = Blocked players
unblock = Unblock
online-blocked = Blocked. You will not hear from them again.
online-reported = Reported. Thank you.
online-site = Strangers meet through a server, and this site has none.
