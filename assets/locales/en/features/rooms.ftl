## The way in

friend-about = Create a room and send its link. Your friend needs no app and no account.
create-room = Create room
nearby = Play nearby
nearby-about = On one Wi-Fi or hotspot, with no internet
nearby-no-network = This device is not on the Wi-Fi or hotspot that a room nearby needs. Connect, and try again.
nearby-failed = This device cannot play nearby: { $cause }
your-name-hint = Your name, if you like
join-title = Got an invite?
join-label = Room code or invite
join-hint = Type a code, or paste a link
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
join-no-server = That code is for a room on a server. Paste the whole invite link, or add that server below.
join-unreachable-local = { $server } cannot be reached. Are you both on the same Wi-Fi or hotspot?
join-not-nearby = No room nearby has that code. Are you on your friend’s Wi-Fi or hotspot, and is their room on screen? You can also scan its QR code.
join-nearby-needs-link = That code is for a room nearby. Scan its QR code, or type the address under it into your browser.
join-unknown = No room has that code. Check it with your friend.
join-expired = That room has expired or was closed. Ask for a new invite, or create a room yourself.
join-full = That room is full.
join-too-many-rooms = No more rooms can be created here just now.
join-too-many-codes = Too many wrong codes were tried from your network. Wait a minute, and try again.

## Inviting

room-code = Room code
invite-about = Send the link, or let your friend scan this.
invite-nearby = Your friend joins this Wi-Fi or hotspot, and scans this or types the code in their app.
invite-local = This link works only on your own network. A friend far away cannot open it.
invite-this-device = This link works only on this device. A friend cannot open it on theirs.
invite-qr = A QR code of the room’s link
invite-whatsapp = Share on WhatsApp
invite-message =
    Play chess with me on Bisaat: { $link }
    Room code: { $code }
copy-link = Copy link
open-in-app = Open in app
have-the-app = Already have Bisaat?
get-the-app = Get the app

## The lobby

room = Room
room-invited = A game of chess
room-named = Room { $code }
room-entering = Opening the room…
room-move-waits = No connection. Your move has not gone yet. Reconnecting…
room-back = Back to room
room-your-move = Your move
room-call-arrived = { $name } is in your room
room-call-waiting = { $name } is waiting for you
room-call-ended = The game in your room has ended
room-gone = Your room has expired or was closed.
room-go = Go to room
room-empty-seat = Empty seat
room-online = Online
room-is-ready = Ready
room-swap = Swap colours
room-no-clock = No clock. Take minutes or weeks.
room-meanwhile-about = You will be told when someone arrives
room-waiting = Waiting for your friend…
room-guest-ready = { $name } is ready.
room-guest-not-ready = { $name } has yet to tap Ready.
room-host-away = { $name } is away, and will see you here on coming back.
room-host-to-start = { $name } will start the game.
room-get-ready = Happy with the colours and the clock?
room-will-watch = Both seats are taken. You can watch and chat.
room-seat-passes = { $name } is away. Unless they are back soon, the seat passes on.
room-free-seat = Free the seat
room-clock-runs = The clock runs while you are away.
room-public-title = Make this room public?
room-public-warning = Anyone can join or watch. Online names replace the names typed here, and typed chat needs consent. Both stay so even if you turn Public off.
room-public-yes = Make public
room-new-link-title = Get a new link?
room-new-link-about = A guest with no online name can come back by this link. A new link opens a new room, and closes this one.
room-new-link = New link
room-closed = { $name } left the room.
room-another = Create another room
room-ready = Ready
room-unready = Not ready
room-start = Start

## The game

room-score = { $first } { $points } – { $against } { $second }
room-score-watched = { $first }: { $points } · { $second }: { $against }
room-menu-about = Anyone with the link can watch.
room-next-clock = Next game’s clock
room-terms-title = Play on these terms?
room-terms-about = Your side: { $side }
room-terms-name = You will get an online name, which anyone can see.
room-first-move = First move
room-ask-seat = Ask for seat
room-seat-sent = You have asked { $name } for the seat
room-seat-asked = { $name } asks for the seat
room-give-seat = Give seat
room-dropped = { $name } is offline.
room-countdown = { $name } is offline. You can claim the game when the wait ends.
room-still-away = { $name } is still offline. Keep waiting, or end it.
room-claim = Claim win
accept = Accept
decline = Decline
withdraw = Withdraw
room-takeback-asked = { $name } asks to take back a move
room-rematch-asked = { $name } wants a rematch
room-draw-sent = You offered a draw
room-takeback-sent = You asked to take back your move
room-rematch-sent = You offered a rematch
room-draw-declined = Your draw offer was declined.
room-takeback-declined = Your takeback was declined.
room-rematch-declined = The rematch was declined.
room-too-fast = That was too quick. Wait a moment, and try again.
room-stale = The room changed just before that arrived.
room-worn-out = This room has had all the games that it can hold. Create a new one.
room-not-allowed = That cannot be done now.
room-abandoned = By absence: { $you ->
        [yes] you
       *[no] { $name }
    } did not come back in time.
