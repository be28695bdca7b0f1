//! Rooms, tested through their public interface with no socket and no sleep.

#![expect(clippy::unwrap_used, reason = "a test's helpers fail by panicking, as it does")]

mod chat;
mod clocks;
mod connection;
mod days;
mod invites;
mod lobby;
mod nodes;
mod playing;
mod recorded;
mod seats;
mod sim;
mod simulation;
mod strangers;
mod terms;
mod wire;
