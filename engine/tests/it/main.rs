//! The engine, tested through its public interface and as a program.

#![expect(clippy::unwrap_used, reason = "a test's helpers fail by panicking, as it does")]

mod answers;
mod bots;
mod endings;
mod insights;
mod lessons;
mod pgn;
mod program;
mod properties;
mod puzzles;
mod review;
mod search;
mod support;
mod uci;
