## Home

vs-computer-about = Eight opponents
two-players-about = On this device

## The way in

play-a-friend-about = By link, code or Wi-Fi
by-link-or-code = By link or code

## Finding a game

play-online-about = Rated, with anyone
needs-a-server = Needs a server
