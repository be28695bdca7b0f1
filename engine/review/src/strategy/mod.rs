//! Compares a fault's line with the best one, to say what is wrong where no material is lost.

mod aims;
mod flaws;
mod terms;

use std::mem::discriminant;

use bisaat_protocol::Score;
use bisaat_rules::{Move, Position, Role};

pub use self::aims::all as aims;
use crate::{
    Aim, Clue, Flaw, Placed, Plan, Reason,
    chance::capped,
    tactics::{
        Play,
        board::{exchange, gain_on, passed},
    },
};

/// A tempo, a square or a trade accounts for a fall in the score of no more hundredths than this,
/// and a doubled pawn, one more guard or a little room for no more than that.
const MILD_FALL: i32 = 250;
const SLIGHT_FALL: i32 = 140;

/// The best line and the fault's, from the same position.
pub struct Lines<'a> {
    best: &'a Play,
    played: Play,
    /// The fault's line without the fault.
    reply: &'a Play,
    /// What each is worth to the player: the best line, and the fault's.
    scores: [Score; 2],
    /// The piece that the best line wins in the end, and the one that the fault's loses.
    quarry: [Option<Placed>; 2],
}

impl<'a> Lines<'a> {
    pub fn new(
        best: &'a Play,
        played: Move,
        reply: &'a Play,
        scores: [Score; 2],
        quarry: [Option<Placed>; 2],
    ) -> Option<Self> {
        let played = Play::new(&best.positions[0], &[&[played], &reply.moves[..]].concat())?;
        Some(Self { best, played, reply, scores, quarry })
    }

    fn before(&self) -> &Position {
        &self.best.positions[0]
    }

    /// What the best move does that the fault does not, the weightiest first.
    fn passed_over(&self) -> Vec<Plan> {
        let shared = aims(&self.played, self.scores[1]);
        let mut own = aims(self.best, self.scores[0]);
        own.retain(|aim| match *aim {
            Aim::Rescue(piece) | Aim::Protect(piece) => {
                let Move { from, to, .. } = self.played.moves[0];
                let now = if from == piece.square { to } else { piece.square };
                gain_on(&self.reply.positions[0], now) > 0
            }
            _ => !shared.iter().any(|other| is_alike(*aim, *other)),
        });
        self.plans(self.best.moves[0], self.quarry[0], own)
    }

    /// Leaves out what is too slight for the fall, and puts a pursuit before all but a mate.
    fn plans(&self, mv: Move, quarry: Option<Placed>, mut aims: Vec<Aim>) -> Vec<Plan> {
        let is_slight =
            |aim: &Aim| matches!(aim, Aim::Double(_) | Aim::Support(_) | Aim::Activate(_));
        aims.retain(|aim| self.fall() <= SLIGHT_FALL || !is_slight(aim));
        let place = usize::from(aims.first() == Some(&Aim::MatingAttack));
        quarry.into_iter().for_each(|piece| aims.insert(place, Aim::Pursue(piece)));
        aims.into_iter().map(|aim| Plan { mv, aim }).collect()
    }

    fn fall(&self) -> i32 {
        capped(self.scores[0]) - capped(self.scores[1])
    }

    /// What the opponent's answer does, if the best move would not have met the same.
    fn allowed(&self) -> Vec<Plan> {
        let mv = self.reply.moves[0];
        let anyway = self.best.from(1).map(|it| aims(&it, -self.scores[0])).unwrap_or_default();
        let mut own = aims(self.reply, -self.scores[1]);
        let takes_back = self.played.captured_on(0) == Some(mv.to);
        own.retain(|aim| match *aim {
            Aim::Block(_) => false,
            Aim::Capture(_) | Aim::Simplify(_) if takes_back => false,
            // A piece that only the fault attacked was never going to be won.
            Aim::Rescue(piece) | Aim::Protect(piece) => {
                piece.role != Role::Pawn && gain_on(self.before(), piece.square) > 0
            }
            _ => !anyway.iter().any(|other| is_alike(*aim, *other)),
        });
        self.plans(mv, self.quarry[1], own)
    }

    /// The best move, if it rules out the opponent's answer to the fault.
    fn prevention(&self) -> Option<Plan> {
        let (mv, best) = (self.reply.moves[0], self.best.moves[0]);
        let (guarded, idle) = (&self.best.positions[1], passed(self.before())?);
        let is_stopped = !guarded.is_legal(mv) || exchange(guarded, mv) < 0;
        // An answer to the fault itself, or a move that a check only puts off, is not stopped.
        let stands_alone = ![self.played.moves[0].to, best.from, best.to].contains(&mv.to)
            && !self.best.checks(0)
            && best.to != mv.from
            && idle.is_legal(mv)
            && exchange(&idle, mv) >= 0;
        (is_stopped && stands_alone).then(|| Plan { mv: self.best.moves[0], aim: Aim::Prevent(mv) })
    }
}

