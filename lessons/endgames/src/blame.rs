//! Reads the reason for a spoilt drill from the line that punishes the move.

use bisaat_rules::{
    DrawRule, File, Game, Line, MoveKind, Ply, Position, Role, Side, Square, geometry::distance,
};

use crate::{
    Goal, Reason, Spoiler,
    inquiry::Finding,
    lone_pawn::lone_pawn,
    men::{ahead, height, is_bare, is_pawn_ending, king, lead, men, worth},
};

/// A longer mate teaches less than the loss that leads to it.
const NEAR_MATE: u32 = 4;
/// A line is trusted, and can be followed in the head, for so many plies.
const SOON: usize = 5;
const LATER: usize = 13;

/// Why the last move of `played` missed `goal`.
pub fn blame(goal: Goal, played: &Game, finding: &Finding) -> Spoiler {
    let line = Line { start: played.position().clone(), moves: finding.line.clone() };
    let line = Game::from_line(line, DrawRule::Automatic).unwrap_or_default();
    let start = played.position();
    let case = Case { goal, player: !start.turn(), played, start, plies: line.plies() };
    let punishment = finding.line.first().copied();
    let fallback = if goal == Goal::Win { Reason::WinGone } else { Reason::DrawGone };
    let mate = finding.mate.filter(|&moves| moves <= NEAR_MATE);
    let spoiler = (mate.map(|moves| Reason::Mated.counting(moves)))
        .or_else(|| case.stalemate())
        .or_else(|| case.loss(1))
        .or_else(|| case.too_little())
        .or_else(|| case.race())
        .or_else(|| case.opposition())
        .or_else(|| case.key_square())
        .or_else(|| case.loss(SOON))
        .or_else(|| case.blockade())
        .or_else(|| case.queening())
        .or_else(|| case.checks())
        .or_else(|| case.loss(LATER))
        .unwrap_or(Spoiler { square: punishment.map(|mv| mv.to), ..fallback.plain() });
    Spoiler { punishment, ..spoiler }
}

struct Case<'a> {
    goal: Goal,
    player: Side,
    played: &'a Game,
    /// The position after the player's move.
    start: &'a Position,
    /// Best play from there.
    plies: &'a [Ply],
}

