//! Tactics against a guard: it is pinned, taken, chased or given too much to do.

use bisaat_rules::Role;

use super::{
    board::{attacks, exchange, gain_on, guards, lined_up, placed, victim, worth},
    play::Play,
};
use crate::{Placed, Tactic};

/// How the first move of `play` takes a guard off the piece that its second wins.
pub fn find(play: &Play) -> Option<Tactic> {
    let (&[first, answer, second, ..], [start, _, later, ..]) =
        (&play.moves[..], &play.positions[..])
    else {
        return None;
    };
    let won = victim(later, second).filter(|&won| placed(start, won.square) == Some(won))?;
    if won.square == answer.to || exchange(later, second) <= gain_on(start, won.square) {
        return None;
    }
    let guard = |square| guards(start, !play.attacker(), won.square).find(|it| it.square == square);
    if let Some(removed) = guard(first.to) {
        return Some(Tactic::RemovedGuard(removed, won));
    }
    let moved = guard(answer.from).filter(|_| !attacks(later, answer.to).has(won.square))?;
    if answer.to == first.to && victim(start, first).is_some() {
        return Some(Tactic::Overload(moved, won));
    }
    let is_forced = play.checks(0) || attacks(&play.positions[1], first.to).has(moved.square);
    is_forced.then_some(Tactic::ChasedGuard(moved, won))
}

/// The one guard that could take back after the first move, if that is pinned and does not.
pub fn pinned(play: &Play) -> Option<Placed> {
    let (after, square) = (&play.positions[1], play.moves[0].to);
    let mut all = guards(after, after.turn(), square).filter(|guard| guard.role != Role::King);
    let guard = all.next().filter(|_| all.next().is_none())?;
    let pinners = guards(after, play.attacker(), guard.square).filter(|it| it.square != square);
    let mut behind = pinners
        .flat_map(|pinner| lined_up(after, pinner.square))
        .filter_map(|(front, behind)| (front == guard).then_some(behind));
    let takes_back = play.moves.get(1).is_some_and(|answer| answer.to == square);
    (!takes_back && behind.any(|it| worth(it.role) > worth(guard.role))).then_some(guard)
}
