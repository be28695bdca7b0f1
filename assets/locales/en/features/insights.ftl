## The ways in

insights = Insights
insights-about = What costs you most, and how you are doing
costs-most = What costs you most
insights-first = Find out from your own games
insights-ready = Your games are reviewed. See what they show.
batch-running = Reviewed { $done } of { $all }
games-reading = Reading your games…
game-count =
    { $games ->
        [one] 1 game
       *[other] { $games } games
    }
