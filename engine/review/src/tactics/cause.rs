//! What a fault did to let a blow in.

use bisaat_rules::{Move, MoveKind, Position};
use cozy_chess::get_between_rays;

use super::{
    board::{attacks, exchange, gain_on, guards, passed, placed, victim},
    guards, motif,
    play::Play,
};
use crate::{Blow, Cause, Tactic};

/// Why `played` in `before` allows `blow`, which `reply` begins. `best` was the move to play.
pub fn find(
    before: &Position,
    played: Move,
    best: Move,
    reply: &Play,
    blow: &Blow,
) -> Option<Cause> {
    let (after, mv) = (&reply.positions[0], reply.moves[0]);
    let (mover, taken) = (placed(before, played.from)?, victim(before, played));
    if taken.is_some() && victim(before, best) == taken && best.from != played.from {
        return Some(Cause::WrongPiece(best));
    } else if !blow.lead.is_empty() || matches!(before.kind_of(played), MoveKind::Castle { .. }) {
        return None;
    }
    let takes = blow.tactic.victim();
    if takes.is_some_and(|piece| piece.square == played.to) {
        return (played.promotion.is_none()).then(|| taken.map_or(Cause::Exposed, Cause::Greedy));
    } else if was_threatened(before, reply, blow.tactic) {
        return Some(Cause::Ignored);
    } else if get_between_rays(mv.from, mv.to).has(played.from) && takes.is_some() {
        return Some(Cause::Unshielded(mover));
    }
    // A guard is missed only where it would have made the blow a loss.
    let idle = passed(before)
        .filter(|idle| idle.is_legal(mv) && takes.is_some() == victim(idle, mv).is_some())?;
    let was_guarded =
        exchange(&idle, mv) < exchange(after, mv) && ![played.from, played.to].contains(&mv.to);
    let mut absent = guards(before, before.turn(), mv.to).filter(|guard| {
        let now = if *guard == mover { played.to } else { guard.square };
        was_guarded && !attacks(after, now).has(mv.to)
    });
    absent
        .next()
        .map(|guard| if guard == mover { Cause::LeftPost(guard) } else { Cause::CutOff(guard) })
}

/// Whether the same blow would have worked, had the player passed.
fn was_threatened(before: &Position, reply: &Play, tactic: Tactic) -> bool {
    let Some(idle) = passed(before).and_then(|idle| Play::new(&idle, &reply.moves)) else {
        return false;
    };
    let (start, mv) = (&idle.positions[0], idle.moves[0]);
    match tactic {
        // A longer mate may have had defences that the line does not show.
        Tactic::Mate { .. } => idle.positions[1].is_checkmate(),
        Tactic::Capture(piece) => {
            victim(start, mv) == Some(piece) && gain_on(start, piece.square) > 0
        }
        _ => {
            let is_as_safe = exchange(start, mv) >= exchange(&reply.positions[0], mv);
            is_as_safe && motif::find(&idle).or_else(|| guards::find(&idle)) == Some(tactic)
        }
    }
}
