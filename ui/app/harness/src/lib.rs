//! What the tests and the fuzzer drive the app with: a fake host, a fake network, and random players.

#![expect(clippy::unwrap_used, reason = "a test stops at the first surprise")]
#![expect(missing_docs, reason = "a step is named for what the player does")]

pub mod files;
pub mod invariants;
pub mod long_runs;
pub mod network;
pub mod phone;
pub mod random_player;
pub mod relays;
pub mod server;
pub mod steps;
