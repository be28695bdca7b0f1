//! What the referee sends.

use bisaat_rules::Timestamp;
use serde::{Deserialize, Serialize};

use super::Entry;
use crate::{
    ChatLine, Code, FriendId, MemberId, Refusal, Rejection, Token,
    defaults::is_default,
    online::{PlayerId, Rating, RatingChange},
};

/// One WebSocket message, or the body of the relay's answer. With neither part, it is skipped.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Reply {
    /// News of the room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub update: Option<Update>,
    /// Why the request was turned away. A socket closes after this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refused: Option<Refusal>,
}

impl From<Update> for Reply {
    fn from(update: Update) -> Self {
        Self { update: Some(update), refused: None }
    }
}

impl From<Refusal> for Reply {
    fn from(refusal: Refusal) -> Self {
        Self { update: None, refused: Some(refusal) }
    }
}

/// What lies beyond a client's cursor.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Update {
    /// The referee's time.
    pub now: Timestamp,
    /// The number of the room's last event.
    pub head: u32,
    /// The highest of this member's command ids that has been dealt with.
    pub done: u64,
    /// The answer to a hello.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub welcome: Option<Welcome>,
    /// The answer to a ping.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub echo: Option<Echo>,
    /// The client's log is not this room's, as after a backup was restored, and starts again.
    #[serde(skip_serializing_if = "is_default")]
    pub reset: bool,
    /// With no server, the first event that was decided here while the host was away.
    #[serde(skip_serializing_if = "is_default")]
    pub unconfirmed: Option<u32>,
    /// The next events.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<Entry>,
    /// The number of the chat line that `chat` continues from.
    #[serde(skip_serializing_if = "is_default")]
    pub chat_after: u32,
    /// The next chat lines, as far as they are still kept.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub chat: Vec<ChatLine>,
    /// Who is there, if that has changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub people: Option<People>,
    /// This member's last command that was not carried out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rejected: Option<Rejected>,
}

/// Where a hello led.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    /// The room.
    pub code: Code,
    /// Who the client is in it.
    pub you: MemberId,
    /// Whether the server's `/app` leads to somewhere to get the app.
    #[serde(default, skip_serializing_if = "is_default")]
    pub offers_app: bool,
    /// Whether a socket may [rest](super::Request::rest).
    #[serde(default, skip_serializing_if = "is_default")]
    pub rests: bool,
    /// The key of a room with no server, once this member has it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub key: Option<Token>,
    /// A number that both players of such a room see alike, if the guest came by its code.
    #[serde(default, skip_serializing_if = "is_default")]
    pub check: Option<u16>,
}

impl Welcome {
    /// One that offers nothing more.
    pub fn new(code: Code, you: MemberId) -> Self {
        Self { code, you, offers_app: false, rests: false, key: None, check: None }
    }
}

/// A ping, returned.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Echo {
    /// The client's time in the ping.
    pub ping: Timestamp,
    /// The referee's time when it arrived.
    pub received: Timestamp,
}

/// The players, and the spectators who are online.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct People {
    /// Differs whenever the list does.
    pub version: u64,
    /// In order of arrival.
    pub list: Vec<Person>,
}

/// Someone in a room.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Person {
    /// Their number.
    pub id: MemberId,
    /// Their name, which may be empty.
    pub name: String,
    /// Whether they have been heard from lately.
    pub online: bool,
    /// Their number on the server, if they have an identity.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<PlayerId>,
    /// Their rating at the speed of the current or last game, or in the lobby the proposed one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    /// What their last rated game here did to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub change: Option<RatingChange>,
    /// Whether they allow typed chat with strangers.
    #[serde(default, skip_serializing_if = "is_default")]
    pub allows_text: bool,
    /// Whether they have asked for the guest's seat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wants_seat: bool,
    /// How their friends' apps know them. Strangers are not told.
    #[serde(default, skip_serializing_if = "is_default")]
    pub friend: Option<FriendId>,
}

/// A command that was not carried out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rejected {
    /// Its id.
    pub command: u64,
    /// Why not.
    pub why: Rejection,
}
