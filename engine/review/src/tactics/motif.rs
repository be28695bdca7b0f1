//! Names the way in which a line wins material.
//!
//! A shape on the board is not enough: the line must go on to collect what the shape attacks.

use bisaat_rules::{BitBoard, MoveKind, Role};

use super::{
    board::{army, attacks, exchange, is_threat, lined_up, placed, worth},
    play::Play,
};
use crate::{Placed, Tactic};

/// The motif that the first move of `play` sets up, if there is one.
pub fn find(play: &Play) -> Option<Tactic> {
    let (before, mv) = (&play.positions[0], play.moves[0]);
    if matches!(before.kind_of(mv), MoveKind::Castle { .. }) {
        return None;
    }
    let mover = placed(&play.positions[1], mv.to)?;
    discovery(play, mover)
        .or_else(|| fork(play, mover))
        .or_else(|| skewer(play, mover))
        .or_else(|| pin(play, mover))
        .or_else(|| pile_on(play, mover))
        .or_else(|| trap(play, mover))
}

/// The pieces that `attacker` threatens after the first move, and did not attack before it.
pub fn new_targets(play: &Play, attacker: Placed) -> impl Iterator<Item = Placed> {
    let (before, after, mv) = (&play.positions[0], &play.positions[1], play.moves[0]);
    let origin = if attacker.square == mv.to { mv.from } else { attacker.square };
    let fresh = attacks(after, attacker.square) - attacks(before, origin);
    army(after, after.turn(), fresh).filter(move |&target| is_threat(after, attacker, target))
}

/// The attacker's pieces, but for the one that has just moved.
fn allies(play: &Play, mover: Placed) -> impl Iterator<Item = Placed> {
    army(&play.positions[1], play.positions[0].turn(), BitBoard::FULL - mover.square.bitboard())
}

fn discovery(play: &Play, mover: Placed) -> Option<Tactic> {
    let after = &play.positions[1];
    let mover_collects = || {
        let mut targets = army(after, after.turn(), attacks(after, mover.square));
        targets.any(|target| play.collects_with(target.square, mover.square))
    };
    allies(play, mover).find_map(|ally| {
        let mut targets = new_targets(play, ally).filter(|target| target.role != Role::Pawn);
        let pays = |it: &Placed| play.collects_with(it.square, ally.square) || mover_collects();
        Some(Tactic::Discovery(ally, targets.find(pays)?))
    })
}

fn fork(play: &Play, mover: Placed) -> Option<Tactic> {
    // Giving a piece for the forker is just another way to lose to the fork.
    let answer = play.moves.get(1).filter(|answer| answer.to == mover.square);
    let is_bought = answer.is_some_and(|&answer| exchange(&play.positions[1], answer) < 0);
    let won = new_targets(play, mover).find(|it| {
        play.collects_with(it.square, mover.square)
            || (is_bought && !matches!(it.role, Role::Pawn | Role::King))
    })?;
    // Nobody gives up a piece to save a pawn, so a pawn is never the other prong.
    let others = new_targets(play, mover).filter(|&it| it != won && it.role != Role::Pawn);
    let other = others.max_by_key(|it| it.role)?;
    Some(if other.role > won.role { Tactic::Fork(other, won) } else { Tactic::Fork(won, other) })
}

fn skewer(play: &Play, mover: Placed) -> Option<Tactic> {
    let after = &play.positions[1];
    let (front, behind) = lined_up(after, mover.square).find(|&(front, behind)| {
        worth(front.role) >= worth(behind.role)
            && behind.role != Role::Pawn
            && is_threat(after, mover, front)
            && play.collects_with(behind.square, mover.square)
    })?;
    Some(Tactic::Skewer(front, behind))
}

/// The pins that `pinner` holds after the first move: each pinned piece, and what it shields.
fn pins(play: &Play, pinner: Placed) -> impl Iterator<Item = (Placed, Placed)> {
    let after = &play.positions[1];
    lined_up(after, pinner.square).filter(move |&(front, behind)| {
        front.role != Role::Pawn
            && worth(behind.role) > worth(front.role)
            && is_threat(after, pinner, behind)
    })
}

/// The pin that `mover` makes with the first move.
pub fn new_pin(play: &Play, mover: Placed) -> Option<(Placed, Placed)> {
    let earlier = attacks(&play.positions[0], play.moves[0].from);
    pins(play, mover).find(|(pinned, _)| !earlier.has(pinned.square))
}

fn pin(play: &Play, mover: Placed) -> Option<Tactic> {
    let (pinned, shielded) = new_pin(play, mover).filter(|&(pinned, shielded)| {
        // A piece pinned to its king may still capture the pinner.
        let sold = shielded.role == Role::King
            && worth(pinned.role) > worth(mover.role)
            && play.captures_there_or_after_flight(pinned.square);
        sold || play.collects(pinned.square).is_some()
            || play.collects_with(shielded.square, mover.square)
    })?;
    Some(Tactic::Pin(pinned, shielded))
}

fn pile_on(play: &Play, mover: Placed) -> Option<Tactic> {
    let attacked =
        attacks(&play.positions[1], mover.square) - attacks(&play.positions[0], play.moves[0].from);
    let (pinned, shielded) =
        allies(play, mover).flat_map(|ally| pins(play, ally)).find(|(pinned, _)| {
            attacked.has(pinned.square) && play.collects(pinned.square).is_some()
        })?;
    Some(Tactic::PileOn(pinned, shielded))
}

fn trap(play: &Play, mover: Placed) -> Option<Tactic> {
    let after = &play.positions[1];
    // In check no piece can run, trapped or not.
    if after.checked_king().is_some() {
        return None;
    }
    let trapped = new_targets(play, mover).find(|target| {
        let flights = after.legal_moves_from(target.square.bitboard());
        target.role != Role::Pawn
            && flights.into_iter().all(|flight| exchange(after, flight) < 0)
            && play.captures_there_or_after_flight(target.square)
    })?;
    Some(Tactic::Trap(trapped))
}
