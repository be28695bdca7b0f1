//! What a client tells its app, beyond the view.

use bisaat_rules::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{ChatLine, Code, Ending, Offer, Player, Refusal, Rejection, Server, Token};

/// Something that just happened and deserves a sound, a haptic or a banner. What happened before
/// the client first caught up is only in the view.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum News {
    /// Someone else took the guest's seat.
    FriendArrived,
    /// For the host: the guest is ready.
    FriendReady,
    /// A game began.
    Started,
    /// A move appeared, other than one that this client was already showing.
    Moved,
    /// Moves were taken back.
    TakenBack,
    /// The opponent made an offer.
    Offered(Offer),
    /// The opponent declined one's offer.
    Declined(Offer),
    /// The game ended.
    Ended(Ending),
    /// Another player went offline in mid-game.
    Dropped(Player),
    /// That player is back.
    Returned(Player),
    /// Another player left for good.
    Closed(Player),
    /// Someone else said something.
    Said(ChatLine),
    /// The referee did not carry out one's action.
    Rejected(Rejection),
    /// One's own typed line was not said.
    Unsaid(String),
}

/// Why a client has stopped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// Nothing that serves rooms answered. A client that has had a seat never gives up this way.
    #[error("the server cannot be reached")]
    Unreachable,
    /// The server said no.
    #[error(transparent)]
    Refused(#[from] Refusal),
}

/// All that must be stored to return to a room. It holds the seat's secret.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    /// Where the room is. With none, its host's device keeps it.
    pub server: Option<Server>,
    /// Its code.
    pub code: Code,
    /// The secret.
    pub token: Token,
}

/// The other player's invite to a new room.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Challenge {
    /// The number of its chat line.
    pub n: u32,
    /// When it was sent, by this device's clock.
    pub at: Timestamp,
    /// Whether it is one's own.
    pub is_own: bool,
    /// The link.
    pub invite: String,
}
