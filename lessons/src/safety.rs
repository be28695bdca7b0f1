//! What a move leaves to be taken, as a beginner would count it: one square's captures at a time.

use std::cmp::Reverse;

use bisaat_rules::{Move, MoveKind, Position, pawns_worth};

use crate::{Miss, miss::Reason};

/// The pawns' worth that `mv` gains at once.
pub fn gain(position: &Position, mv: Move) -> i32 {
    let taken = match position.kind_of(mv) {
        MoveKind::Capture { role, .. } => pawns_worth(role),
        _ => 0,
    };
    (taken + mv.promotion.map_or(0, |role| pawns_worth(role) - 1)) as i32
}

/// What `mv` gains once both sides have taken on its square for as long as that pays.
fn exchange(position: &Position, mv: Move) -> i32 {
    let Ok(after) = position.after(mv) else { return 0 };
    let retakes = after.legal_moves().into_iter().filter(|reply| reply.to == mv.to);
    gain(position, mv) - retakes.map(|reply| exchange(&after, reply)).fold(0, i32::max)
}

/// The capture that wins most for the side to move, and how much, if any wins something.
pub fn best_capture(position: &Position) -> Option<(Move, i32)> {
    let captures = position.legal_moves().into_iter();
    let captures = captures.filter(|&mv| matches!(position.kind_of(mv), MoveKind::Capture { .. }));
    let wins = captures.map(|mv| (mv, exchange(position, mv))).filter(|&(_, worth)| worth > 0);
    // Of equals, the cheapest piece's capture is the easiest to understand.
    wins.max_by_key(|&(mv, worth)| (worth, Reverse(position.board().piece_on(mv.from))))
}

fn mate(position: &Position) -> Option<Move> {
    let mates = |mv: &Move| position.after(*mv).is_ok_and(|after| after.is_checkmate());
    position.legal_moves().into_iter().find(mates)
}

/// Refuses a move that gained `gained` and led to `after`, if it allows mate or loses more.
pub fn holds(after: &Position, gained: i32) -> Result<(), Miss> {
    if let Some(reply) = mate(after) {
        return Err(Reason::AllowsMate.shown_by(reply));
    }
    match best_capture(after) {
        Some((reply, lost)) if lost > gained => Err(Reason::Loses.shown_by(reply)),
        _ => Ok(()),
    }
}

/// Like [`holds`], but a check does not pass merely because the opponent must answer it first.
pub fn lasts(after: &Position, gained: i32) -> Result<(), Miss> {
    holds(after, gained)?;
    if after.checked_king().is_none() {
        return Ok(());
    }
    // What stood to be lost before the answer counts, and not what the answer newly attacks.
    let (board, foe) = (after.board(), after.board().side_to_move());
    for answer in after.legal_moves() {
        let Ok(again) = after.after(answer).and_then(|it| it.after_recorded(Move::NULL)) else {
            continue;
        };
        if let Err(Miss { reply: Some(threat), .. }) = holds(&again, gained)
            && board.colors(foe).has(threat.from)
            && threat.to != answer.to
        {
            return Err(Reason::Delays.of(threat));
        }
    }
    Ok(())
}
