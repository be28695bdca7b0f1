//! A Nostr relay in memory, for tests. It keeps the latest event for each author and `d` tag, as
//! NIP-01 says of addressable kinds, and it checks no signature.

use std::{collections::BTreeMap, time::Duration};

use serde_json::{Value, json};

/// It refuses an event dated further than this from its own clock, in seconds.
const CLOCK_TOLERANCE: u64 = 600;

/// What is wrong with a relay.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Fault {
    /// Nothing.
    #[default]
    None,
    /// It takes no connection.
    Dead,
    /// It connects, and never says a word.
    Silent,
    /// Whatever it says arrives seconds late.
    Slow,
    /// It takes six events a minute from each connection.
    RateLimited,
    /// It refuses every event.
    Closed,
    /// It passes events on, and stores none.
    Forgetful,
    /// It says that it took each event, and drops it.
    Swallowing,
    /// It serves the first version of each event, and follows each new one with an old one.
    Replaying,
    /// It alters what it passes on.
    Tampering,
}

impl Fault {
    /// All but `None`.
    pub const ALL: [Self; 9] = [
        Self::Dead,
        Self::Silent,
        Self::Slow,
        Self::RateLimited,
        Self::Closed,
        Self::Forgetful,
        Self::Swallowing,
        Self::Replaying,
        Self::Tampering,
    ];

    /// How late its messages are, beyond the network's delay.
    pub fn delay(self) -> Duration {
        Duration::from_secs(if self == Self::Slow { 4 } else { 0 })
    }
}

/// Names a connection.
pub type Peer = u64;

/// The relay.
#[derive(Default)]
pub struct Relay {
    /// It may be changed at any time.
    pub fault: Fault,
    /// Every event that it was ever sent, in order.
    pub seen: Vec<Value>,
    /// Places in `seen`, by topic and author.
    stored: BTreeMap<(String, String), usize>,
    subscriptions: BTreeMap<(Peer, String), Vec<Value>>,
    writes: BTreeMap<Peer, (u64, u32)>,
}

impl Relay {
    /// Loses all that it stores.
    pub fn forget(&mut self) {
        self.stored.clear();
    }

    /// Ends a connection.
    pub fn close(&mut self, peer: Peer) {
        self.subscriptions.retain(|(subscriber, _), _| *subscriber != peer);
    }

    /// Takes a message at a time in seconds, and gives those that it sends.
    pub fn receive(&mut self, peer: Peer, text: &str, now: u64) -> Vec<(Peer, String)> {
        let message: Vec<Value> = serde_json::from_str(text).expect("a message is a JSON array");
        let id = message[1].as_str().unwrap_or_default().to_owned();
        let said = match message[0].as_str() {
            _ if matches!(self.fault, Fault::Dead | Fault::Silent) => Vec::new(),
            Some("EVENT") => self.take(peer, &message[1], now),
            Some("REQ") => self.subscribe(peer, id, &message[2]),
            _ => {
                self.subscriptions.remove(&(peer, id));
                Vec::new()
            }
        };
        said.into_iter().map(|(peer, message)| (peer, message.to_string())).collect()
    }

    /// The messages that hand `event` to its topic's subscribers.
    pub fn push(&self, event: &Value) -> Vec<(Peer, Value)> {
        let topic = &event["tags"][0][1];
        let subscribers = self.subscriptions.iter().filter(|(_, topics)| topics.contains(topic));
        subscribers
            .map(|((peer, id), _)| (*peer, json!(["EVENT", id, self.as_served(event)])))
            .collect()
    }

    fn subscribe(&mut self, peer: Peer, id: String, filter: &Value) -> Vec<(Peer, Value)> {
        let topics = filter["#d"].as_array().cloned().unwrap_or_default();
        let found =
            self.stored.iter().filter(|((topic, _), _)| topics.iter().any(|it| it == topic));
        let events =
            found.map(|(_, &place)| json!(["EVENT", id, self.as_served(&self.seen[place])]));
        let said = events.chain([json!(["EOSE", id])]).map(|it| (peer, it)).collect();
        self.subscriptions.insert((peer, id), topics);
        said
    }

    fn take(&mut self, peer: Peer, event: &Value, now: u64) -> Vec<(Peer, Value)> {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let date = |event: &Value| event["created_at"].as_u64().unwrap_or_default();
        let slot = (text(&event["tags"][0][1]), text(&event["pubkey"]));
        let (old, writes) = (self.stored.get(&slot).copied(), self.writes.entry(peer).or_default());
        *writes = (now / 60, if writes.0 == now / 60 { writes.1 + 1 } else { 1 });
        self.seen.push(event.clone());
        let refusal = match self.fault {
            Fault::Closed => "blocked: pay first",
            Fault::RateLimited if writes.1 > 6 => "rate-limited: slow down",
            _ if date(event).abs_diff(now) > CLOCK_TOLERANCE => {
                "invalid: created_at is too far off"
            }
            Fault::Replaying => "",
            _ if old.is_some_and(|old| date(&self.seen[old]) >= date(event)) => {
                "replaced: have newer"
            }
            _ => "",
        };
        let mut said = vec![(peer, json!(["OK", event["id"], refusal.is_empty(), refusal]))];
        if !refusal.is_empty() || self.fault == Fault::Swallowing {
            return said;
        }
        said.extend(self.push(event));
        match (self.fault, old) {
            (Fault::Replaying, Some(_)) => said.extend(self.push(&self.seen[self.seen.len() / 2])),
            (Fault::Forgetful, _) => {}
            _ => drop(self.stored.insert(slot, self.seen.len() - 1)),
        }
        said
    }

    fn as_served(&self, event: &Value) -> Value {
        let mut event = event.clone();
        if self.fault == Fault::Tampering {
            let other = &self.seen[self.seen.len() / 3];
            let field = ["content", "pubkey", "sig", "created_at"][self.seen.len() % 4];
            event[field] = other[field].clone();
        }
        event
    }
}
