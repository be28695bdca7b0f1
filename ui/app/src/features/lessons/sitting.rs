//! A lesson in progress: its exercises, the pauses, and the board.

use std::time::Duration;

use bisaat_lessons::{Attempt, Exercise, Grade, Hint, Phase, Stars, Try};
use bisaat_review::Remark;
use bisaat_rules::{Game, Move, Position};

use super::Step;
use crate::{
    board::{LatestMove, Rebuttal, WrongTry},
    prelude::*,
};

const REPLY_DELAY: Duration = Duration::from_millis(600);
/// How long a wrong try stays on the board, and then its answer.
const MISS_DELAY: Duration = Duration::from_millis(1100);
/// Each is stored as its place here.
const GRADES: [Grade; 3] = [Grade::Clean, Grade::Shaky, Grade::Helped];

/// A lesson in progress.
#[derive(Debug)]
pub struct Sitting {
    step: Step,
    exercises: Vec<Exercise>,
    /// One for each exercise that is solved, which may include the one on screen.
    grades: Vec<u8>,
    /// The index of that one.
    shown: usize,
    attempt: Attempt,
    /// The move on the board, where that is a position.
    latest: Option<LatestMove>,
    /// A wrong try that only the coach can explain.
    rebuttal: Option<Rebuttal>,
    step_at: Option<Instant>,
}

impl Sitting {
    /// Goes on after the exercises that have `grades`, unless the lesson no longer has that many.
    pub(super) fn new(step: Step, mut grades: Vec<u8>) -> Option<Self> {
        let exercises = step.exercises()?;
        if grades.len() >= exercises.len() {
            grades.clear();
        }
        let (shown, (latest, rebuttal, step_at)) = (grades.len(), Default::default());
        let attempt = Attempt::new(exercises.get(shown)?.clone());
        Some(Self { step, exercises, grades, shown, attempt, latest, rebuttal, step_at })
    }

    /// The lesson.
    pub fn step(&self) -> Step {
        self.step
    }

