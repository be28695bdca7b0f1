//! A hint, which comes in three steps.

use bisaat_review::Clue;
use bisaat_rules::{Move, Square};

/// How much of the best move has been told.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    /// What to look for.
    Idea(Clue),
    /// The piece to move.
    Piece(Square),
    /// The move.
    Move(Move),
}

impl Hint {
    /// The step that follows `last`.
    pub(crate) fn after(last: Option<Self>, clue: Clue, best: Move) -> Self {
        match last {
            None => Self::Idea(clue),
            Some(Self::Idea(_)) => Self::Piece(best.from),
            Some(Self::Piece(_) | Self::Move(_)) => Self::Move(best),
        }
    }
}
