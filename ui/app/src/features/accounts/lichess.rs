//! Lichess, as its API's specification describes it. `since` and `until` go by when a game began.

use bisaat_protocol::HttpResponse;
use serde::Deserialize;

use super::{
    record::{Followed, News},
    spans::Spans,
    walk::{Ask, Item, Trouble, Walk, json},
};
use crate::{features::analysis::Spot, game::Site};

/// It refuses an earlier `since` or `until`.
const EARLIEST: u64 = 1_356_998_400_070;
const WITH_NOTES: &str = "pgnInJson=true&clocks=true&evals=true&opening=true";
const PLAYABLE: [&str; 3] = ["standard", "chess960", "fromPosition"];

#[derive(Deserialize)]
struct Profile {
    #[serde(default)]
    disabled: bool,
    count: Option<Count>,
    #[serde(rename = "username")]
    _username: String,
}

#[derive(Deserialize)]
struct Count {
    all: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Game {
    id: String,
    created_at: u64,
    #[serde(default)]
    status: String,
    variant: Option<String>,
    pgn: Option<String>,
}

impl Game {
    fn is_ongoing(&self) -> bool {
        ["created", "started"].contains(&&*self.status)
    }

    fn item(self) -> Option<Item> {
        match self.pgn {
            _ if ["aborted", "noStart"].contains(&&*self.status) => None,
            _ if self.variant.is_some_and(|it| !PLAYABLE.contains(&&*it)) => Some(Item::Variant),
            pgn => Some(pgn.map_or(Item::Unreadable, Item::Game)),
        }
    }
}

/// One request for games.
struct Gap {
    /// The moments on either side.
    after: u64,
    before: Option<u64>,
    /// Every game since this is dealt with, up to the last that came.
    top: Option<u64>,
    /// It has brought a game from inside the gap.
    has_advanced: bool,
    /// It has brought one from before it.
    is_crossed: bool,
}

#[derive(Default)]
pub(super) struct Player {
    /// The player is known to exist.
    is_found: bool,
    /// Their games gave a 404, which only their profile can explain.
    is_doubted: bool,
    gap: Option<Gap>,
    /// Later gaps have been asked for.
    limit: Option<u64>,
    /// The latest game that came, which the next request brings again.
    last_id: String,
    spans: Spans,
    seen: usize,
    total: Option<usize>,
}

impl Walk for Player {
    fn ask(&mut self, known: &Followed) -> Option<Ask> {
        let name = &known.account.name;
        self.spans = known.spans.clone();
        self.is_found |= !known.spans.is_empty() && !self.is_doubted;
        if !self.is_found {
            self.gap = None;
            return Some(Ask::new(format!("/api/user/{name}"), "application/json"));
        }
        let (after, before) = known.spans.gap_before(self.limit)?;
        self.gap = Some(Gap { after, before, top: before, has_advanced: false, is_crossed: false });
        let since = Some(after).filter(|&it| it >= EARLIEST).map(|it| format!("&since={it}"));
        // `until` leaves its own moment out, which another game may share.
        let until = before.map(|it| format!("&until={}", it.saturating_add(1).max(EARLIEST)));
        let bounds: String = since.into_iter().chain(until).collect();
        let path = format!("/api/games/user/{name}?{WITH_NOTES}&ongoing=true{bounds}");
        Some(Ask::new(path, "application/x-ndjson"))
    }

    fn read(
        &mut self,
        head: &HttpResponse,
        body: &mut String,
        is_whole: bool,
    ) -> Result<Vec<Item>, Trouble> {
        match (head.status, self.gap.is_some()) {
            (200, true) => self.read_games(body, is_whole),
            (200, false) if is_whole => self.read_profile(&json(body)?),
            (200, false) => Ok(Vec::new()),
            (404, false) => Err(Trouble::Unknown),
            (404, true) => {
                (self.is_found, self.is_doubted) = (false, true);
                Ok(Vec::new())
            }
            (status, _) => Err(Trouble::Refused(status)),
        }
    }

    fn progress(&self) -> Option<f64> {
        Some((self.seen as f64 / self.total?.max(1) as f64).min(1.0))
    }
}

impl Player {
    fn read_profile(&mut self, profile: &Profile) -> Result<Vec<Item>, Trouble> {
        if profile.disabled {
            return Err(Trouble::Closed);
        } else if self.is_doubted {
            return Err(Trouble::Refused(404));
        }
        (self.is_found, self.total) = (true, profile.count.as_ref().map(|count| count.all));
        Ok(vec![Item::News(News::Found)])
    }

