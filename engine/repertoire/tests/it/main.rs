//! Repertoires, tested through the crate's public interface.

#![expect(clippy::unwrap_used, reason = "a test's helpers fail by panicking, as it does")]

mod drill;
mod editing;
mod starters;
mod support;
