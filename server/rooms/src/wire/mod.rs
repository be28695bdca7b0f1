//! The messages, as `docs/rooms.md` describes them. Readers skip fields that they do not know, and
//! each list of kinds has a variant for those of later versions.

mod event;
mod reply;
mod request;

use serde::Serialize;

pub use self::{
    event::{Cause, Entry, Event},
    reply::{Echo, People, Person, Rejected, Reply, Update, Welcome},
    request::{Action, Command, Cursor, Hello, Request, Rest},
};
pub use crate::{
    defaults::is_default,
    refusal::{Refusal, Rejection},
};

/// Goes up only for a change that older readers could not skip.
pub const VERSION: u32 = 1;
/// The WebSocket's path.
pub const SOCKET_PATH: &str = "/api/rooms/socket";
/// The HTTP relay's path.
pub const RELAY_PATH: &str = "/api/rooms/relay";

/// A message or record as JSON.
pub fn encode(message: &impl Serialize) -> String {
    // Only a map with keys that are not text can fail, and no message has one.
    serde_json::to_string(message).unwrap_or_default()
}
