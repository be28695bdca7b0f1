//! Reviews a game, explains its mistakes, turns them into lessons, and coaches a game in progress.
//! Nothing here searches, stores or asks for the time: a [`Reviewer`] puts questions to the engine.
//!
//! ```
//! use bisaat_engine::{Untimed, answer};
//! use bisaat_review::{Label, Reviewer};
//!
//! let fools_mate = bisaat_rules::pgn::read("1. f3 e5 2. g4 Qh4#").next().unwrap()?;
//! let mut reviewer = Reviewer::new(&fools_mate.game);
//! while let Some(question) = reviewer.question() {
//!     reviewer.take(answer(&question, &Untimed)?);
//! }
//! assert_eq!(reviewer.review().moves()[2].label, Label::Blunder);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod accuracy;
mod chance;
mod coach;
mod deck;
mod exercise;
mod explain;
mod label;
mod lessons;
mod memory;
mod packed;
mod phrase;
mod reason;
mod review;
mod reviewer;
mod strategy;
mod tactics;

pub use coach::{Coach, Mood, Remark, Study, Topic, clue};
pub use deck::{Deck, DeckChange, MAX_CARDS};
pub use exercise::{Exercise, ExerciseId, Judgement};
pub use label::{Label, Praise};
pub use lessons::{Lesson, Syllabus, haste, is_hasty};
pub use memory::Memory;
pub use phrase::{Phrase, Translate};
pub use reason::{
    Aim, Blow, Cause, Clue, Flaw, Idea, MistakeKind, Placed, Plan, Reason, Tactic, Trade,
};
pub use review::{MoveReview, Review};
pub use reviewer::Reviewer;
