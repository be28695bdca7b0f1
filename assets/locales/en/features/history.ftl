## Games

notice-game-unreadable = That game could not be opened ({ $cause }). It was left as it is.
notice-games-left-out = The file is not complete. Games that could not be read, and are left out: { $games }.
notice-delete-failed = Could not delete the game ({ $cause }).

## Copying, links and files

notice-import-cut-off = An import stopped before its end. Import the same again to get the rest: nothing will be doubled.

## Kept games

games = Games
no-games = No games yet
moves-count =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
delete = Delete
games-about = Review, import and export them

## Filters

filters =
    { $count ->
        [0] Filters
       *[other] Filters · { $count }
    }
filter-colour = Your colour
filter-speed = Speed
filter-date = Date
filter-clear = Clear
filter-show =
    { $games ->
        [0] No games
        [one] Show one game
       *[other] Show { $games }
    }
