//! The connections to the relays, which all of a device's rooms share. It knows what each relay has
//! been asked and has taken, and nothing of what letters say.

mod reading;
mod relay;
mod writing;

use std::collections::BTreeMap;

use bisaat_rooms::{Channel, Input, Output};
use bisaat_rules::Timestamp;

use self::relay::Relay;
use crate::{
    crypto::{Author, Signer, Topic},
    event::{Event, Message},
    letters::Letter,
};

/// A relay's place in the list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RelayId(usize);

pub type Wanted = BTreeMap<Topic, Want>;

/// How a topic is to be read.
#[derive(Clone, Copy, Default)]
pub struct Want {
    /// A reading from before this time will not do.
    pub since: Timestamp,
    /// Whether to go on listening. A topic that only this seat writes would just echo its letters.
    pub is_followed: bool,
}

#[derive(Default)]
pub struct Pool {
    relays: Vec<Relay>,
    last_channel: u64,
    /// What this device's clock says, which relays compare with theirs.
    pub wall: Timestamp,
    pub outputs: Vec<Output>,
}

pub enum News {
    Event(RelayId, Box<Event>),
    /// A relay has taken or refused a letter under this topic.
    Answered(Topic),
    /// A relay has come, gone or finished a reading.
    Changed,
}

/// How far the relays have got with reading a topic.
#[derive(Default)]
pub struct Coverage {
    pub first_answer: Option<Timestamp>,
    pub reading: usize,
    pub down: usize,
}

impl Pool {
    pub fn set_list(&mut self, urls: &[String]) {
        let mut old = std::mem::take(&mut self.relays);
        for url in urls {
            let known = old.iter().position(|relay| relay.url == *url);
            self.relays.push(known.map_or_else(|| Relay::new(url.clone()), |it| old.remove(it)));
        }
        old.iter_mut().for_each(|relay| relay.close(&mut self.outputs));
    }

    pub fn handle(&mut self, input: Input, now: Timestamp) -> Option<News> {
        let (Input::Opened { channel }
        | Input::Received { channel, .. }
        | Input::Closed { channel }) = input;
        let index = self.relays.iter().position(|relay| relay.channel() == Some(channel))?;
        let relay = &mut self.relays[index];
        match input {
            Input::Opened { .. } => relay.opened(now),
            Input::Closed { .. } => relay.fail(now, &mut self.outputs),
            Input::Received { text, .. } => match Message::read(&text)? {
                Message::Event(event) => return Some(News::Event(RelayId(index), event)),
                Message::Verdict { id, is_accepted, reason } => {
                    return relay
                        .writing
                        .answered(id, is_accepted, &reason, now)
                        .map(News::Answered);
                }
                Message::EndOfStored(id) => {
                    let text = relay.reading.finished(id, now);
                    self.outputs.extend(text.map(|text| Output::Send { channel, text }));
                }
                Message::Closed(id) if relay.reading.has(id) => relay.fail(now, &mut self.outputs),
                Message::Closed(_) => return None,
            },
        }
        Some(News::Changed)
    }

    /// Connects, subscribes and gives up as `wanted` and the time call for. Gives whether that changed
    /// what any room can count on.
    pub fn drive(&mut self, wanted: &Wanted, is_urgent: bool, now: Timestamp) -> bool {
        let mut has_changed = false;
        for relay in &mut self.relays {
            if wanted.is_empty() {
                relay.close(&mut self.outputs);
                *relay = Relay::new(std::mem::take(&mut relay.url));
                continue;
            }
            let new_channel = || {
                self.last_channel += 1;
                Channel(self.last_channel)
            };
            has_changed |= relay.drive(wanted, is_urgent, new_channel, now, &mut self.outputs);
        }
        has_changed
    }

    /// Forgets every wait, and doubts every socket.
    pub fn wake(&mut self, now: Timestamp) {
        self.relays.iter_mut().for_each(|relay| relay.wake(now, &mut self.outputs));
    }

    pub fn deadline(&self, is_urgent: bool, now: Timestamp) -> Option<Timestamp> {
        let is_cut_off = !self.is_connected();
        self.relays.iter().filter_map(|relay| relay.deadline(is_urgent, is_cut_off, now)).min()
    }

    pub fn is_connected(&self) -> bool {
        self.relays.iter().any(Relay::is_open)
    }

    /// Whether every relay has failed more than once, so that waiting is unlikely to help.
    pub fn is_hopeless(&self) -> bool {
        self.relays.iter().all(|relay| !relay.is_open() && relay.failures >= 2)
    }

    pub fn coverage(&self, topic: Topic, since: Timestamp) -> Coverage {
        let mut coverage = Coverage::default();
        for relay in &self.relays {
            match relay.reading.answered(topic, since) {
                Some(at) => {
                    coverage.first_answer = coverage.first_answer.min(Some(at)).or(Some(at));
                }
                None if relay.is_trying() => coverage.reading += 1,
                None => coverage.down += 1,
            }
        }
        coverage
    }

    /// Whether what now comes from that relay under `topic` has just been written.
    pub fn is_live(&self, relay: RelayId, topic: Topic, since: Timestamp) -> bool {
        self.relays[relay.0].reading.answered(topic, since).is_some()
    }

    /// Those that have said what they hold under `topic`, and so can be written to.
    pub fn ready_for(&self, topic: Topic) -> Vec<RelayId> {
        let ids = (0..self.relays.len()).map(RelayId);
        ids.filter(|id| self.relays[id.0].reading.is_settled(topic)).collect()
    }

    /// The letter that a relay holds or is being sent.
    pub fn has(&self, relay: RelayId, slot: (Topic, Author)) -> Option<u64> {
        self.relays[relay.0].writing.latest(slot)
    }

    /// The latest letter that any relay has said that it holds.
    pub fn accepted(&self, slot: (Topic, Author)) -> Option<u64> {
        self.relays.iter().filter_map(|relay| relay.writing.held(slot)).max()
    }

    /// Whether letters sent that way would go out now.
    pub fn is_usable(&self, relay: RelayId, now: Timestamp) -> bool {
        self.relays.get(relay.0).is_some_and(|it| it.is_open() && !it.writing.is_paused(now))
    }

    /// A relay has shown that it holds one of this device's letters.
    pub fn found(&mut self, relay: RelayId, slot: (Topic, Author), seq: u64, created_at: u64) {
        self.relays[relay.0].writing.hold(slot, seq, created_at);
    }

    pub fn forget(&mut self, relay: RelayId, topic: Topic) {
        self.relays[relay.0].writing.forget(topic);
    }

    /// Whether a relay has few enough letters under way to be sent one that can wait.
    pub fn has_room(&self, relay: RelayId) -> bool {
        self.relays[relay.0].writing.has_room()
    }

    /// Sends `letter` to each of `relays` that lacks it.
    pub fn write(&mut self, relays: &[RelayId], letter: &Letter, signer: &Signer, now: Timestamp) {
        let (slot, mut signed) = ((letter.topic, signer.author), None::<Event>);
        for &id in relays {
            let (lacks, relay) = (self.has(id, slot) < Some(letter.seq), &mut self.relays[id.0]);
            let Some(channel) = relay.channel().filter(|_| lacks && !relay.writing.is_paused(now))
            else {
                continue;
            };
            let date = relay.writing.date(slot, self.wall);
            signed.take_if(|event| event.created_at != date);
            let event = signed
                .get_or_insert_with(|| Event::signed(letter.topic, &letter.sealed, date, signer));
            relay.writing.sent(event, slot, letter.seq, now);
            self.outputs.push(Output::Send { channel, text: event.message() });
        }
    }
}
