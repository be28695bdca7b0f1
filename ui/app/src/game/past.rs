//! A game that is over, in the one form that every kind of game is kept in.

use std::hash::{Hash, Hasher};

use bisaat_protocol::Bot;
use bisaat_rules::{
    BySide, DrawRule, Game, Side, Timestamp,
    pgn::{self, GameResult, RecordedGame},
    tree::{NodeId, Notes, Tree},
};
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::GameId;

/// The tags that, with the moves, tell one game from another.
const IDENTIFYING_TAGS: [&str; 4] = ["White", "Black", "Date", "Round"];

/// Those that tell apart two games with the same players, day and moves.
const TELLING_TAGS: [&str; 8] =
    ["Link", "GameId", "UTCTime", "Time", "StartTime", "EndTime", "StudyName", "ChapterName"];

/// Where a game came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// Against this bot.
    Computer(Bot),
    /// Two people on this device.
    TwoPlayers,
    /// A room.
    Online,
    /// A PGN file, or a site.
    Imported,
    /// The analysis board.
    Analysis,
}

/// How a game went for the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    /// The player won.
    Win,
    /// Nobody did.
    Draw,
    /// The other side won.
    Loss,
}

impl Finish {
    pub(crate) fn of(result: GameResult, you: Option<Side>) -> Option<Self> {
        match (result, you?) {
            (GameResult::Unknown, _) => None,
            (GameResult::Draw, _) => Some(Self::Draw),
            (GameResult::WhiteWins, Side::White) | (GameResult::BlackWins, Side::Black) => {
                Some(Self::Win)
            }
            _ => Some(Self::Loss),
        }
    }
}

/// A game in the history.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastGame {
    /// Its name in the store.
    pub id: GameId,
    /// Where it came from.
    pub origin: Origin,
    /// The player's own side, if that is known.
    pub you: Option<Side>,
    /// Its PGN tags.
    pub tags: Vec<(String, String)>,
    /// The moves.
    pub game: Game,
    /// Who won. A file may say so when the board does not.
    pub result: GameResult,
    /// When it ended or was imported, by the wall clock.
    pub at: Timestamp,
    /// Its clock times, comments and side lines.
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: Notes,
    /// When the player last changed those.
    #[serde(default, skip_serializing_if = "is_default")]
    pub edited: Timestamp,
    /// The player has said that neither side was theirs, whatever the names.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_disowned: bool,
    /// Each side's, from 0 to 100, once it has been reviewed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub accuracy: Option<BySide<Option<u8>>>,
}

impl PastGame {
    /// With the board's result, and no tags or notes.
    pub(crate) fn new(id: GameId, origin: Origin, game: Game, at: Timestamp) -> Self {
        let (you, tags, notes, edited, is_disowned, accuracy) = Default::default();
        let result = game.outcome().into();
        Self { id, origin, you, tags, game, result, at, notes, edited, is_disowned, accuracy }
    }

    pub(crate) fn imported(recorded: RecordedGame, at: Timestamp) -> Self {
        let (result, RecordedGame { tags, game, tree, .. }) = (recorded.result(), recorded);
        let bare = Self::new(GameId::from_random(0), Origin::Imported, game, at);
        let game = Self { tags, result, notes: tree.notes(), ..bare };
        Self { id: GameId::from_random(game.identity()), ..game }
    }

    /// The value of a tag, unless it is missing or stands for "unknown".
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(name))?;
        Some(value.trim()).filter(|value| value.contains(|c| !matches!(c, '?' | '.' | '-')))
    }

    /// The name of whoever played `side`, or nothing.
    pub fn name(&self, side: Side) -> &str {
        self.tag(side.name()).unwrap_or_default()
    }

    /// The opening's name.
    pub fn opening(&self) -> Option<&'static str> {
        bisaat_openings::name(&self.game, self.game.plies().len())
    }

    /// Its moves and notes.
    pub fn tree(&self) -> Tree {
        // Notes are checked as they are read from the store.
        Tree::annotated(&self.game, &self.notes).unwrap_or_else(|_| Tree::from(&self.game))
    }

    pub(crate) fn set_tree(&mut self, tree: &Tree) {
        let end = tree.end_of(NodeId::ROOT);
        if tree.line_to(end) != self.game.line() {
            (self.game, self.accuracy) = (tree.game_to(end, DrawRule::Automatic), None);
        }
        self.notes = tree.notes();
    }

    /// Whether its main line is the record of a game, and so may not be changed.
    pub fn is_fixed(&self) -> bool {
        match self.origin {
            Origin::Imported => self.on_site().is_some(),
            origin => origin != Origin::Analysis,
        }
    }

    /// The game in PGN, with its notes.
    pub fn pgn(&self) -> String {
        pgn::write_annotated(&self.tags, &self.tree(), self.result)
    }

    /// The same for a game and for its PGN read back, and for no other game. The index holds it.
    pub(crate) fn identity(&self) -> u64 {
        // A chapter's moves change as its author works on it.
        if let Some(link) = self.chapter_link() {
            let mut hasher = FnvHasher::default();
            hasher.write(format!("{link} {}", self.game.position_at(0)).as_bytes());
            return hasher.finish();
        }
        // A site's exports have differed in their tags over the years.
        let (mut hasher, parts) = if let Some((_, id)) = self.on_site() {
            (FnvHasher::with_key(self.hash_with(&[])), vec![Some(id)])
        } else {
            // Sites put a game's link there. A town is spelt in too many ways to go by.
            let link = self.tag("Site").filter(|site| site.contains('/'));
            let has_no_names = Side::BOTH.into_iter().all(|side| self.name(side).is_empty());
            let others = [link, self.tag("Event").filter(|_| has_no_names)];
            let tags = TELLING_TAGS.map(|name| self.tag(name));
            (FnvHasher::with_key(self.fingerprint()), [&tags[..], &others].concat())
        };
        for part in parts {
            hasher.write(part.unwrap_or_default().as_bytes());
            hasher.write(b"\n");
        }
        hasher.write(self.result.as_str().as_bytes());
        hasher.finish()
    }

    /// Names its moves and notes, for as long as the app runs.
    pub(crate) fn print(&self) -> u64 {
        let mut hasher = FnvHasher::default();
        (self.game.line().moves, &self.notes).hash(&mut hasher);
        hasher.finish()
    }

    /// Names the players, the day and the moves. Reviews store it, so it must never change.
    pub(crate) fn fingerprint(&self) -> u64 {
        self.hash_with(&IDENTIFYING_TAGS)
    }

    fn hash_with(&self, tags: &[&str]) -> u64 {
        let tags = tags.iter().map(|name| self.tag(name).unwrap_or_default().to_owned());
        let moves = self.game.plies().iter().map(|ply| ply.mv.to_string());
        let mut hasher = FnvHasher::default();
        for part in tags.chain([self.game.position_at(0).to_string()]).chain(moves) {
            hasher.write(part.as_bytes());
            hasher.write(b"\n");
        }
        hasher.finish()
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
