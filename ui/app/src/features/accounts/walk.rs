//! What a fetch needs of each site: the next request, and what its response says.

use bisaat_protocol::HttpResponse;

use super::record::{Followed, News};

/// A request to the site.
pub(super) struct Ask {
    pub path: String,
    pub headers: Vec<(String, String)>,
}

impl Ask {
    pub fn new(path: String, accept: &str) -> Self {
        Self { path, headers: vec![("accept".to_owned(), accept.to_owned())] }
    }
}

/// One thing that a response says. They are dealt with in order, so news follows the games that it counts.
#[derive(Debug, PartialEq)]
pub(super) enum Item {
    /// As PGN.
    Game(String),
    /// A game by other rules.
    Variant,
    /// A game that the site has no moves for.
    Unreadable,
    /// A month that it has no file for.
    MissingMonth,
    /// All the PGN that a link leads to.
    Linked(String),
    News(News),
}

/// Why a fetch ended early.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    /// The site has no such player, game or study.
    Unknown,
    /// The account is closed.
    Closed,
    /// The game has not ended.
    Ongoing,
    /// The site could not be reached.
    Offline,
    /// The connection kept breaking.
    Cut,
    /// The site kept saying to slow down.
    Busy,
    /// It answered with this status.
    Refused(u16),
    /// What it sent makes no sense, as when a Wi-Fi network wants a sign-in.
    Strange,
    /// The player stopped it.
    Stopped,
}

/// A way through one account's games, from the latest back.
pub(super) trait Walk {
    /// The next request, or `None` at the end. One that was cut off is asked for again from where it got to.
    fn ask(&mut self, known: &Followed) -> Option<Ask>;

    /// Takes what it can out of `body`, which grows until it `is_whole`.
    fn read(
        &mut self,
        head: &HttpResponse,
        body: &mut String,
        is_whole: bool,
    ) -> Result<Vec<Item>, Trouble>;

    /// From 0 to 1, if that can be told.
    fn progress(&self) -> Option<f64> {
        None
    }
}

pub(super) fn json<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Trouble> {
    serde_json::from_str(text)
        .map_err(|it| if it.is_eof() { Trouble::Cut } else { Trouble::Strange })
}
