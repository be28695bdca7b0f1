//! Reads the reason for a spoilt drill from the line that punishes the move.

use bisaat_rules::{
    DrawRule, File, Game, Line, MoveKind, Ply, Position, Role, Side, Square, geometry::distance,
    pawns_worth,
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
        .or_else(|| case.level())
        .or_else(|| case.race())
        .or_else(|| case.key_square(1))
        .or_else(|| case.opposition())
        .or_else(|| case.key_square(LATER))
        .or_else(|| case.loss(SOON))
        .or_else(|| case.blockade())
        .or_else(|| case.freed())
        .or_else(|| case.queening())
        .or_else(|| case.checks())
        .or_else(|| case.approach())
        // The far end of a drawn line is arbitrary, since every move there scores the same.
        .or_else(|| case.loss(LATER).filter(|_| goal == Goal::Draw))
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

    fn level(&self) -> Option<Spoiler> {
        let has_pawns = Side::BOTH.into_iter().any(|side| self.has(side, Role::Pawn));
        let stays_level = self.loss(SOON).is_none_or(|it| it.reason == Reason::Trade);
        let is_level = !has_pawns && lead(self.start, self.player) == 0 && stays_level;
        (self.goal == Goal::Win && is_level).then(|| Reason::Level.plain())
    }

    /// The first capture by the opponent within `plies`, unless it only swaps pawns.
    fn loss(&self, plies: usize) -> Option<Spoiler> {
        let first = |(turn, ply)| Some((turn * 2, capture(ply)?));
        let (index, (role, square)): (usize, _) =
            self.replies(plies).enumerate().find_map(first)?;
        let before =
            index.checked_sub(1).map_or(self.played.plies().last(), |it| self.plies.get(it));
        let paid = [before, self.plies.get(index + 1)].map(|ply| Some(capture(ply?)?.0));
        let is_paid_for = paid.into_iter().flatten().any(|it| pawns_worth(it) >= pawns_worth(role));
        let reason = match role {
            Role::Pawn if is_paid_for && !is_bare(&self.plies[index].position, self.player) => {
                return None;
            }
            Role::Pawn => Reason::PawnLost,
            _ if is_paid_for && index > 2 => return None,
            _ if is_paid_for => Reason::Trade,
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
        // Facing kings decide nothing beside a rook's pawn, or far from any pawn.
        let pawns = self.start.board().pieces(Role::Pawn) - File::A.bitboard() - File::H.bitboard();
        let is_near = pawns.iter().any(|pawn| distance(pawn, to) <= 3 && distance(pawn, own) <= 3);
        ((files, ranks) == (0, 2) && is_near).then(|| Reason::Opposition.on(to))
    }

    fn key_square(&self, plies: usize) -> Option<Spoiler> {
        let (pawn, owner) = lone_pawn(self.start).filter(|&(_, owner)| owner != self.player)?;
        let mut walk = self.replies(plies).take_while(|ply| ply.mv.from != pawn);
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

    /// The reply brings the king nearer to the player's pawn, or to its own if the player has none.
    fn approach(&self) -> Option<Spoiler> {
        let mv = self.plies.first().filter(|_| self.goal == Goal::Win)?.mv;
        let (owner, reason) = match self.has(self.player, Role::Pawn) {
            true => (self.player, Reason::Returns),
            false => (!self.player, Reason::Escort),
        };
        let pawn = men(self.start, owner, Role::Pawn).iter().max_by_key(|&it| height(it, owner))?;
        let stop = ahead(pawn, owner, 1)?;
        let is_king = mv.from == king(self.start, !self.player);
        (is_king && distance(mv.to, stop) < distance(mv.from, stop)).then(|| reason.on(mv.to))
    }

    /// The reply takes a rook from the square on which its own pawn would queen.
    fn freed(&self) -> Option<Spoiler> {
        let (mv, side) = (self.plies.first().filter(|_| self.goal == Goal::Draw)?.mv, !self.player);
        let is_rook = men(self.start, side, Role::Rook).has(mv.from) && height(mv.from, side) == 7;
        let has_pawn = !men(self.start, side, Role::Pawn).is_disjoint(mv.from.file().bitboard());
        (is_rook && has_pawn && mv.to.file() != mv.from.file()).then(|| Reason::Freed.on(mv.to))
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

fn capture(ply: &Ply) -> Option<(Role, Square)> {
    if let MoveKind::Capture { role, square } = ply.kind { Some((role, square)) } else { None }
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
