//! The features of a position that a teacher would point to.

use bisaat_rules::{BitBoard, File, Position, Rank, Role, Side, Square, geometry::distance};
use cozy_chess::{get_king_moves, get_pawn_attacks};

use crate::{
    Placed,
    tactics::board::{army, attacks, worth},
};

/// With no more than this in pieces, a side cannot mount an attack: two rooks and a bishop.
const ENDING_PIECES: i32 = 13;

pub fn men(position: &Position, side: Side, role: Role) -> BitBoard {
    position.board().colored_pieces(side.into(), role)
}

pub fn king(position: &Position, side: Side) -> Square {
    position.board().king(side.into())
}

/// From 0 on `side`'s first rank to 7 on its last.
pub fn advance(square: Square, side: Side) -> usize {
    square.rank().relative_to(side.into()) as usize
}

/// Knights, bishops, rooks and queens.
pub fn pieces(position: &Position, side: Side) -> impl Iterator<Item = Placed> {
    army(position, side, BitBoard::FULL).filter(|it| !matches!(it.role, Role::Pawn | Role::King))
}

pub fn has_queen(position: &Position, side: Side) -> bool {
    !men(position, side, Role::Queen).is_empty()
}

/// Whether `side` has too little left to attack a king with.
pub fn is_spent(position: &Position, side: Side) -> bool {
    let force: i32 = pieces(position, side).map(|piece| worth(piece.role)).sum();
    force <= ENDING_PIECES && !has_queen(position, side)
}

pub fn is_ending(position: &Position) -> bool {
    Side::BOTH.into_iter().all(|side| is_spent(position, side))
}

pub fn is_pawn_ending(position: &Position) -> bool {
    Side::BOTH.into_iter().all(|side| pieces(position, side).next().is_none())
}

/// The squares of `files` that lie ahead of `square`, as `side` sees them.
pub fn ahead(square: Square, side: Side, files: BitBoard) -> BitBoard {
    files.iter().filter(|&other| advance(other, side) > advance(square, side)).collect()
}

fn near_files(file: File) -> BitBoard {
    file.bitboard() | file.adjacent()
}

pub fn passed_pawns(position: &Position, side: Side) -> BitBoard {
    let is_passed = |&pawn: &Square| {
        ahead(pawn, side, near_files(pawn.file()) & men(position, !side, Role::Pawn)).is_empty()
    };
    men(position, side, Role::Pawn).iter().filter(is_passed).collect()
}

/// The pawns that share a file with another, less one for each such file.
pub fn doubled_pawns(position: &Position, side: Side) -> u32 {
    let pawns = men(position, side, Role::Pawn);
    File::ALL.iter().map(|file| (pawns & file.bitboard()).len().saturating_sub(1)).sum()
}

/// The pawns on the two ranks in front of a king that stands at home.
pub fn cover(position: &Position, side: Side) -> BitBoard {
    let king = king(position, side);
    let near = ahead(king, side, near_files(king.file()) & men(position, side, Role::Pawn));
    let is_close = |&pawn: &Square| advance(king, side) <= 1 && distance(pawn, king) <= 2;
    near.iter().filter(is_close).collect()
}

/// `side`'s pieces that bear on the squares around `owner`'s king.
pub fn around_king(position: &Position, owner: Side, side: Side) -> BitBoard {
    let zone = get_king_moves(king(position, owner));
    let bears = |piece: &Placed| !(attacks(position, piece.square) & zone).is_empty();
    pieces(position, side).filter(bears).map(|piece| piece.square).collect()
}

/// Whether the queen's side has two pieces or more bearing on `side`'s king.
pub fn is_besieged(position: &Position, side: Side) -> bool {
    !is_spent(position, !side) && around_king(position, side, !side).len() >= 2
}

pub fn can_castle(position: &Position, side: Side) -> bool {
    let rights = position.board().castle_rights(side.into());
    rights.short.or(rights.long).is_some()
}

/// The knights and bishops on the first rank, while there are still queens and most pawns.
pub fn at_home(position: &Position, side: Side) -> BitBoard {
    let minors = men(position, side, Role::Knight) | men(position, side, Role::Bishop);
    let is_early = !is_spent(position, side) && men(position, side, Role::Pawn).len() >= 5;
    if is_early {
        minors & Rank::First.relative_to(side.into()).bitboard()
    } else {
        BitBoard::EMPTY
    }
}

/// How many squares the piece on `square` can go to that no pawn attacks.
pub fn room(position: &Position, square: Square, side: Side) -> u32 {
    let pawns = men(position, !side, Role::Pawn).iter();
    let barred = pawns.fold(position.board().colors(side.into()), |barred, pawn| {
        barred | get_pawn_attacks(pawn, (!side).into())
    });
    (attacks(position, square) - barred).len()
}

/// Whether a pawn guards `square`, in the opponent's half, and none of theirs can ever attack it.
pub fn is_outpost(position: &Position, square: Square, side: Side) -> bool {
    let guards = get_pawn_attacks(square, (!side).into()) & men(position, side, Role::Pawn);
    let rivals = ahead(square, side, square.file().adjacent() & men(position, !side, Role::Pawn));
    (4..=5).contains(&advance(square, side)) && !guards.is_empty() && rivals.is_empty()
}

/// In king's steps, from the nearest of the four centre squares.
pub fn off_centre(square: Square) -> usize {
    let centre = [Square::D4, Square::E4, Square::D5, Square::E5];
    centre.into_iter().map(|middle| distance(square, middle)).min().unwrap_or_default()
}
