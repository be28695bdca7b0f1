## Games

notice-game-unreadable = That game could not be opened ({ $cause }). It was left as it is.
notice-games-left-out = The file is not complete. Games that could not be read, and are left out: { $games }.
notice-delete-failed = Could not delete the game ({ $cause }).

## Copying, links and files

notice-import-cut-off = An import stopped before its end. Import the same again to get the rest: nothing will be doubled.

## Kept games

games = Games
games-coming = Fetching your games…
games-count =
    { $games ->
        [one] One game
       *[other] { $games } games
    }{ $unreadable ->
        [0] { "" }
       *[other] , and { $unreadable } that cannot be read
    }
no-games = No games yet
no-games-about = Each game that you finish is kept here, ready to review. You can also bring in games from elsewhere.
no-matches = Nothing matches
no-matches-about = Try fewer words, or another filter.
show-all = Show all games
search-games = Search players and openings
filter-games = Filter
kind-computer = Bots
kind-online = Online
kind-imported = Imported
moves-count =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
no-result = Open
delete = Delete
export-games =
    { $games ->
        [one] Export this game as PGN
       *[other] Export these { $games } games as PGN
    }
games-about = Review, import and export them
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

filters =
    { $count ->
        [0] Filters
       *[other] Filters · { $count }
    }
filter-source = Source
filter-colour = Your colour
filter-speed = Speed
filter-date = Date
period-week = 7 days
period-month = 30 days
period-year = A year
filter-since = From
filter-until = To
filter-opponent = Opponent
filter-clear = Clear
filter-show =
    { $games ->
        [0] No games
        [one] Show one game
       *[other] Show { $games }
    }
position-found =
    { $games ->
        [0] No game reached this position
        [one] One game reached this position
       *[other] { $games } games reached this position
    }
position-any = Any position
