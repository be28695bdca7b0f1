//! A unit's lessons, gathered from the games of its PGN file.

use bisaat_rules::pgn::{self, ReadError};

use crate::{Exercise, Flaw, UnitPlan, reading};

/// The lessons of one unit, in the order of its plan.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Unit {
    lessons: Vec<Lesson>,
}

/// A few minutes on one idea.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lesson {
    /// Its lasting name.
    pub name: String,
    /// Its exercises in order. There is at least one.
    pub exercises: Vec<Exercise>,
}

/// What is wrong with a unit's file.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant and fields are")]
pub enum UnitError {
    #[error("{unit}.pgn: {error}")]
    Pgn { unit: String, error: Box<ReadError> },
    #[error(
        "{unit}.pgn: game {game}: the Lesson tag must name one of this unit's lessons in path.txt"
    )]
    Unlisted { unit: String, game: usize },
    #[error("{unit}.pgn: game {game}, exercise {number} of {lesson}: {flaw}")]
    Exercise { unit: String, game: usize, lesson: String, number: usize, flaw: Flaw },
    #[error("{unit}.pgn has no exercise for the lesson {lesson}")]
    Empty { unit: String, lesson: String },
}

impl Unit {
    /// Reads the text of the file that `plan` names.
    pub fn read(plan: &UnitPlan, text: &str) -> Result<Self, UnitError> {
        let unit = || plan.name.clone();
        let empty = |name: &String| Lesson { name: name.clone(), exercises: Vec::new() };
        let mut lessons: Vec<_> = plan.lessons.iter().map(empty).collect();
        for (game, record) in (1..).zip(pgn::read(text)) {
            let record =
                record.map_err(|error| UnitError::Pgn { unit: unit(), error: error.into() })?;
            let lesson = lessons.iter_mut().find(|it| record.tag("Lesson") == Some(&it.name));
            let lesson = lesson.ok_or_else(|| UnitError::Unlisted { unit: unit(), game })?;
            let exercise = reading::exercise(&record).map_err(|flaw| UnitError::Exercise {
                unit: unit(),
                game,
                lesson: lesson.name.clone(),
                number: lesson.exercises.len() + 1,
                flaw,
            })?;
            lesson.exercises.push(exercise);
        }
        match lessons.iter().find(|lesson| lesson.exercises.is_empty()) {
            Some(lesson) => Err(UnitError::Empty { unit: unit(), lesson: lesson.name.clone() }),
            None => Ok(Self { lessons }),
        }
    }

    /// Every lesson.
    pub fn lessons(&self) -> &[Lesson] {
        &self.lessons
    }

    /// The lesson called `name`.
    pub fn lesson(&self, name: &str) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| lesson.name == name)
    }
}