    fn read_games(&mut self, body: &mut String, is_whole: bool) -> Result<Vec<Item>, Trouble> {
        let (mut items, mut taken) = (Vec::new(), 0);
        for line in body.split_inclusive('\n').filter(|line| is_whole || line.ends_with('\n')) {
            match Some(line).filter(|line| !line.trim().is_empty()).map(json).transpose() {
                Ok(game) => items.extend(game.into_iter().flat_map(|game| self.take(game))),
                Err(trouble) if taken == 0 => return Err(trouble),
                // The games before it count, and the next call tells of it.
                Err(_) => break,
            }
            taken += line.len();
        }
        body.drain(..taken);
        // A stream may be cut where a game ends, so the end is believed only of one that brings nothing.
        let is_closed =
            |gap: &&Gap| is_whole && body.is_empty() && (gap.is_crossed || !gap.has_advanced);
        if let Some(&Gap { after, top, .. }) = self.gap.as_ref().filter(is_closed) {
            items.extend(
                top.filter(|&top| top >= after).map(|top| Item::News(News::Span(after, top))),
            );
            self.limit = Some(after);
        }
        Ok(items)
    }

    fn take(&mut self, game: Game) -> Vec<Item> {
        let (at, Some(gap)) = (game.created_at, &mut self.gap) else { return Vec::new() };
        gap.is_crossed |= at <= gap.after;
        let is_known = self.spans.has_game(at) || self.last_id == game.id;
        if gap.is_crossed || gap.top.is_some_and(|top| at > top) || is_known {
            return Vec::new();
        }
        self.last_id.clone_from(&game.id);
        gap.has_advanced |= gap.before.is_none_or(|before| at < before);
        self.seen += 1;
        if game.is_ongoing() {
            // Its moment stays a gap, which each fetch asks for until the game has ended.
            let above = gap.top.replace(at - 1).filter(|&top| top > at);
            self.limit = gap.top;
            gap.is_crossed |= at - 1 <= gap.after;
            return Vec::from_iter(above.map(|top| Item::News(News::Span(at + 1, top))));
        }
        self.limit = Some(at);
        let span = Item::News(News::Span(at, *gap.top.get_or_insert(at)));
        game.item().into_iter().chain([span]).collect()
    }
}

/// A link to a game or a study.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Link {
    path: String,
    pub(super) spot: Spot,
}

impl Link {
    /// A game's may end in `/black`, and in `#12` for the position after twelve plies.
    pub fn parse(link: &str) -> Option<Self> {
        let (Site::Lichess, path) = Site::path_in(link)? else { return None };
        let plies = link.split_once('#').and_then(|(_, ply)| ply.parse().ok()).unwrap_or(0);
        let bottom = path.ends_with(&["black"]).then_some(bisaat_rules::Side::Black);
        let is_id = |id: &&str| id.len() == 8 && id.bytes().all(|it| it.is_ascii_alphanumeric());
        let path = match path.split_first()? {
            (&"study", ids @ ([_] | [_, _])) if ids.iter().all(is_id) => {
                format!("/api/study/{}.pgn", ids.join("/"))
            }
            _ => format!("/game/export/{}?{WITH_NOTES}", Site::game_in(link)?.1),
        };
        Some(Self { path, spot: Spot { plies, bottom, ..Spot::default() } })
    }

    fn is_study(&self) -> bool {
        self.path.ends_with(".pgn")
    }
}

/// A link that is yet to be followed.
impl Walk for Option<Link> {
    fn ask(&mut self, _: &Followed) -> Option<Ask> {
        let link = self.as_ref()?;
        let accept = if link.is_study() { "application/x-chess-pgn" } else { "application/json" };
        Some(Ask::new(link.path.clone(), accept))
    }

    fn read(
        &mut self,
        head: &HttpResponse,
        body: &mut String,
        is_whole: bool,
    ) -> Result<Vec<Item>, Trouble> {
        let pgn = match head.status {
            200 if !is_whole => return Ok(Vec::new()),
            200 if body.trim_start().starts_with('[') => std::mem::take(body),
            200 => match json::<Game>(body)? {
                // Reviewing it would be help in a game that is under way.
                game if game.is_ongoing() => return Err(Trouble::Ongoing),
                game => game.pgn.ok_or(Trouble::Strange)?,
            },
            403 | 404 => return Err(Trouble::Unknown),
            status => return Err(Trouble::Refused(status)),
        };
        *self = None;
        Ok(vec![Item::Linked(pgn)])
    }
}
