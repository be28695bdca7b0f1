//! What the puzzle screens draw.

#![expect(missing_docs, reason = "a field is named for what it draws")]

use bisaat_puzzles::{
    Date, Difficulty, FIRST_DAILY, Grade, Hint, Idea, Phase, Progress, Puzzle, PuzzleId, Set,
    Theme, course_order,
};
use bisaat_rules::{Position, Side};

use super::{Current, Feedback, Puzzles, Screen, Solver};
use crate::{
    Now,
    board::{LatestMove, Steps, WrongTry},
    features::{
        review::{DeckView, Review},
        runs::{RunKind, Runs},
    },
    prelude::*,
};

#[derive(Debug, PartialEq)]
pub enum ScreenView {
    Hub(Box<HubView>),
    Course(CourseView),
    PastDays(PastDaysView),
    Fetching { has_failed: bool },
    Puzzle(Box<PuzzleView>),
}

#[derive(Debug, PartialEq)]
pub struct HubView {
    pub daily: DailyCard,
    pub rating: PuzzleRating,
    pub to_retry: usize,
    pub course_solved: u32,
    pub dailies_solved: u32,
    pub deck: DeckView,
    pub difficulty: Difficulty,
    /// Each with the player's strength in it, once that is known.
    pub themes: [(Theme, Option<u16>); Theme::ALL.len()],
    /// The best score in each kind of run.
    pub runs: [(RunKind, u32); 2],
}

/// Today's puzzle.
#[derive(Debug, Clone, PartialEq)]
pub struct DailyCard {
    /// Once it has arrived.
    pub puzzle: Option<(BoardView, Task)>,
    pub is_solved: bool,
    pub was_shown: bool,
    pub streak: u32,
}

/// Who moves, and what they must find.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Task {
    pub side: Side,
    pub mate_in: Option<u8>,
    /// Only one move holds.
    pub is_defence: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PuzzleRating {
    pub points: u16,
    pub is_provisional: bool,
}

#[derive(Debug, PartialEq)]
pub struct CourseView {
    /// From the first puzzle: how it went, and whether it is open.
    pub steps: Vec<(Option<Grade>, bool)>,
    pub solved: u32,
    pub next: Option<u16>,
}

#[derive(Debug, PartialEq)]
pub struct PastDaysView {
    pub streak: u32,
    pub best_streak: u32,
    pub solved: u32,
    /// The first day of the month on screen.
    pub month: Date,
    /// A day of the month before and of the one after, and whether each may be turned to.
    pub turns: [(Date, bool); 2],
    pub days: Vec<Day>,
}

#[derive(Debug, PartialEq)]
pub struct Day {
    pub date: Date,
    pub is_today: bool,
    pub is_open: bool,
    pub is_solved: bool,
    pub is_in_streak: bool,
}

#[derive(Debug, PartialEq)]
pub struct PuzzleView {
    pub id: PuzzleId,
    /// The day of a daily puzzle.
    pub date: Option<Date>,
    /// The theme being trained.
    pub theme: Option<Theme>,
    pub task: Task,
    pub board: BoardView,
    pub position: Position,
    pub phase: Phase,
    pub feedback: Feedback,
    pub wrong_try: Option<WrongTry>,
    pub hint: Option<Hint>,
    pub can_hint: bool,
    /// How many of the player's moves are left of a mate. It is 0 unless the task names one.
    pub moves_to_mate: u8,
    pub idea: Option<Idea>,
    pub main_theme: Option<Theme>,
    /// This day's solution has been shown, so solving it earns nothing.
    pub was_shown: bool,
    pub rating: PuzzleRating,
    pub rating_change: i16,
    pub steps: Steps,
    pub latest: LatestMove,
    pub share: Option<DailyShare>,
}

/// A daily result, in a form that gives nothing away.
#[derive(Debug, PartialEq)]
pub struct DailyShare {
    pub date: Date,
    pub squares: String,
    pub streak: u32,
}

impl Task {
    fn of(puzzle: &Puzzle) -> Self {
        Self { side: puzzle.player(), mate_in: puzzle.mate_in(), is_defence: puzzle.is_defence() }
    }

    /// Nobody says in a game that there is a mate.
    pub(crate) fn unannounced(puzzle: &Puzzle) -> Self {
        Self { mate_in: None, ..Self::of(puzzle) }
    }
}

impl PuzzleRating {
    pub(crate) fn of(progress: &Progress) -> Self {
        let rating = progress.tactics().rating();
        Self { points: rating.points(), is_provisional: rating.is_provisional() }
    }
}

