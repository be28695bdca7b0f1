## Before a game

choose-opponent = Choose an opponent
beaten = beaten without help
ratings-explained = From 800 up, modelled on people of that rating.
your-side = Your side
random = Random
names = Names, if you like
name-for = Name for { $side }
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
replace-bot-game = To start another, you must resign “{ $game }”. It will count as a loss.
replace-two-player-game = Starting another ends “{ $game }” with no result.
continue-that-game = Continue that game
resign-and-start = Resign and start a new one
end-and-start = End it and start a new one

## The opponents

bot-bilal-about = Bilal is seven. His queen comes out first, and he forgets to guard his pieces.
bot-nimra-about = Nimra plays at school in the lunch break. She takes whatever you leave lying about.
bot-ayesha-about = Ayesha attacks first and thinks about her own king later.
bot-hamza-about = Hamza plays when rain stops the cricket. He loves a gambit and a threat.
bot-zara-about = Zara is an architect. She builds a sound position and waits for yours to crack.
bot-faisal-about = Faisal holds the corner table of the tea house. He seldom refuses a trade.
bot-sana-about = Sana is a doctor and her city’s champion. Her pawns take your space.
bot-ustad-about = The old master takes his time, and has seen it all before.
bot-custom-about = Any strength you like, from a beginner’s to the full engine’s.
custom-opponent = Custom opponent
custom-strength = Strength
suggested = Try next

## The analysis board

from-position = From your position
from-position-about = The game starts here, and is not rated.
chess960-about = The back-rank pieces start in a shuffled order
with-coach = Coach
with-coach-about = Ustad warns you of blunders and threats. Not rated

## Odds

odds = Odds
odds-none = No odds
odds-time = Time
odds-named = { $what } odds
odds-giver = Who gives them
odds-without-queen = { $you ->
        [yes] You play
       *[no] { $name } plays
    } without the queen.
odds-without-rook = { $you ->
        [yes] You play
       *[no] { $name } plays
    } without a rook.
odds-without-knight = { $you ->
        [yes] You play
       *[no] { $name } plays
    } without a knight.
odds-without-pawn = { $you ->
        [yes] You play
       *[no] { $name } plays
    } without a pawn.
odds-less-time = { $you ->
        [yes] You start
       *[no] { $name } starts
    } with a fifth of the time.
