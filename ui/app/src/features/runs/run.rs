//! One run: tactics of rising difficulty, each with one try. It leaves the puzzle rating alone.

use std::time::Duration;

use bisaat_protocol::{Answer, Question, RequestId, ThinkError};
use bisaat_puzzles::{Attempt, MateQuery, NumberSet, Phase, Pick, Puzzle, TacticQuery, Try};
use bisaat_rules::Move;
use rand::RngExt;

use super::{RunKind, Runs};
use crate::{board::LatestMove, features::today, live::ClockView, prelude::*, requests::Answered};

const TIME: Duration = Duration::from_mins(3);
/// What a wrong move costs against the clock.
pub const PENALTY: Duration = Duration::from_secs(10);
const FIRST_RATING: u16 = 450;
const REPLY_DELAY: Duration = Duration::from_millis(250);
/// How long a tactic stays once it is solved, and once it is failed.
const SOLVED_DELAY: Duration = Duration::from_millis(350);
const FAILED_DELAY: Duration = Duration::from_millis(900);

/// A run.
#[derive(Debug)]
pub struct Run {
    pub(super) kind: RunKind,
    /// The tactic on the board, and the last move made in it.
    pub(super) attempt: Option<Attempt>,
    pub(super) latest: Option<LatestMove>,
    /// That move was wrong.
    pub(super) has_missed: bool,
    pub(super) solved: u32,
    /// Those that were failed or skipped.
    pub(super) missed: Vec<Puzzle>,
    pub(super) clock: Option<ClockView>,
    pub(super) is_over: bool,
    pub(super) has_failed: bool,
    /// The clock starts with the first move.
    has_begun: bool,
    /// The next is fetched ahead, so that nobody waits for it.
    coming: Option<Puzzle>,
    seen: NumberSet,
    fetching: Option<RequestId>,
    judging: Option<(RequestId, MateQuery)>,
    step_at: Option<Instant>,
}

impl Run {
    pub(super) fn new(kind: RunKind) -> Self {
        Self {
            kind,
            attempt: None,
            latest: None,
            has_missed: false,
            solved: 0,
            missed: Vec::new(),
            clock: (kind == RunKind::Timed).then_some(ClockView::Stopped(TIME)),
            is_over: false,
            has_failed: false,
            has_begun: false,
            coming: None,
            seen: NumberSet::default(),
            fetching: None,
            judging: None,
            step_at: None,
        }
    }

    /// The tactic on the board, if it waits for the player's move.
    pub fn asked(&self) -> Option<&Attempt> {
        let is_free = !self.is_over && !self.has_missed && self.judging.is_none();
        self.attempt.as_ref().filter(|attempt| is_free && attempt.phase() == Phase::Solving)
    }

    /// A streak forgives one tactic.
    pub(super) fn can_skip(&self) -> bool {
        self.kind == RunKind::Streak && self.missed.is_empty() && self.asked().is_some()
    }

    pub(super) fn skip(&mut self) {
        if self.can_skip() {
            self.missed.extend(self.attempt.take().map(|attempt| attempt.puzzle().clone()));
        }
    }

    pub(super) fn try_move(&mut self, asked: Move, cx: &mut Context) {
        let Some(before) = self.asked().map(|attempt| attempt.position().clone()) else { return };
        let Some((mv, attempt)) = before.resolve(asked).zip(self.attempt.as_mut()) else { return };
        cx.cue_move(&before, mv);
        let result = attempt.try_move(mv);
        (self.latest, self.has_begun) = (Some(LatestMove { before, mv: Some(mv) }), true);
        self.judge(result, cx);
    }

    fn judge(&mut self, result: Try, cx: &mut Context) {
        let now = cx.now.steady;
        match result {
            Try::Right => self.step_at = Some(now + REPLY_DELAY),
            Try::Solved => {
                (self.solved, self.step_at) = (self.solved + 1, Some(now + SOLVED_DELAY));
                today::keep_streak(cx);
            }
            Try::Wrong => {
                cx.cue(Cue::Wrong);
                self.missed.extend(self.attempt.as_ref().map(|attempt| attempt.puzzle().clone()));
                (self.has_missed, self.step_at) = (true, Some(now + FAILED_DELAY));
                let left = self.clock.map(|clock| clock.left(now).saturating_sub(PENALTY));
                self.clock = left.map(ClockView::Stopped);
            }
            Try::Ask(query) => {
                let id = cx.ask(Question::Mate(query.clone()), on_run(Self::take_ruling));
                self.judging = Some((id, query));
            }
            Try::Ignored => self.latest = None,
        }
    }

