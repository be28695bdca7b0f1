//! The path of lessons, and one attempt at an exercise.
//! Nothing here reads a file, asks the engine or knows a language: its words are Fluent message ids.

mod attempt;
mod exercise;
mod field;
mod goal;
mod grade;
mod miss;
mod path;
mod reading;
mod safety;
#[cfg(feature = "data")]
pub mod shipped;
mod unit;

pub use attempt::{Attempt, Hint, Phase, Try};
pub use exercise::{Answer, Exercise, Problem, Question, Trap, Walk};
pub use field::Field;
pub use goal::Goal;
pub use grade::{Grade, Stars};
pub use miss::{Miss, SHARED_STRINGS, shared_messages};
pub use path::{Level, PATH_STRINGS, Path, PathError, SmallGame, UnitPlan, lesson_title};
pub use reading::Flaw;
pub use unit::{Lesson, Unit, UnitError};
