//! The ways to mate or to win material.

use bisaat_rules::Move;
use serde::{Deserialize, Serialize};

use super::{Placed, Trade};
use crate::tactics::PIECE;

/// A line that mates or wins material.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blow {
    /// Both sides' moves that lead up to `mv`, if it is not the first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lead: Vec<Move>,
    /// The move that strikes.
    #[serde(rename = "move")]
    pub mv: Move,
    /// What it does.
    pub tactic: Tactic,
    /// What changes hands, where that is simple to say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trade: Option<Trade>,
}

impl Blow {
    /// The move that begins it.
    pub fn first(&self) -> Move {
        self.lead.first().copied().unwrap_or(self.mv)
    }

    /// Whether it mates, or wins more than a pawn.
    pub(crate) fn is_weighty(&self) -> bool {
        matches!(self.tactic, Tactic::Mate { .. } | Tactic::Promotion)
            || self.trade.as_ref().is_some_and(|trade| trade.profit() >= PIECE)
    }

    /// About how many plies of its line show what it wins.
    pub(crate) fn plies(&self) -> usize {
        self.lead.len()
            + match self.tactic {
                Tactic::Mate { moves, .. } => 2 * usize::from(moves) - 1,
                Tactic::Promotion | Tactic::Wins(_) => 7,
                tactic if tactic.victim().is_some() => 1,
                _ => 3,
            }
    }
}

/// How a move wins something. Pieces are named where they stand once it is played,
/// and a captured one where it stood.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tactic {
    /// It forces checkmate.
    Mate {
        /// In how many moves, this one included.
        moves: u8,
        /// Whether the line ends with a king mated behind its own men.
        back_rank: bool,
    },
    /// It takes this piece, and wins the exchange on that square.
    Capture(Placed),
    /// It takes this piece, which has just captured.
    Recapture(Placed),
    /// It takes the first of these, since the second, its guard, is pinned.
    PinnedGuard(Placed, Placed),
    /// It takes this piece, and the opponent does best not to take back.
    Immune(Placed),
    /// It attacks both of these, the greater first, and wins material by that.
    Fork(Placed, Placed),
    /// It pins the first of these to the second, and wins material by that.
    Pin(Placed, Placed),
    /// It attacks the first of these, which is pinned to the second, and wins it.
    PileOn(Placed, Placed),
    /// It attacks the first of these, and wins the second that stands behind it.
    Skewer(Placed, Placed),
    /// It uncovers an attack by the first of these on the second, and wins material by that.
    Discovery(Placed, Placed),
    /// It attacks this piece, which has no safe move, and wins it.
    Trap(Placed),
    /// It takes the first of these, and then wins the second, which that guarded.
    RemovedGuard(Placed, Placed),
    /// It makes the first of these move, and then wins the second, which that guarded.
    ChasedGuard(Placed, Placed),
    /// It makes the first of these take back, and then wins the second, which that also guarded.
    Overload(Placed, Placed),
    /// It threatens mate, and this piece is the price of stopping that.
    MateThreat(Placed),
    /// It puts off taking this piece for a move, and gains by that.
    InBetween(Placed),
    /// It leads to a new queen.
    Promotion,
    /// It leads to the win of this piece in some other way.
    Wins(Placed),
}

impl Tactic {
    /// The piece that it takes at once, if that is all that it does.
    pub fn victim(self) -> Option<Placed> {
        match self {
            Self::Capture(piece)
            | Self::Recapture(piece)
            | Self::PinnedGuard(piece, _)
            | Self::Immune(piece) => Some(piece),
            _ => None,
        }
    }

    /// The one piece that it is said to win, if there is one.
    pub(crate) fn prize(self) -> Option<Placed> {
        match self {
            Self::Skewer(_, piece)
            | Self::PileOn(piece, _)
            | Self::Trap(piece)
            | Self::RemovedGuard(_, piece)
            | Self::ChasedGuard(_, piece)
            | Self::Overload(_, piece)
            | Self::MateThreat(piece)
            | Self::Wins(piece) => Some(piece),
            _ => self.victim(),
        }
    }

    /// The end of its message's id, and the pieces that the message names.
    pub(super) fn parts(self) -> (&'static str, Vec<Placed>) {
        match self {
            Self::Mate { moves: 1, .. } => ("checkmate", vec![]),
            Self::Mate { back_rank: true, .. } => ("back-rank", vec![]),
            Self::Mate { .. } => ("mate", vec![]),
            Self::Capture(piece) => ("capture", vec![piece]),
            Self::Recapture(piece) => ("recapture", vec![piece]),
            Self::PinnedGuard(first, second) => ("pinned-guard", vec![first, second]),
            Self::Immune(piece) => ("immune", vec![piece]),
            Self::Fork(first, second) => ("fork", vec![first, second]),
            Self::Pin(first, second) => ("pin", vec![first, second]),
            Self::PileOn(first, second) => ("pile-on", vec![first, second]),
            Self::Skewer(first, second) => ("skewer", vec![first, second]),
            Self::Discovery(first, second) => ("discovery", vec![first, second]),
            Self::Trap(piece) => ("trap", vec![piece]),
            Self::RemovedGuard(first, second) => ("removed-guard", vec![first, second]),
            Self::ChasedGuard(first, second) => ("chased-guard", vec![first, second]),
            Self::Overload(first, second) => ("overload", vec![first, second]),
            Self::MateThreat(piece) => ("costly-threat", vec![piece]),
            Self::InBetween(piece) => ("in-between", vec![piece]),
            Self::Promotion => ("promotion", vec![]),
            Self::Wins(piece) => ("wins", vec![piece]),
        }
    }
}
