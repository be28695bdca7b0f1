//! The shapes that win material: forks, pins, skewers, discoveries, and loose or trapped pieces.

use cozy_chess::{BitBoard, Board, Piece, Square, get_between_rays};

use crate::{
    geometry::{
        attackers, attacks, exchange, gain_on, moves_between, non_pawn_pieces, pins, select,
        sliders, worth, worth_on,
    },
    line::{PuzzleLine, Step, Turn},
};

/// The first move takes an unguarded piece, and keeps the gain.
pub fn hanging_piece(line: &PuzzleLine) -> bool {
    let key = line.key();
    let taken = key.victim.map_or(0, worth);
    let is_trade = line.is_recapture() && line.lead_in.victim.map_or(0, worth) >= taken;
    key.takes_piece()
        && !is_trade
        && attackers(&key.after, key.mv.to, !line.player()).is_empty()
        && line.turns().next().is_none_or(|turn| line.gain_by(&turn.next.after) >= taken)
}

/// A piece attacks two worthwhile targets, and later takes something.
pub fn fork(line: &PuzzleLine) -> bool {
    line.turns().any(|turn| {
        let (board, forker) = (&turn.first.after, turn.first.mv.to);
        let enemy = !line.player();
        let prey = attacks(board, forker) & (board.colors(enemy) - board.pieces(Piece::Pawn));
        let targets = select(prey, |at| {
            worth_on(board, at) > worth_on(board, forker) || attackers(board, at, enemy).is_empty()
        });
        let collects = |step: &Step| step.mv.from == forker && step.takes_piece();
        targets.len() > 1 && !turn.is_taken() && line.own().any(collects)
    })
}

/// A pinned piece fails to recapture, or is attacked and won where it stands.
pub fn pin(line: &PuzzleLine) -> bool {
    let piles_on = |turn: Turn| {
        pins(&turn.first.after, line.player()).iter().any(|pin| {
            let pressed = attacks(&turn.first.after, turn.first.mv.to).has(pin.pinned);
            let is_won = turn.next.mv.to == pin.pinned && turn.reply.mv.to != pin.pinned;
            let sells_itself = turn.reply.mv.from == pin.pinned
                && turn.next.mv.to == turn.reply.mv.to
                && worth(turn.reply.piece) > worth_on(&turn.first.after, pin.pinner);
            pressed && turn.next.takes_piece() && (is_won || sells_itself)
        })
    };
    line.own().any(|step| leans_on_pin(step, Piece::Queen)) || line.turns().any(piles_on)
}

/// The moved piece is safe only because its attacker is pinned to the king.
pub fn leans_on_king_pin(step: &Step) -> bool {
    leans_on_pin(step, Piece::King)
}

fn leans_on_pin(step: &Step, least_shielded: Piece) -> bool {
    let (board, to, us) = (&step.after, step.mv.to, step.before.side_to_move());
    let would_hurt = |by| {
        step.mates()
            || worth_on(board, by) < worth(step.piece)
            || attackers(board, to, us).is_empty()
    };
    pins(board, us).iter().any(|pin| {
        worth_on(board, pin.shielded) >= worth(least_shielded)
            && (!step.checks() || pin.shielded == board.king(!us))
            && board.checkers().len() < 2
            && attacks(board, pin.pinned).has(to)
            && pin.forbids(to)
            && would_hurt(pin.pinned)
    })
}

/// A valuable piece steps out of a slider's line, and the piece behind it is taken.
pub fn skewer(turn: Turn) -> bool {
    let Turn { first, reply, next } = turn;
    next.takes_piece()
        && next.mv.from == first.mv.to
        && reply.mv.to != next.mv.to
        && get_between_rays(next.mv.from, next.mv.to).has(reply.mv.from)
        && worth(reply.piece) > next.victim.map_or(0, worth)
}

/// A move uncovers a check, or an attack on a piece that then falls.
pub fn discovered_attack(line: &PuzzleLine) -> bool {
    let uncovers = |Turn { first, reply, next }| {
        next.takes_piece()
            && reply.mv.to != next.mv.to
            && first.mv.to != next.mv.from
            && get_between_rays(next.mv.from, next.mv.to).has(first.mv.from)
    };
    line.own().any(|step| !uncovered_checkers(step).is_empty()) || line.turns().any(uncovers)
}

/// The only check comes from a piece that did not move.
pub fn discovers_check(step: &Step) -> bool {
    step.checks() && uncovered_checkers(step) == step.after.checkers()
}

fn uncovered_checkers(step: &Step) -> BitBoard {
    let unmoved = sliders(&step.before, step.before.side_to_move()) - step.mv.to.bitboard();
    step.after.checkers() & unmoved
}

/// A piece is attacked, has no safe square, and falls.
pub fn trapped_piece(turn: Turn) -> bool {
    let Turn { first, reply, next } = turn;
    let home = if reply.mv.to == next.mv.to { reply.mv.from } else { next.mv.to };
    next.takes_piece() && !turn.is_taken() && is_trapped(&first.after, home)
}

/// Whether the piece of the side to move on `square` is attacked, and has no safe move.
pub fn is_trapped(board: &Board, square: Square) -> bool {
    let is_pinned = pins(board, !board.side_to_move()).iter().any(|pin| pin.pinned == square);
    let escapes = moves_between(board, square.bitboard(), BitBoard::FULL);
    non_pawn_pieces(board).has(square)
        && !is_pinned
        && board.null_move().is_some_and(|passed| gain_on(&passed, square) > 1)
        && escapes.into_iter().all(|mv| exchange(board, mv) < 0)
}
