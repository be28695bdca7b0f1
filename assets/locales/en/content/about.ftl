## Privacy and licences

privacy-device = On this device
privacy-device-text = Your games, puzzles, stats and settings stay here, and in your device’s own backups. There are no adverts and no tracking. Nothing is sent unless you play a friend, open Play online, fetch games from another site, or share something.
privacy-accounts = Games from other sites
privacy-accounts-text = When you fetch games, your device asks Lichess or chess.com itself. That site sees your internet address and the username or game that you ask for. No password is used, and nothing is fetched unasked unless you turn on automatic fetching. A link to a game of yours holds the whole game, and no server keeps it.
privacy-rooms = With a friend
privacy-rooms-text = A room’s server keeps its moves, the names in it and its last 100 chat lines, until 60 days after the room was last used, or about a day among strangers. Anyone with the code can watch. With Nearby the host’s device keeps them, and others on that Wi-Fi could read them.
privacy-serverless = With no server
privacy-serverless-text = Such a room is kept on the devices in it, and passes through public Nostr relays that strangers run. They see your internet address, when you play, how much is sent and which addresses share a room. Moves, names and chat are encrypted, and only someone with the link can read them. A guessed code shows no more than the host’s name and the terms. Relays are asked to delete everything after 60 days. None is contacted until you make or join such a room.
privacy-friends = Friends
privacy-friends-text = Your device has a random number, by which friends’ apps know you again. A room’s server and the others in a private room see it. While Bisaat is open it connects to your rooms, and to the room where you last played each friend, to hear their challenges. Forgetting a friend stops that.
privacy-online = Online
privacy-online-text = The server keeps your name, ratings, results, playtime and blocks until you delete them. Anyone can see your name and record. A report shows whoever runs the server the last 20 lines that its subject typed in that room. It stays for up to 90 days after they delete their data, without their name.
privacy-server = Who runs the server
privacy-server-text = Anyone may run one, and can read what it keeps, chat included. A server sees your internet address while you are connected, and Bisaat does not store it.
privacy-deleting = Deleting
privacy-deleting-text = First choose Delete my data in your online profile, if you have one. Then, to remove everything here, uninstall the app on a phone, delete its data folder on a computer, or clear this site’s data in a browser.