    /// The exercise on screen.
    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// Its index, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        (self.shown, self.exercises.len())
    }

    pub(super) fn grades(&self) -> &[u8] {
        &self.grades
    }

    /// What the lesson has earned, once its last exercise is solved.
    pub fn stars(&self) -> Option<u8> {
        let grades = self.grades.iter().map(|&it| GRADES[usize::from(it).min(GRADES.len() - 1)]);
        (self.grades.len() == self.exercises.len()).then(|| Stars::earned(grades).count())
    }

    pub(super) fn latest(&self) -> Option<&LatestMove> {
        self.latest.as_ref()
    }

    pub(super) fn wrong_try(&self) -> Option<WrongTry> {
        self.rebuttal.as_ref().map(Rebuttal::view)
    }

    pub(crate) fn unstudied(&self) -> Option<&Game> {
        self.rebuttal.as_ref()?.unstudied()
    }

    pub(super) fn hear_coach(&mut self, remark: Option<Remark>) {
        if let Some(rebuttal) = &mut self.rebuttal {
            rebuttal.hear(remark);
        }
    }

    pub(super) fn takes_moves(&self) -> bool {
        let is_rebutting = self.rebuttal.as_ref().is_some_and(Rebuttal::is_on_board);
        self.attempt.phase() == Phase::Asking && !is_rebutting
    }

    pub(super) fn board(&self) -> BoardView {
        let attempt = &self.attempt;
        if let Some(view) = self.rebuttal.as_ref().and_then(Rebuttal::board) {
            return view;
        }
        let mut view = BoardView {
            check: attempt.position().and_then(Position::checked_king),
            stars: attempt.stars(),
            shapes: attempt.shapes().to_vec(),
            last_move: attempt.last_move().map(|mv| [mv.from, mv.to]),
            ..BoardView::of_pieces(attempt.pieces(), attempt.player())
        };
        if let Some(LatestMove { before, mv: Some(mv) }) = &self.latest {
            view.show_last_move(before, *mv);
        }
        match (attempt.phase(), attempt.hint()) {
            (Phase::Missed, _) => view.wrong = view.last_move.map(|[_, to]| to),
            (_, Some(Hint::Piece(square))) => view.marks.push(square),
            (_, Some(Hint::Move(mv))) => view.arrows.push(mv),
            _ => {}
        }
        if self.takes_moves() {
            (view.mover, view.offers) = (Some(attempt.player()), attempt.offers());
            view.offered_in = attempt.position().cloned();
        }
        view
    }

    /// Gives whether that solved the exercise.
    pub(super) fn try_move(&mut self, mv: Move, cx: &mut Context) -> bool {
        if !self.takes_moves() {
            return false;
        }
        let (before, targets) = (self.attempt.position().cloned(), self.targets());
        let result = self.attempt.play(mv);
        if result == Try::Ignored {
            return false;
        }
        self.rebuttal = None;
        self.show(before, self.targets() < targets, cx);
        match &result {
            Try::Solved => {
                cx.cue(Cue::Victory);
                self.grades.push(self.attempt.grade() as u8);
            }
            Try::Wrong(_) => cx.cue(Cue::Wrong),
            Try::AskCoach(game) => {
                cx.cue(Cue::Wrong);
                self.touch();
                self.rebuttal = Rebuttal::new(game.position_at(0).clone(), game.plies()[0].mv, cx);
            }
            Try::Right | Try::Ignored => {}
        }
        self.pause(cx);
        result == Try::Solved
    }

    /// A touch cuts the answer to a wrong try short.
    pub(super) fn touch(&mut self) {
        self.rebuttal.iter_mut().for_each(Rebuttal::withdraw);
        while matches!(self.attempt.phase(), Phase::Missed | Phase::Refuted) {
            self.attempt.advance();
            (self.latest, self.step_at) = (None, None);
        }
    }

    pub(super) fn hint_more(&mut self) {
        self.touch();
        self.rebuttal = None;
        self.attempt.ask_hint();
    }

    /// Goes on from a solved exercise, if there is another.
    pub(super) fn go_on(&mut self) {
        if let Some(next) = self.exercises.get(self.grades.len())
            && self.shown < self.grades.len()
        {
            (self.shown, self.attempt) = (self.grades.len(), Attempt::new(next.clone()));
            self.latest = None;
        }
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        self.step_at.or(self.rebuttal.as_ref().and_then(Rebuttal::deadline))
    }

    pub(super) fn advance(&mut self, cx: &mut Context) {
        self.rebuttal.iter_mut().for_each(|rebuttal| rebuttal.advance(cx));
        if cx.is_due(&mut self.step_at) {
            let (before, targets) = (self.attempt.position().cloned(), self.targets());
            self.latest = None;
            if self.attempt.advance().is_some() {
                self.show(before, self.targets() < targets, cx);
            }
            self.pause(cx);
        }
    }

    /// How much there is on the board to take.
    fn targets(&self) -> usize {
        self.attempt.pieces().len() + self.attempt.stars().len()
    }

    /// Sounds the move that has just been made, and keeps it for the board and a screen reader.
    fn show(&mut self, before: Option<Position>, has_taken: bool, cx: &mut Context) {
        match before.zip(self.attempt.last_move()) {
            Some((before, mv)) => {
                cx.cue_move(&before, mv);
                self.latest = Some(LatestMove { before, mv: Some(mv) });
            }
            None => cx.cue(if has_taken { Cue::Capture } else { Cue::Move }),
        }
    }

    fn pause(&mut self, cx: &Context) {
        self.step_at = match self.attempt.phase() {
            Phase::Replying => Some(cx.now.steady + REPLY_DELAY),
            Phase::Missed | Phase::Refuted => Some(cx.now.steady + MISS_DELAY),
            Phase::Asking | Phase::Solved => None,
        };
    }
}
