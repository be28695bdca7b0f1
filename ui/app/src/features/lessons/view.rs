//! What the path and a lesson draw. Their words are ids of messages in the lessons' own files.

#![expect(missing_docs, reason = "a field is named for what it draws")]

use bisaat_lessons::{Hint, Miss, Phase};
use bisaat_rules::Side;

use super::{Kind, Lessons, Screen, Sheet, Sitting, Step, units};
use crate::{
    board::{LatestMove, WrongTry},
    prelude::*,
};

#[derive(Debug, PartialEq)]
pub enum ScreenView {
    Path(PathView),
    Lesson(Box<LessonView>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct PathView {
    pub next: Option<Step>,
    pub has_begun: bool,
    pub units: Vec<UnitView>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct UnitView {
    /// Each with its stars.
    pub steps: Vec<(Step, u8)>,
    pub is_unfolded: bool,
}

#[derive(Debug, PartialEq)]
pub struct LessonView {
    pub step: Step,
    /// The index of the exercise, and how many there are.
    pub place: (usize, usize),
    pub board: BoardView,
    pub phase: Phase,
    pub prompt: String,
    pub praise: Option<String>,
    pub miss: Option<Miss>,
    /// The coach's word on the last try.
    pub wrong_try: Option<WrongTry>,
    pub hint: Option<Hint>,
    pub latest: Option<LatestMove>,
    pub moves: usize,
    /// The fewest moves that collect the stars.
    pub par: Option<usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum SheetView {
    Game { step: Step, start: Option<Box<BoardView>>, is_next: bool },
    Finished { step: Step, stars: u8, next: Option<Step> },
}

impl Shows<Lessons> for Screen {
    type View = ScreenView;

    fn view(self, lessons: &Lessons, app: &App) -> Option<ScreenView> {
        if self == Self::Lesson {
            return Some(ScreenView::Lesson(lesson(lessons.sitting()?).into()));
        }
        let next = lessons.next(app.get(), app.get());
        let unfolded = lessons.unfolded.unwrap_or(next.map(|step| step.unit));
        let unit = |unit| UnitView {
            steps: Step::of_unit(unit).map(|step| (step, lessons.stars(step, app.get()))).collect(),
            is_unfolded: unfolded == Some(unit),
        };
        let units = (0..units().len()).map(unit).collect();
        Some(ScreenView::Path(PathView { next, has_begun: lessons.has_begun(), units }))
    }
}

fn lesson(sitting: &Sitting) -> LessonView {
    let attempt = sitting.attempt();
    LessonView {
        step: sitting.step(),
        place: sitting.place(),
        // The words name squares, and speak of where a piece can go.
        board: BoardView { coordinates: true, move_hints: true, ..sitting.board() },
        phase: attempt.phase(),
        prompt: attempt.prompt().to_owned(),
        praise: attempt.praise().map(str::to_owned),
        miss: attempt.miss().cloned(),
        wrong_try: sitting.wrong_try(),
        hint: attempt.hint(),
        latest: sitting.latest().cloned(),
        moves: attempt.moves_made(),
        par: attempt.par(),
    }
}

impl Shows<Lessons> for Sheet {
    type View = SheetView;

    fn view(self, lessons: &Lessons, app: &App) -> Option<SheetView> {
        let next = lessons.next(app.get(), app.get());
        Some(match self {
            Self::Game(step) if !step.exists() || step.lesson().is_some() => return None,
            Self::Game(step) => {
                let start = BoardView::of(&step.plan().small_game.start, Side::White);
                let start = (step.kind == Kind::SmallGame).then(|| start.into());
                SheetView::Game { step, start, is_next: next == Some(step) }
            }
            Self::Finished => {
                let sitting = lessons.sitting()?;
                SheetView::Finished { step: sitting.step(), stars: sitting.stars()?, next }
            }
        })
    }
}
