//! What the offered tactics must include, so that they are neither all easy nor all alike.

use std::fmt;

use bisaat_puzzles::{Puzzle, Theme};
use cozy_chess::Board;

use crate::geometry::{after, moves, victim};

/// How many tactics there should be.
pub const TACTICS: u16 = 6_200;

/// The share of them, in per cent, that start with a quiet move.
const QUIET_SHARE: usize = 20;

/// The rating from which a tactic is hard.
const HARD: u16 = 1_800;

/// The tests prove every mate, and longer ones than this take nearly all of that time.
pub const SHORT_MATE: u8 = 2;

/// The cost of a proof grows steeply with the player's choice of moves, so a mate in 4 has few.
const MAX_CHOICES_IN_4: usize = 34;

/// Whether the tests can afford to prove a mate of this `length` from `start`.
pub fn is_affordable(start: &Board, length: u8) -> bool {
    length < 4 || moves(start).len() <= MAX_CHOICES_IN_4
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Theme(Theme),
    /// It wins material, and is rated [`HARD`] or more.
    Hard,
    /// Its first move is no check, capture or promotion.
    Quiet,
}

impl Goal {
    pub fn all() -> impl Iterator<Item = Self> {
        Theme::ALL.map(Self::Theme).into_iter().chain([Self::Hard, Self::Quiet])
    }

    /// How many tactics should meet it.
    pub fn count(self) -> usize {
        match self {
            Self::Theme(Theme::Defence) => 330,
            Self::Theme(_) => 105,
            Self::Hard => 530,
            Self::Quiet => usize::from(TACTICS) * QUIET_SHARE / 100,
        }
    }

    /// Whether `puzzle` is worth publishing to meet it.
    pub fn calls_for(self, puzzle: &Puzzle) -> bool {
        let longest = match self {
            Self::Theme(Theme::MateIn4) => 4,
            Self::Theme(_) => 3,
            Self::Hard | Self::Quiet => SHORT_MATE,
        };
        let fits = |length| length <= longest && is_affordable(puzzle.position().board(), length);
        self.is_met_by(puzzle) && puzzle.mate_in().is_none_or(fits)
    }

    pub fn is_met_by(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Theme(theme) => puzzle.themes.contains(&theme),
            Self::Hard => {
                puzzle.rating >= HARD && puzzle.mate_in().is_none() && !puzzle.is_defence()
            }
            Self::Quiet => {
                let (board, key) = (puzzle.position().board(), puzzle.solution()[0].into());
                let is_check = !after(board, key).checkers().is_empty();
                !is_check && victim(board, key).is_none() && key.promotion.is_none()
            }
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Theme(theme) => theme.name(),
            Self::Hard => "hard",
            Self::Quiet => "quiet",
        })
    }
}
