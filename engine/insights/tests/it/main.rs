//! Insights, tested on made-up players.

#![expect(clippy::unwrap_used, reason = "a test's helpers fail by panicking, as it does")]

mod charts;
mod findings;
mod support;
mod tree;
