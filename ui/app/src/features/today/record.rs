//! What is stored: the level that the player gave, and what they have practised on the latest day.

use bisaat_lessons::Level;
use bisaat_puzzles::Date;
use serde::{Deserialize, Serialize};

use super::Practice;
use crate::storage::{Document, Portable};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Record {
    pub level: Option<Level>,
    /// The player has answered the question about it, or put it away.
    pub was_asked: bool,
    day: Option<Date>,
    /// For each kind of [`Practice`], in its order.
    counts: [u8; 4],
}

pub(crate) enum Change {
    Level(Option<Level>),
    Did(Date, Practice),
}

impl Record {
    pub fn count(&self, practice: Practice, today: Date) -> u8 {
        if self.day == Some(today) { self.counts[practice as usize] } else { 0 }
    }
}

impl Document for Record {
    const VERSION: u32 = 1;
    type Change = Change;

    fn apply(&mut self, change: &Change) {
        match *change {
            Change::Level(level) => (self.level, self.was_asked) = (level.or(self.level), true),
            Change::Did(day, practice) => {
                if self.day.replace(day) != Some(day) {
                    self.counts = Default::default();
                }
                self.counts[practice as usize] = self.count(practice, day).saturating_add(1);
            }
        }
    }
}

impl Portable for Record {
    fn join(&mut self, other: Self) {
        self.level = self.level.max(other.level);
        self.was_asked |= other.was_asked;
        (self.day, self.counts) = (self.day, self.counts).max((other.day, other.counts));
    }
}
