//! Finds the one reason that best accounts for a fault, or the idea behind a good move.

use bisaat_protocol::{Score, Variation};
use bisaat_rules::{Game, Move, MoveKind, Position, Role, Square};

use crate::{
    Blow, Idea, Plan, Reason, Tactic,
    chance::capped,
    strategy::{self, Lines},
    tactics::{
        self, PIECE, Play, SHOWN_PLIES, Tally,
        board::{exchange, victim, worth},
    },
};

/// A longer mate is named only if nothing simpler is wrong.
const SHORT_MATE: u8 = 4;
const LONG_MATE: u8 = SHOWN_PLIES as u8 / 2;
/// Each pawn of material accounts for a fall in the score of this many hundredths, at the least
/// and at the most. Outside that there is compensation, or something graver is wrong.
const FALL_PER_PAWN: [i32; 2] = [25, 400];
/// A piece was given for nothing if the score fell by this many hundredths, decided game or not.
pub const GIFT_FALL: i32 = 150;

/// A fault, and the engine's lines about it.
pub struct Evidence<'a> {
    pub game: &'a Game,
    pub ply: usize,
    /// The line that the player should have chosen.
    pub best: &'a Variation,
    /// The opponent's best line after the fault.
    pub reply: &'a Variation,
}

impl Evidence<'_> {
    pub fn reason(&self) -> Option<Reason> {
        let after = self.game.position_at(self.ply + 1);
        if !after.can_move() {
            return (!after.is_checkmate()).then_some(Reason::Stalemate);
        }
        let (best, reply) = self.plays()?;
        let (material, is_enough) = self.material(&best, &reply).unzip();
        let material = material.flatten();
        let lines = || {
            let scores = [self.best.score, -self.reply.score];
            let [won, lost] = [&best, &reply].map(|play| Tally::new(play, self.before()));
            let differ = won.lasting() + lost.lasting() >= PIECE;
            let quarry = [(&best, &won), (&reply, &lost)]
                .map(|(play, tally)| tactics::quarry(play, tally).filter(|_| differ));
            Lines::new(&best, self.played(), &reply, scores, quarry)
        };
        (self.mate(&best, &reply, SHORT_MATE))
            .or_else(|| material.clone().filter(|_| is_enough == Some(true)))
            .or_else(|| self.mate(&best, &reply, LONG_MATE))
            .or_else(|| self.capture(&best, &reply))
            .or_else(|| self.tactic(&best, &reply))
            .or_else(|| strategy::grave_reason(&lines()?))
            .or(material)
            .or_else(|| strategy::reason(&lines()?))
    }

    /// Whether the move leaves a piece to be taken at once, which the best move does not.
    pub fn gives_piece_away(&self) -> bool {
        self.reply.moves.first().is_some_and(|&mv| self.given(mv) >= worth(Role::Knight))
            && self.plays().is_some_and(|(best, reply)| self.is_taken_at_once(&best, &reply))
    }

    /// What the answer `mv` wins on its square, less what the fault took.
    fn given(&self, mv: Move) -> i32 {
        let taken = victim(self.before(), self.played()).map_or(0, |it| worth(it.role));
        exchange(self.game.position_at(self.ply + 1), mv) - taken
    }

    fn is_taken_at_once(&self, best: &Play, reply: &Play) -> bool {
        let anyway = -Tally::new(best, self.before()).at(0).min(0);
        let given = self.given(reply.moves[0]);
        given >= worth(Role::Knight)
            && given - anyway >= PIECE
            && Tally::new(reply, self.before()).at(0) >= PIECE
    }

    /// A piece that is taken at once is what a person sees, even if the line wins one back.
    fn capture(&self, best: &Play, reply: &Play) -> Option<Reason> {
        let mv = reply.moves[0];
        let tactic = Tactic::Capture(victim(&reply.positions[0], mv)?);
        let fall = capped(self.best.score) + capped(self.reply.score);
        (fall >= GIFT_FALL && self.is_taken_at_once(best, reply))
            .then(|| self.allowed(Blow { lead: Vec::new(), mv, tactic, trade: None }, best, reply))
    }

    /// So is a tactic that the best move avoids, even if that loses as much in some other way.
    fn tactic(&self, best: &Play, reply: &Play) -> Option<Reason> {
        let fall = capped(self.best.score) + capped(self.reply.score);
        let (mv, tactic) = (reply.moves[0], tactics::motif(reply)?);
        let pays = Tally::new(reply, self.before()).at(SHOWN_PLIES) >= PIECE;
        (pays && fall >= GIFT_FALL && best.moves.get(1) != Some(&mv))
            .then(|| self.allowed(Blow { lead: Vec::new(), mv, tactic, trade: None }, best, reply))
    }

    fn before(&self) -> &Position {
        self.game.position_at(self.ply)
    }

    fn played(&self) -> Move {
        self.game.plies()[self.ply].mv
    }

    fn plays(&self) -> Option<(Play, Play)> {
        let reply = Play::new(self.game.position_at(self.ply + 1), &self.reply.moves);
        Play::new(self.before(), &self.best.moves).zip(reply)
    }

    fn allowed(&self, blow: Blow, best: &Play, reply: &Play) -> Reason {
        let cause = tactics::cause(self.before(), self.played(), best.moves[0], reply, &blow);
        Reason::Allowed(blow, cause)
    }

    fn mate(&self, best: &Play, reply: &Play, longest: u8) -> Option<Reason> {
        let is_mated = |line: &Variation| matches!(line.score, Score::Mate(..=0));
        let mate = |play, line: &Variation| tactics::mating_blow(play, line.score, longest);
        let allowed = mate(reply, self.reply).filter(|_| !is_mated(self.best));
        let missed = || mate(best, self.best).filter(|_| !is_mated(self.reply));
        allowed.map(|mate| self.allowed(mate, best, reply)).or_else(|| missed().map(Reason::Missed))
    }

    /// Compares what the two lines win and lose, both counted from before the fault. Also says
    /// whether that is enough to account for the fall in the score.
    fn material(&self, best: &Play, reply: &Play) -> Option<(Option<Reason>, bool)> {
        let (before, played) = (self.before(), self.played());
        let (won, lost) = (Tally::new(best, before), Tally::new(reply, before));
        let pawns = won.lasting() + lost.lasting();
        let fall = capped(self.best.score) + capped(self.reply.score);
        let [least, most] = FALL_PER_PAWN;
        // Past a rook the fall need not grow, and in a decided game it cannot.
        let is_gift = lost.is_outright() && self.gives_piece_away();
        if !is_gift && (pawns <= 0 || fall < least * pawns.min(worth(Role::Rook))) {
            return None;
        }
        let taken = victim(before, played);
        let allowed = || {
            let blow = tactics::material_blow(reply, &lost, taken.map(|_| played.to))?;
            Some(self.allowed(blow, best, reply))
        };
        let missed = || {
            let blow = gain(self.game, self.ply, best, &won, taken.map(|it| it.square))?;
            // A capture that was made was not missed, and nor was one that is made a move later.
            let is_made = |piece| Some(piece) == taken || reply.takes_later(piece);
            (!blow.tactic.victim().is_some_and(is_made)).then_some(Reason::Missed(blow))
        };
        // A piece that is lost is felt more than one that was not won.
        let leads_with_loss = lost.lasting() >= won.lasting().min(worth(Role::Knight))
            && won.at(0) <= lost.lasting() + worth(Role::Knight);
        let reason =
            if leads_with_loss { allowed().or_else(missed) } else { missed().or_else(allowed) };
        let is_plain = [&won, &lost].iter().any(|tally| tally.is_outright());
        Some((reason, is_plain || fall <= most * pawns))
    }
}

