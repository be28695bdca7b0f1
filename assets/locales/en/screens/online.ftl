## Finding a game

find-game = Find game
rated-name = { $name } ({ $rating })
online-clock-about = { $clock } The game is rated.
online-waiting = { $count } waiting
online-standing = { $speed } rating { $rating }
online-loading = Asking the server…
online-instead = Play the computer
online-instead-about = The bots need no connection
search-title = Looking for an opponent
search-kind = { $clock } · { $speed } · Rated
search-others =
    { $count ->
        [0] Nobody else is waiting for this clock yet.
        [one] One other player is waiting. The rating range widens as you wait.
       *[other] { $count } other players are waiting. The rating range widens as you wait.
    }
search-meanwhile = The search goes on. When a person is found, your game against the bot is kept for later.
public-rooms = Public rooms
public-none = None is open just now.
public-create = Open a public room
public-watch = Watch

## Troubles

online-wait = You left several games unfinished. You can search again in { $time }.

## Ranks

leaderboards = Leaderboards
leaderboards-about = By rating and by time played
leaders-board = Ranked by
leaders-period = Period
leaders-playtime = Playtime
leaders-all-time = All time
leaders-this-week = This week
leaders-empty = Nobody is here yet
leaders-empty-about = Finish a game online, and first place is yours.
leaders-more = Show more
leaders-own = You are number { $place } of { $total }
leaders-not-on = Finish a game online to get your place here.
leaders-rating-about = A question mark means too few games to be sure. Those ratings come after the rest.
leaders-playtime-about = Only time spent playing games on this server counts.
profile-own = Your profile
profile-nameless = You get a name with your first game
profile-since = Since { $date } · { $time } played
profile-ratings = Ratings
profile-graph = The last { $games } rated games: lowest { $low }, highest { $high }
profile-no-graph = The graph begins after two rated games at this speed.
profile-recent = Recent games
profile-gone = A former player

## Identity

name-none = No account needed
name-none-about = You get a name with your first game, and can change it at any time. Have you played on another device? Bring your name and rating here.
name-get = Get a name now
rename-about = Everyone can see it, so do not use your full name.
code-about = It is the only way to get your name and rating back, or onto another device. Keep it somewhere safe, and show it to nobody.
code-keep = Keep your recovery code
code-keep-about = A browser can forget your name and rating after a week away
code-copy = Copy code
code-kept = I have kept it
code-renew = Replace it with a new code
code-renew-title = Replace this code?
code-renew-about = The code that you have now stops working, wherever you have kept it.
code-renew-confirm = Replace
code-unsure = Your old code may no longer work, and the new one has not come. { $cause }
recover-about = Your name and rating move here, and leave the device that had them.
recover-replaces = That player moves here in place of { $name }, whom only their own recovery code can then bring back.
erase-title = Delete your online data?
erase-about = Your name, ratings and record are deleted from { $server } for good. Any reports stay, without your name. The games and badges on this device stay.
erase-confirm = Delete for good

## Other people

conduct-about = A blocked player cannot write to you or play you again. A report goes to whoever runs this server.
report-abuse = Report abusive chat
report-cheating = Report cheating
report-stalling = Report stalling
report-name = Report their name
report-other = Report something else
