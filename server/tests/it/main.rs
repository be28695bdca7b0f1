//! The real program, asked over loopback.

#![cfg(unix)]
#![expect(clippy::unwrap_used, reason = "a test's helpers fail by panicking, as it does")]

mod clocks;
mod defaults;
mod devices;
mod links;
mod nodes;
mod online;
mod player;
mod program;
mod recorded;
mod rooms;
mod serving;
