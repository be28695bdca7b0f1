//! Rooms with no server, as `docs/serverless.md` describes them.
//!
//! A [`Gateway`] stands where a server would. A room's usual client talks to it, on the same device,
//! and it exchanges sealed letters with the other members' gateways through Nostr relays. The
//! host's runs the usual referee. Nothing here opens a socket, asks for the time or draws a number.

mod crypto;
mod event;
mod gateway;
mod journal;
mod letters;
mod list;
mod pool;
mod replay;
mod room;
mod step;

pub use gateway::{Gateway, Order, PortId};
pub use list::{DEFAULT_RELAYS, ListError, MAX_RELAYS, RelayList};
pub use room::{SaveOutcome, Saved, record_name};
