//! Combinations, in which one move prepares the next: decoys, deflections, clearances, sacrifices.

use bisaat_engine::mate;
use cozy_chess::{Piece, get_between_rays};

use super::motif;
use crate::{
    geometry::{after, attackers, attacks, distance, worth},
    line::{PuzzleLine, Step, Turn, position},
};

fn pays_off(step: &Step) -> bool {
    step.mates() || step.takes_piece() || step.mv.promotion.is_some()
}

/// The player is still two pawns' worth down after a later move.
pub fn sacrifice(line: &PuzzleLine) -> bool {
    line.turns().any(|turn| line.gain_by(&turn.next.after) <= -2)
        && line.replies().all(|reply| reply.mv.promotion.is_none())
}

pub fn gives_queen(turn: Turn) -> bool {
    turn.is_taken()
        && turn.first.piece == Piece::Queen
        && ![turn.first.victim, turn.next.victim].contains(&Some(Piece::Queen))
}

/// The guard of a square is captured by choice, and another piece then mates there or takes what
/// is left loose. A capture with check works by force of the check, so it does not count.
pub fn removes_defender(turn: Turn) -> bool {
    let Turn { first, reply, next } = turn;
    let is_loose = attackers(&next.after, next.mv.to, next.after.side_to_move()).is_empty();
    let needed_no_guard = next.victim.is_some_and(|victim| worth(victim) > worth(next.piece));
    let collects = next.victim.is_some() && next.piece != Piece::King && is_loose;
    first.victim.is_some()
        && first.before.checkers().is_empty()
        && !first.checks()
        && next.mv.from != first.mv.to
        && attacks(&first.before, first.mv.to).has(next.mv.to)
        && (next.mates() || (collects && !needed_no_guard && reply.mv.to != next.mv.to))
}

/// A piece is given for the guard of a square, with check or without, and the next move goes there.
pub fn trades_for_guard(turn: Turn) -> bool {
    let Turn { first, reply, next } = turn;
    first.takes_piece()
        && turn.is_taken()
        && pays_off(next)
        && reply.mv.to != next.mv.to
        && attacks(&first.before, first.mv.to).has(next.mv.to)
}

/// A forced reply takes the guard of a square away from it, and the next move goes there.
pub fn deflects(turn: Turn) -> bool {
    let Turn { first, reply, next } = turn;
    let target = next.mv.to;
    let guarded = attacks(&reply.before, reply.mv.from).has(target);
    let is_chased_king = reply.piece == Piece::King && next.victim.is_none();
    (turn.is_taken() || first.checks())
        && pays_off(next)
        && ![reply.mv.to, first.mv.to].contains(&target)
        && guarded
        && !is_chased_king
        && !attacks(&reply.after, reply.mv.to).has(target)
        && !motif::skewer(turn)
}

/// An offer is taken by the king, which is then checked, or by a heavy piece, which is then won.
pub fn attraction(line: &PuzzleLine) -> bool {
    let lures_piece = |(turn, later): (Turn, Turn)| {
        turn.is_taken()
            && matches!(turn.reply.piece, Piece::Queen | Piece::Rook)
            && attacks(&turn.next.after, turn.next.mv.to).has(turn.reply.mv.to)
            && later.next.mv.to == turn.reply.mv.to
    };
    line.turns().any(drags_king) || line.turns().zip(line.turns().skip(1)).any(lures_piece)
}

pub fn drags_king(turn: Turn) -> bool {
    turn.is_taken() && turn.reply.piece == Piece::King && turn.next.checks()
}

/// The piece that takes on a square had stood between that square and the recapturing slider.
pub fn x_ray(turn: Turn) -> bool {
    let Turn { reply, next, .. } = turn;
    turn.is_taken()
        && next.mv.to == reply.mv.to
        && get_between_rays(next.mv.from, next.mv.to).has(reply.mv.from)
}

/// The last reply is forced to take on a square that the king would have fled to.
pub fn self_block(line: &PuzzleLine) -> bool {
    line.turns().last().is_some_and(|turn| {
        let (end, block) = (&turn.next.after, turn.reply.mv.to);
        let king = end.king(!line.player());
        let covered = end.colors(line.player()).iter().any(|at| attacks(end, at).has(block));
        turn.is_taken() && distance(king, block) == 1 && !covered && turn.next.mv.to != block
    })
}

/// A piece moves so that another can use its square or its line.
pub fn clears(turn: Turn) -> bool {
    let Turn { first, reply, next } = turn;
    let path = get_between_rays(next.mv.from, next.mv.to) | next.mv.to.bitboard();
    next.checks()
        && next.mv.from != first.mv.to
        && ![first.mv.to, reply.mv.to].contains(&next.mv.to)
        && path.has(first.mv.from)
        && !motif::discovers_check(first)
}

/// A pawn takes an offered piece, and a check comes down the file that it left.
pub fn opens_file(turn: Turn) -> bool {
    let Turn { first, reply, next } = turn;
    let king = next.after.king(next.after.side_to_move());
    turn.is_taken()
        && reply.piece == Piece::Pawn
        && worth(first.piece) > first.victim.map_or(0, worth)
        && get_between_rays(next.mv.to, king).has(reply.mv.from)
        && next.mv.to.file() == king.file()
        && next.checks()
}

/// Checks drive the king two ranks or more up the board.
pub fn king_hunt(line: &PuzzleLine) -> bool {
    let enemy = !line.player();
    let rank = |board: &cozy_chess::Board| board.king(enemy).rank().relative_to(enemy) as u8;
    line.own().all(Step::checks) && rank(&line.last().after) >= rank(line.start()) + 2
}

/// Whether the first move would still mate in time if the defender could pass.
pub fn threatens_mate(line: &PuzzleLine) -> Option<bool> {
    let passed = after(line.start(), line.key().mv).null_move()?;
    Some(mate::shortest(&position(&passed), line.length() as u8 - 1).is_some())
}
