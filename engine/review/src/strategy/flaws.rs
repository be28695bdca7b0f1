//! How a fault itself harms the position, where the best move does not.

use bisaat_protocol::Score;
use bisaat_rules::{Move, MoveKind, Position, Role, Side};

use super::{
    Lines,
    terms::{
        advance, around_king, at_home, can_castle, cover, doubled_pawns, has_queen, is_besieged,
        is_ending, is_pawn_ending, men, passed_pawns, pieces, room,
    },
};
use crate::{
    Aim, Flaw, Placed,
    chance::capped,
    tactics::{
        Play,
        board::{army, lead, placed, victim},
    },
};

/// In hundredths of a pawn: an ending is won from this much, and drawn within that.
const WON: i32 = 250;
const DRAWN: i32 = 30;
/// A piece is shut in with this many safe squares, if it had three more.
const CRAMPED: u32 = 1;

/// A flaw that can decide a game.
pub fn grave(lines: &Lines) -> Option<Flaw> {
    ending(lines).or_else(|| king(lines)).or_else(|| passer(lines))
}

/// A lesser one. `aim` is the best move's.
pub fn mild(lines: &Lines, aim: Option<Aim>) -> Option<Flaw> {
    (trade(lines).or_else(|| castling(lines)))
        .or_else(|| shut_in(lines))
        .or_else(|| development(lines, aim?))
}

impl Lines<'_> {
    fn us(&self) -> Side {
        self.before().turn()
    }

    fn fault(&self) -> Move {
        self.played.moves[0]
    }

    /// Whether `holds` of the fault's line, and not of the best one.
    fn only_fault(&self, holds: impl Fn(&Play) -> bool) -> bool {
        holds(&self.played) && !holds(self.best)
    }
}

/// The position after `plies`, or at the end of a shorter line.
fn at(play: &Play, plies: usize) -> &Position {
    &play.positions[plies.min(play.moves.len())]
}

fn ending(lines: &Lines) -> Option<Flaw> {
    let [best, played] = lines.scores.map(capped);
    let count = |position: &Position| Side::BOTH.map(|side| pieces(position, side).count());
    let trades = lines.only_fault(|play| {
        let (was, is) = (count(lines.before()), count(at(play, 3)));
        is[0] < was[0] && is[1] < was[1]
    });
    let traded = at(&lines.played, 3);
    if best >= WON && played.abs() <= DRAWN && trades && is_ending(traded) {
        Some(Flaw::TradesIntoDraw)
    } else if best >= WON && played.abs() <= DRAWN && is_ending(lines.before()) {
        Some(Flaw::DrawnEnding)
    } else {
        let is_lost = played <= -WON && best > -WON && lines.scores[1] != Score::Mate(0);
        (is_lost && trades && is_pawn_ending(traded)).then_some(Flaw::TradesIntoLoss)
    }
}

fn king(lines: &Lines) -> Option<Flaw> {
    let (before, us, mv) = (lines.before(), lines.us(), lines.fault());
    let mover = placed(before, mv.from).filter(|_| has_queen(at(&lines.played, 4), !us))?;
    // It shows in the line that the king is the worse for it.
    let is_felt = lines.only_fault(|play| {
        let theirs = play.positions.iter().take(9).skip(2).step_by(2);
        theirs.filter(|it| it.checked_king().is_some() || is_besieged(it, us)).count() >= 2
    });
    let is_checked = |play: &Play| {
        play.positions.iter().take(5).skip(2).step_by(2).any(|it| it.checked_king().is_some())
    };
    let is_felt = is_felt || lines.only_fault(is_checked);
    let guards = |position: &Position| around_king(position, us, us).len();
    let walks = |play: &Play| {
        let mv = play.moves[0];
        mv.from == mover.square && advance(mv.to, us) > advance(mv.from, us).max(1)
    };
    let loosens = lines.only_fault(|play| cover(before, us).has(play.moves[0].from));
    let is_on_wing = !can_castle(before, us) || (5..).contains(&(mv.from.file() as usize));
    match mover.role {
        Role::Pawn => (loosens && is_on_wing && is_felt).then_some(Flaw::LoosensKing),
        Role::King => (lines.only_fault(walks)).then_some(Flaw::ExposesKing),
        _ => {
            let leaves = lines.only_fault(|play| guards(at(play, 1)) < guards(before));
            let is_quiet = victim(before, mv).is_none() && !lines.played.checks(0);
            (is_felt && leaves && is_quiet && is_besieged(at(&lines.played, 2), us))
                .then_some(Flaw::Deserts(mover))
        }
    }
}

