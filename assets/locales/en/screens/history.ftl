## Kept games

games-coming = Fetching your games…
games-count =
    { $games ->
        [one] One game
       *[other] { $games } games
    }{ $unreadable ->
        [0] { "" }
       *[other] , and { $unreadable } that cannot be read
    }
no-games-about = Each game that you finish is kept here, ready to review. You can also bring in games from elsewhere.
no-matches = Nothing matches
no-matches-about = Try fewer words, or another filter.
show-all = Show all games
search-games = Search players and openings
filter-games = Filter
kind-computer = Bots
kind-online = Online
kind-imported = Imported
no-result = Open
export-games =
    { $games ->
        [one] Export this game as PGN
       *[other] Export these { $games } games as PGN
    }
game-options = More for { $game }
has-notes = Has notes
games-deleted =
    { $games ->
        [one] Game deleted
       *[other] { $games } games deleted
    }

## Studies

kind-study = Studies
study-chapters =
    { $chapters ->
        [one] A study of one chapter
       *[other] A study of { $chapters } chapters
    }
export-study = Export the study
delete-study = Delete the study

## Filters

filter-source = Source
period-week = 7 days
period-month = 30 days
period-year = A year
filter-since = From
filter-until = To
filter-opponent = Opponent
position-found =
    { $games ->
        [0] No game reached this position
        [one] One game reached this position
       *[other] { $games } games reached this position
    }
position-any = Any position
