## The way in

create-room = Create room
your-name-hint = Your name, if you like
join-title = Got an invite?
join-label = Room code or invite
join-hint = Type a code, or paste a link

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

room-invited = A game of chess
room-move-waits = No connection. Your move has not gone yet. Reconnecting…
room-stored-move = Connecting… Your move is saved, and goes as soon as there is a connection.
room-stored-game = Connecting… This is how the game stood when you were last here.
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
room-another = Create another room
room-ready = Ready
room-unready = Not ready
room-start = Start

## The game

room-score = { $first } { $points } – { $against } { $second }
room-score-here = In this room: { $score }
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
withdraw = Withdraw
room-takeback-asked = { $name } asks to take back a move
room-rematch-asked = { $name } wants a rematch
room-draw-sent = You offered a draw
room-takeback-sent = You asked to take back your move
room-rematch-sent = You offered a rematch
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

chat-label = Message
chat-lines = What has been said
chat-line = { $name }: { $text }
chat-close = Close chat
chat-quick = Quick phrases
chat-unread = unread
chat-mute = Mute chat
chat-unmute = Unmute chat
chat-muted = Chat is muted.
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
room-profile = Profile of { $name }
abort-your-move = Make your first move, or the game is aborted.
abort-their-move = Waiting for { $name } to begin.
aborted-about = It ended before both had moved, and does not count.
result-rating-awaited = Working out your rating…
result-rating-capped = This game was not rated. That happens when two players meet very often, or one is no longer in good standing.
chat-allow = Allow typed chat
chat-allow-short = Allow
chat-asked = { $name } would like to chat
chat-awaited = Typing opens when { $name } agrees.
chat-forbid = Turn typed chat off

## Chat with strangers

conduct-title = Before you chat

## With no server

serverless-offer = You can play without it. The game then goes through public services that cannot read it, and is not rated.
serverless-yes = Make a room without the server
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
room-next-game = Next game
nudge = Nudge
nudge-message = It’s your move in our game of chess: { $link }

## Friends

friends-more = More friends
friend-challenged = Waiting for { $name }
friend-forget = Forget
friend-forget-named = Forget { $name }
friend-forget-title = Forget { $name }?
friend-forget-about = Your score goes, and their challenges will no longer reach you. Your games stay.
room-challenge-sending = Sending your challenge to { $name }…
room-challenge-sent = { $name } will see your challenge on opening Bisaat.
