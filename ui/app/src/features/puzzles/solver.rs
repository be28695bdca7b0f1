//! A puzzle being solved: the pauses, the wrong move that is shown and taken back, and the board.

use std::time::Duration;

use bisaat_protocol::{Answer, Question, RequestId, ThinkError};
use bisaat_puzzles::{Attempt, Grade, Hint, MateQuery, Phase, Theme, Try};
use bisaat_review::Remark;
use bisaat_rules::{DrawRule, Game, Line, Move};

use super::{Nudge, OpenPuzzle, ProgressChange, Puzzles, Records};
use crate::{
    board::{Cursor, Rebuttal, Seek, WrongTry},
    features::today::{self, Practice},
    prelude::*,
    requests::Answered,
};

/// Long enough to see one's own move land before the reply.
const REPLY_DELAY: Duration = Duration::from_millis(450);
/// Slow enough to follow a solution that one did not find.
const SHOWING_DELAY: Duration = Duration::from_millis(900);

/// What became of the player's last move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Feedback {
    /// There has been none, or a hint has come since.
    None,
    /// The player has asked for a hint, and was told the idea.
    Idea(Nudge),
    /// It was right, and there is more to find.
    Right,
    /// It was wrong.
    Wrong,
}

/// The puzzle on screen.
#[derive(Debug)]
pub struct Solver {
    open: OpenPuzzle,
    /// The solver is judging a move that is on the board, but not in the attempt.
    asking: Option<(RequestId, MateQuery)>,
    rebuttal: Option<Rebuttal>,
    has_idea: bool,
    feedback: Feedback,
    cursor: Cursor,
    step_at: Option<Instant>,
    changed: bool,
}

impl Solver {
    pub(super) fn new(open: OpenPuzzle, cx: &Context) -> Self {
        let (asking, rebuttal, cursor, step_at, changed) = Default::default();
        let (feedback, has_idea) = (Feedback::None, open.attempt.hint().is_some());
        let mut solver =
            Self { open, asking, rebuttal, has_idea, feedback, cursor, step_at, changed };
        solver.moved_on(cx);
        solver
    }

    /// A puzzle that was solved before, which there is nothing new to record of.
    pub(super) fn recalling(open: OpenPuzzle, cx: &Context) -> Self {
        Self { changed: false, ..Self::new(open, cx) }
    }

    /// The attempt.
    pub fn attempt(&self) -> &Attempt {
        &self.open.attempt
    }

    /// The theme being trained.
    pub fn theme(&self) -> Option<Theme> {
        self.open.theme
    }

    /// What this attempt has done to the player's rating.
    pub fn rating_change(&self) -> i16 {
        self.open.rating_change
    }

    /// How it ended, if it has.
    pub fn grade(&self) -> Option<Grade> {
        let Phase::Finished(grade) = self.attempt().phase() else { return None };
        Some(grade)
    }

    /// What became of the player's last move.
    pub fn feedback(&self) -> Feedback {
        self.feedback
    }

    /// Whether it waits for the player.
    pub fn takes_moves(&self) -> bool {
        let is_rebutting = self.rebuttal.as_ref().is_some_and(Rebuttal::is_on_board);
        self.attempt().phase() == Phase::Solving && self.asking.is_none() && !is_rebutting
    }

