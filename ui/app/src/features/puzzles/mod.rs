//! Puzzles: fetching one through the host, which holds the files, solving it, and the progress.

mod nudge;
mod open;
mod solver;
mod view;

use bisaat_protocol::{Answer, Question, RequestId, ThinkError};
use bisaat_puzzles::{Attempt, Date, Pick, Progress, Puzzle, Set, Theme, course_order};
use bisaat_review::Remark;
use bisaat_rules::Timestamp;
use rand::RngExt;

use self::open::{OpenPuzzle, OpenPuzzles, ProgressChange, Wanted};
pub use self::{
    nudge::Nudge,
    solver::{Feedback, Solver},
    view::{
        CourseView, DailyCard, DailyShare, Day, HubView, PastDaysView, PuzzleRating, PuzzleView,
        ScreenView, Task,
    },
};
use super::{analysis, home};
use crate::{Now, prelude::*, requests::Answered};

records! {
    progress: Progress = Kept::portable("puzzle-progress", Subject::PUZZLES),
    open: OpenPuzzles = Kept::portable("open-puzzles", Subject::PUZZLES),
}

/// The feature.
#[derive(Default)]
pub struct Puzzles {
    pub(super) records: Records,
    current: Current,
    /// Today's puzzle, for the picture on its card. A failure just leaves that blank.
    preview: Option<(Date, Option<Puzzle>)>,
    /// The month that Past days was turned to.
    month: Option<Date>,
}

/// The puzzle of the screen.
#[derive(Debug, Default)]
enum Current {
    #[default]
    Closed,
    Wanted(Wanted),
    Fetching(RequestId),
    Failed(Wanted),
    Solving(Box<Solver>),
}

/// What the player can do, other than on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Open today's puzzle.
    Today,
    /// Open the puzzle of this day, unless it is still to come.
    Daily(Date),
    /// Turn Past days to the month of this day.
    Month(Date),
    /// Open this puzzle of the course, unless it is still locked.
    Course(u16),
    /// Open a tactic, of one theme or of any.
    Tactics(Option<Theme>),
    /// Go on from a finished puzzle.
    Next,
    /// Tell the idea, then mark the piece, and then draw the arrow.
    Hint,
    /// Give up and watch the solution.
    ShowSolution,
    /// Start the finished puzzle again.
    Again,
    /// Take it to the analysis board.
    Analyse,
}

/// Its screens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// The ways to solve puzzles.
    Hub,
    /// The course's list.
    Course,
    /// Past daily puzzles.
    PastDays,
    /// The open puzzle.
    Puzzle,
}

impl Feature for Puzzles {
    type Action = Action;
    type Screen = Screen;
    type Sheet = NoSheets<Self>;
    type Notice = NoNotices<Self>;
    type Banner = NoBanners<Self>;

    fn advance(&mut self, cx: &mut Context) {
        self.solver_mut().into_iter().for_each(|solver| solver.advance(cx));
    }

    fn handle(&mut self, action: Action, cx: &mut Scope<Self>) {
        let today = cx.now.today();
        match action {
            Action::Today => self.open(Wanted::Daily(today), cx),
            Action::Daily(date) if date <= today => self.open(Wanted::Daily(date), cx),
            Action::Course(number) if self.progress().course().is_open(number) => {
                self.open(Wanted::Course(number), cx);
            }
            Action::Daily(_) | Action::Course(_) => {}
            Action::Month(date) => self.month = Some(date),
            Action::Tactics(theme) => self.open(Wanted::Tactic(theme), cx),
            Action::Next => self.next().into_iter().for_each(|next| self.open(next, cx)),
            Action::Hint => self.solver_mut().into_iter().for_each(Solver::hint_more),
            Action::ShowSolution => self.solver_mut().into_iter().for_each(|it| it.give_up(cx)),
            Action::Again => self.solver_mut().into_iter().for_each(|it| it.again(cx)),
            Action::Analyse => {
                let finished = self.solver().filter(|solver| solver.grade().is_some());
                let open = finished.map(|it| analysis::Action::OpenLine(it.game().into()));
                open.into_iter().for_each(|action| cx.dispatch(action.into()));
            }
        }
    }

