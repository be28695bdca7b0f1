//! Odds: what the stronger player gives up, so that both have a game.

use std::time::Duration;

use cozy_chess::BoardBuilder;
use serde::{Deserialize, Serialize};

use crate::{File, Position, Role, Side, TimeControl};

/// At time odds the giver starts with this part of the other's time, as in five minutes to one.
const TIME_SHARE: u32 = 5;

/// What is given up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Handicap {
    /// The queen.
    Queen,
    /// The queen's rook.
    Rook,
    /// The queen's knight.
    Knight,
    /// The f-pawn.
    Pawn,
    /// Four fifths of the starting time. The increment stays.
    Time,
}

impl Handicap {
    /// The pieces from the greatest, and then time.
    pub const ALL: [Self; 5] = [Self::Queen, Self::Rook, Self::Knight, Self::Pawn, Self::Time];

    /// The piece that comes off, if one does.
    pub fn role(self) -> Option<Role> {
        match self {
            Self::Queen => Some(Role::Queen),
            Self::Rook => Some(Role::Rook),
            Self::Knight => Some(Role::Knight),
            Self::Pawn => Some(Role::Pawn),
            Self::Time => None,
        }
    }
}

/// A handicap, and who plays under it. `Who` may be a seat, which keeps it when colours change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odds<Who = Side> {
    /// The stronger player.
    pub giver: Who,
    /// What they give up.
    pub handicap: Handicap,
}

impl<Who> Odds<Who> {
    /// The same odds, with the giver named in another way.
    pub fn given_by<Other>(self, giver: impl FnOnce(Who) -> Other) -> Odds<Other> {
        Odds { giver: giver(self.giver), handicap: self.handicap }
    }
}

impl Odds {
    /// `start` without the piece. In Chess960 the rook or knight is the one nearer the a-file.
    pub fn applied_to(self, start: &Position) -> Position {
        let (colour, board) = (self.giver.into(), start.board());
        let Some(role) = self.handicap.role() else { return start.clone() };
        let mut squares = board.colored_pieces(colour, role).into_iter();
        let Some(square) = squares.find(|it| role != Role::Pawn || it.file() == File::F) else {
            return start.clone();
        };
        let mut builder = BoardBuilder::from_board(board);
        *builder.square_mut(square) = None;
        builder.castle_rights_mut(colour).long.take_if(|_| role == Role::Rook);
        builder.build().map_or_else(|_| start.clone(), |board| Position::from_board(board, 0))
    }
}

impl TimeControl {
    /// The time that `side` starts with.
    pub fn base_for(self, side: Side, odds: Option<Odds>) -> Duration {
        let is_short = odds == Some(Odds { giver: side, handicap: Handicap::Time });
        if is_short { self.base() / TIME_SHARE } else { self.base() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::CHESS960_STARTS;

    #[test]
    fn the_traditional_piece_comes_off() {
        let fen = |giver, handicap| Odds { giver, handicap }.applied_to(&Position::default());
        for (giver, handicap, expected) in [
            (Side::White, Handicap::Queen, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq"),
            (Side::White, Handicap::Rook, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq"),
            (Side::Black, Handicap::Knight, "r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq"),
            (Side::Black, Handicap::Pawn, "rnbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq"),
            (Side::Black, Handicap::Time, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq"),
        ] {
            assert_eq!(fen(giver, handicap).to_string(), format!("{expected} - 0 1"));
        }
    }

    #[test]
    fn every_shuffled_start_loses_one_piece() {
        for start in (0..CHESS960_STARTS).filter_map(Position::chess960) {
            for (giver, &handicap) in Side::BOTH.into_iter().cycle().zip(&Handicap::ALL[..4]) {
                assert_eq!(Odds { giver, handicap }.applied_to(&start).pieces().count(), 31);
            }
        }
    }
}
