//! What ends a drill.

use bisaat_rules::{Move, Position, Role, Side};

use crate::men::{height, is_bare, men, worth};

/// What the player has still to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Task {
    /// Give checkmate.
    Mate,
    /// Make a queen that is safe.
    Promote,
    /// Leave the other king bare.
    Capture,
    /// Hold the draw for this many more moves.
    Hold(u32),
}

impl Task {
    /// The id of its message.
    pub fn id(self) -> &'static str {
        match self {
            Self::Mate => "endgame-task-mate",
            Self::Promote => "endgame-task-promote",
            Self::Capture => "endgame-task-capture",
            Self::Hold(_) => "endgame-task-hold",
        }
    }

    /// That message's `$moves`, if it has one.
    pub fn moves(self) -> Option<u32> {
        if let Self::Hold(moves) = self { Some(moves) } else { None }
    }

    /// Whether it is done, once a move of the player's has kept the result and led to `position`.
    pub(crate) fn is_done(self, position: &Position) -> bool {
        let (player, opponent) = (!position.turn(), position.turn());
        let heavy = men(position, player, Role::Queen) | men(position, player, Role::Rook);
        let replies = position.legal_moves();
        let is_safe = || !replies.iter().any(|mv: &Move| heavy.has(mv.to));
        let is_basic_mate = || is_bare(position, opponent) && !heavy.is_empty() && is_safe();
        match self {
            Self::Mate => false,
            Self::Capture => is_basic_mate(),
            Self::Promote => is_basic_mate() || (has_only_queen(position, player) && is_safe()),
            Self::Hold(moves) => moves == 0 || is_harmless(position, opponent),
        }
    }
}

/// Whether `side` has a queen, and the other side has none and is not about to.
fn has_only_queen(position: &Position, side: Side) -> bool {
    !men(position, side, Role::Queen).is_empty()
        && men(position, !side, Role::Queen).is_empty()
        && !men(position, !side, Role::Pawn).iter().any(|pawn| height(pawn, !side) >= 5)
}

/// Whether `side` has nothing left to play for: no pawn, and a minor piece at most or no lead.
fn is_harmless(position: &Position, side: Side) -> bool {
    men(position, side, Role::Pawn).is_empty()
        && worth(position, side) <= worth(position, !side).max(3)
}