room-abandoned-draw = { $name } did not come back, but could not have been checkmated.
room-leave = Leave room
room-leave-title = Leave this room?
room-leave-resigns = You will resign this game, and the room will close.
room-leave-closes = It will close, and its link will stop working.
room-switch-about = To enter another room, you must resign the game in this one.
room-switch = Resign and go

## Chat

chat = Chat
chat-label = Message
chat-lines = What has been said
chat-line = { $name }: { $text }
chat-close = Close chat
chat-quick = Quick phrases
chat-unread = unread
chat-mute = Mute chat
chat-unmute = Unmute chat
chat-muted = Chat is muted.
chat-too-long = That message is too long.
phrase-hello = Hello!
phrase-good-luck = Good luck
phrase-nice-move = Nice move
phrase-oops = Oops
phrase-one-moment = One moment
phrase-thanks = Thanks
phrase-well-played = Well played
phrase-good-game = Good game
reaction-thumbs-up = Thumbs up
reaction-clap = Bravo!
reaction-laugh = Ha ha
reaction-wow = Wow
reaction-think = Hmm
reaction-sad = Oh no

## In a room

room-public = Public
room-public-about = Anyone on this server can join or watch
room-rated-about = Ratings change. No takebacks, and the clock runs while you are away.
room-is-public = This room is public.
room-is-rated = Rated: no takebacks, and the clock runs while you are away.
room-waiting-public = Your room is listed. Waiting for an opponent…
room-needs-identity = That takes a name on this server that is not banned. A rated game takes two different players.
room-unwelcome = You cannot enter that room.
room-no-consent = Typed chat is off until both players allow it.
room-profile = Profile of { $name }
abort = Abort
abort-your-move = Make your first move, or the game is aborted.
abort-their-move = Waiting for { $name } to begin.
aborted = Game aborted
aborted-about = It ended before both had moved, and does not count.
result-rating = { $speed } rating
result-rating-awaited = Working out your rating…
result-rating-capped = This game was not rated. That happens when two players meet very often, or one is no longer in good standing.
chat-allow = Allow typed chat
chat-allow-short = Allow
chat-asked = { $name } would like to chat
chat-awaited = Typing opens when { $name } agrees.
chat-forbid = Turn typed chat off

## Chat with strangers

conduct-title = Before you chat

## A static site

join-site = That code is for a room on a server. Paste the whole invite link.

## With no server

serverless-offer = You can play without it. The game then goes through public services that cannot read it, and is not rated.
serverless-yes = Make a room without the server
join-no-connection = There is no connection to friends far away. Check your internet, and try again.
join-seat-taken = Someone has that room’s seat already. To watch, ask for its link.
join-rival-codes = That code leads to more than one room. Ask your friend for the link.
join-not-found = That room was not found. Check the invite, or ask your friend to open Bisaat and try again.
invite-app-only = Your friend needs the app too. Send them the code, or let them scan this.
invite-message-app =
    Play chess with me in the Bisaat app. Choose Play a friend, and paste this message or type the code: { $code }
    { $link }
room-check = Check number { $number }. If your friend sees the same, it is really them.

## Games over days

room-days = Days for each move
room-days-a-move = { $days ->
        [one] 1 day
       *[other] { $days } days
    } a move
room-days-explained = Each move may take { $days ->
        [one] a day
       *[other] { $days } days
    }. Close the app, and come back when you like.
room-their-move = Their move
room-waits-for-you = Waiting for you
room-result-waits = See the result
room-time-left = { $time } left
room-next-game = Next game
rooms-too-many = You are in { $most } rooms, which is the most. Leave one first.
more-games = More games
nudge = Nudge
nudge-message = It’s your move in our game of chess: { $link }

## Friends

friends = Friends
friends-more = More friends
friend-challenge = Challenge { $name }
friend-challenges = { $name } challenges you
friend-challenged = Waiting for { $name }
friend-see = See
friend-forget = Forget
friend-forget-named = Forget { $name }
friend-forget-title = Forget { $name }?
friend-forget-about = Your score goes, and their challenges will no longer reach you. Your games stay.
room-challenge-sending = Sending your challenge to { $name }…
room-challenge-sent = { $name } will see your challenge on opening Bisaat.