    fn board(&mut self, _: Screen, action: BoardAction, cx: &mut Context) {
        match (action, self.solver_mut()) {
            (BoardAction::Touch(BoardEvent::Moved(mv)), Some(solver)) => solver.try_move(mv, cx),
            (BoardAction::Touch(_), Some(solver)) => solver.touch(),
            (BoardAction::Seek(seek), Some(solver)) => solver.seek(seek),
            _ => {}
        }
    }

    fn settle(&mut self, cx: &mut Scope<Self>) {
        if cx.is_on(Screen::Puzzle) && matches!(self.current, Current::Closed) {
            cx.back();
        }
        if let Current::Solving(solver) = &mut self.current {
            solver.record(&mut self.records, cx);
        }
        self.month.take_if(|_| !cx.holds(Screen::PastDays));
        // A finished one waits under the analysis board.
        let waits =
            cx.holds(Screen::Puzzle) && self.solver().is_some_and(|it| it.grade().is_some());
        if !cx.is_on(Screen::Puzzle) && !waits {
            self.replace(Current::Closed, cx);
        }
        if cx.is_visible && (cx.is_on(home::Screen::Home) || cx.is_on(Screen::Hub)) {
            self.fetch_preview(cx);
        }
        self.fetch_wanted(cx);
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        let midnight = cx.midnight_on(Screen::Hub).or(cx.midnight_on(Screen::PastDays));
        self.solver().and_then(Solver::deadline).or(midnight)
    }

    fn hides_tabs(screen: Screen) -> bool {
        screen == Screen::Puzzle
    }

    fn hear(&mut self, event: &Event, cx: &mut Scope<Self>) {
        match (event, &self.current) {
            (Event::Retry(_), &Current::Failed(wanted)) => self.current = Current::Wanted(wanted),
            (Event::Imported, _) => self.replace(Current::Closed, cx),
            _ => {}
        }
    }
}

impl Puzzles {
    /// What the player has done in puzzles.
    pub fn progress(&self) -> &Progress {
        self.records.progress.get()
    }

    /// The puzzle on screen, once it has arrived.
    pub fn solver(&self) -> Option<&Solver> {
        let Current::Solving(solver) = &self.current else { return None };
        Some(solver)
    }

    /// The days in a row with some practice.
    pub(super) fn streak(&self, now: Now) -> u32 {
        self.progress().dailies().streak(now.local())
    }

    pub(super) fn keep_streak(&mut self, cx: &Context) {
        if !self.progress().dailies().in_streak(cx.now.today()) {
            self.records.progress.change(ProgressChange::Practised(cx.now.local()));
        }
    }

    pub(super) fn start_at(&mut self, points: u16) {
        self.records.progress.change(ProgressChange::StartAt(points));
    }

    /// Whether that day's puzzle was solved, or given up.
    pub(super) fn is_daily_done(&self, date: Date) -> bool {
        let dailies = self.progress().dailies();
        dailies.is_solved(date) || dailies.was_shown(date)
    }

    /// When the latest puzzle was last touched, if it is half solved.
    pub(super) fn left_half_solved_at(&self) -> Option<Timestamp> {
        self.records
            .open
            .get()
            .latest()
            .filter(|it| it.is_under_way() && !it.attempt.puzzle().id.is_retired())
            .map(|it| it.touched)
    }

    pub(super) fn resume_latest(&mut self, cx: &mut Context) {
        if let Some(open) = self.records.open.get().latest().cloned() {
            self.replace(Current::Solving(Solver::new(open, cx).into()), cx);
            cx.open(Screen::Hub);
            cx.open(Screen::Puzzle);
        }
    }

    pub(super) fn hear_coach(&mut self, remark: Option<Remark>) {
        if let Some(solver) = self.solver_mut() {
            solver.hear_coach(remark);
        }
    }

    fn solver_mut(&mut self) -> Option<&mut Solver> {
        let Current::Solving(solver) = &mut self.current else { return None };
        Some(solver)
    }

    fn open(&mut self, wanted: Wanted, cx: &mut Context) {
        let is_solved =
            matches!(wanted, Wanted::Daily(date) if self.progress().dailies().is_solved(date));
        let left = self.records.open.get().unfinished(wanted, cx.settings.difficulty);
        let current = match left.filter(|_| !is_solved) {
            Some(open) => Current::Solving(Solver::new(open.clone(), cx).into()),
            None => Current::Wanted(wanted),
        };
        self.replace(current, cx);
        cx.open(Screen::Puzzle);
    }

