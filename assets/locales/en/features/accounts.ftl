## Accounts on other sites

accounts = Games from other sites

## Fetching

fetch = Fetch
fetch-new = Fetch new games
fetch-rest = Fetch the rest
fetch-running =
    { $games ->
        [0] Fetching { $name }’s games…
        [one] { $name }: one game so far
       *[other] { $name }: { $games } games so far
    }
fetch-link-running = Fetching the game…
fetch-slowed = { $site } asks for a minute’s pause…
fetch-added =
    { $games ->
        [0] No new games for { $name } on { $site }.
        [one] One new game for { $name } on { $site }.
       *[other] { $games } new games for { $name } on { $site }.
    }
fetch-variants =
    { $games ->
        [one] One game is of a variant that Bisaat does not play, and was left out.
       *[other] { $games } games are of variants that Bisaat does not play, and were left out.
    }
fetch-unreadable =
    { $games ->
        [one] One game could not be read.
       *[other] { $games } games could not be read.
    }
fetch-missing-months =
    { $months ->
        [one] The site did not give one month’s games.
       *[other] The site did not give the games of { $months } months.
    }
fetch-unknown = { $site } has no player called { $name }. Check the spelling, and the site.
fetch-closed = The { $site } account { $name } is closed, so its games cannot be fetched.
fetch-offline = { $site } cannot be reached. Check your connection, and try again.
fetch-cut = The connection to { $site } broke. Fetch again to get the rest.
fetch-busy = { $site } is asking for fewer requests. Try again in a few minutes.
fetch-refused = { $site } refused, with error { $status }. Try again later.
fetch-strange = The answer was not one of { $site }’s. This network may want you to sign in first.
fetch-stopped = You stopped it. The next fetch carries on from here.
fetch-ongoing = That game is still being played. Open its link when it is over.
fetch-link-unknown = Lichess has no game at that link.
fetch-link-offline = Lichess cannot be reached. Check your connection, and open the link again.
