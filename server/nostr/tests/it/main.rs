//! Rooms with no server, on simulated relays and in simulated time.

mod away;
mod codes;
mod relays;
mod secrecy;
mod sim;
mod simulation;
mod traffic;
