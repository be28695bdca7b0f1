## Sending a game

send-game = Send game
send-link = As a link
send-link-about = Opens in any browser, notes and all
send-app-link-about = Opens in your friend’s Bisaat, notes and all
send-file = As a file
send-file-about = PGN, for any chess program
send-copy-about = To paste into a message
send-no-link = This game has too many notes to fit in a link.
