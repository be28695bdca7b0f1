//! Entering by a typed code. A code is short enough to be guessed in the end, so it opens only a
//! door: the terms and the host's name. The host hands the room's key to whoever takes the empty
//! seat, sealed for them alone.

use std::{collections::BTreeMap, time::Duration};

use bisaat_rooms::{Member, MemberId, Records, Referee, Refusal, Token};
use bisaat_rules::Timestamp;

use super::{Change, Keys, Room, inbox::Delivery};
use crate::{
    Order,
    crypto::{Author, Secret},
    journal::Journal,
    letters::{Contents, Door, Head, Letter, Postmark},
    step::{Care, Step},
};

const DAY_MS: u64 = 24 * 60 * 60 * 1000;
/// The host's clock may be this far ahead, and so in the next day.
const NEAR_MIDNIGHT: Duration = Duration::from_hours(1);
/// How many days' doors the host answers at.
const MAX_DOORS: usize = 3;
/// A lobby with a longer log than this can be entered only by its link.
const MAX_EVENTS: usize = 200;
/// How long a new room waits for its door before it shows its code.
const FIRST_DOOR: Duration = Duration::from_secs(6);

#[derive(Default)]
pub struct Doors {
    keys: Vec<Keys>,
    stretching: Option<u64>,
    has_failed: bool,
    /// The host's: what they last said, with the digest of their records, and the letters.
    said: Option<(Door, u64, usize)>,
    letters: Vec<Letter>,
    last_seq: u64,
    /// A guest's: each author's latest door.
    found: BTreeMap<Author, Contents<Head>>,
}

impl Doors {
    pub fn is_stretching(&self) -> bool {
        self.stretching.is_some()
    }
}

impl Room {
    pub fn stretched(&mut self, day: u64, key: Option<[u8; 32]>) {
        if self.doors.stretching.take_if(|asked| *asked == day).is_none() {
            return;
        }
        self.doors.has_failed = key.is_none();
        self.saved.doors.extend(key.map(|key| (day, Secret::from_bytes(&key))));
        if self.is_host() {
            self.saved.doors.drain(..self.saved.doors.len().saturating_sub(MAX_DOORS));
            self.store.note(Change::Minor);
        }
        self.take_doors();
    }

    pub(super) fn take_doors(&mut self) {
        self.doors.keys = self.saved.doors.iter().map(|&(_, secret)| Keys::of(secret)).collect();
    }

    /// The host answers at all of its doors until nobody can need them. A guest tries one at a time.
    pub(super) fn doors_in_use(&self) -> impl Iterator<Item = &Keys> {
        let count = match self.is_host() {
            true if self.is_in_lobby()
                || !self.saved.passes.is_empty()
                || self.doors.said.is_some() =>
            {
                MAX_DOORS
            }
            true => 0,
            false => usize::from(self.keys.is_none()),
        };
        self.doors.keys.iter().rev().take(count)
    }

    /// The door at which a guest is waiting for the key.
    pub(super) fn door_found(&self) -> Option<Keys> {
        self.doors.keys.last().copied().filter(|_| self.saved.host.is_some())
    }

    pub(super) fn tend_doors(&mut self, step: &mut Step) -> Result<(), Refusal> {
        let today = step.now.0 / DAY_MS;
        if self.is_host() {
            let has_seat = self.referee.as_ref().is_some_and(Referee::has_free_seat);
            if has_seat && !self.doors.has_failed {
                self.stretch_first_of(&[today], step);
            }
            return Ok(());
        } else if self.keys.is_some() || self.doors.is_stretching() {
            return Ok(());
        } else if self.doors.has_failed {
            return Err(Refusal::Busy);
        }
        let tried = self.doors.keys.last().map(|keys| keys.head);
        let has_read =
            |care, step: &mut Step| tried.is_none_or(|it| step.has_read(it, self.read_since, care));
        if self.saved.host.is_some() || !self.doors.found.is_empty() {
            return if has_read(Care::Glance, step) { self.enter_door() } else { Ok(()) };
        }
        let days = [today, today.saturating_sub(1), (step.now + NEAR_MIDNIGHT).0 / DAY_MS];
        if has_read(Care::Search, step) && !self.stretch_first_of(&days, step) {
            return Err(Refusal::UnknownRoom);
        }
        Ok(())
    }

    /// Gives whether any of those days was still to be tried.
    fn stretch_first_of(&mut self, days: &[u64], step: &mut Step) -> bool {
        let day = days.iter().find(|&&day| self.saved.doors.iter().all(|it| it.0 != day));
        if let (Some(&day), Some(code), None) = (day, self.saved.code, self.doors.stretching) {
            self.doors.stretching = Some(day);
            let (secret, salt) = (code.to_string(), format!("bisaat door {day}"));
            step.orders.push(Order::Stretch { seat: self.seat, day, secret, salt });
        }
        day.is_some()
    }

    fn enter_door(&mut self) -> Result<(), Refusal> {
        // Someone has guessed the code, or two rooms have drawn it, and nothing says which is meant.
        if self.saved.host.is_none() && self.doors.found.len() > 1 {
            return Err(Refusal::NotAllowed);
        }
        let Some(host) = self.saved.host.or(self.doors.found.keys().next().copied()) else {
            return Ok(());
        };
        let Some(head) = self.doors.found.remove(&host) else { return Ok(()) };
        let (door, me) = (head.header.door.clone().unwrap_or_default(), self.signer.author);
        let pass = door.passes.iter().find(|(holder, _)| *holder == me);
        let key = pass.and_then(|(_, sealed)| {
            self.signer.secret_with(host)?.open(sealed, b"pass")?.try_into().ok()
        });
        self.saved.host = Some(host);
        self.store.note(Change::Decision);
        match key {
            Some(key) => {
                (self.saved.key, self.saved.by_code, self.saved.head_seq) =
                    (Some(Token(key)), vec![me], 0);
                self.take_key();
                self.outbox.ask();
                // The door's records name nobody, so they are not the room's own.
                (self.saved.journal, self.referee) = (Journal::default(), None);
            }
            None if door.is_open => self.ahead = Some(head),
            None => return Err(Refusal::Full),
        }
        self.follow_head()
    }