    fn take_ruling(&mut self, answer: Answered, cx: &mut Context) {
        let Some(((_, query), attempt)) = self.judging.take().zip(self.attempt.as_mut()) else {
            return;
        };
        let result = match answer {
            Ok(Answer::Mate(ruling)) => attempt.rule(&query, &ruling),
            Err(ThinkError::Failed(cause)) => {
                cx.tell(GeneralNotice::EngineFailed(cause));
                Try::Ignored
            }
            _ => Try::Ignored,
        };
        self.judge(result, cx);
    }

    fn take_puzzle(&mut self, answer: Answered, cx: &mut Context) {
        self.fetching = None;
        match answer {
            Ok(Answer::Puzzle(puzzle)) => {
                self.seen.insert(puzzle.id.number.into());
                self.coming = Some(puzzle);
            }
            Err(ThinkError::Failed(cause)) => {
                self.has_failed = true;
                cx.tell(GeneralNotice::EngineFailed(cause));
            }
            _ => {}
        }
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        self.step_at.into_iter().chain(self.clock.and_then(ClockView::end)).min()
    }

    pub(super) fn advance(&mut self, cx: &mut Context) {
        if cx.is_due(&mut self.clock.and_then(ClockView::end)) {
            return self.end(cx);
        } else if !cx.is_due(&mut self.step_at) {
            return;
        }
        let Some(attempt) = &mut self.attempt else { return };
        let before = attempt.position().clone();
        if let Some(mv) = attempt.advance() {
            cx.cue_move(&before, mv);
            self.latest = Some(LatestMove { before, mv: Some(mv) });
        } else if self.has_missed && self.kind == RunKind::Streak {
            self.end(cx);
        } else {
            self.attempt = None;
        }
    }

    /// The clock stops while the app is out of sight, and while the player waits for the engine.
    pub(super) fn settle(&mut self, cx: &mut Context) {
        if self.is_over {
            return;
        }
        if self.attempt.is_none() {
            self.attempt = self.coming.take().map(Attempt::new);
            (self.latest, self.has_missed) = (None, false);
        }
        if self.coming.is_none() && self.fetching.is_none() && !self.has_failed {
            let pick = Pick::Tactic(self.query(cx.rng.random()));
            self.fetching = Some(cx.ask(Question::Puzzle(pick), on_run(Self::take_puzzle)));
        }
        let is_waiting = self.attempt.is_none() || self.judging.is_some();
        let runs = self.has_begun && cx.is_visible && !is_waiting;
        self.clock.iter_mut().for_each(|clock| clock.run(runs, cx.now.steady));
    }

    pub(super) fn end(&mut self, cx: &mut Context) {
        cx.cancel(self.fetching.take());
        cx.cancel(self.judging.take().map(|(id, _)| id));
        self.clock.iter_mut().for_each(|clock| clock.run(false, cx.now.steady));
        (self.is_over, self.step_at) = (true, None);
    }

    /// Everyone climbs from the same start, so that scores can be compared.
    fn query(&self, seed: u32) -> TacticQuery {
        let rise = if self.kind == RunKind::Timed { 45 } else { 60 };
        TacticQuery {
            rating: FIRST_RATING + rise * self.seen.count().min(60) as u16,
            avoid: self.attempt.as_ref().and_then(|it| it.puzzle().themes.first().copied()),
            seen: self.seen.clone(),
            seed,
            ..TacticQuery::default()
        }
    }
}

fn on_run(
    then: fn(&mut Run, Answered, &mut Context),
) -> impl Fn(&mut Runs, Answered, &mut Scope<Runs>) {
    move |runs, answer, cx| {
        if let Some(run) = &mut runs.run {
            then(run, answer, cx);
        }
    }
}
