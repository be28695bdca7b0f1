//! The moves from the position on the explorer or the analysis board: the player's own past choices,
//! and an estimate of what people of their rating would play.

use bisaat_insights::{Reached, Record};
use bisaat_protocol::{Answer, Question, RequestId};
use bisaat_rules::{Line, Move, Position, Side};

use super::{Openings, Screen};
use crate::{
    features::{analysis::Analysis, insights::Insights},
    prelude::*,
    requests::Answered,
};

/// An estimated move is listed if it is among the likeliest so many, and has this share.
const LIKELIEST: usize = 5;
const LEAST_SHARE: f32 = 0.02;
/// The search for the engine's choice.
const NODES: u64 = 200_000;

/// What is known of one position.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Outlook {
    /// That of the people whose moves are estimated, once there is an estimate.
    pub rating: Option<u16>,
    /// The player's games that reached it.
    pub record: Record,
    /// The repertoire's first, then those of the games, then the rest.
    pub candidates: Vec<Candidate>,
}

/// One move from it.
#[derive(Debug, Clone, PartialEq)]
pub struct Candidate {
    /// The move.
    pub mv: Move,
    /// The same in SAN.
    pub san: String,
    /// The estimated share of people who would play it.
    pub estimate: Option<f32>,
    /// The player's games in which it was played.
    pub record: Record,
    /// Their reviews found it a mistake.
    pub is_mistake: bool,
    /// It is in the repertoire.
    pub is_kept: bool,
    /// It is the engine's choice.
    pub is_best: bool,
}

/// The position that is being looked at, and the work on it.
#[derive(Default)]
pub(super) struct Watch {
    subject: Option<Subject>,
    /// With the ledger's edition that it is from.
    reached: Option<(u64, Reached)>,
    /// Likeliest first.
    estimate: Option<(u16, Vec<(Move, f32)>)>,
    best: Option<Move>,
    /// How many questions have been put.
    round: usize,
    asked: Option<RequestId>,
}

#[derive(PartialEq)]
struct Subject {
    line: Line,
    position: Position,
    /// The player's side in the games that count.
    side: Side,
    /// How many are wanted of the estimate and the engine's choice.
    rounds: usize,
}

impl Openings {
    pub(super) fn settle_watch(&mut self, cx: &mut Scope<Self>) {
        let explored = self.explorer.as_ref().filter(|_| cx.is_on(Screen::Explorer)).map(|it| {
            let line = Line { start: Position::default(), moves: it.moves() };
            let (position, side) = (it.position().clone(), it.side());
            Subject { line, rounds: if position.turn() == side { 2 } else { 1 }, position, side }
        });
        let analysed = || {
            let (line, position) = cx.get::<Analysis>().explored(cx)?;
            let (position, side) = (position.clone(), position.turn());
            Some(Subject { line, position, side, rounds: 1 })
        };
        let at_start = cx.is_on(Screen::Hub).then(|| {
            let (line, position) = Default::default();
            Subject { line, position, side: self.side(), rounds: 0 }
        });
        let (subject, watch) = (explored.or_else(analysed).or(at_start), &mut self.watch);
        if subject != watch.subject {
            cx.cancel(std::mem::replace(watch, Watch { subject, ..Watch::default() }).asked);
        }
        let ledger = cx.get::<Insights>().ledger();
        let Some(subject) = watch.subject.as_ref().filter(|_| ledger.is_open()) else { return };
        if watch.reached.as_ref().is_none_or(|(edition, _)| *edition != ledger.edition()) {
            let reached = Reached::of(ledger.digests(), subject.side, &subject.position);
            watch.reached = Some((ledger.edition(), reached));
        }
        // Either answer would be help in a game with a friend.
        let is_free = subject.position.can_move() && !cx.is_guarded(&subject.position);
        if watch.asked.is_some() || !is_free || !cx.is_visible || ledger.progress().is_some() {
            return;
        }
        let (line, rating) = (subject.line.clone(), super::rating(cx));
        let question = match watch.round {
            round if round >= subject.rounds => return,
            0 => Question::Likelihood { line, rating },
            _ => Question::Lines { line, count: 1, nodes: NODES },
        };
        let take = move |it: &mut Self, answer, _: &mut Scope<_>| it.watch.take(answer, rating);
        (watch.asked, watch.round) = (Some(cx.ask(question, take)), watch.round + 1);
    }

    /// What is known so far.
    pub(crate) fn outlook(&self) -> Outlook {
        let Watch {
            subject: Some(Subject { position, side, .. }), reached, estimate, best, ..
        } = &self.watch
        else {
            return Outlook::default();
        };
        let kept: Vec<_> = self.repertoire(*side).moves(position).iter().map(|it| it.mv).collect();
        let branches = reached.as_ref().map_or(&[][..], |(_, reached)| &reached.branches);
        let shares = estimate.as_ref().map_or(&[][..], |(_, shares)| shares);
        let likely = shares.iter().take(LIKELIEST).filter(|it| it.1 >= LEAST_SHARE).map(|it| it.0);
        let played = branches.iter().map(|branch| branch.mv);
        let mut candidates = Vec::<Candidate>::new();
        // The engine's choice comes late, and must not move the others from under a finger.
        for mv in kept.iter().copied().chain(played).chain(likely).chain(*best) {
            let branch = branches.iter().find(|branch| branch.mv == mv);
            if position.is_legal(mv) && candidates.iter().all(|other| other.mv != mv) {
                candidates.push(Candidate {
                    mv,
                    san: position.san(mv),
                    estimate: shares.iter().find(|it| it.0 == mv).map(|it| it.1),
                    record: branch.map(|branch| branch.record).unwrap_or_default(),
                    is_mistake: branch.is_some_and(|branch| branch.is_mistake),
                    is_kept: kept.contains(&mv),
                    is_best: *best == Some(mv),
                });
            }
        }
        Outlook {
            rating: estimate.as_ref().map(|(rating, _)| *rating),
            record: reached.as_ref().map(|(_, reached)| reached.record).unwrap_or_default(),
            candidates,
        }
    }
}

impl Watch {
    /// Without the engine, the player's own games are still worth showing.
    fn take(&mut self, answer: Answered, rating: u16) {
        self.asked = None;
        match answer {
            Ok(Answer::Likelihood(mut shares)) => {
                shares.sort_by(|a, b| b.1.total_cmp(&a.1));
                self.estimate = Some((rating, shares));
            }
            Ok(Answer::Lines(lines)) => {
                self.best = lines.first().and_then(|line| line.moves.first().copied());
            }
            _ => {}
        }
    }
}
