## The ways in

openings = Openings
openings-about = Your lines, and a repertoire to drill
moves-due =
    { $due ->
        [one] One move to recall today
       *[other] { $due } moves to recall today
    }
add-to-repertoire =
    { $side ->
        [white] Add to my White repertoire
       *[black] Add to my Black repertoire
    }
repertoire-full = A repertoire holds at most { $moves } moves. Remove some lines first.
subject-openings = your repertoire

## After a game

left-by-you = You left your repertoire at move { $number }. It has { $kept }.
left-by-them = Your repertoire has no answer to { $played } yet.
left-never = You kept to your repertoire.
scripted-about =
    { $side ->
        [white] You are White. The bot opens with a line from your repertoire, so the game is not rated.
       *[black] You are Black. The bot opens with a line from your repertoire, so the game is not rated.
    }
result-scripted = Opening practice, so your rating stays as it is

## The moves from a position

explore = Explore
people-at = People at { $rating } (estimate)
your-games = Your games
scoring = score { $score }
candidate-kept = in your repertoire
candidate-best = the engine’s choice
