//! Mistakes replayed as puzzles, one after another.

use std::time::Duration;

use bisaat_protocol::{RequestId, ThinkError};
use bisaat_review::{Exercise, ExerciseId, Judgement, Phrase, Remark};
use bisaat_rules::{Game, Move};

use super::{Review, replay::Replay};
use crate::{
    board::{Hint, Rebuttal, WrongTry},
    features::analysis,
    prelude::*,
    requests::Answered,
};

/// In a lesson the answer is in sight for this long before the reason is played out.
const REPLAY_DELAY: Duration = Duration::from_millis(1400);

/// Where the exercises come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// My mistakes.
    Deck,
    /// Every mistake of one game, or some of one kind.
    Game,
    /// The few that the coach has chosen from one game.
    Lessons,
}

/// Where the exercise on screen stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// No move has been tried, or a hint has come since.
    Open,
    /// The engine is judging this move.
    Judging(Move),
    /// This move was wrong.
    Wrong(Move),
    /// This move was right.
    Solved(Move),
    /// The player gave up.
    Shown,
}

/// An exercise, and what the coach says of it before the player tries.
pub(super) type Task = (Exercise, Option<Phrase>);

/// A run of exercises.
#[derive(Debug)]
pub struct Drill {
    /// Never empty.
    tasks: Vec<Task>,
    at: usize,
    source: Source,
    outcome: Outcome,
    hint: Option<Hint>,
    /// Whether the deck has heard how the first try went.
    scored: bool,
    asked: Option<RequestId>,
    rebuttal: Option<Rebuttal>,
    replay: Option<Replay>,
    /// First tries that the deck has yet to hear of, and whether each was right.
    answers: Vec<(ExerciseId, bool)>,
}

impl Drill {
    pub(super) fn new(tasks: Vec<Task>, source: Source) -> Option<Self> {
        (!tasks.is_empty()).then_some(Self {
            tasks,
            at: 0,
            source,
            outcome: Outcome::Open,
            hint: None,
            scored: false,
            asked: None,
            rebuttal: None,
            replay: None,
            answers: Vec::new(),
        })
    }

    pub(super) fn of(exercises: Vec<Exercise>, source: Source) -> Option<Self> {
        Self::new(exercises.into_iter().map(|it| (it, None)).collect(), source)
    }

    /// The exercise on screen.
    pub fn exercise(&self) -> &Exercise {
        &self.tasks[self.at].0
    }

    /// What the coach says of it before the player tries.
    pub fn note(&self) -> Option<&Phrase> {
        self.tasks[self.at].1.as_ref()
    }