    /// Gives the letter's number, if it is a door or a knock that can be read.
    pub(super) fn receive_at_door(&mut self, delivery: &Delivery) -> Option<u64> {
        let (Delivery { event, topic, .. }, me) = (delivery, self.signer.author);
        let keys = *self.doors_in_use().find(|keys| [keys.head, keys.notes].contains(topic))?;
        if *topic == keys.notes {
            let other = if self.is_host() {
                event.pubkey
            } else {
                self.saved.host.filter(|_| event.pubkey == me)?
            };
            let note = self.signer.secret_with(other)?.open_letter(event)?;
            return Some(self.receive_note(note.header, true, delivery));
        }
        let head = keys.secret.open_letter::<Head>(event)?;
        let seq = head.header.mark.seq;
        if event.pubkey == me {
            return Some(self.receive_own_door(seq, head.header.door));
        }
        let known = self
            .doors
            .found
            .get(&event.pubkey)
            .map_or(self.saved.head_seq, |it| it.header.mark.seq);
        if !self.is_host()
            && seq > known
            && self.doors.found.len() < MAX_DOORS
            && event.is_genuine()
        {
            self.doors.found.insert(event.pubkey, head);
        }
        Some(seq)
    }

    /// A later door that says something else is written over. Two windows say the same.
    fn receive_own_door(&mut self, seq: u64, door: Option<Door>) -> u64 {
        let gist = |door: &Door| (door.is_open, door.passes.len());
        if seq > self.doors.last_seq {
            self.doors.last_seq = seq;
            self.doors.said.take_if(|(said, ..)| Some(gist(said)) != door.as_ref().map(gist));
        }
        seq
    }

    pub(super) fn write_doors(&mut self, step: &mut Step) {
        let Some(referee) = self.referee.as_ref().filter(|_| self.doors_in_use().next().is_some())
        else {
            return;
        };
        let is_open = referee.has_free_seat() && referee.log().len() <= MAX_EVENTS;
        let shown = if is_open { self.shown_at_door(referee) } else { Journal::default() };
        let passes = self.saved.passes.iter().map(|&holder| (holder, String::new())).collect();
        let says = (Door { is_open, passes }, shown.digest(), self.doors.keys.len());
        if self.doors.said.as_ref() == Some(&says)
            && self.doors.letters.first().map(|it| it.topic)
                == self.doors.keys.first().map(|it| it.head)
        {
            return;
        }
        let (mut door, key) = (says.0.clone(), self.saved.key.map_or([0; 16], |key| key.0));
        for (holder, pass) in &mut door.passes {
            let secret = self.signer.secret_with(*holder);
            *pass = secret.map(|it| it.seal(&key, b"pass", step.nonces)).unwrap_or_default();
        }
        let seq = Self::next_seq(self.doors.last_seq, step);
        let mark = Postmark { seq, at: self.time(step.now), ..Postmark::default() };
        let head = Head {
            mark,
            count: shown.len(),
            digest: shown.digest(),
            door: Some(door),
            ..Head::default()
        };
        let seal = |keys: &Keys| {
            let sealed = keys.secret.seal_letter(
                (keys.head, self.signer.author),
                &head,
                shown.lines(),
                step.nonces,
            );
            Letter { topic: keys.head, seq, sealed }
        };
        self.doors.letters = self.doors.keys.iter().map(seal).collect();
        (self.doors.said, self.doors.last_seq) = (Some(says), seq);
    }

    /// The events, which hold no name or chat, and of the members only the host.
    fn shown_at_door(&self, referee: &Referee) -> Journal {
        let host = self.own_arrival();
        let host = Member { key: host.key, name: host.name, ..Member::default() };
        let others = (1..referee.standings().len())
            .map(|id| Member { id: MemberId(id as u16), ..Member::default() });
        let members = [host].into_iter().chain(others).collect();
        Journal::of(Records { members, events: referee.log().to_vec(), chat: Vec::new() })
    }

    pub(super) fn send_doors(&self, step: &mut Step) {
        for letter in &self.doors.letters {
            let relays = step.pool.ready_for(letter.topic);
            step.pool.write(&relays, letter, &self.signer, step.now);
        }
    }

    /// The player may leave to send the code as soon as they see it, so it must work by then.
    pub(super) fn awaits_door(&self, step: &mut Step) -> bool {
        let is_up =
            |letter: &Letter| step.pool.accepted((letter.topic, self.signer.author)).is_some();
        let is_due = self.is_host()
            && self.is_in_lobby()
            && !self.doors.has_failed
            && !self.doors.letters.iter().any(is_up);
        self.entering_since
            .is_some_and(|since: Timestamp| is_due && !step.is_due(since + FIRST_DOOR))
    }

    /// Before a restart's records are read, it must be assumed.
    fn is_in_lobby(&self) -> bool {
        self.referee.as_ref().is_some_and(|it| it.room().game().is_none() && !it.room().is_closed())
    }
}
