//! How well an exercise and a lesson went.

use serde::{Deserialize, Serialize};

/// How an exercise was solved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// At the first try, with no hint and no spare move.
    Clean,
    /// With one or two slips. A wrong try, a hint of the piece and going over par are one each.
    Shaky,
    /// With more, or after being shown a move.
    Helped,
}

/// What a finished lesson earns: one to three stars.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stars(u8);

impl Stars {
    /// The most that a lesson gives.
    pub const MOST: Self = Self(3);

    /// Three stars forgive one shaky exercise in five, and two stars forgive them all.
    /// One that was helped counts as two shaky ones.
    pub fn earned(grades: impl IntoIterator<Item = Grade>) -> Self {
        let tally = |(count, faults), grade| (count + 1, faults + grade as usize);
        let (count, faults) = grades.into_iter().fold((0, 0), tally);
        Self(1 + u8::from(faults <= count) + u8::from(faults * 5 <= count))
    }

    /// How many they are.
    pub fn count(self) -> u8 {
        self.0.clamp(1, Self::MOST.0)
    }
}
