//! The stored forms: the attempts that can be taken up again, and the player's progress.

use bisaat_puzzles::{
    Attempt, Change, Date, Difficulty, Grade, LocalTime, Phase, Progress, Set, Theme,
};
use bisaat_rules::Timestamp;
use serde::{Deserialize, Serialize};

use crate::storage::{Document, Portable};

/// More than anyone leaves half solved on purpose.
const MAX_OPEN: usize = 20;

/// The puzzle that the player asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    Daily(Date),
    Course(u16),
    Tactic(Option<Theme>),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OpenPuzzle {
    pub attempt: Attempt,
    /// The theme being trained.
    pub theme: Option<Theme>,
    /// What this attempt has done to the player's rating.
    #[serde(default)]
    pub rating_change: i16,
    pub touched: Timestamp,
    /// How hard the player wanted their tactics when it was picked.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub difficulty: Difficulty,
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn is_usual(difficulty: &Difficulty) -> bool {
    *difficulty == Difficulty::default()
}

impl OpenPuzzle {
    /// Whether it is unfinished and the player has done something in it.
    pub fn is_under_way(&self) -> bool {
        let begun =
            !self.attempt.played().is_empty() || self.attempt.report().grade() != Grade::Clean;
        begun && !self.is_finished()
    }

    fn is_finished(&self) -> bool {
        matches!(self.attempt.phase(), Phase::Finished(_))
    }

    fn answers(&self, wanted: Wanted) -> bool {
        let id = self.attempt.puzzle().id;
        match wanted {
            Wanted::Daily(date) => self.attempt.date() == Some(date),
            Wanted::Course(number) => (id.set, id.number) == (Set::Course, number),
            Wanted::Tactic(theme) => {
                (id.set, self.theme) == (Set::Tactics, theme) && !id.is_retired()
            }
        }
    }
}

/// The latest attempt, and then the earlier ones that are unfinished.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OpenPuzzles(Vec<OpenPuzzle>);

impl OpenPuzzles {
    pub fn latest(&self) -> Option<&OpenPuzzle> {
        self.0.first()
    }

    /// One that is not yet begun gives way to a change of `difficulty`.
    pub fn unfinished(&self, wanted: Wanted, difficulty: Difficulty) -> Option<&OpenPuzzle> {
        let suits = |open: &OpenPuzzle| open.is_under_way() || open.difficulty == difficulty;
        self.0.iter().find(|open| open.answers(wanted) && !open.is_finished() && suits(open))
    }
}

impl Document for OpenPuzzles {
    const VERSION: u32 = 1;
    type Change = OpenPuzzle;

    fn apply(&mut self, open: &OpenPuzzle) {
        // A tactic that was only looked at stays too, or leaving would be a way to skip it.
        self.0.retain(|old| {
            let id = old.attempt.puzzle().id;
            let is_worth_keeping =
                old.is_under_way() || id.set == Set::Tactics && !old.is_finished();
            is_worth_keeping && id != open.attempt.puzzle().id
        });
        self.0.insert(0, open.clone());
        self.0.truncate(MAX_OPEN);
    }
}

impl Portable for OpenPuzzles {
    /// The attempts are played again in the order of their last change.
    fn join(&mut self, mut other: Self) {
        other.0.append(&mut self.0);
        let age = |open: &OpenPuzzle| {
            (open.touched, open.attempt.puzzle().id, open.attempt.played().len())
        };
        while let Some(oldest) = (0..other.0.len()).min_by_key(|&index| age(&other.0[index])) {
            self.apply(&other.0.remove(oldest));
        }
    }
}

impl Portable for Progress {
    fn join(&mut self, other: Self) {
        Self::join(self, &other);
    }
}

pub(crate) enum ProgressChange {
    Attempt(Change),
    Practised(LocalTime),
    StartAt(u16),
}

impl Document for Progress {
    const VERSION: u32 = 1;
    type Change = ProgressChange;

    fn apply(&mut self, change: &ProgressChange) {
        match *change {
            ProgressChange::Attempt(ref change) => Self::apply(self, change),
            ProgressChange::Practised(now) => self.practise(now),
            ProgressChange::StartAt(points) => self.start_at(points),
        }
    }
}
