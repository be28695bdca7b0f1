//! Stands in for Lichess and chess.com. It follows Lichess's API specification and chess.com's help
//! page, and has no I/O: a request goes in, and a [`Response`] comes out.

mod chess_com;
mod game;
mod lichess;

use std::collections::{BTreeMap, VecDeque};

pub use self::game::Game;

/// Both sites. Their paths differ, so one address can serve the two.
#[derive(Debug, Clone, Default)]
pub struct Sites {
    /// By name, in lower case. Each has the same games on both sites.
    pub players: BTreeMap<String, Player>,
    /// What goes wrong with each of the next requests for games.
    pub mishaps: VecDeque<Option<Mishap>>,
    /// What each of the next answers says, in place of the truth.
    pub bodies: VecDeque<String>,
    /// The path of every request.
    pub asked: Vec<String>,
    /// How many games have been sent.
    pub games_sent: usize,
}

/// An account.
#[derive(Debug, Clone, Default)]
pub struct Player {
    /// Oldest first.
    pub games: Vec<Game>,
    /// It has been closed.
    pub is_closed: bool,
}

/// Something that goes wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mishap {
    /// This status, and no games.
    Status(u16),
    /// The body stops after this many bytes, in this way.
    Short(usize, Ending),
    /// A Wi-Fi network answers with its sign-in page.
    SignIn,
}

/// What follows a body.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// The response ends as a whole one does.
    Clean,
    /// The connection breaks.
    Broken,
    /// Nothing, for ever.
    Silent,
}

/// An answer.
#[derive(Debug, Clone)]
pub struct Response {
    /// Its status.
    pub status: u16,
    /// Names are in lower case.
    pub headers: Vec<(String, String)>,
    /// Its text.
    pub body: String,
    /// What follows that.
    pub ending: Ending,
}

impl Response {
    fn new(status: u16, body: impl ToString) -> Self {
        Self { status, headers: Vec::new(), body: body.to_string(), ending: Ending::Clean }
    }

    fn with(mut self, name: &str, value: String) -> Self {
        self.headers.push((name.to_owned(), value));
        self
    }
}

/// A request's headers, with names in lower case.
type Headers<'a> = &'a [(String, String)];

fn header<'a>(headers: Headers<'a>, name: &str) -> &'a str {
    headers.iter().find(|it| it.0 == name).map_or("", |it| &it.1)
}

impl Sites {
    /// With one player, who has played `games`.
    pub fn with(name: &str, games: usize) -> Self {
        let mut sites = Self::default();
        sites.play(name, games);
        sites
    }

    /// Lets the player finish this many more games, and gives all of theirs.
    pub fn play(&mut self, name: &str, count: usize) -> &mut [Game] {
        let games = &mut self.players.entry(name.to_lowercase()).or_default().games;
        games.extend((games.len()..games.len() + count).map(|number| Game::new(name, number)));
        games
    }

    /// Answers a GET of `target`, which is a path and its query.
    pub fn answer(&mut self, target: &str, headers: Headers) -> Response {
        self.asked.push(target.to_owned());
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let path: Vec<_> = path.split('/').skip(1).collect();
        let mut response = match &path[..] {
            ["pub", "player", name, rest @ ..] => chess_com::answer(self, name, rest, headers),
            path => lichess::answer(self, path, query, headers),
        };
        let is_for_games =
            matches!(path[..], ["api", "games", ..] | [_, _, _, "games", _, _] | ["game", ..]);
        match is_for_games.then(|| self.mishaps.pop_front()).flatten().flatten() {
            Some(Mishap::Status(status)) => response = Response::new(status, ""),
            Some(Mishap::SignIn) => response = Response::new(200, "<html>Sign in</html>\n"),
            Some(Mishap::Short(bytes, ending)) => {
                response.body.truncate(response.body.floor_char_boundary(bytes));
                response.ending = ending;
            }
            None => {}
        }
        if let Some(body) = self.bodies.pop_front() {
            response = Response::new(200, body);
        }
        self.games_sent += response.body.matches("[Event ").count();
        response.with("access-control-allow-origin", "*".to_owned())
    }
}
