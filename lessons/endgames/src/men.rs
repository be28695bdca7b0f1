//! What each side has on the board.

use bisaat_rules::{BitBoard, Move, Position, Role, Side, Square, pawns_worth};

pub fn men(position: &Position, side: Side, role: Role) -> BitBoard {
    position.board().colored_pieces(side.into(), role)
}

pub fn king(position: &Position, side: Side) -> Square {
    position.board().king(side.into())
}

pub fn is_bare(position: &Position, side: Side) -> bool {
    position.board().colors(side.into()).len() == 1
}

/// In pawns.
pub fn worth(position: &Position, side: Side) -> i32 {
    Role::ALL.iter().map(|&it| (men(position, side, it).len() * pawns_worth(it)) as i32).sum()
}

/// By how many pawns `side` is ahead.
pub fn lead(position: &Position, side: Side) -> i32 {
    worth(position, side) - worth(position, !side)
}

pub fn is_pawn_ending(position: &Position) -> bool {
    let board = position.board();
    board.occupied() == board.pieces(Role::King) | board.pieces(Role::Pawn)
}

/// How far up the board `square` is for `side`, from 0 to 7.
pub fn height(square: Square, side: Side) -> i32 {
    square.rank().relative_to(side.into()) as i32
}

/// Each legal move, with the position that it leads to.
pub fn successors(position: &Position) -> Vec<(Move, Position)> {
    position
        .legal_moves()
        .into_iter()
        .filter_map(|mv| Some((mv, position.after(mv).ok()?)))
        .collect()
}

/// The square so many ranks in front of `square`, as `side` sees it.
pub fn ahead(square: Square, side: Side, ranks: i8) -> Option<Square> {
    square.try_offset(0, if side == Side::White { ranks } else { -ranks })
}
