//! The rules, tested through their public interface.

#![expect(clippy::unwrap_used, reason = "a test's helpers fail by panicking, as it does")]

mod clock;
mod endings;
mod fen;
mod mating;
mod moves;
mod pgn_cases;
mod pgn_errors;
mod pgn_notes;
mod pgn_reading;
mod pgn_writing;
mod properties;
mod san;
mod support;
mod tree;
