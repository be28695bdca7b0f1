//! Nostr's events, and its messages between a client and a relay (NIP-01).

use bisaat_rooms::{limits::LONG_ROOM_LIFE, wire::encode};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::crypto::{Author, Signer, Topic};

/// Addressable, so a relay keeps only each author's latest under a topic. No NIP claims it. An
/// ephemeral kind would not do: strfry refuses those from a clock that is a minute slow.
const KIND: u32 = 36_464;
/// strfry's own limit on a message.
const MAX_MESSAGE_BYTES: usize = 128 * 1024;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Event {
    #[serde(with = "hex")]
    pub id: [u8; 32],
    pub pubkey: Author,
    /// In seconds.
    pub created_at: u64,
    kind: u32,
    tags: Vec<Vec<String>>,
    pub content: String,
    #[serde(with = "hex")]
    sig: [u8; 64],
}

impl Event {
    pub fn signed(topic: Topic, content: &str, created_at: u64, signer: &Signer) -> Self {
        let expires = created_at.saturating_add(LONG_ROOM_LIFE.as_secs());
        let tags = [("d", hex::encode(topic.0)), ("expiration", expires.to_string())];
        let mut event = Self {
            id: [0; 32],
            pubkey: signer.author,
            created_at,
            kind: KIND,
            tags: tags.map(|(name, value)| vec![name.to_owned(), value]).into(),
            content: content.to_owned(),
            sig: [0; 64],
        };
        event.id = event.digest();
        event.sig = signer.sign(&event.id);
        event
    }

    pub fn topic(&self) -> Option<Topic> {
        let tag = self.tags.iter().find(|tag| tag.first().is_some_and(|name| name == "d"))?;
        hex::FromHex::from_hex(tag.get(1)?).ok().map(Topic)
    }

    /// It is the dear check, so it is made last, and only of an event that has news.
    pub fn is_genuine(&self) -> bool {
        self.pubkey.has_signed(&self.digest(), &self.sig)
    }

    pub fn message(&self) -> String {
        encode(&("EVENT", self))
    }

    fn digest(&self) -> [u8; 32] {
        let fields = (0, self.pubkey, self.created_at, self.kind, &self.tags, &self.content);
        Sha256::digest(encode(&fields)).into()
    }
}

pub fn subscribe(id: u32, topics: &[Topic]) -> String {
    encode(&("REQ", id.to_string(), serde_json::json!({ "kinds": [KIND], "#d": topics })))
}

pub fn unsubscribe(id: u32) -> String {
    encode(&("CLOSE", id.to_string()))
}

/// What a relay says.
pub enum Message {
    Event(Box<Event>),
    /// The subscription has sent all that was stored.
    EndOfStored(u32),
    Closed(u32),
    /// Some relays leave the id out of a refusal.
    Verdict {
        id: Option<[u8; 32]>,
        is_accepted: bool,
        reason: String,
    },
}

impl Message {
    /// Anything else, such as a notice, is of no use.
    pub fn read(text: &str) -> Option<Self> {
        let parts: Vec<Value> =
            serde_json::from_str(Some(text).filter(|it| it.len() <= MAX_MESSAGE_BYTES)?).ok()?;
        let word = |index: usize| parts.get(index).and_then(Value::as_str);
        Some(match word(0)? {
            "EVENT" => Self::Event(Event::deserialize(parts.get(2)?).ok()?.into()),
            "EOSE" => Self::EndOfStored(word(1)?.parse().ok()?),
            "CLOSED" => Self::Closed(word(1)?.parse().ok()?),
            "OK" => {
                let reason = word(3).unwrap_or_default().to_owned();
                let is_accepted = parts.get(2)?.as_bool()? || reason.starts_with("duplicate:");
                Self::Verdict { id: hex::FromHex::from_hex(word(1)?).ok(), is_accepted, reason }
            }
            _ => return None,
        })
    }
}
