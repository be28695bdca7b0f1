//! Why a move was wrong, or what it does, as data for the interface to word.

mod arrows;
mod clue;
mod kind;
mod placed;
mod plan;
mod tactic;
mod trade;
mod words;

use bisaat_rules::Move;
use serde::{Deserialize, Serialize};

pub use self::{
    clue::Clue,
    kind::MistakeKind,
    placed::Placed,
    plan::{Aim, Flaw, Plan},
    tactic::{Blow, Tactic},
    trade::Trade,
};

/// What is wrong with a move. Each comes from the engine's lines, and is checked on the board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// It lets the opponent mate or win material, for this cause if there is a plain one.
    Allowed(Blow, Option<Cause>),
    /// The player could have mated or won material.
    Missed(Blow),
    /// It harms the position. The plan is the better move's, if that has a plain one.
    Flawed(Flaw, Option<Plan>),
    /// It passes over a move that does more.
    Passive(Plan),
    /// It stalemates the opponent.
    Stalemate,
    /// It draws the game by repetition.
    Repetition,
}

/// What a move did to let a blow in. Pieces are named where they stood before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// It put its piece where that is taken.
    Exposed,
    /// It took this piece, which was guarded.
    Greedy(Placed),
    /// The blow was threatened already.
    Ignored,
    /// This piece, which moved, was guarding the square on which the blow lands.
    LeftPost(Placed),
    /// This piece, which moved, stood in the blow's way.
    Unshielded(Placed),
    /// It stands between this piece and the one that it was guarding.
    CutOff(Placed),
    /// It took with the wrong piece, and this move with the right one.
    WrongPiece(Move),
}

/// What a good move does.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Idea {
    /// It mates or wins material.
    Blow(Blow),
    /// It improves the position.
    Plan(Plan),
}

impl Reason {
    /// The same without a word of the better move, for one who is still looking for that.
    pub fn without_answer(&self) -> Option<Self> {
        match self {
            Self::Allowed(blow, Some(Cause::WrongPiece(_))) => {
                Some(Self::Allowed(blow.clone(), None))
            }
            Self::Flawed(Flaw::WrongPiece, _) | Self::Missed(_) | Self::Passive(_) => None,
            Self::Flawed(flaw, _) => Some(Self::Flawed(*flaw, None)),
            Self::Allowed(..) | Self::Stalemate | Self::Repetition => Some(self.clone()),
        }
    }
}
