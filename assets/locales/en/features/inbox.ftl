inbox-nothing-found = That text has no game, position, game link or invite in it.

## Bringing games in

import-games = Import games
paste-pgn = Paste games, a position, a link or an invite
choose-file = Choose a file
import-added =
    { $games ->
        [0] No games added
        [one] One game added
       *[other] { $games } games added
    }
import-stopped = You stopped the import. Importing the file again will carry on from here.
import-own = I am { $name }
import-own-about = These games then show as won or lost, and their reviews count as yours.
import-duplicates =
    { $games ->
        [one] One was here already. Any notes that it lacked were added.
       *[other] { $games } were here already. Any notes that they lacked were added.
    }
import-failures =
    { $games ->
        [one] One could not be read:
       *[other] { $games } could not be read:
    }
import-slips =
    { $lines ->
        [one] One side line could not be played, and is kept as a comment:
       *[other] { $lines } side lines could not be played, and are kept as comments:
    }
import-by-name = From Lichess or chess.com
import-by-name-about = All your games, by username

## Links to games

inbox-link-damaged = That link is cut short or damaged. Ask for it again, or for the game as a file.
inbox-link-newer = That link was made by a newer Bisaat. Update this one to open it.
inbox-chess-com-link = A chess.com game cannot be fetched by its link. Type either player’s username instead.