impl Case<'_> {
    /// The opponent's moves among the first `plies`.
    fn replies(&self, plies: usize) -> impl Iterator<Item = &Ply> {
        self.plies.iter().take(plies).step_by(2)
    }

    /// Where the opponent's king goes, and from where, if that is the reply in a pawn ending.
    fn king_step(&self) -> Option<(Square, Square)> {
        let mv = self.plies.first().filter(|_| is_pawn_ending(self.start))?.mv;
        (mv.from == king(self.start, !self.player)).then_some((mv.from, mv.to))
    }

    fn stalemate(&self) -> Option<Spoiler> {
        let is_stalemate = |it: &Ply| !it.position.can_move() && !it.position.is_checkmate();
        let is_forced = self.goal == Goal::Win && self.plies.iter().take(4).any(is_stalemate);
        (is_forced && lone_pawn(self.start).is_none()).then(|| Reason::StalemateTrick.plain())
    }

    fn too_little(&self) -> Option<Spoiler> {
        let (left, has_pawns) = (worth(self.start, self.player), self.has(self.player, Role::Pawn));
        (self.goal == Goal::Win && !has_pawns && left <= 3).then(|| Reason::TooLittle.plain())
    }

    fn has(&self, side: Side, role: Role) -> bool {
        !men(self.start, side, role).is_empty()
    }

    /// The first capture by the opponent within `plies`, unless it is paid for.
    fn loss(&self, plies: usize) -> Option<Spoiler> {
        let (index, role, square) =
            self.replies(plies).enumerate().find_map(|(turn, ply)| match ply.kind {
                MoveKind::Capture { role, square } => Some((turn * 2, role, square)),
                _ => None,
            })?;
        let before = self.played.position_at(self.played.plies().len().saturating_sub(1));
        let settled = &self.plies.get(index + 1).unwrap_or(&self.plies[index]).position;
        let is_paid_for = worth(settled, !self.player) < worth(before, !self.player);
        let reason = match role {
            Role::Pawn if is_paid_for && !is_bare(settled, self.player) => return None,
            Role::Pawn => Reason::PawnLost,
            _ if is_paid_for && lead(settled, self.player) >= lead(before, self.player) => {
                Reason::Trade
            }
            Role::Knight => Reason::KnightLost,
            Role::Bishop => Reason::BishopLost,
            Role::Rook => Reason::RookLost,
            Role::Queen | Role::King => Reason::QueenLost,
        };
        Some(reason.on(square))
    }

    /// The rule of the square, for a lone pawn.
    fn race(&self) -> Option<Spoiler> {
        let (pawn, owner) = lone_pawn(self.start)?;
        let goal = ahead(pawn, owner, 7 - height(pawn, owner) as i8)?;
        let steps = (7 - height(pawn, owner) as usize).min(5);
        if owner != self.player {
            let is_late = distance(king(self.start, self.player), goal) > steps;
            return is_late.then(|| Reason::Outrun.on(goal));
        }
        let (from, to) = self.king_step()?;
        (distance(from, goal) > steps && distance(to, goal) <= steps).then(|| Reason::Caught.on(to))
    }

    fn opposition(&self) -> Option<Spoiler> {
        let (to, own) = (self.king_step()?.1, king(self.start, self.player));
        let files = (to.file() as usize).abs_diff(own.file() as usize);
        let ranks = (to.rank() as usize).abs_diff(own.rank() as usize);
        matches!((files, ranks), (0, 2 | 4 | 6) | (2, 0)).then(|| Reason::Opposition.on(to))
    }

    fn key_square(&self) -> Option<Spoiler> {
        let (pawn, owner) = lone_pawn(self.start).filter(|&(_, owner)| owner != self.player)?;
        let mut walk = self.replies(LATER).take_while(|ply| ply.mv.from != pawn);
        walk.find(|ply| is_key(ply.mv.to, pawn, owner)).map(|ply| Reason::KeySquare.on(ply.mv.to))
    }

    fn blockade(&self) -> Option<Spoiler> {
        let pawns = men(self.start, self.player, Role::Pawn);
        pawns.next_square().filter(|_| self.goal == Goal::Win && pawns.len() == 1)?;
        self.replies(LATER).find_map(|ply| {
            let pawn = men(&ply.position, self.player, Role::Pawn).next_square()?;
            let to = Some(ply.mv.to).filter(|&to| to == king(&ply.position, !self.player))?;
            let is_ahead =
                to.file() == pawn.file() && height(to, self.player) > height(pawn, self.player);
            is_ahead.then(|| Reason::Blockade.on(to))
        })
    }

    fn queening(&self) -> Option<Spoiler> {
        self.replies(LATER)
            .find(|ply| ply.mv.promotion.is_some())
            .map(|ply| Reason::Queens.on(ply.mv.to))
    }

    fn checks(&self) -> Option<Spoiler> {
        let checks = self.replies(7).filter(|ply| ply.position.checked_king().is_some()).count();
        (self.goal == Goal::Win && checks == 4).then(|| Reason::Checks.plain())
    }
}

/// Whether a king on `square` wins for its lone pawn, whoever is to move.
fn is_key(square: Square, pawn: Square, owner: Side) -> bool {
    let files = (square.file() as usize).abs_diff(pawn.file() as usize);
    let ranks = height(square, owner) - height(pawn, owner);
    match (pawn.file(), height(pawn, owner)) {
        (File::A | File::H, _) => files == 1 && height(square, owner) >= 6,
        (_, ..=3) => files <= 1 && ranks == 2,
        (_, 4..=5) => files <= 1 && (1..=2).contains(&ranks),
        _ => files <= 1 && ranks >= 0,
    }
}
