//! Puzzles: their files, the daily schedule, one attempt's state and a player's progress.
//! Nothing here searches, stores or asks for the time.

mod attempt;
mod catalogue;
mod date;
mod id;
mod idea;
mod named;
mod number_set;
mod progress;
mod puzzle;
mod report;
mod ruling;
mod schedule;
mod theme;

pub use attempt::{Attempt, AttemptError, Hint, Phase, Try};
pub use catalogue::{Catalogue, Pick, PickError, TacticQuery};
pub use date::{Date, DateError, LocalTime, Weekday};
pub use id::{PuzzleId, Set};
pub use idea::Idea;
pub use number_set::NumberSet;
pub use progress::{Change, Course, Dailies, Difficulty, Progress, Rating, Tactics};
pub use puzzle::{MAX_MATE_IN, Puzzle, PuzzleError};
pub use report::{Grade, Mark, Report};
pub use ruling::{MateQuery, MateRuling};
pub use schedule::{COURSE_LENGTH, DAILY_CYCLE, FIRST_DAILY, course_order, course_place, daily_id};
pub use theme::Theme;
