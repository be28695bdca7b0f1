//! What to look for, without the move.

use super::{Aim, Idea, Tactic};

/// The first step of a hint. Its words are the Fluent message `clue-NAME`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named for what there is to find")]
pub enum Clue {
    Mate,
    Capture,
    Fork,
    Pin,
    Skewer,
    Discovery,
    Trap,
    Guard,
    InBetween,
    Promotion,
    /// Material can be won by a longer line.
    Combination,
    /// One of the player's own pieces is in danger.
    Danger,
    OwnKing,
    TheirKing,
    Threat,
    Trade,
    Development,
    Pawns,
    PassedPawn,
    ActiveKing,
    /// A piece could stand better.
    Improve,
    /// Nothing more can be said of the best move.
    General,
}

impl Clue {
    /// The stable kebab-case name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mate => "mate",
            Self::Capture => "capture",
            Self::Fork => "fork",
            Self::Pin => "pin",
            Self::Skewer => "skewer",
            Self::Discovery => "discovery",
            Self::Trap => "trap",
            Self::Guard => "guard",
            Self::InBetween => "in-between",
            Self::Promotion => "promotion",
            Self::Combination => "combination",
            Self::Danger => "danger",
            Self::OwnKing => "own-king",
            Self::TheirKing => "their-king",
            Self::Threat => "threat",
            Self::Trade => "trade",
            Self::Development => "development",
            Self::Pawns => "pawns",
            Self::PassedPawn => "passed-pawn",
            Self::ActiveKing => "active-king",
            Self::Improve => "improve",
            Self::General => "general",
        }
    }
}

impl Idea {
    /// What to tell one who is looking for it.
    pub fn clue(&self) -> Clue {
        match self {
            // What comes moves later cannot be seen on the board yet.
            Self::Blow(blow) if !blow.lead.is_empty() => Clue::Combination,
            Self::Blow(blow) => blow.tactic.clue(),
            Self::Plan(plan) => plan.aim.clue(),
        }
    }
}

impl Tactic {
    pub(crate) fn clue(self) -> Clue {
        match self {
            Self::Mate { .. } => Clue::Mate,
            Self::Capture(_) | Self::Recapture(_) | Self::Immune(_) => Clue::Capture,
            Self::Fork(..) => Clue::Fork,
            Self::Pin(..) | Self::PileOn(..) | Self::PinnedGuard(..) => Clue::Pin,
            Self::Skewer(..) => Clue::Skewer,
            Self::Discovery(..) => Clue::Discovery,
            Self::Trap(_) => Clue::Trap,
            Self::RemovedGuard(..) | Self::ChasedGuard(..) | Self::Overload(..) => Clue::Guard,
            Self::MateThreat(_) => Clue::TheirKing,
            Self::InBetween(_) => Clue::InBetween,
            Self::Promotion => Clue::Promotion,
            Self::Wins(_) => Clue::Combination,
        }
    }
}

impl Aim {
    pub(crate) fn clue(self) -> Clue {
        match self {
            Self::MatingAttack
            | Self::Perpetual
            | Self::MateThreat
            | Self::Hunt
            | Self::Breach
            | Self::Uncastle
            | Self::Siege(_) => Clue::TheirKing,
            Self::StopsMate | Self::Block(_) | Self::Shelter(_) | Self::Flight | Self::Castle => {
                Clue::OwnKing
            }
            Self::Rescue(_)
            | Self::Protect(_)
            | Self::Unpin(_)
            | Self::Prevent(_)
            | Self::Support(_) => Clue::Danger,
            Self::Capture(_) => Clue::Capture,
            Self::Simplify(_) | Self::Double(_) => Clue::Trade,
            Self::Pursue(_)
            | Self::Drive(_)
            | Self::Attack(_)
            | Self::DoubleAttack(..)
            | Self::Pin(..) => Clue::Threat,
            Self::Push(_) | Self::Passer | Self::Blockade(_) => Clue::PassedPawn,
            Self::Opposition | Self::March(_) | Self::Centralise => Clue::ActiveKing,
            Self::Develop(_) => Clue::Development,
            Self::Centre | Self::Break(_) => Clue::Pawns,
            Self::Outpost(_) | Self::OpenFile | Self::Seventh | Self::Activate(_) => Clue::Improve,
        }
    }
}
