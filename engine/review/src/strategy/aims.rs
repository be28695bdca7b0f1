//! What the first move of a line does for the position.

use bisaat_protocol::Score;
use bisaat_rules::{
    BitBoard, Move, MoveKind, Position, Rank, Role, Side, Square, geometry::distance,
};

use super::terms::{
    advance, ahead, around_king, at_home, can_castle, cover, doubled_pawns, has_queen, is_besieged,
    is_ending, is_outpost, is_pawn_ending, is_spent, king, men, off_centre, passed_pawns, room,
};
use crate::{
    Aim, Placed,
    chance::capped,
    tactics::{
        Play,
        board::{
            army, attacks, exchange, gain_on, guards, lined_up, passed, placed, victim, worth,
        },
        new_pin, new_targets, threatens_mate,
    },
};

/// A piece is clearly better placed with this many more squares.
const MORE_ROOM: u32 = 4;
/// In hundredths of a pawn.
const WELL_AHEAD: i32 = 150;

/// The first move of a line, with the positions on either side of it.
struct Step<'a> {
    play: &'a Play,
    before: &'a Position,
    after: &'a Position,
    mv: Move,
    /// The piece that moves, where it stood.
    mover: Placed,
    us: Side,
    /// The positions with the turn passed, before and after, unless a king is in check.
    idle: [Option<Position>; 2],
}

/// All that the first move of `play` does, the weightiest first. `score` is the line's.
pub fn all(play: &Play, score: Score) -> Vec<Aim> {
    let (before, after, mv) = (&play.positions[0], &play.positions[1], play.moves[0]);
    let Some(mover) = placed(before, mv.from) else { return Vec::new() };
    if matches!(before.kind_of(mv), MoveKind::Castle { .. }) {
        return vec![Aim::Castle];
    }
    let (us, idle) = (before.turn(), [before, after].map(passed));
    let step = Step { play, before, after, mv, mover, us, idle };
    let sharp = [
        matches!(score, Score::Mate(1..)).then_some(Aim::MatingAttack),
        step.checks(score),
        step.mate(),
        step.breach(),
        step.capture(score),
    ];
    // A capture or an answer to a check is played for that, whatever else it does on the way.
    if before.checked_king().is_some() || victim(before, mv).is_some() {
        let blocks = victim(before, mv).is_none() && mover.role != Role::King;
        let rest = [blocks.then_some(Aim::Block(mover)), step.king_play(), step.passed_pawn()];
        return sharp.into_iter().chain(rest).flatten().collect();
    }
    let quiet = [
        step.safety(),
        step.threat(score),
        step.passed_pawn(),
        step.king_play(),
        step.siege(),
        step.placement(),
        step.pawn_play(),
        step.support(),
        step.activity(),
    ];
    sharp.into_iter().chain(quiet).flatten().collect()
}

