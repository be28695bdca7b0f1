//! Finds the first and simplest thing in a line that wins material.

use bisaat_rules::{Role, Square};

use super::{
    board::{attacks, capture_on, exchange, victim, worth},
    guards, mate, motif,
    play::Play,
    tally::{PIECE, SHOWN_PLIES, Tally},
};
use crate::{Blow, Placed, Tactic};

/// A person follows two moves of each side before the one that strikes, and no more.
const LONGEST_LEAD: usize = 4;
/// The last step of a tally at which a lone pawn, or anything more, is sure enough to name.
const LAST_STEP: [usize; 2] = [1, 3];

/// How `play` wins what `tally` counts. `owed` is the square of a capture that came just before it.
pub fn find(play: &Play, tally: &Tally, owed: Option<Square>) -> Option<Blow> {
    let lasting = tally.lasting();
    // The first gain that is a fair part of the whole, or else the first of any size.
    let fair = ((lasting + 1) / 2).min(worth(Role::Knight));
    let sure = |pawns: i32| {
        let step = tally.first_with(pawns).filter(|_| lasting > 0)?;
        (step <= LAST_STEP[usize::from(tally.at(step) >= PIECE)]).then_some(step)
    };
    let at_once = (tally.is_outright() && tally.at(0) >= fair).then_some(0);
    let Some(step) = at_once.or_else(|| [fair, PIECE, 1].into_iter().find_map(sure)) else {
        return promotion(play, lasting);
    };
    let (trade, is_piece) = (tally.trade(step), tally.at(step).min(lasting) >= PIECE);
    // A line is only as sure as the defender's answers, and those are sure where they are forced.
    let is_forced = |lead: usize| {
        let forces = |ply| play.captured_on(ply).is_some() || play.checks(ply);
        (0..lead).step_by(2).all(forces) || (lead == 2 && is_piece)
    };
    let strike = |start: usize| {
        let tail = play.from(start).filter(|_| is_forced(start))?;
        let owed = if start == 0 { owed } else { play.captured_on(start - 1) };
        // A pawn that is taken on the way to more is not the point.
        let takes_pawn =
            victim(&tail.positions[0], tail.moves[0]).is_some_and(|it| it.role == Role::Pawn);
        let deeper = (is_piece && takes_pawn).then(|| motif::find(&tail)).flatten();
        let tactic = deeper.or_else(|| strike(&tail, start == 2 * step, owed))?;
        let is_sure = match tactic.prize() {
            // If more than a pawn is won, a tactic that wins a pawn is not how.
            Some(prize) if is_piece => prize.role != Role::Pawn || (start, step) == (0, 0),
            _ => is_piece || start == 0 || !matches!(tactic, Tactic::Immune(_)),
        };
        let trade = trade.clone().map(|it| it.naming(tactic.prize().map(|piece| piece.role)));
        let lead = play.moves[..start].to_vec();
        is_sure.then(|| Blow { lead, mv: tail.moves[0], tactic, trade })
    };
    let mut starts = (0..=LONGEST_LEAD.min(2 * step)).step_by(2);
    let queens = play.moves.iter().take(2 * step + 1).step_by(2).any(|mv| mv.promotion.is_some());
    (starts.next().and_then(strike))
        .or_else(|| promotion(play, lasting).filter(|_| queens))
        .or_else(|| starts.find_map(strike))
        .or_else(|| {
            let won = prize(play, step).filter(|won| is_piece && won.role != Role::Pawn)?;
            let is_attacked = attacks(&play.positions[1], play.moves[0].to).has(won.square);
            let is_sure = if step <= 1 { is_attacked || is_forced(1) } else { is_forced(2 * step) };
            let trade = trade.clone().filter(|trade| trade.won.contains(&won.role));
            (is_sure && trade.is_some()).then(|| Blow {
                lead: Vec::new(),
                mv: play.moves[0],
                tactic: Tactic::Wins(won),
                trade,
            })
        })
}

/// What the first move of `play` does. `pays` says that the gain comes with that very move.
fn strike(play: &Play, pays: bool, owed: Option<Square>) -> Option<Tactic> {
    let (start, mv) = (&play.positions[0], play.moves[0]);
    let taken = victim(start, mv).filter(|_| pays);
    if let Some(piece) = taken.filter(|_| exchange(start, mv) > 0 && mv.promotion.is_none()) {
        return Some(match guards::pinned(play) {
            Some(guard) => Tactic::PinnedGuard(piece, guard),
            None => Tactic::Capture(piece),
        });
    }
    (motif::find(play).or_else(|| guards::find(play)))
        .or_else(|| in_between(play, owed?))
        .or_else(|| mate_threat(play))
        .or_else(|| {
            let piece = taken.filter(|_| mv.promotion.is_none())?;
            let stands = play.moves.get(1).is_some_and(|answer| answer.to != mv.to);
            Some(match guards::pinned(play) {
                _ if !stands => Tactic::Capture(piece),
                Some(guard) => Tactic::PinnedGuard(piece, guard),
                None => Tactic::Immune(piece),
            })
        })
}

/// The piece on `owed` could be taken at once, and is taken a move later.
fn in_between(play: &Play, owed: Square) -> Option<Tactic> {
    let is_forcing = play.captured_on(0).is_some() || play.checks(0);
    capture_on(&play.positions[0], owed).filter(|_| is_forcing && play.moves[0].to != owed)?;
    let (ply, mv) = play.collects(owed).filter(|&(ply, _)| ply == 2)?;
    Some(Tactic::InBetween(victim(&play.positions[ply], mv)?))
}

fn mate_threat(play: &Play) -> Option<Tactic> {
    let (at, &mv) = (play.positions.get(2)?, play.moves.get(2)?);
    let won = victim(at, mv).filter(|_| exchange(at, mv) > 0)?;
    mate::threatens_mate(&play.positions[1]).then(|| Tactic::MateThreat(play.origin(won, 2, 1)))
}

fn promotion(play: &Play, lasting: i32) -> Option<Blow> {
    let mut own = play.moves.iter().take(SHOWN_PLIES).step_by(2);
    let queens = lasting > worth(Role::Rook) && own.any(|mv| mv.promotion == Some(Role::Queen));
    let (mv, tactic) = (play.moves[0], Tactic::Promotion);
    queens.then(|| Blow { lead: Vec::new(), mv, tactic, trade: None })
}

/// The piece that `play` wins in the end, though by too long a way to promise that.
pub fn quarry(play: &Play, tally: &Tally) -> Option<Placed> {
    let step = tally.first_with(PIECE).filter(|_| tally.lasting() >= PIECE)?;
    prize(play, step).filter(|piece| piece.role != Role::Pawn)
}

/// The capture that tips the count at `step`, with its victim where that stands after the first move.
fn prize(play: &Play, step: usize) -> Option<Placed> {
    let plies = (2 * step..=2 * step + 2).step_by(2).filter(|&ply| ply > 0);
    let mut captures = plies.filter_map(|ply| {
        let won = victim(play.positions.get(ply)?, *play.moves.get(ply)?)?;
        Some(play.origin(won, ply, 1))
    });
    let stands = |won: &Placed| {
        play.positions[1].piece_on(won.square).is_some_and(|piece| piece.role == won.role)
    };
    captures.next().filter(stands)
}
