//! What a move is called.

use serde::{Deserialize, Serialize};

/// How good a move was. They are ordered from best to worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Label {
    /// It follows the opening book, as every move before it did.
    Book,
    /// It is the engine's choice, or as good.
    Best,
    /// It loses under 5 points of win chance.
    Good,
    /// It loses 5 or more, or overlooks a short mate in a game that is decided anyway.
    Inaccuracy,
    /// It loses 10 or more, or gives a piece away.
    Mistake,
    /// It loses 15 or more.
    Blunder,
}

impl Label {
    /// Every label, from best to worst.
    pub const ALL: [Self; 6] =
        [Self::Book, Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The stable lower-case name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Book => "book",
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    /// The label of a move, not the best one, that loses this many points of win chance.
    pub fn for_loss(loss: f64) -> Self {
        match loss {
            15.0.. => Self::Blunder,
            10.0.. => Self::Mistake,
            5.0.. => Self::Inaccuracy,
            _ => Self::Good,
        }
    }

    /// Whether it is an inaccuracy or worse, and so comes with a better line and a refutation.
    pub fn is_fault(self) -> bool {
        self >= Self::Inaccuracy
    }
}

/// Why a move stands out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Praise {
    /// Every other move would have been a blunder, and this one was not obvious.
    OnlyMove,
    /// It gives up material, and is right to.
    Sacrifice,
    /// It begins a mate or a tactic that wins material, and was not obvious.
    Tactic,
}

impl Praise {
    /// Every kind.
    pub const ALL: [Self; 3] = [Self::OnlyMove, Self::Sacrifice, Self::Tactic];

    /// The stable kebab-case name.
    pub fn name(self) -> &'static str {
        match self {
            Self::OnlyMove => "only-move",
            Self::Sacrifice => "sacrifice",
            Self::Tactic => "tactic",
        }
    }
}
