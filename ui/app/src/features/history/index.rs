//! A line for each kept game, so that the list opens without reading the games.
//!
//! The index is only a cache. The games' own keys are the truth, and it is mended against them.

use std::{collections::BTreeMap, rc::Rc};

use bisaat_rules::{BySide, Side, Timestamp, pgn::GameResult};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Kind, search::PawnOrder};
use crate::{
    game::{Day, Finish, GameId, Origin, Pace, PastGame, Played, Site, Title},
    storage::{Document, Fault, read_as},
};

/// With 10,000 games, finishing one rewrites about 150 lines.
pub(crate) const SHARDS: u64 = 64;
/// Longer than a row can show.
const NAME_CHARS: usize = 48;

/// What the list shows of a game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The game.
    pub id: GameId,
    /// Where it came from.
    pub origin: Origin,
    /// The site on which it was played, if it was.
    pub site: Option<Site>,
    /// The player's own side, if that is known.
    pub you: Option<Side>,
    /// The players' names, which may be empty.
    pub names: BySide<String>,
    /// The study that it is a chapter of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub study: Option<String>,
    /// Who won.
    pub result: GameResult,
    /// The day on which it was played, if that is known.
    pub date: Option<Day>,
    /// How much time the players had.
    pub pace: Option<Pace>,
    /// Its length in moves.
    pub moves: usize,
    /// The opening's name.
    pub opening: Option<String>,
    /// The position that stands for it, as the board of a FEN.
    pub board: String,
    /// Whether it has comments, marks or side lines.
    pub has_notes: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    own_title: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    accuracy: Option<BySide<Option<u8>>>,
    pub(super) is_disowned: bool,
    pub(super) played: Played,
    pub(super) at: Timestamp,
    pub(super) identity: u64,
    /// [`PastGame::print`], or its last bits.
    pub(super) print: u32,
    pub(super) pawns: PawnOrder,
}

impl Entry {
    /// How it went for the player, if their side and the result are known.
    pub fn finish(&self) -> Option<Finish> {
        Finish::of(self.result, self.you)
    }

    /// The player's accuracy, if their side is known and the game has been reviewed.
    pub fn accuracy(&self) -> Option<u8> {
        self.accuracy?[self.you?]
    }

    /// Its heading.
    pub fn title(&self) -> Title {
        self.own_title.clone().map_or_else(|| Title::of(self.origin, &self.names), Title::Named)
    }

    /// Its kind.
    pub fn kind(&self) -> Kind {
        match (self.origin, self.site) {
            (Origin::Computer(_), _) => Kind::Computer,
            (Origin::TwoPlayers, _) => Kind::TwoPlayers,
            (Origin::Online, _) => Kind::Online,
            (Origin::Analysis, _) => Kind::Study,
            (Origin::Imported, Some(site)) => Kind::Site(site),
            (Origin::Imported, None) if self.study.is_some() => Kind::Study,
            (Origin::Imported, None) => Kind::Imported,
        }
    }

    /// Whether it is there to be read, and so opens on the analysis board and not in a review.
    pub fn is_for_reading(&self) -> bool {
        let is_annotated = self.has_notes && self.kind() == Kind::Imported && self.you.is_none();
        self.kind() == Kind::Study
            || is_annotated
            || self.moves == 0 && self.origin == Origin::Imported
    }

    /// Changes whenever the game's part in the insights may have, if the player had `side`.
    pub(crate) fn stamp(&self, side: Side) -> u32 {
        let accuracy = self.accuracy.map_or(0, |it| it[side].map_or(1, |own| u32::from(own) + 2));
        let facts = [side as u32, self.result as u32, accuracy];
        facts.into_iter().fold(self.print, |stamp, fact| stamp.wrapping_mul(31).wrapping_add(fact))
    }

    pub(super) fn with_side(&self, you: Option<Side>) -> Self {
        Self { you, ..self.clone() }
    }

    pub(super) fn own_title(&self) -> &str {
        self.own_title.as_deref().unwrap_or_default()
    }

    /// Puts entries in the order of play.
    pub(crate) fn order(&self) -> (Played, Timestamp, GameId) {
        (self.played, self.at, self.id)
    }
}

impl From<&PastGame> for Entry {
    fn from(past: &PastGame) -> Self {
        let study = past.chapter().filter(|_| past.origin == Origin::Imported);
        // The end of a chapter that sets a task would give its answer away.
        let is_task = study.is_some() && past.tag("FEN").is_some();
        let shown = past.game.position_at(if is_task { 0 } else { usize::MAX }).to_string();
        Self {
            id: past.id,
            origin: past.origin,
            site: past.on_site().map(|(site, _)| site),
            you: past.you,
            names: BySide::from_fn(|side| short_name(past.name(side)).to_owned()),
            study: study.map(|(study, _)| short_name(study).to_owned()),
            result: past.result,
            date: past.day(),
            pace: past.pace(),
            moves: past.game.plies().len().div_ceil(2),
            opening: past.opening().map(str::to_owned),
            board: shown.split(' ').next().unwrap_or_default().to_owned(),
            has_notes: past.notes.are_written(),
            own_title: past.own_title().map(|title| title.chars().take(2 * NAME_CHARS).collect()),
            accuracy: past.accuracy,
            is_disowned: past.is_disowned,
            played: past.played(),
            at: past.at,
            identity: past.identity(),
            print: past.print() as u32,
            pawns: PawnOrder::of(&past.game),
        }
    }
}

pub(super) fn short_name(name: &str) -> &str {
    name.char_indices().nth(NAME_CHARS).map_or(name, |(end, _)| &name[..end])
}

/// One record of the index.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Shard(pub Vec<Entry>);

/// New lines for games, with `None` for one that is gone.
pub(crate) type Amendments = BTreeMap<GameId, Option<Rc<Entry>>>;

impl Document for Shard {
    const VERSION: u32 = 3;
    type Change = Amendments;

    fn apply(&mut self, amendments: &Amendments) {
        self.0.retain(|entry| !amendments.contains_key(&entry.id));
        self.0.extend(amendments.values().flatten().map(|entry| Entry::clone(entry)));
    }

    /// The lines of earlier formats said less, so they are made again from the games.
    fn read(version: u32, data: Value) -> Result<Self, Fault> {
        if matches!(version, 1 | 2) {
            Ok(Self::default())
        } else {
            read_as(Self::VERSION, version, data)
        }
    }
}
