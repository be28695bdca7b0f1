## Before a game

choose-opponent = Choose an opponent
opponent = Opponent
beaten = beaten without help
ratings-explained = From 800 up, modelled on people of that rating.
your-side = Your side
random = Random
names = Names, if you like
name-for = Name for { $side }
seating = How you sit
seating-auto-flip = Auto-flip
seating-auto-flip-about = Pass the phone. The board turns to face whoever is to move.
seating-tabletop = Tabletop
seating-tabletop-about = Lay the phone between you. Each player has their own clock and buttons.
seating-fixed = Fixed
seating-fixed-about = Sit side by side. Nothing turns.
clock = Clock
clock-none = None
clock-custom = Custom
clock-base = Time each
clock-increment = Added per move
clock-explained =
    { $seconds ->
        [0] { $base } each for the whole game.
       *[other] { $base } each, plus { $seconds } s for every move.
    }
play = Play

replace-title = You have a game going
replace-bot-game = To start another, you must resign “{ $game }”. It will count as a loss.
replace-two-player-game = Starting another ends “{ $game }” with no result.
continue-that-game = Continue that game
resign-and-start = Resign and start a new one
end-and-start = End it and start a new one

## During a game

versus-bot = vs { $name }
versus = { $white } vs { $black }
to-move = to move
practice = Practice
captured = Captured: { $pieces }
clock-of = Clock, { $name }:
moves = Moves
how-to-move = To move, tap a piece and then a square
evaluation = Evaluation for White: { $score }
takeback = Takeback
hint = Hint
draw = Draw
resign = Resign
flip = Flip
previous-move = Previous
next-move = Next
back-to-game = Back to game
claim-draw = Claim draw
pause = Pause
paused = Paused. The clocks are stopped.
resume = Resume

menu = Menu
menu-title = This game
offer-draw = Offer a draw
rules = Rules
copy-pgn = Copy PGN
share-game = Share game
new-game = New game

keep-playing = Keep playing
resign-title =
    { $you ->
        [yes] Resign this game?
       *[no] { $name }, resign this game?
    }
resign-about = { $name } will win.
resign-who = Who resigns?
resign-as = Resign as { $name }
resign-unplayed = The game has not begun, so it is dropped and counts for nothing.
draw-title = { $name } offers a draw
draw-about = { $name }, do you agree?
draw-together = Call it a draw?
draw-together-about = { $white } and { $black }, do you both agree?
accept-draw = Accept draw

## After a game

result = Result
rematch = Rematch
review-game = Review game
result-rated = Your rating is now { $rating } ({ $change })
result-counts = This game counts for your rating
result-aided = Played with help, so your rating stays as it is
result-set-up = Played from your own position, so your rating stays as it is
result-practice = This was practice. The game’s first result stands.
