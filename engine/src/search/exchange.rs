//! Static exchange evaluation: what a move wins once both sides have taken on its square.

use bisaat_rules::geometry::reach;
use cozy_chess::{
    BitBoard, Board, Color, Move, Piece, Square, get_bishop_moves, get_king_moves,
    get_knight_moves, get_pawn_attacks, get_rook_moves,
};

use crate::{geometry::kind_on, value::Value};

/// Nominal values. The king's only has to exceed all the rest together.
const WORTHS: [Value; Piece::NUM] = [100, 325, 325, 500, 950, 20_000];

/// A piece's nominal value, in centipawns.
pub fn worth(piece: Piece) -> Value {
    WORTHS[piece as usize]
}

/// Castling, written as king takes rook, is no capture.
#[inline]
fn captures(board: &Board, mv: Move) -> bool {
    let pawn_aside = board.pieces(Piece::Pawn).has(mv.from) & (mv.from.file() != mv.to.file());
    board.colors(!board.side_to_move()).has(mv.to) | pawn_aside
}

/// Whether `mv` neither captures nor promotes.
#[inline]
pub fn is_quiet(board: &Board, mv: Move) -> bool {
    mv.promotion.is_none() & !captures(board, mv)
}

/// The material that `mv` gains before any reply.
#[inline]
pub fn gain(board: &Board, mv: Move) -> Value {
    // The empty square of an en passant capture reads as a pawn.
    Value::from(captures(board, mv)) * WORTHS[kind_on(board, mv.to)]
        + mv.promotion.map_or(0, |piece| worth(piece) - worth(Piece::Pawn))
}

/// Whether the [`outcome`] of `mv` is `least` or more. The first two captures often tell.
#[inline]
pub fn gains(board: &Board, mv: Move, least: Value) -> bool {
    let gain = gain(board, mv);
    let risk = mv.promotion.map_or(WORTHS[kind_on(board, mv.from)], worth);
    gain >= least && (gain - risk >= least || outcome(board, mv) >= least)
}

/// Whether the piece that moves will itself give check.
pub(crate) fn checks_directly(board: &Board, mv: Move) -> bool {
    let piece = mv.promotion.unwrap_or(Piece::index(kind_on(board, mv.from)));
    checking_squares(board, piece).has(mv.to)
}

/// The squares from which the mover's `piece` would give check.
#[inline]
pub(crate) fn checking_squares(board: &Board, piece: Piece) -> BitBoard {
    let them = !board.side_to_move();
    match piece {
        Piece::King => BitBoard::EMPTY,
        _ => reach(piece, them, board.king(them), board.occupied()),
    }
}

/// The material that the legal move `mv` gains after the best run of recaptures, pins aside.
pub fn outcome(board: &Board, mv: Move) -> Value {
    let us = board.side_to_move();
    let Some(mover) = mv.promotion.or(board.piece_on(mv.from)) else { return 0 };
    if board.colors(us).has(mv.to) {
        return 0;
    }
    let mut occupied = board.occupied() - mv.from.bitboard();
    if mover == Piece::Pawn {
        // For a push this is the square left; for en passant, the captured pawn's.
        let beside = Square::new(mv.to.file(), mv.from.rank());
        if !occupied.has(mv.to) {
            occupied -= beside.bitboard();
        }
    }
    gain(board, mv) - recapture(board, mv.to, occupied, !us, mover)
}

/// What `side` gains by taking `target` with its cheapest piece, or 0 if it does better not to.
fn recapture(
    board: &Board,
    square: Square,
    occupied: BitBoard,
    side: Color,
    target: Piece,
) -> Value {
    let army = board.colors(side) & occupied;
    let (diagonal, straight) =
        (get_bishop_moves(square, occupied), get_rook_moves(square, occupied));
    let origins = [
        get_pawn_attacks(square, !side),
        get_knight_moves(square),
        diagonal,
        straight,
        diagonal | straight,
        get_king_moves(square),
    ];
    let cheapest = Piece::ALL.into_iter().zip(origins).find_map(|(piece, origins)| {
        Some((piece, (origins & army & board.pieces(piece)).next_square()?))
    });
    match cheapest {
        None => 0,
        Some(_) if target == Piece::King => worth(target),
        Some((piece, from)) => {
            let reply = recapture(board, square, occupied - from.bitboard(), !side, piece);
            (worth(target) - reply).max(0)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exchanges_are_played_out_with_the_cheapest_piece_first() {
        for (fen, mv, expected, why) in [
            ("4k3/8/8/3p4/8/8/8/3RK3 w - - 0 1", "d1d5", 100, "a free pawn"),
            ("4k3/8/4p3/3p4/8/8/8/3RK3 w - - 0 1", "d1d5", -400, "a guarded pawn"),
            ("3rk3/8/8/3p4/8/8/3R4/3RK3 w - - 0 1", "d2d5", 100, "a rook behind a rook"),
            ("8/8/4k3/3p4/8/8/3R4/3RK3 w - - 0 1", "d2d5", 100, "a king cannot take into check"),
            ("4k3/8/4p3/8/8/8/8/3QK3 w - - 0 1", "d1d5", -950, "a quiet move that hangs"),
            ("3rk3/8/8/3pP3/8/8/8/3RK3 w - d6 0 1", "e5d6", 100, "en passant opens the file"),
            ("r3k3/1P6/8/8/8/8/8/4K3 w - - 0 1", "b7b8q", -100, "a promotion that is taken"),
            ("4k3/8/8/8/8/8/8/4K2R w K - 0 1", "e1h1", 0, "castling"),
        ] {
            assert_eq!(outcome(&fen.parse().unwrap(), mv.parse().unwrap()), expected, "{why}");
        }
    }
}
