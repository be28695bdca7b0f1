//! The review, tested with scripted lines and with the real engine.

#![expect(clippy::unwrap_used, reason = "a test's helpers fail by panicking, as it does")]

mod deck;
mod exercises;
mod labels;
mod lessons;
mod properties;
mod reasons;
mod reviewer;
mod sentences;
mod stored;
mod support;
mod words;
