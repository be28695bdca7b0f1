//! What members write to each other. Each letter replaces its author's last under its topic, and
//! says all that that one did, so any later letter makes up for a lost one.

use bisaat_rooms::{
    FriendId, Standing, Token,
    wire::{Command, encode, is_default},
};
use bisaat_rules::Timestamp;
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    crypto::{Author, Nonces, Secret, Topic},
    event::Event,
};

/// Several times the longest that an honest letter unpacks to.
const MAX_BYTES: usize = 256 * 1024;

/// What every letter begins with.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Postmark {
    /// Higher than that of the letter that it replaces. It names the letter.
    pub seq: u64,
    /// When it was written, by the room's clock, which is the host's.
    pub at: Timestamp,
    /// Its writer wants an answer.
    #[serde(skip_serializing_if = "is_default")]
    pub asks: bool,
    /// The letters that it answers.
    #[serde(skip_serializing_if = "is_default")]
    pub answers: Vec<u64>,
}

/// A member's word. The host's has only its postmark.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Note {
    pub mark: Postmark,
    /// They have been in the room from then until the note was written.
    #[serde(skip_serializing_if = "is_default")]
    pub since: Timestamp,
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub friend: Option<FriendId>,
    /// How many of the host's records they have.
    #[serde(skip_serializing_if = "is_default")]
    pub has: usize,
    /// The first page that they lack and cannot find.
    #[serde(skip_serializing_if = "is_default")]
    pub wants: Option<usize>,
    /// When they gave the host up for away.
    #[serde(skip_serializing_if = "is_default")]
    pub host_away: Option<Timestamp>,
    #[serde(skip_serializing_if = "is_default")]
    pub has_left: bool,
    /// Those that the host has yet to acknowledge, oldest first.
    #[serde(skip_serializing_if = "is_default")]
    pub commands: Vec<Sent>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Sent {
    pub at: Timestamp,
    /// The last event that the sender had from the host. Any later that they saw was their own work.
    pub base: u32,
    pub command: Command,
}

/// The host's word: the latest records, and what proves the rest.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Head {
    pub mark: Postmark,
    /// The room's key is a hash of this and the host's public key, so a link names its host.
    pub salt: Option<Token>,
    /// How many records there are, and a hash of them all.
    pub count: usize,
    pub digest: u64,
    pub standings: Vec<Standing>,
    /// If it is the one that a code opens.
    #[serde(skip_serializing_if = "is_default")]
    pub door: Option<Door>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Door {
    /// The guest's seat is free.
    pub is_open: bool,
    /// The room's key, sealed for each who took that seat by the code.
    pub passes: Vec<(Author, String)>,
}

/// A header, and then a record on each line.
pub struct Contents<T> {
    pub header: T,
    pub lines: Vec<String>,
}

/// A letter as it goes to the relays.
pub struct Letter {
    pub topic: Topic,
    pub seq: u64,
    pub sealed: String,
}

impl Secret {
    pub fn seal_letter(
        &self,
        (topic, author): (Topic, Author),
        header: &impl Serialize,
        lines: &[String],
        nonces: &mut Nonces,
    ) -> String {
        let text = [&[encode(header)], lines].concat().join("\n");
        self.seal(&pack(&text), &context(topic, author), nonces)
    }

    /// Anyone with the secret could have sealed it, so its signature has still to be checked.
    pub fn open_letter<T: DeserializeOwned>(&self, event: &Event) -> Option<Contents<T>> {
        let text = unpack(&self.open(&event.content, &context(event.topic()?, event.pubkey))?)?;
        let mut lines = text.split('\n');
        let header = serde_json::from_str(lines.next()?).ok()?;
        Some(Contents { header, lines: lines.map(str::to_owned).collect() })
    }
}

fn context(topic: Topic, author: Author) -> Vec<u8> {
    [&topic.0[..], &author.0].concat()
}

pub fn pack(text: &str) -> Vec<u8> {
    compress_to_vec(text.as_bytes(), 6)
}

pub fn unpack(bytes: &[u8]) -> Option<String> {
    String::from_utf8(decompress_to_vec_with_limit(bytes, MAX_BYTES).ok()?).ok()
}