fn is_alike(one: Aim, other: Aim) -> bool {
    match one {
        Aim::Capture(_) | Aim::Drive(_) | Aim::Attack(_) | Aim::Support(_) => one == other,
        _ => discriminant(&one) == discriminant(&other),
    }
}

/// Whether it can decide a game: it is about a king, a passed pawn or a whole piece.
fn is_grave(plan: &Plan) -> bool {
    let is_slow = matches!(plan.aim, Aim::Castle | Aim::Uncastle | Aim::Siege(_));
    let clue = plan.aim.clue();
    let decides =
        matches!(clue, Clue::TheirKing | Clue::OwnKing | Clue::PassedPawn | Clue::ActiveKing);
    (decides && !is_slow) || matches!(plan.aim, Aim::Pursue(_))
}

/// Whether it forces something on the other side.
fn is_forcing(plan: &Plan) -> bool {
    use Aim::{Capture, Double, Outpost, Rescue, Seventh, Siege, Uncastle};
    plan.aim.clue() == Clue::Threat
        || matches!(
            plan.aim,
            Uncastle | Siege(_) | Capture(_) | Double(_) | Rescue(_) | Outpost(_) | Seventh
        )
}

/// A reason that can account for a fall of any size.
pub fn grave_reason(lines: &Lines) -> Option<Reason> {
    let passed_over = lines.passed_over();
    let attacks = |plan: &Plan| {
        matches!(plan.aim.clue(), Clue::TheirKing)
            || matches!(
                plan.aim,
                Aim::Pursue(_) | Aim::Push(_) | Aim::Passer | Aim::Opposition | Aim::March(_)
            )
    };
    let allowed = lines.allowed().into_iter().filter(is_grave).find(attacks);
    let decisive = allowed.filter(|plan| matches!(plan.aim, Aim::MatingAttack | Aim::Pursue(_)));
    let flaw =
        decisive.map(Flaw::Allows).or_else(|| flaws::grave(lines)).or(allowed.map(Flaw::Allows));
    let plan = passed_over.iter().copied().find(is_grave);
    match flaw {
        Some(flaw) => Some(flawed(lines, flaw, plan.or(passed_over.first().copied()))),
        None => plan.map(Reason::Passive),
    }
}

/// A lesser reason, if the fall is small enough for it.
pub fn reason(lines: &Lines) -> Option<Reason> {
    let is_mild = lines.fall() <= MILD_FALL;
    let (passed_over, allowed) = (lines.passed_over(), lines.allowed());
    let forcing = allowed.iter().copied().find(is_forcing).map(Flaw::Allows);
    let plan = passed_over.iter().copied().find(|plan| is_mild || is_forcing(plan));
    // That the piece is driven straight back is the plainest way to see that time was lost.
    let driven = forcing.filter(|flaw| {
        matches!(flaw, Flaw::Allows(Plan { aim: Aim::Drive(it), .. }) if it.square == lines.played.moves[0].to)
    });
    let mild = || flaws::mild(lines, plan.map(|plan| plan.aim)).filter(|_| is_mild);
    let flaw = driven.or_else(mild).or(forcing);
    match (flaw, plan) {
        (Some(flaw), _) => Some(flawed(lines, flaw, plan)),
        (None, Some(plan)) => Some(Reason::Passive(plan)),
        (None, None) => {
            let stopped = lines.prevention().filter(|_| is_mild)?;
            Some(match allowed.first() {
                Some(&allowed) => Reason::Flawed(Flaw::Allows(allowed), Some(stopped)),
                None => Reason::Passive(stopped),
            })
        }
    }
}

fn flawed(lines: &Lines, flaw: Flaw, plan: Option<Plan>) -> Reason {
    let stopped = lines.prevention().filter(|_| matches!(flaw, Flaw::Allows(_)));
    // The same words for both moves would say nothing.
    let plan = plan.filter(|plan| {
        !matches!(flaw, Flaw::Allows(theirs) if discriminant(&theirs.aim) == discriminant(&plan.aim))
    });
    Reason::Flawed(flaw, plan.filter(is_grave).or(stopped).or(plan))
}