    /// Its place from 1, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        (self.at + 1, self.tasks.len())
    }

    /// Where they come from.
    pub fn source(&self) -> Source {
        self.source
    }

    /// Where it stands.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Whether it is solved or shown.
    pub fn is_finished(&self) -> bool {
        matches!(self.outcome, Outcome::Solved(_) | Outcome::Shown)
    }

    /// The latest hint, until it is finished.
    pub fn hint(&self) -> Option<Hint> {
        self.hint.filter(|_| !self.is_finished())
    }

    /// What is said of the last try, if that was wrong.
    pub fn wrong_try(&self) -> Option<WrongTry> {
        self.rebuttal.as_ref().map(Rebuttal::view)
    }

    /// Whether a move or a hint would be taken now.
    pub fn is_open(&self) -> bool {
        let is_rebutting = self.rebuttal.as_ref().is_some_and(Rebuttal::is_on_board);
        !self.is_finished() && self.asked.is_none() && !is_rebutting
    }

    /// The board as the player sees it.
    pub fn board(&self) -> BoardView {
        let exercise @ Exercise { position, best, last_move, .. } = self.exercise();
        let tried = match self.outcome {
            Outcome::Judging(mv) | Outcome::Solved(mv) => BoardView::after(position, mv),
            _ => self.rebuttal.as_ref().and_then(Rebuttal::board),
        };
        if let Some(view) = self.replay.as_ref().and_then(|it| it.board(exercise)).or(tried) {
            return view;
        }
        let mut view = BoardView::of(position, position.turn());
        view.last_move = last_move.map(|mv| [mv.from, mv.to]);
        if self.outcome == Outcome::Shown {
            view.show_arrow(position, *best);
        } else {
            view.show_hint(position, self.hint);
            view.offer_moves(position);
        }
        view
    }

    /// Not if the drill was reached from the analysis board, as going back there would close it.
    pub(super) fn can_analyse(&self, cx: &Context) -> bool {
        self.is_finished() && !cx.navigation.way_back().contains(&analysis::Screen::Board.into())
    }

    pub(crate) fn unstudied(&self) -> Option<&Game> {
        self.rebuttal.as_ref()?.unstudied()
    }

    pub(super) fn hear_coach(&mut self, remark: Option<Remark>) {
        if let Some(rebuttal) = &mut self.rebuttal {
            rebuttal.hear(remark);
        }
    }

    pub(super) fn touch(&mut self, event: BoardEvent, cx: &mut Context) {
        let BoardEvent::Moved(asked) = event else {
            return self.rebuttal.iter_mut().for_each(Rebuttal::withdraw);
        };
        let position = &self.exercise().position;
        let Some(mv) = position.resolve(asked).filter(|_| self.is_open()) else { return };
        cx.cue_move(position, mv);
        self.rebuttal = None;
        match self.exercise().judge(mv) {
            Judgement::Right => self.conclude(mv, true, cx),
            Judgement::Wrong => self.conclude(mv, false, cx),
            Judgement::Ask(question) => {
                self.outcome = Outcome::Judging(mv);
                self.asked = Some(cx.ask(
                    question,
                    move |review: &mut Review, answer, cx: &mut Scope<_>| {
                        if let Some(drill) = &mut review.drill {
                            drill.answered(mv, answer, cx);
                        }
                    },
                ));
            }
        }
    }

    pub(super) fn hint_more(&mut self) {
        if !self.is_finished() && self.asked.is_none() {
            self.hint = Some(Hint::after(self.hint, self.exercise().clue(), self.exercise().best));
            (self.outcome, self.rebuttal) = (Outcome::Open, None);
            self.score(false);
        }
    }

    pub(super) fn give_up(&mut self, cx: &mut Context) {
        if !self.is_finished() {
            self.finish(Outcome::Shown, cx);
            self.score(false);
        }
    }

    /// Plays out the reason of a finished one.
    pub(super) fn replay(&mut self, cx: &Context) {
        self.replay = Replay::at_once(self.exercise(), cx).filter(|_| self.is_finished());
    }

    /// Returns whether there was another.
    pub(super) fn go_on(&mut self, cx: &mut Context) -> bool {
        self.stop(cx);
        let more = self.at + 1 < self.tasks.len();
        if more {
            self.at += 1;
            (self.outcome, self.hint, self.scored) = (Outcome::Open, None, false);
        }
        more
    }

    fn answered(&mut self, mv: Move, answer: Answered, cx: &mut Context) {
        (self.asked, self.outcome) = (None, Outcome::Open);
        match answer {
            Ok(answer) => self.conclude(mv, self.exercise().rule(mv, &answer), cx),
            Err(ThinkError::Failed(cause)) => cx.tell(GeneralNotice::EngineFailed(cause)),
            Err(ThinkError::Cancelled) => {}
        }
    }

    pub(super) fn advance(&mut self, cx: &mut Context) {
        self.rebuttal.iter_mut().for_each(|rebuttal| rebuttal.advance(cx));
        self.replay.iter_mut().for_each(|replay| replay.advance(cx));
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        let rebuttal = self.rebuttal.as_ref().and_then(Rebuttal::deadline);
        rebuttal.or(self.replay.as_ref().and_then(Replay::deadline))
    }

    pub(super) fn take_answers(&mut self) -> Vec<(ExerciseId, bool)> {
        std::mem::take(&mut self.answers)
    }

    pub(super) fn stop(&mut self, cx: &mut Context) {
        cx.cancel(self.asked.take());
        (self.rebuttal, self.replay) = (None, None);
    }

    fn conclude(&mut self, mv: Move, right: bool, cx: &mut Context) {
        cx.cue(if right { Cue::Victory } else { Cue::Wrong });
        if right {
            self.finish(Outcome::Solved(mv), cx);
        } else {
            self.outcome = Outcome::Wrong(mv);
            self.rebuttal = Rebuttal::new(self.exercise().position.clone(), mv, cx);
        }
        self.score(right);
    }

    fn finish(&mut self, outcome: Outcome, cx: &mut Context) {
        self.stop(cx);
        self.outcome = outcome;
        if self.source == Source::Lessons {
            self.replay = Replay::starting_at(self.exercise(), cx.now.steady + REPLAY_DELAY);
        }
    }

    fn score(&mut self, right: bool) {
        if !std::mem::replace(&mut self.scored, true) {
            self.answers.push((self.exercise().id(), right));
        }
    }
}
