//! The name of a position in a stored repertoire.

use std::hash::Hasher;

use bisaat_rules::{Position, Role, Side};
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

/// Names the pieces, the turn and the rights to castle. It is stored, so it must never change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key(u64);

impl Key {
    /// That of `position`.
    pub fn of(position: &Position) -> Self {
        let (board, mut hasher) = (position.board(), FnvHasher::default());
        for side in Side::BOTH {
            for role in Role::ALL {
                hasher.write(&board.colored_pieces(side.into(), role).0.to_le_bytes());
            }
            let rights = board.castle_rights(side.into());
            let flags = [rights.short.is_some(), rights.long.is_some(), position.turn() == side];
            hasher.write(&flags.map(u8::from));
        }
        // JavaScript's numbers hold 53 bits.
        let hash = hasher.finish();
        Self((hash ^ hash << 32) >> 11)
    }

    pub(crate) fn start() -> Self {
        Self::of(&Position::default())
    }
}
