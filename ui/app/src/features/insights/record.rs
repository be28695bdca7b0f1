//! What is stored: how far the background review has got, and a line for each of the player's games.

use std::collections::BTreeMap;

use base64::{Engine, prelude::BASE64_STANDARD};
use bisaat_insights::Digest;
use bisaat_review::Review;
use bisaat_rules::Timestamp;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::{
    game::{GameId, Pace, PastGame, Played, Site},
    storage::Document,
};

/// The background review that the player has agreed to.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Plan {
    /// How many games it began with, and how many are still to do.
    pub all: u32,
    pub left: u32,
    pub is_paused: bool,
    /// The player stopped it, so not even a short one begins unasked.
    pub is_stopped: bool,
    /// The player has been to the insights since it last found anything.
    pub is_seen: bool,
}

impl Plan {
    pub fn is_running(&self) -> bool {
        self.left > 0 && !self.is_paused
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) enum PlanChange {
    Begin(u32),
    /// One game is done.
    Step,
    /// One game cannot be reviewed.
    Skip,
    /// There are no more to do.
    End,
    Pause(bool),
    Stop,
    Seen,
    /// The player has said which imported games are theirs.
    Claimed,
}

impl Document for Plan {
    const VERSION: u32 = 1;
    type Change = PlanChange;

    fn apply(&mut self, change: &PlanChange) {
        match *change {
            PlanChange::Begin(0) => {}
            PlanChange::Begin(all) => {
                *self = Self { all, left: all, is_seen: self.is_seen, ..Self::default() };
            }
            PlanChange::Step => (self.left, self.is_seen) = (self.left.saturating_sub(1), false),
            PlanChange::Skip if self.left == 0 => {}
            PlanChange::Skip => (self.all, self.left) = (self.all.saturating_sub(1), self.left - 1),
            PlanChange::End => self.left = 0,
            PlanChange::Pause(is_paused) => self.is_paused = is_paused,
            PlanChange::Stop => (self.left, self.is_stopped) = (0, true),
            PlanChange::Seen => self.is_seen = true,
            PlanChange::Claimed if self.left == 0 => (self.all, self.is_seen) = (0, false),
            PlanChange::Claimed => {}
        }
    }
}

/// One of the player's games.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Line {
    pub digest: Digest,
    /// That of the game's entry in Games, when this was made.
    pub stamp: u32,
    pub played: Played,
    at: Timestamp,
    pub site: Option<Site>,
    pub pace: Option<Pace>,
}

impl Line {
    pub fn of(past: &PastGame, review: Option<&Review>, stamp: u32) -> Option<Self> {
        let (side, game) = (past.you?, &past.game);
        let mut digest = Digest::new(past.id.number(), game, side, past.result, past.rating(side));
        if let Some(review) = review {
            digest = digest.reviewed(game, review, &past.notes, past.control());
        }
        let (played, site) = (past.played(), past.on_site().map(|(site, _)| site));
        Some(Self { digest, stamp, played, at: past.at, site, pace: past.pace() })
    }

    pub fn id(&self) -> GameId {
        GameId::from_number(self.digest.id)
    }

    /// Puts lines in the order of play.
    pub fn order(&self) -> (Played, Timestamp, GameId) {
        (self.played, self.at, self.id())
    }
}

/// One record of lines. It is postcard in base64, since JSON for 10,000 games is slow to read.
#[derive(Debug, Default)]
pub(super) struct Shard(pub Vec<Line>);

/// New lines for games, with `None` for one that is gone.
pub(super) type Amendments = BTreeMap<GameId, Option<Line>>;

impl Document for Shard {
    const VERSION: u32 = 1;
    type Change = Amendments;

    fn apply(&mut self, amendments: &Amendments) {
        self.0.retain(|line| !amendments.contains_key(&line.id()));
        self.0.extend(amendments.values().flatten().cloned());
    }
}

impl Serialize for Shard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bytes = postcard::to_allocvec(&self.0).map_err(ser::Error::custom)?;
        serializer.serialize_str(&BASE64_STANDARD.encode(bytes))
    }
}

impl<'de> Deserialize<'de> for Shard {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let bytes = BASE64_STANDARD.decode(text).map_err(de::Error::custom)?;
        let lines: Vec<Line> = postcard::from_bytes(&bytes).map_err(de::Error::custom)?;
        let is_sound = lines.iter().all(|line| line.digest.is_sound());
        is_sound.then_some(Self(lines)).ok_or(de::Error::custom("a game's counts disagree"))
    }
}
