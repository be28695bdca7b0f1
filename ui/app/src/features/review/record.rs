//! What is stored of reviews: each game's own, the player's form over time, and their deck.

use std::{collections::BTreeMap, convert::Infallible};

use bisaat_review::{Deck, DeckChange, Label, MistakeKind, Review};
use bisaat_rules::{Side, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    game::{GameId, PastGame},
    storage::{Document, Fault, Portable, read_as},
};

/// Enough to show a trend, and few enough to read at each start.
const REMEMBERED_GAMES: usize = 100;

/// A finished review. It is of use only for the very moves that it was made of.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Cached {
    pub fingerprint: u64,
    pub review: Review,
    /// It was made for this side's faults alone, and is made whole when it is opened.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub only: Option<Side>,
    /// It was made by an earlier method, and is made again when it is next opened.
    #[serde(skip)]
    pub is_outdated: bool,
}

impl Cached {
    pub fn of(past: &PastGame, review: Review) -> Self {
        Self { fingerprint: past.fingerprint(), review, only: None, is_outdated: false }
    }

    /// Whether it can be trusted on the faults of the player, who had the side `you`.
    pub fn judges(&self, you: Option<Side>) -> bool {
        self.only.is_none() || self.only == you
    }

    pub fn fits(&self, past: &PastGame) -> bool {
        let (plies, review) = (past.game.plies().len(), &self.review);
        // One from a file may lack any part.
        let is_whole = review.moves().len() == plies && review.win_chances().len() > plies;
        self.fingerprint == past.fingerprint() && review.is_complete() && (is_whole || plies == 0)
    }
}

impl Document for Option<Cached> {
    const VERSION: u32 = 2;
    type Change = Infallible;

    fn apply(&mut self, change: &Infallible) {
        match *change {}
    }

    fn read(version: u32, mut data: Value) -> Result<Self, Fault> {
        if version != 1 {
            return read_as(Self::VERSION, version, data);
        }
        upgrade_reasons(&mut data, "/review/moves", "/reason");
        let cached: Self = serde_json::from_value(data)?;
        Ok(cached.map(|cached| Cached { is_outdated: true, ..cached }))
    }
}

/// How the player did in one reviewed game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reviewed {
    game: GameId,
    at: Timestamp,
    /// Their accuracy, from 0 to 100.
    pub accuracy: u8,
    mistakes: Vec<MistakeKind>,
}

impl Reviewed {
    pub(crate) fn of(past: &PastGame, review: &Review) -> Option<Self> {
        let you = past.you?;
        let mistakes = review.moves_of(you).filter(|(_, mv)| mv.label >= Label::Mistake);
        Some(Self {
            game: past.id,
            at: past.at,
            accuracy: review.accuracy()[you]?.round() as u8,
            mistakes: mistakes.filter_map(|(_, mv)| Some(mv.reason.as_ref()?.kind())).collect(),
        })
    }
}

/// The player's latest reviewed games.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Form {
    games: Vec<Reviewed>,
}

impl Form {
    /// The games, oldest first.
    pub fn games(&self) -> &[Reviewed] {
        &self.games
    }

    /// The kind of mistake that is made most in them, and how often.
    pub fn commonest_mistake(&self) -> Option<(MistakeKind, usize)> {
        let mut counts = BTreeMap::new();
        for &kind in self.games.iter().flat_map(|game| &game.mistakes) {
            *counts.entry(kind).or_default() += 1;
        }
        counts.into_iter().rev().max_by_key(|&(_, count)| count)
    }
}

impl Document for Form {
    const VERSION: u32 = 2;
    /// A game, and how the player did in it if they played in it.
    type Change = (GameId, Option<Reviewed>);

    fn apply(&mut self, (id, reviewed): &Self::Change) {
        self.games.retain(|game| game.game != *id);
        if let Some(reviewed) = reviewed {
            let place = self.games.partition_point(|it| (it.at, it.game) < (reviewed.at, *id));
            self.games.insert(place, reviewed.clone());
        }
        self.games.drain(..self.games.len().saturating_sub(REMEMBERED_GAMES));
    }

    /// Format 1 had fewer kinds of mistake.
    fn read(version: u32, data: Value) -> Result<Self, Fault> {
        read_as(version.clamp(1, Self::VERSION), version, data)
    }
}

impl Portable for Form {
    fn join(&mut self, other: Self) {
        for theirs in other.games {
            let merit = |it: &Reviewed| (it.accuracy, it.at);
            if !self.games.iter().any(|it| it.game == theirs.game && merit(it) >= merit(&theirs)) {
                self.apply(&(theirs.game, Some(theirs)));
            }
        }
    }
}

impl Portable for Deck {
    fn join(&mut self, other: Self) {
        Self::join(self, other);
    }
}

impl Document for Deck {
    const VERSION: u32 = 3;
    type Change = DeckChange;

    fn apply(&mut self, change: &DeckChange) {
        Self::apply(self, change);
    }

    fn read(version: u32, mut data: Value) -> Result<Self, Fault> {
        if version == 1 {
            upgrade_reasons(&mut data, "/cards", "/exercise/reason");
        }
        // Before format 3 a card had no difficulty, and its wait says how well it is known.
        read_as(version.clamp(1, Self::VERSION), version, data)
    }
}

/// Format 1 had a move and a tactic for each reason, at `place` in each item of `list`. It told a
/// hanging piece from a guarded one, and could say only that "material" was won, which names nothing.
fn upgrade_reasons(data: &mut Value, list: &str, place: &str) {
    let items = data.pointer_mut(list).and_then(Value::as_array_mut).into_iter().flatten();
    for reason in items.filter_map(|item| item.pointer_mut(place)) {
        let Some((verb, old)) = reason.as_object().and_then(|it| it.iter().next()) else {
            continue;
        };
        let tactic = old[1].get("hanging").map_or(old[1].clone(), |it| json!({ "capture": it }));
        let blow = json!({ "move": old[0], "tactic": tactic });
        *reason = match verb.as_str() {
            _ if old[1] == "material" => Value::Null,
            "allowed" => json!({ "allowed": [blow, null] }),
            _ => json!({ verb: blow }),
        };
    }
}