    /// What follows the puzzle on screen, once that is finished.
    fn next(&self) -> Option<Wanted> {
        let solver = self.solver().filter(|solver| solver.grade().is_some())?;
        let (id, course) = (solver.attempt().puzzle().id, self.progress().course());
        let following = course_order().skip_while(|&number| number != id.number).nth(1);
        Some(match (id.set, following.or(course.next())) {
            (Set::Course, Some(number)) => Wanted::Course(number),
            _ => Wanted::Tactic(solver.theme()),
        })
    }

    fn daily(&self, date: Date) -> Option<&Puzzle> {
        self.preview.as_ref().filter(|preview| preview.0 == date)?.1.as_ref()
    }

    fn fetch_preview(&mut self, cx: &mut Context) {
        let date = cx.now.today();
        if self.preview.as_ref().is_some_and(|preview| preview.0 == date) {
            return;
        }
        self.preview = Some((date, None));
        cx.ask(
            Question::Puzzle(Pick::Daily(date)),
            move |this: &mut Self, answer, _: &mut Scope<_>| match (
                answer,
                this.preview.as_mut().filter(|preview| preview.0 == date),
            ) {
                (Ok(Answer::Puzzle(puzzle)), Some(preview)) => preview.1 = Some(puzzle),
                (Err(ThinkError::Cancelled), Some(_)) => this.preview = None,
                _ => {}
            },
        );
    }

    fn fetch_wanted(&mut self, cx: &mut Context) {
        let Current::Wanted(wanted) = self.current else { return };
        let pick = match wanted {
            Wanted::Daily(date) => match self.daily(date) {
                Some(puzzle) => return self.begin(wanted, puzzle.clone(), cx),
                None => Pick::Daily(date),
            },
            Wanted::Course(number) => Pick::Course(number),
            Wanted::Tactic(theme) => {
                let latest = self.records.open.get().latest();
                let last = latest.and_then(|it| it.attempt.puzzle().themes.first().copied());
                let (difficulty, seed) = (cx.settings.difficulty, cx.rng.random());
                self.progress().tactics().pick(theme, last, difficulty, cx.now.wall, seed)
            }
        };
        let then =
            move |this: &mut Self, answer, cx: &mut Scope<Self>| this.fetched(wanted, answer, cx);
        self.current = Current::Fetching(cx.ask(Question::Puzzle(pick), then));
    }

    fn fetched(&mut self, wanted: Wanted, answer: Answered, cx: &mut Context) {
        match answer {
            Ok(Answer::Puzzle(puzzle)) => self.begin(wanted, puzzle, cx),
            Err(ThinkError::Failed(cause)) => {
                self.current = Current::Failed(wanted);
                cx.tell(GeneralNotice::EngineFailed(cause));
            }
            _ => self.current = Current::Wanted(wanted),
        }
    }

    fn begin(&mut self, wanted: Wanted, puzzle: Puzzle, cx: &Context) {
        let (attempt, theme) = match wanted {
            Wanted::Daily(date) => (Attempt::daily(puzzle, date, cx.now.today()), None),
            Wanted::Course(_) => (Attempt::new(puzzle), None),
            Wanted::Tactic(theme) => (Attempt::new(puzzle), theme),
        };
        let (touched, difficulty) = (cx.now.wall, cx.settings.difficulty);
        let mut open = OpenPuzzle { attempt, theme, rating_change: 0, touched, difficulty };
        let dailies = self.progress().dailies();
        self.current = Current::Solving(Box::new(match wanted {
            Wanted::Daily(date) if dailies.is_solved(date) => {
                open.attempt.recall(dailies.report(date));
                Solver::recalling(open, cx)
            }
            _ => Solver::new(open, cx),
        }));
    }

    fn replace(&mut self, current: Current, cx: &mut Context) {
        match std::mem::replace(&mut self.current, current) {
            Current::Fetching(id) => cx.cancel(Some(id)),
            Current::Solving(mut solver) => solver.drop_trial(cx),
            Current::Closed | Current::Wanted(_) | Current::Failed(_) => {}
        }
    }
}
