//! Rooms with no server, on simulated relays and in simulated time.

#![expect(clippy::unwrap_used, reason = "a test stops at the first surprise")]

mod away;
mod codes;
mod relays;
mod secrecy;
mod sim;
mod simulation;
mod traffic;
