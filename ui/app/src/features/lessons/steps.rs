//! The path as one list of steps: each unit's lessons, its small game, and its real one.

use std::sync::LazyLock;

use bisaat_lessons::{Exercise, Level, Path, Unit, UnitPlan, shipped};
use bisaat_protocol::Bot;

/// The name of each lesson's stars starts with this.
pub(super) const LESSON: &str = "lesson:";

/// One thing to do on the path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step {
    /// The index of its unit.
    pub unit: usize,
    /// What it is.
    pub kind: Kind,
}

/// A kind of step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The unit's lesson with this index.
    Lesson(usize),
    /// Its game with few pieces, or at odds.
    SmallGame,
    /// Its game from the usual start.
    Game,
}

fn path() -> &'static Path {
    static PATH: LazyLock<Path> =
        LazyLock::new(|| Path::read(shipped::PATH).expect("a test reads the shipped path"));
    &PATH
}

/// Every unit, in order.
pub fn units() -> &'static [UnitPlan] {
    path().units()
}

impl Step {
    /// Every step, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..units().len()).flat_map(Self::of_unit)
    }

    pub(super) fn of_unit(unit: usize) -> impl Iterator<Item = Self> + Clone {
        let lessons = (0..units()[unit].lessons.len()).map(Kind::Lesson);
        lessons.chain([Kind::SmallGame, Kind::Game]).map(move |kind| Self { unit, kind })
    }

    /// Those from where a player of `level` begins.
    pub(super) fn for_level(level: Option<Level>) -> impl Iterator<Item = Self> + Clone {
        let start = level.map_or(0, |level| path().start_for(level));
        Self::all().filter(move |step| step.unit >= start)
    }

    pub(super) fn exists(self) -> bool {
        Self::all().any(|step| step == self)
    }

    /// Its unit.
    pub fn plan(self) -> &'static UnitPlan {
        &units()[self.unit]
    }

    /// Its name, if it is a lesson.
    pub fn lesson(self) -> Option<&'static str> {
        let Kind::Lesson(index) = self.kind else { return None };
        Some(&self.plan().lessons[index])
    }

    /// The opponent, if it is a game.
    pub fn bot(self) -> Option<Bot> {
        match self.kind {
            Kind::Lesson(_) => None,
            Kind::SmallGame => Some(self.plan().small_game.opponent),
            Kind::Game => Some(self.plan().bot),
        }
    }

    /// The lasting name under which its stars are kept.
    pub(super) fn key(self) -> String {
        let (prefix, name) = match self.kind {
            Kind::Lesson(index) => (LESSON, &self.plan().lessons[index]),
            Kind::SmallGame => ("small-game:", &self.plan().name),
            Kind::Game => ("game:", &self.plan().name),
        };
        format!("{prefix}{name}")
    }

    /// A unit's file is read only when one of its lessons is opened.
    pub(super) fn exercises(self) -> Option<Vec<Exercise>> {
        let unit = Unit::read(self.plan(), shipped::pgn(&self.plan().name)?).ok()?;
        Some(unit.lesson(self.lesson()?)?.exercises.clone())
    }
}
