//! Serving a room from this device to its own Wi-Fi or hotspot, and finding others that do.

use serde::{Deserialize, Serialize};

/// What the app wants of Nearby.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NearbyOrder {
    /// Listen at a new address, with no room yet. Any earlier room goes.
    Open,
    /// Serve the stored room again, at the address and port that it had.
    Reopen(String),
    /// Stop listening, and delete the room.
    Close,
    /// Look for the devices on this network that serve a room.
    Find,
}

/// The address that is now served, if one is, or those that were found.
pub type NearbyReply = Result<Vec<String>, NearbyError>;

/// Why this device cannot serve a room, or look for one.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NearbyError {
    /// It is on no Wi-Fi or hotspot, or no longer on the room's.
    NoNetwork,
    /// Anything else, with its cause.
    Failed(String),
}
