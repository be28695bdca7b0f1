//! The three sets, and a puzzle's lasting name within one.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{PuzzleError, named::named_enum};

named_enum! {
    /// One of the puzzle files.
    Set {
        /// The mates that are played in order.
        Course = "course",
        /// One mate for each day.
        Daily = "daily",
        /// The rated puzzles.
        Tactics = "tactics",
    }
}

/// A puzzle's name, written as `tactics-17`. Files only grow, so it always means the same puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct PuzzleId {
    /// The file.
    pub set: Set,
    /// The place in it, from 1.
    pub number: u16,
}

impl PuzzleId {
    /// Whether it names a shipped tactic that proved unsound, and is no longer offered.
    pub fn is_retired(self) -> bool {
        const RETIRED: &[u16] = &include!(concat!(env!("OUT_DIR"), "/retired.rs"));
        self.set == Set::Tactics && RETIRED.contains(&self.number)
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.set.name(), self.number)
    }
}

impl FromStr for PuzzleId {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let parsed = || {
            let (set, number) = text.split_once('-')?;
            let number = number.parse().ok().filter(|&number| number > 0)?;
            Some(Self { set: Set::from_name(set)?, number })
        };
        parsed().ok_or(PuzzleError::Column("id"))
    }
}

impl From<PuzzleId> for String {
    fn from(id: PuzzleId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for PuzzleId {
    type Error = PuzzleError;

    fn try_from(text: String) -> Result<Self, PuzzleError> {
        text.parse()
    }
}