    /// What is said of the last try, if that was wrong.
    pub fn wrong_try(&self) -> Option<WrongTry> {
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

    /// A touch cuts the answer to a wrong try short.
    pub(super) fn touch(&mut self) {
        self.rebuttal.iter_mut().for_each(Rebuttal::withdraw);
    }

    /// The right moves so far, as a game.
    pub fn game(&self) -> Game {
        let (start, moves) = (self.attempt().puzzle().position(), self.attempt().played());
        let line = Line { start: start.clone(), moves: moves.to_vec() };
        Game::from_line(line, DrawRule::Automatic).expect("an attempt holds only legal moves")
    }

    /// How many plies lead to the position on screen.
    pub fn shown_plies(&self) -> usize {
        self.cursor.shown(self.attempt().played().len())
    }

    /// The board as the player sees it.
    pub fn board(&self) -> BoardView {
        let (attempt, game) = (self.attempt(), self.game());
        let (player, position) = (attempt.puzzle().player(), attempt.position());
        let asked =
            self.asking.as_ref().and_then(|(_, query)| BoardView::after(position, query.mv));
        if let Some(view) = asked.or_else(|| self.rebuttal.as_ref()?.board()) {
            return view;
        }
        let mut view = BoardView::of_game(&game, self.shown_plies(), player);
        view.last_move = view.last_move.or(attempt.puzzle().last_move.map(|mv| [mv.from, mv.to]));
        match attempt.hint() {
            Some(Hint::Piece(square)) => view.marks.push(square),
            Some(Hint::Arrow(mv)) => view.show_arrow(position, mv),
            None => {}
        }
        if self.takes_moves() {
            view.offer_moves(position);
        }
        view
    }

    pub(crate) fn hint_more(&mut self) {
        if !self.takes_moves() {
            return;
        }
        if std::mem::replace(&mut self.has_idea, true) {
            self.open.attempt.take_hint();
            self.feedback = Feedback::None;
        } else if let Some(best) = self.open.attempt.take_idea() {
            self.feedback = Feedback::Idea(Nudge::of(self.attempt(), best, self.theme()));
        }
        (self.rebuttal, self.changed) = (None, true);
    }

    pub(crate) fn give_up(&mut self, cx: &mut Context) {
        self.drop_trial(cx);
        self.open.attempt.show_solution();
        self.feedback = Feedback::None;
        self.moved_on(cx);
    }

    pub(crate) fn again(&mut self, cx: &mut Context) {
        if self.grade().is_some() {
            let attempt = self.attempt().again();
            *self = Self::new(OpenPuzzle { attempt, rating_change: 0, ..self.open }, cx);
        }
    }

    pub(super) fn seek(&mut self, seek: Seek) {
        if self.grade().is_some() {
            self.cursor.seek(seek, self.attempt().played().len());
        }
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        self.step_at.or(self.rebuttal.as_ref().and_then(Rebuttal::deadline))
    }

    /// Records the attempt if it has changed, and learns what that did to the rating.
    pub(super) fn record(&mut self, records: &mut Records, cx: &Context) {
        if !std::mem::take(&mut self.changed) {
            return;
        }
        if let Some(change) = self.attempt().change(cx.now.local()) {
            let points =
                |records: &Records| records.progress.get().tactics().rating().points() as i16;
            let before = points(records);
            records.progress.change(ProgressChange::Attempt(change));
            self.open.rating_change = self.rating_change().saturating_add(points(records) - before);
        }
        records.open.change(OpenPuzzle { touched: cx.now.wall, ..self.open.clone() });
    }

    pub(super) fn try_move(&mut self, asked: Move, cx: &mut Context) {
        let before = self.attempt().position().clone();
        if let (true, Some(mv)) = (self.takes_moves(), before.resolve(asked)) {
            cx.cue_move(&before, mv);
            self.rebuttal = None;
            let result = self.open.attempt.try_move(mv);
            self.judge(mv, result, cx);
        }
    }

    fn answered(&mut self, answer: Answered, cx: &mut Context) {
        let Some((_, query)) = self.asking.take() else { return };
        match answer {
            Ok(Answer::Mate(ruling)) => {
                let result = self.open.attempt.rule(&query, &ruling);
                self.judge(query.mv, result, cx);
            }
            Err(ThinkError::Failed(cause)) => cx.tell(GeneralNotice::EngineFailed(cause)),
            _ => {}
        }
    }

    pub(super) fn advance(&mut self, cx: &mut Context) {
        self.rebuttal.iter_mut().for_each(|rebuttal| rebuttal.advance(cx));
        if !cx.is_due(&mut self.step_at) {
            return;
        }
        let before = self.attempt().position().clone();
        if let Some(mv) = self.open.attempt.advance() {
            cx.cue_move(&before, mv);
            self.moved_on(cx);
        }
    }

    pub(super) fn drop_trial(&mut self, cx: &mut Context) {
        cx.cancel(self.asking.take().map(|(id, _)| id));
        self.rebuttal = None;
    }

    fn judge(&mut self, mv: Move, result: Try, cx: &mut Context) {
        match result {
            Try::Right | Try::Solved => {
                if result == Try::Solved {
                    cx.cue(Cue::Victory);
                    self.theme().into_iter().for_each(|_| today::note(Practice::Theme, cx));
                }
                (self.feedback, self.has_idea) = (Feedback::Right, false);
                self.moved_on(cx);
            }
            Try::Wrong => {
                cx.cue(Cue::Wrong);
                self.feedback = Feedback::Wrong;
                self.rebuttal = Rebuttal::new(self.attempt().position().clone(), mv, cx);
                self.changed = true;
            }
            Try::Ask(query) => {
                self.feedback = Feedback::None;
                let id = cx.ask(
                    Question::Mate(query.clone()),
                    |puzzles: &mut Puzzles, answer, cx: &mut Scope<_>| {
                        if let Some(solver) = puzzles.solver_mut() {
                            solver.answered(answer, cx);
                        }
                    },
                );
                self.asking = Some((id, query));
            }
            Try::Ignored => {}
        }
    }

    fn moved_on(&mut self, cx: &Context) {
        self.changed = true;
        self.step_at = match self.attempt().phase() {
            Phase::Replying => Some(cx.now.steady + REPLY_DELAY),
            Phase::Showing => Some(cx.now.steady + SHOWING_DELAY),
            Phase::Solving | Phase::Finished(_) => None,
        };
    }
}