impl Shows<Puzzles> for Screen {
    type View = ScreenView;

    fn view(self, puzzles: &Puzzles, app: &App) -> Option<ScreenView> {
        let (progress, now) = (puzzles.progress(), app.now());
        let course = progress.course();
        Some(match (self, &puzzles.current) {
            (Self::Hub, _) => ScreenView::Hub(Box::new(HubView {
                daily: puzzles.daily_card(now),
                rating: PuzzleRating::of(progress),
                to_retry: progress.tactics().to_retry(),
                course_solved: course.solved(),
                dailies_solved: progress.dailies().solved(),
                deck: app.get::<Review>().deck_view(now.today()),
                difficulty: app.cx.settings.difficulty,
                themes: Theme::ALL.map(|theme| (theme, progress.tactics().strength(theme))),
                runs: RunKind::ALL.map(|kind| (kind, app.get::<Runs>().best(kind))),
            })),
            (Self::Course, _) => ScreenView::Course(CourseView {
                steps: course_order().map(|it| (course.grade(it), course.is_open(it))).collect(),
                solved: course.solved(),
                next: course.next(),
            }),
            (Self::PastDays, _) => ScreenView::PastDays(puzzles.past_days(now)),
            (Self::Puzzle, Current::Solving(solver)) => {
                ScreenView::Puzzle(puzzle(solver, progress, &app.cx).into())
            }
            (Self::Puzzle, other) => {
                ScreenView::Fetching { has_failed: matches!(other, Current::Failed(_)) }
            }
        })
    }
}

impl Puzzles {
    pub(crate) fn daily_card(&self, now: Now) -> DailyCard {
        let (today, dailies) = (now.today(), self.progress().dailies());
        let picture = |it: &Puzzle| (BoardView::of(it.position(), it.player()), Task::of(it));
        DailyCard {
            puzzle: self.daily(today).map(picture),
            is_solved: dailies.is_solved(today),
            was_shown: dailies.was_shown(today),
            streak: dailies.streak(now.local()),
        }
    }

    fn past_days(&self, now: Now) -> PastDaysView {
        let (today, dailies) = (now.today(), self.progress().dailies());
        let month = self.month.unwrap_or(today).first_of_month();
        let length = i32::from(month.days_in_month());
        let (before, after) = (month.plus_days(-1), month.plus_days(length));
        let day = |date| Day {
            date,
            is_today: date == today,
            is_open: (FIRST_DAILY.min(today)..=today).contains(&date),
            is_solved: dailies.is_solved(date),
            is_in_streak: dailies.in_streak(date),
        };
        PastDaysView {
            streak: dailies.streak(now.local()),
            best_streak: dailies.best_streak(),
            solved: dailies.solved(),
            month,
            turns: [(before, before >= FIRST_DAILY), (after, after <= today)],
            days: (0..length).map(|days| day(month.plus_days(days))).collect(),
        }
    }
}

fn puzzle(solver: &Solver, progress: &Progress, cx: &Context) -> PuzzleView {
    let (attempt, dailies) = (solver.attempt(), progress.dailies());
    let puzzle = attempt.puzzle();
    let share = solver.grade().and(attempt.date()).and_then(|date| {
        let streak =
            if dailies.was_solved_in_time(date) { dailies.streak(cx.now.local()) } else { 0 };
        Some(DailyShare { date, squares: dailies.report(date)?.squares(), streak })
    });
    let is_told =
        puzzle.id.set != Set::Tactics || solver.theme().is_some_and(Theme::is_mate_length);
    let task = if is_told { Task::of(puzzle) } else { Task::unannounced(puzzle) };
    PuzzleView {
        id: puzzle.id,
        date: attempt.date(),
        theme: solver.theme(),
        task,
        board: solver.board().styled(&cx.settings),
        position: attempt.position().clone(),
        phase: attempt.phase(),
        feedback: solver.feedback(),
        wrong_try: solver.wrong_try(),
        hint: attempt.hint(),
        can_hint: solver.takes_moves() && !matches!(attempt.hint(), Some(Hint::Arrow(_))),
        moves_to_mate: task.mate_in.map_or(0, |_| attempt.moves_left()),
        idea: puzzle.idea,
        main_theme: puzzle.themes.first().copied(),
        was_shown: attempt.date().is_some_and(|date| dailies.was_shown(date)),
        rating: PuzzleRating::of(progress),
        rating_change: solver.rating_change(),
        steps: Steps { shown: solver.shown_plies(), plies: attempt.played().len() },
        latest: LatestMove::of(&solver.game(), solver.shown_plies()),
        share,
    }
}