/// How `best` wins material after `ply` plies of `game`, where taking back is no win.
fn gain(game: &Game, ply: usize, best: &Play, won: &Tally, taken: Option<Square>) -> Option<Blow> {
    let last = ply.checked_sub(1).map(|last| (game.position_at(last), game.plies()[last].mv));
    let owed = last.and_then(|(at, mv)| match at.kind_of(mv) {
        MoveKind::Capture { role, .. } if mv != Move::NULL => Some((mv.to, role)),
        _ => None,
    });
    let mut blow = tactics::material_blow(best, won, taken.or(owed.map(|(square, _)| square)))?;
    if let (Tactic::Capture(piece), Some((square, _))) = (blow.tactic, owed)
        && piece.square == square
        && blow.lead.is_empty()
    {
        (blow.tactic, blow.trade) = (Tactic::Recapture(piece), None);
    }
    Some(blow)
}

/// How `line` mates or wins material after `ply` plies of `game`.
pub fn blow(game: &Game, ply: usize, line: &Variation) -> Option<Blow> {
    let start = game.position_at(ply);
    let play = Play::new(start, &line.moves)?;
    (tactics::mating_blow(&play, line.score, LONG_MATE))
        .or_else(|| gain(game, ply, &play, &Tally::new(&play, start), None))
}

/// A rook or more that `best` would have taken for nothing, after `ply` plies of `game`.
pub fn windfall(game: &Game, ply: usize, best: &Variation) -> Option<Idea> {
    let is_great = |blow: &Blow| {
        let is_capture = blow.lead.is_empty() && matches!(blow.tactic, Tactic::Capture(_));
        is_capture && blow.trade.as_ref().is_some_and(|trade| trade.profit() >= worth(Role::Rook))
    };
    blow(game, ply, best).filter(is_great).map(Idea::Blow)
}

/// How `reply` mates or wins material after the last move of `game`, whatever else that passed over.
pub fn punishment(game: &Game, reply: &Variation) -> Option<Reason> {
    let ply = game.plies().len().checked_sub(1)?;
    let (before, played) = (game.position_at(ply), game.plies()[ply].mv);
    let play = Play::new(game.position(), &reply.moves)?;
    let owed = victim(before, played).map(|_| played.to);
    let blow = tactics::mating_blow(&play, reply.score, LONG_MATE)
        .or_else(|| tactics::material_blow(&play, &Tally::new(&play, before), owed))
        .filter(Blow::is_weighty)?;
    let cause = tactics::cause(before, played, played, &play, &blow);
    Some(Reason::Allowed(blow, cause))
}

/// What the first move of `line` does after `ply` plies of `game`.
pub fn idea(game: &Game, ply: usize, line: &Variation) -> Option<Idea> {
    blow(game, ply, line).map(Idea::Blow).or_else(|| {
        let play = Play::new(game.position_at(ply), &line.moves)?;
        let aim = strategy::aims(&play, line.score).into_iter().next()?;
        Some(Idea::Plan(Plan { mv: play.moves[0], aim }))
    })
}
