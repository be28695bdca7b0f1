//! Who attacks what, and what captures are worth.

use bisaat_rules::{BitBoard, Move, MoveKind, Position, Role, Side, Square, geometry, pawns_worth};
use cozy_chess::get_between_rays;

use crate::Placed;

/// In pawns. The king outranks everything.
pub fn worth(role: Role) -> i32 {
    if role == Role::King { 100 } else { pawns_worth(role) as i32 }
}

/// By how many pawns `side` is ahead.
pub fn lead(position: &Position, side: Side) -> i32 {
    let signed = |owner| if owner == side { 1 } else { -1 };
    position.pieces().map(|(_, piece)| signed(piece.side) * worth(piece.role)).sum()
}

pub fn placed(position: &Position, square: Square) -> Option<Placed> {
    Some(Placed { role: position.piece_on(square)?.role, square })
}

/// The pieces of `side` on `squares`.
pub fn army(position: &Position, side: Side, squares: BitBoard) -> impl Iterator<Item = Placed> {
    let own = position.board().colors(side.into()) & squares;
    own.iter().filter_map(|square| placed(position, square))
}

/// The squares that the piece on `from` attacks or guards, pinned or not.
pub fn attacks(position: &Position, from: Square) -> BitBoard {
    attacks_past(position, from, BitBoard::EMPTY)
}

fn attacks_past(position: &Position, from: Square, ignored: BitBoard) -> BitBoard {
    geometry::attacks_through(position.board(), from, position.board().occupied() - ignored)
}

/// Whether the side to move must mind an attack by `attacker` on its piece `target`.
pub fn is_threat(position: &Position, attacker: Placed, target: Placed) -> bool {
    let mut friends = army(position, position.turn(), BitBoard::FULL);
    worth(target.role) > worth(attacker.role)
        || !friends.any(|friend| attacks(position, friend.square).has(target.square))
}

/// The pairs of the side to move that stand one behind the other on a line from `slider`.
pub fn lined_up(position: &Position, slider: Square) -> impl Iterator<Item = (Placed, Placed)> {
    army(position, position.turn(), attacks(position, slider)).filter_map(move |front| {
        let beyond = attacks_past(position, slider, front.square.bitboard());
        let is_behind = |it: &Placed| get_between_rays(slider, it.square).has(front.square);
        Some((front, army(position, position.turn(), beyond).find(is_behind)?))
    })
}

/// What the legal move `mv` captures.
pub fn victim(position: &Position, mv: Move) -> Option<Placed> {
    match position.kind_of(mv) {
        MoveKind::Capture { role, square } => Some(Placed { role, square }),
        _ => None,
    }
}

/// What `mv` wins, once both sides have captured on its square for as long as that pays.
pub fn exchange(position: &Position, mv: Move) -> i32 {
    let Ok(after) = position.after(mv) else { return 0 };
    let taken = victim(position, mv).map_or(0, |victim| worth(victim.role));
    let promoted = mv.promotion.map_or(0, |role| worth(role) - worth(Role::Pawn));
    taken + promoted - gain_on(&after, position.landing_square(mv))
}

/// The cheapest legal capture on `square`.
pub fn capture_on(position: &Position, square: Square) -> Option<Move> {
    let takes = |&mv: &Move| victim(position, mv).is_some_and(|victim| victim.square == square);
    // En passant is made by a pawn that does not attack its victim.
    let pawns = position.en_passant().map_or(BitBoard::EMPTY, |_| square.rank().bitboard());
    let origins =
        guards(position, position.turn(), square).map(|it| it.square).collect::<BitBoard>() | pawns;
    let price = |mv: &Move| {
        let capturer = position.piece_on(mv.from).map_or(0, |piece| worth(piece.role));
        capturer - mv.promotion.map_or(0, worth)
    };
    position.legal_moves_from(origins).into_iter().filter(takes).min_by_key(price)
}

/// What the side to move can win by capturing on `square`.
pub fn gain_on(position: &Position, square: Square) -> i32 {
    capture_on(position, square).map_or(0, |mv| exchange(position, mv).max(0))
}

/// The capture by which the side to move wins most, if any wins.
pub fn best_capture(position: &Position) -> Option<Move> {
    let captures = position.legal_moves().into_iter().filter(|&mv| victim(position, mv).is_some());
    let gains = captures.map(|mv| (exchange(position, mv), mv)).filter(|&(gain, _)| gain > 0);
    gains.max_by_key(|&(gain, _)| gain).map(|(_, mv)| mv)
}

/// `position`, once both sides have captured on `square` for as long as that pays.
pub fn exchanged_on(position: &Position, square: Square) -> Position {
    let capture = capture_on(position, square).filter(|&mv| exchange(position, mv) > 0);
    match capture.and_then(|mv| position.after(mv).ok()) {
        Some(next) => exchanged_on(&next, square),
        None => position.clone(),
    }
}

/// The pieces of `side` that attack or guard `square`, pinned or not.
pub fn guards(position: &Position, side: Side, square: Square) -> impl Iterator<Item = Placed> {
    let board = position.board();
    army(position, side, geometry::attackers(board, side.into(), square, board.occupied()))
}

/// `position` with the other side to move, unless this one is in check.
pub fn passed(position: &Position) -> Option<Position> {
    position.after_recorded(Move::NULL).ok()
}