impl Step<'_> {
    fn checks(&self, score: Score) -> Option<Aim> {
        let checked = self.play.positions.iter().skip(1).step_by(2);
        let run = checked.take_while(|position| position.checked_king().is_some()).count();
        let answer = self.play.positions.get(2);
        let gives_up_castling =
            |mv| self.after.after(mv).is_ok_and(|it| !can_castle(&it, !self.us));
        if run >= 2 && run == self.play.moves.len().div_ceil(2) && score == Score::Centipawns(0) {
            Some(Aim::Perpetual)
        } else if run >= 1
            && can_castle(self.before, !self.us)
            && self.after.legal_moves().into_iter().all(gives_up_castling)
        {
            Some(Aim::Uncastle)
        } else {
            let flees = answer.is_some_and(|it| king(it, !self.us) != king(self.before, !self.us));
            let is_trade = self.play.captured_on(1) == Some(self.mv.to);
            (run >= 2 && flees && !is_trade && !is_spent(self.before, self.us)).then_some(Aim::Hunt)
        }
    }

    fn mate(&self) -> Option<Aim> {
        let can_mate = |position: &Position| {
            let mates = |mv| position.after(mv).is_ok_and(|it| it.is_checkmate());
            position.legal_moves().into_iter().any(mates)
        };
        if threatens_mate(self.before) && !can_mate(self.after) {
            Some(Aim::StopsMate)
        } else {
            threatens_mate(self.after).then_some(Aim::MateThreat)
        }
    }

    fn breach(&self) -> Option<Aim> {
        let (them, answered) = (!self.us, self.play.positions.get(2)?);
        let cover = cover(self.before, them);
        let is_lost = !(cover - men(answered, them, Role::Pawn)).is_empty();
        let is_forced = cover.has(self.mv.to) || self.play.moves[1].to == self.mv.to;
        let is_castled = !can_castle(self.before, them) && off_centre_file(king(self.before, them));
        (is_lost && is_forced && is_castled && has_queen(answered, self.us)).then_some(Aim::Breach)
    }

    /// The greatest of the mover's pieces that could be won, and now cannot.
    fn safety(&self) -> Option<Aim> {
        let idle = self.idle[0].as_ref()?;
        let is_saved = |piece: &Placed| {
            let now = if *piece == self.mover { self.mv.to } else { piece.square };
            gain_on(idle, piece.square) > 0 && gain_on(self.after, now) == 0
        };
        let own = army(self.before, self.us, BitBoard::FULL).filter(|it| it.role != Role::King);
        let saved = own.filter(is_saved).max_by_key(|piece| piece.role);
        // A check only puts the loss off.
        let saved = saved.filter(|_| self.idle[1].is_some() || saved == Some(self.mover));
        match saved {
            Some(piece) if piece == self.mover => Some(Aim::Rescue(piece)),
            Some(piece) => Some(Aim::Protect(piece)),
            None => self.unpin(),
        }
    }

    fn unpin(&self) -> Option<Aim> {
        let pinned = |position: &Position| -> BitBoard {
            let pins = army(position, !self.us, BitBoard::FULL).flat_map(|it| {
                lined_up(position, it.square).filter(move |(front, behind)| {
                    front.role != Role::Pawn
                        && worth(behind.role) > worth(front.role).max(worth(it.role))
                })
            });
            pins.map(|(front, _)| front.square).collect()
        };
        let freed = pinned(self.before) - pinned(self.idle[1].as_ref()?) - self.mv.from.bitboard();
        Some(Aim::Unpin(placed(self.before, freed.next_square()?)?))
    }

    fn capture(&self, score: Score) -> Option<Aim> {
        let taken = victim(self.before, self.mv)?;
        let taken_back = self.play.positions.get(2).filter(|_| self.play.moves[1].to == self.mv.to);
        let doubled = |position: &Position| doubled_pawns(position, !self.us);
        let is_even = worth(taken.role) == worth(self.mover.role);
        if is_even && taken_back.is_some_and(|later| doubled(later) > doubled(self.before)) {
            Some(Aim::Double(taken))
        } else if exchange(self.before, self.mv) > 0 {
            Some(Aim::Capture(taken))
        } else {
            simplify(taken, score).filter(|_| is_even)
        }
    }

    fn threat(&self, score: Score) -> Option<Aim> {
        let moved = placed(self.after, self.mv.to)?;
        let answer = self.play.moves.get(1);
        let is_peer =
            |it: &Placed| it.role == moved.role && attacks(self.after, it.square).has(moved.square);
        let peer = army(self.after, !self.us, attacks(self.after, self.mv.to)).find(is_peer);
        if let Some(peer) = peer.filter(|peer| peer.role != Role::Pawn) {
            return simplify(peer, score);
        } else if answer.is_some_and(|answer| answer.to == self.mv.to)
            || (moved.role == Role::King && !is_ending(self.before))
        {
            return None;
        } else if let Some((front, behind)) = new_pin(self.play, moved) {
            return Some(Aim::Pin(front, behind));
        }
        let idle = self.idle[1].as_ref()?;
        let own = army(self.after, self.us, BitBoard::FULL);
        let pressed = army(self.after, !self.us, attacks(self.after, self.mv.to));
        let targets = own.flat_map(|attacker| new_targets(self.play, attacker)).chain(pressed);
        let is_new = |it: &Placed| gain_on(idle, it.square) > gain_on(self.before, it.square);
        let targets: Vec<_> = targets.filter(is_new).collect();
        let target = *targets.iter().max_by_key(|it| it.role)?;
        if let Some(&other) = targets.iter().filter(|&&it| it != target).max_by_key(|it| it.role) {
            return Some(Aim::DoubleAttack(target, other));
        }
        let flees = target.role != Role::Pawn && answer.is_some_and(|it| it.from == target.square);
        // An attack on a pawn matters only if the pawn falls.
        let falls = target.role != Role::Pawn || self.play.collects(target.square).is_some();
        falls.then_some(if flees { Aim::Drive(target) } else { Aim::Attack(target) })
    }

    fn passed_pawn(&self) -> Option<Aim> {
        let (us, own) = (self.us, passed_pawns(self.before, self.us));
        let later = &self.play.positions[self.play.moves.len().min(4)];
        let is_step = self.play.captured_on(0).is_none() && exchange(self.before, self.mv) >= 0;
        if own.has(self.mv.from) && is_step {
            return Some(Aim::Push(self.mover));
        } else if self.mover.role == Role::Pawn && passed_pawns(later, us).len() > own.len() {
            return Some(Aim::Passer);
        }
        let is_held = |&pawn: &Square| {
            let path = ahead(pawn, !us, pawn.file().bitboard());
            let goal = Square::new(pawn.file(), Rank::First.relative_to(us.into()));
            let holds = |position, square: Square| {
                path.has(square) || !(attacks(position, square) & path).is_empty()
            };
            let gains = match self.mover.role {
                Role::King => {
                    let steps = |square| distance(square, goal);
                    steps(self.mv.to) < steps(self.mv.from)
                        && steps(self.mv.to) <= distance(pawn, goal)
                        && is_ending(self.before)
                }
                _ => holds(self.after, self.mv.to) && !holds(self.before, self.mv.from),
            };
            gains && advance(pawn, !us) >= 4 - usize::from(is_ending(self.before))
        };
        let theirs = passed_pawns(self.after, !us).iter().filter(is_held);
        Some(Aim::Blockade(placed(self.after, theirs.max_by_key(|&pawn| advance(pawn, !us))?)?))
    }

    fn king_play(&self) -> Option<Aim> {
        let Move { from, to, .. } = self.mv;
        if self.mover.role != Role::King {
            return None;
        } else if !is_spent(self.before, !self.us) {
            let besiegers = |position: &Position| around_king(position, self.us, !self.us).len();
            let is_safer = besiegers(self.after) < besiegers(self.before);
            return (is_safer && is_besieged(self.before, self.us)).then_some(Aim::Flight);
        }
        let other = king(self.before, !self.us);
        let is_in_line = to.file() == other.file() || to.rank() == other.rank();
        let gives_way = self.play.moves.get(1).is_some_and(|answer| answer.from == other);
        if is_pawn_ending(self.before) && is_in_line && distance(to, other) == 2 && gives_way {
            return Some(Aim::Opposition);
        }
        // The pawn that it is after is the one that the king's walk in the line ends nearest to.
        let end = king(self.play.end(), self.us);
        let pawns = army(self.after, !self.us, men(self.after, !self.us, Role::Pawn));
        let goal = pawns.min_by_key(|pawn| (distance(pawn.square, end), distance(pawn.square, to)));
        let is_nearer = |pawn: &Placed| {
            distance(to, pawn.square) < distance(from, pawn.square)
                && distance(end, pawn.square) <= 1
        };
        (goal.filter(is_nearer).map(Aim::March))
            .or((off_centre(to) < off_centre(from)).then_some(Aim::Centralise))
    }

    fn siege(&self) -> Option<Aim> {
        let joins = |owner| {
            let bearing = |position: &Position| around_king(position, owner, self.us);
            bearing(self.after).has(self.mv.to) && !bearing(self.before).has(self.mv.from)
        };
        if joins(!self.us) && has_queen(self.after, self.us) && is_besieged(self.after, !self.us) {
            Some(Aim::Siege(self.mover))
        } else {
            (joins(self.us) && is_besieged(self.before, self.us))
                .then_some(Aim::Shelter(self.mover))
        }
    }

    fn placement(&self) -> Option<Aim> {
        let Move { from, to, .. } = self.mv;
        let pawns = |side| men(self.after, side, Role::Pawn);
        let is_open = |square: Square| (pawns(self.us) & square.file().bitboard()).is_empty();
        let is_seventh = |square| advance(square, self.us) == 6;
        match self.mover.role {
            _ if at_home(self.before, self.us).has(from) => Some(Aim::Develop(self.mover)),
            Role::Knight | Role::Bishop if is_outpost(self.after, to, self.us) => {
                Some(Aim::Outpost(self.mover))
            }
            Role::Rook if is_seventh(to) && !is_seventh(from) => {
                (!(pawns(!self.us) & to.rank().bitboard()).is_empty()).then_some(Aim::Seventh)
            }
            Role::Rook => (is_open(to) && !is_open(from) && pawns(self.us).len() >= 3)
                .then_some(Aim::OpenFile),
            _ => None,
        }
    }

    fn pawn_play(&self) -> Option<Aim> {
        if self.mover.role != Role::Pawn || victim(self.before, self.mv).is_some() {
            return None;
        }
        let met = attacks(self.after, self.mv.to) & men(self.after, !self.us, Role::Pawn);
        let is_central = off_centre(self.mv.to) == 0 && !is_ending(self.before);
        (army(self.after, !self.us, met).next().map(Aim::Break))
            .or(is_central.then_some(Aim::Centre))
    }

    fn support(&self) -> Option<Aim> {
        let fresh = attacks(self.after, self.mv.to) - attacks(self.before, self.mv.from);
        let is_pressed = |piece: &Placed| {
            let count = |position: &Position, side| guards(position, side, piece.square).count();
            piece.role != Role::King
                && count(self.after, !self.us) >= count(self.before, self.us).max(1)
        };
        let guarded = army(self.after, self.us, fresh).filter(is_pressed);
        guarded.max_by_key(|piece| piece.role).map(Aim::Support)
    }

    /// The piece that gains most squares, which may be one that the move uncovers.
    fn activity(&self) -> Option<Aim> {
        let gain = |piece: &Placed| {
            let now = if *piece == self.mover { self.mv.to } else { piece.square };
            room(self.after, now, self.us).saturating_sub(room(self.before, piece.square, self.us))
        };
        let pieces = super::terms::pieces(self.before, self.us);
        pieces.filter(|piece| gain(piece) >= MORE_ROOM).max_by_key(gain).map(Aim::Activate)
    }
}

/// A trade is a plan only for the side that is well ahead.
fn simplify(piece: Placed, score: Score) -> Option<Aim> {
    (piece.role != Role::Pawn && capped(score) >= WELL_AHEAD).then_some(Aim::Simplify(piece))
}

fn off_centre_file(square: Square) -> bool {
    !(3..=4).contains(&(square.file() as usize))
}