fn passer(lines: &Lines) -> Option<Flaw> {
    let count = |position: &Position| passed_pawns(position, !lines.us()).len();
    let gives =
        |play: &Play| [2, 6].iter().all(|&plies| count(at(play, plies)) > count(lines.before()));
    let is_ours = lines.before().piece_on(lines.fault().from)?.role == Role::Pawn
        || victim(lines.before(), lines.fault()).is_some();
    let avoids = count(at(lines.best, 6)) <= count(lines.before());
    (is_ours && gives(&lines.played) && avoids).then_some(Flaw::GivesPasser)
}

fn trade(lines: &Lines) -> Option<Flaw> {
    let (before, us, mv) = (lines.before(), lines.us(), lines.fault());
    let (taken, best) = (victim(before, mv), lines.best.moves[0]);
    let queens_go = lines.only_fault(|play| {
        Side::BOTH.iter().all(|&side| has_queen(before, side) && !has_queen(at(play, 3), side))
    });
    let bishops = |position: &Position, side| men(position, side, Role::Bishop).len();
    let doubles = |play: &Play| {
        [1, 5].iter().all(|&plies| doubled_pawns(at(play, plies), us) > doubled_pawns(before, us))
    };
    let traded = at(&lines.played, 3);
    if queens_go && is_besieged(&lines.best.positions[1], !us) {
        Some(Flaw::TradesQueensAttacking)
    } else if queens_go && lead(traded, us) < 0 && capped(lines.scores[1]) < 0 {
        Some(Flaw::TradesQueensBehind)
    } else if lines.only_fault(doubles) {
        Some(Flaw::DoublesPawns)
    } else if taken.is_some() && victim(before, best) == taken && best.from != mv.from {
        Some(Flaw::WrongPiece)
    } else {
        let gives =
            lines.only_fault(|play| bishops(at(play, 2), us) == 1) && bishops(before, us) == 2;
        let for_knight = taken.is_some_and(|piece| piece.role == Role::Knight)
            && men(before, us, Role::Bishop).has(mv.from);
        (gives && for_knight).then_some(Flaw::BishopPair)
    }
}

fn castling(lines: &Lines) -> Option<Flaw> {
    let (before, us) = (lines.before(), lines.us());
    let forfeits = lines.only_fault(|play| {
        let mv = play.moves[0];
        men(before, us, Role::King).has(mv.from)
            && !matches!(before.kind_of(mv), MoveKind::Castle { .. })
    });
    (forfeits && can_castle(before, us) && has_queen(before, !us)).then_some(Flaw::LosesCastling)
}

fn shut_in(lines: &Lines) -> Option<Flaw> {
    let (before, us) = (lines.before(), lines.us());
    let room_after = |play: &Play, piece: &Placed| {
        let mv = play.moves[0];
        let now = if mv.from == piece.square { mv.to } else { piece.square };
        let is_there = placed(at(play, 1), now).is_some_and(|it| it.role == piece.role);
        is_there.then(|| room(at(play, 1), now, us))
    };
    let is_shut = |piece: &Placed| {
        let is_roomy = |room: u32| room >= CRAMPED + 3;
        is_roomy(room(before, piece.square, us))
            && room_after(&lines.played, piece).is_some_and(|room| room <= CRAMPED)
            && room_after(lines.best, piece).is_some_and(is_roomy)
    };
    let mv = Some(lines.fault()).filter(|&mv| victim(before, mv).is_none())?;
    let shut = pieces(before, us).find(is_shut)?;
    Some(Flaw::ShutsIn(Placed {
        square: if shut.square == mv.from { mv.to } else { shut.square },
        ..shut
    }))
}

fn development(lines: &Lines, aim: Aim) -> Option<Flaw> {
    let (before, us, mv) = (lines.before(), lines.us(), lines.fault());
    let (home, after) = (at_home(before, us), &lines.played.positions[1]);
    // A pawn move that lets one of them out is development too.
    let frees = home.iter().any(|square| room(after, square, us) > room(before, square, us));
    let is_idle = before.kind_of(mv) == MoveKind::Quiet && !home.has(mv.from) && !frees;
    let is_free = before.checked_king().is_none()
        && !super::aims(&lines.played, lines.scores[1])
            .iter()
            .any(|aim| matches!(aim, Aim::Rescue(_) | Aim::Protect(_) | Aim::StopsMate));
    let waiting = match aim {
        Aim::Develop(piece) => army(before, us, home).find(|other| *other != piece),
        Aim::Castle | Aim::Centre => army(before, us, home).next(),
        _ => None,
    };
    waiting.filter(|_| is_idle && is_free && home.len() >= 2).map(Flaw::Undeveloped)
}
