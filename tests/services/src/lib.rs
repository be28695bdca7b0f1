//! A private PostgreSQL, NATS and Nostr relay on loopback, for tests and benchmarks. `./x test`
//! installs them.

#![cfg(unix)]

mod certificates;
mod nats;
mod postgres;
mod process;
mod relay;

pub use self::{
    certificates::make_certificates,
    nats::Nats,
    postgres::{Postgres, TestDatabase},
    relay::Relay,
};
