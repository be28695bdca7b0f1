//! Everything that a player has done in puzzles, in a few kilobytes.

mod course;
mod dailies;
mod tactics;
mod themes;

use serde::{Deserialize, Serialize};

pub use self::{
    course::Course,
    dailies::Dailies,
    tactics::{Difficulty, Rating, Tactics},
};
use crate::{Grade, LocalTime, PuzzleId, Report, Set, Theme, attempt::Day};

/// A player's progress. The record that stores it carries its version.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    course: Course,
    dailies: Dailies,
    tactics: Tactics,
}

/// The state of an attempt at one moment, from [`Attempt::change`](crate::Attempt::change).
///
/// It says what happened and not what to add, so it may be applied twice, or to another tab's copy.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    pub(crate) id: PuzzleId,
    pub(crate) rating: u16,
    pub(crate) themes: Vec<Theme>,
    pub(crate) day: Option<Day>,
    pub(crate) report: Report,
    pub(crate) finished: bool,
    pub(crate) now: LocalTime,
}

impl Change {
    /// The grade, once the attempt is over.
    pub fn grade(&self) -> Option<Grade> {
        self.finished.then(|| self.report.grade())
    }

    /// Whether the player found the last move.
    pub fn solved(&self) -> bool {
        self.grade() >= Some(Grade::Helped)
    }
}

impl Progress {
    /// Takes in a change.
    pub fn apply(&mut self, change: &Change) {
        match change.id.set {
            Set::Course => self.course.apply(change),
            Set::Daily => self.dailies.apply(change),
            Set::Tactics => self.tactics.apply(change),
        }
        let is_copied = change.day.is_some_and(|day| self.dailies.was_shown(day.date));
        if change.solved() && !is_copied && !Dailies::is_in_grace(change) {
            self.practise(change.now);
        }
    }

    /// Counts today for the streak, which any practice keeps.
    pub fn practise(&mut self, now: LocalTime) {
        self.dailies.extend_streak(now.date(), now);
    }

    /// Sets the puzzle rating of a player who has yet to try a tactic.
    pub fn start_at(&mut self, points: u16) {
        self.tactics.start_at(points);
    }

    /// Takes in another copy, and loses nothing of either. Neither order nor repeats matter.
    pub fn join(&mut self, other: &Self) {
        self.course.join(&other.course);
        self.dailies.join(&other.dailies);
        self.tactics.join(&other.tactics);
    }

    /// The way through the course.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// Daily results and the streak.
    pub fn dailies(&self) -> &Dailies {
        &self.dailies
    }

    /// The rating, and the tactics seen and failed.
    pub fn tactics(&self) -> &Tactics {
        &self.tactics
    }

    /// How many different puzzles are solved, in all three sets.
    pub fn solved(&self) -> u32 {
        self.course.solved() + self.dailies.solved() + self.tactics.solved()
    }
}
