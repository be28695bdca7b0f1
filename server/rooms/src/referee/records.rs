//! What a host stores of a room.

use bisaat_rules::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{
    ChatLine, FriendId, MemberId,
    defaults::is_default,
    online::{PlayerId, Rating, RatingChange},
    wire::Entry,
};

/// Stands for a token. A host passes a hash, so that what it stores can take no seat.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(pub String);

/// Someone who has entered a room.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Member {
    /// Their number.
    pub id: MemberId,
    /// How they are recognised.
    pub key: Key,
    /// The name that they gave, which may be empty. Only friends see it.
    pub name: String,
    /// Who they are on this server. It is never another's during their game.
    #[serde(skip_serializing_if = "is_default")]
    pub account: Option<Account>,
    /// What their last rated game here did. The server's database writes it.
    #[serde(skip_serializing_if = "is_default")]
    pub change: Option<RatingChange>,
    /// How their friends' apps know them, if they have said.
    #[serde(skip_serializing_if = "is_default")]
    pub friend: Option<FriendId>,
    /// Whether they came only to watch.
    #[serde(skip_serializing_if = "is_default")]
    pub watches: bool,
    /// Whether they have asked for the guest's seat since the last game began.
    #[serde(skip_serializing_if = "is_default")]
    pub wants_seat: bool,
    /// Whether they allow typed chat with strangers.
    #[serde(skip_serializing_if = "is_default")]
    pub allows_text: bool,
    /// Those who do not hear them, and whom they do not hear.
    #[serde(skip_serializing_if = "is_default")]
    pub blocked: Vec<MemberId>,
    /// The same by a block on the server, as of the last hello from either.
    #[serde(skip_serializing_if = "is_default")]
    pub avoided: Vec<MemberId>,
    /// The last chat line that is not for them, as it was said before they came as a stranger.
    #[serde(skip_serializing_if = "is_default")]
    pub chat_after: u32,
    /// Their last command that changed only this record.
    #[serde(skip_serializing_if = "is_default")]
    pub done: u64,
    /// Where they were last heard, if several nodes share the room.
    #[serde(skip_serializing_if = "is_default")]
    pub lease: Option<Lease>,
}

/// A player whose identity the server knows.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// Their public number.
    pub id: PlayerId,
    /// Their checked name.
    pub name: String,
    /// Their rating at each speed.
    pub ratings: [Rating; 4],
    /// Whether they are kept from public and rated play.
    pub is_banned: bool,
    /// Which of the player's devices this is: each recovery makes it one higher.
    #[serde(default, skip_serializing_if = "is_default")]
    pub device: u32,
}

/// One node's word to the others that a member is online. It lapses if that node dies.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lease {
    /// The node that hears them.
    pub node: u64,
    /// When they count as gone.
    pub until: Timestamp,
}

/// A room's records: all of them, or those that one change adds.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// The log, in order. It is never edited.
    pub events: Vec<Entry>,
    /// In order of arrival. A later record with the same id replaces the earlier.
    pub members: Vec<Member>,
    /// The chat, in order. Only the last [`CHAT_LINES`](crate::limits::CHAT_LINES) are needed.
    pub chat: Vec<ChatLine>,
}

impl Records {
    /// Whether there is nothing to store.
    pub fn is_empty(&self) -> bool {
        self.events.is_empty() && self.members.is_empty() && self.chat.is_empty()
    }

    /// Adds later records.
    pub fn extend(&mut self, later: Self) {
        self.events.extend(later.events);
        self.members.extend(later.members);
        self.chat.extend(later.chat);
    }
}

/// Stored records that do not make a room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum CorruptLog {
    /// This event is missing, or cannot follow those before it.
    #[error("event {0} is missing or cannot be replayed")]
    Event(u32),
    /// This member is missing.
    #[error("member {0} is missing")]
    Member(usize),
}
