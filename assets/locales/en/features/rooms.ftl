## The way in

friend-about = Create a room and send its link. Your friend needs no app and no account.
nearby = Play nearby
nearby-about = On one Wi-Fi or hotspot, with no internet
nearby-no-network = This device is not on the Wi-Fi or hotspot that a room nearby needs. Connect, and try again.
nearby-failed = This device cannot play nearby: { $cause }
server = Server
server-label = Server address
server-hint = chess.example.org
server-about = You need one only to play strangers. If one is set, your rooms are kept there too.
server-bad-scheme = The address must start with https:// or http://.
server-bad-host = That is not an address. One looks like chess.example.org.
server-bad-port = The port, after the colon, must be a number from 1 to 65535.
server-bad-path = Give only the server’s name, with nothing after a slash.
join-no-code = A room code is six letters. Check it, or paste the whole invite.
join-bad-link = That link is damaged. Ask your friend to send it again.
join-no-server = No room was found with that code. Check each letter, paste the whole invite link, or add your friend’s server below.
join-unreachable-local = { $server } cannot be reached. Are you both on the same Wi-Fi or hotspot?
join-not-nearby = No room nearby has that code. Are you on your friend’s Wi-Fi or hotspot, and is their room on screen? You can also scan its QR code.
join-nearby-needs-link = That code is for a room nearby. Scan its QR code, or type the address under it into your browser.
join-unknown = No room has that code. Check it with your friend.
join-expired = That room has expired or was closed. Ask for a new invite, or create a room yourself.
join-full = That room is full.
join-too-many-rooms = No more rooms can be created here just now.
join-too-many-codes = Too many wrong codes were tried from your network. Wait a minute, and try again.

## The lobby

room = Room
room-named = Room { $code }
room-entering = Opening the room…
room-back = Back to room
room-your-move = Your move
room-call-arrived = { $name } is in your room
room-call-waiting = { $name } is waiting for you
room-call-ended = Your game { $game } has ended
room-gone = Your room has expired or was closed.
room-go = Go to room
room-closed = { $name } left the room.

## The game

accept = Accept
decline = Decline
room-draw-declined = Your draw offer was declined.
room-takeback-declined = Your takeback was declined.
room-rematch-declined = The rematch was declined.
room-too-fast = That was too quick. Wait a moment, and try again.
room-stale = The room changed just before that arrived.
room-worn-out = This room has had all the games that it can hold. Create a new one.
room-not-allowed = That cannot be done now.

## Chat

chat = Chat
chat-too-long = That message is too long.

## In a room

room-needs-identity = A banned player cannot do that here, and a rated game needs two different players.
room-unwelcome = You cannot enter that room.
room-no-consent = Typed chat is off until both players allow it.
abort = Abort
aborted = Game aborted
result-rating = { $speed } rating

## A static site

join-site = No room here has that code. Check each letter, or paste the whole invite link.

## With no server

join-no-connection = There is no connection to friends far away. Check your internet, and try again.
join-seat-taken = Someone has that room’s seat already. To watch, ask for its link.
join-rival-codes = That code leads to more than one room. Ask your friend for the link.
join-not-found = That room was not found. Check the invite, or ask your friend to open Bisaat and try again.

## Games over days

room-not-sent = Your move has not gone
room-their-move = Their move
room-waits-for-you = Waiting for you
room-result-waits = See the result
room-time-left = { $time } left
rooms-too-many = You are in { $most } rooms, which is the most. Leave one first.
more-games = More games

## Friends

friends = Friends
friend-challenge = Challenge { $name }
friend-challenges = { $name } challenges you
friend-see = See
