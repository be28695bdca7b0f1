## Accounts on other sites

accounts-site = Site
accounts-name = Username
accounts-about = No password is needed. For several usernames, put spaces between them.
accounts-not-a-name = “{ $text }” is not a username. One has only English letters, digits, - and _.
accounts-too-many = Bisaat keeps up to { $most } accounts. Remove one first.
accounts-yours = Accounts
accounts-fetched = Fetched { $date }
accounts-unfinished = More to fetch
accounts-remove = Remove { $name } on { $site }. Its games stay.
accounts-automatic = Fetch automatically
accounts-automatic-about = When you open Bisaat
accounts-names = Your names
accounts-see-games = See the games
