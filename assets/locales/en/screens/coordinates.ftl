squares-side =
    { $best ->
        [0] As { $side }
       *[other] As { $side } · Your best: { $best }
    }
squares-title = Every square has a name
squares-about = Its letter comes first, and then its number. White’s king starts on e1.
squares-ready = Tap each square as it is named
squares-find = Find
squares-practise = Practise
squares-race = Race { $seconds } seconds
squares-stop = Stop
squares-found = Squares found: { $count }
squares-found-of = Found { $count } of { $all }
squares-wrong = That is { $square }
squares-time = Time is up
squares-practised = Now try the race, with the letters hidden.
