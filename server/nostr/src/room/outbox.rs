//! Writes this seat's letters, and chooses the relays for each.
//!
//! A letter goes by the one relay that last brought the other player's first. It goes to all of them
//! if there is none, or if that brings no answer.

use std::{collections::BTreeMap, time::Duration};

use bisaat_rules::Timestamp;

use super::{Change, Keys, Room, contact::ANSWER_WITHIN};
use crate::{
    crypto::Secret,
    journal::pages_in,
    letters::{Head, Letter, Note, Postmark},
    replay::SILENCE,
    step::{Care, Step},
};

/// How many pages are looked for at once. Relays limit the size of a filter.
const PAGES_AT_ONCE: usize = 100;
/// This often all relays are sent the head, so that a slow route does not last.
const PAGES_A_RACE: usize = 4;
/// Anyone in the room can ask for pages, so they are sent again no more often than this.
const RESEND_EVERY: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct Outbox {
    head: Option<Post>,
    note: Option<Post>,
    pub note_seq: u64,
    /// When the last letter was written, by the room's clock, and when that stay began.
    pub wrote_at: Timestamp,
    since: Timestamp,
    /// What the next letter must do.
    is_head_stale: bool,
    asks: bool,
    answers: Vec<u64>,
    must_be_wide: bool,
    /// The player's own action is in the next letter, or in this one, and no relay has taken it.
    owed: Option<Owed>,
    /// How many pages there were at the last head.
    pages: usize,
    /// The pages that were asked for again, with the number that they go under.
    resent: BTreeMap<usize, u64>,
    resend_from: Option<usize>,
    resent_at: Timestamp,
    pub has_pages_to_send: bool,
    wants: Option<usize>,
}

#[derive(Clone, Copy)]
enum Owed {
    Unwritten,
    Written(u64),
}

struct Post {
    letter: Letter,
    is_wide: bool,
    /// How many records a head has.
    count: usize,
}

impl Outbox {
    pub fn rewrite_head(&mut self) {
        self.is_head_stale = true;
    }

    pub fn owe_head(&mut self) {
        (self.is_head_stale, self.owed) = (true, Some(Owed::Unwritten));
    }

    pub fn ask(&mut self) {
        self.asks = true;
    }

    pub fn owe_note(&mut self) {
        (self.asks, self.owed) = (true, Some(Owed::Unwritten));
    }

    pub fn answer(&mut self, seq: u64, is_for_peer: bool) {
        self.answers.push(seq);
        self.must_be_wide |= !is_for_peer;
    }

    pub fn resend_pages(&mut self, from: usize) {
        self.resend_from = Some(self.resend_from.map_or(from, |known| known.min(from)));
    }

    /// The state has been replaced, so the last head may no longer be true.
    pub fn reconsider(&mut self) {
        self.head = None;
    }

    pub fn is_asking(&self) -> bool {
        self.asks
    }

    pub fn is_owing(&self) -> bool {
        self.owed.is_some()
    }
}

impl Room {
    /// Sends the last letters to every relay.
    pub fn widen(&mut self) {
        self.outbox.head.iter_mut().chain(&mut self.outbox.note).for_each(|it| it.is_wide = true);
        self.stir();
    }

    pub(super) fn wanted_pages(&self) -> impl Iterator<Item = usize> {
        let first = self.lacks.clone().find(|page| !self.pages.contains_key(page));
        (first.unwrap_or(self.lacks.start)..self.lacks.end).take(PAGES_AT_ONCE)
    }

    /// Asks the host for the pages that no relay has.
    pub(super) fn ask_for_pages(&mut self, step: &mut Step) {
        let first = self.keys.zip(self.wanted_pages().next());
        let is_lost = |&(keys, page): &(Keys, usize)| {
            step.has_read(keys.page(page), self.read_since, Care::Glance)
        };
        let wants = first.filter(is_lost).map(|(_, page)| page);
        if std::mem::replace(&mut self.outbox.wants, wants) != wants && wants.is_some() {
            self.outbox.ask();
        }
    }

    pub(super) fn own_note(&self, time: Timestamp) -> Note {
        let is_unbroken = time < self.outbox.wrote_at + SILENCE;
        let since = if is_unbroken { self.outbox.since } else { time };
        Note {
            mark: Postmark::default(),
            since: self.contact.attended_since.unwrap_or(since).min(since),
            name: self.hello.name.clone(),
            friend: self.hello.friend,
            has: self.saved.journal.len(),
            wants: self.outbox.wants,
            host_away: self.saved.host_away,
            has_left: self.saved.has_left,
            commands: self.saved.commands.clone(),
        }
    }

    pub(super) fn write_letters(&mut self, step: &mut Step) {
        let is_current_host = self.is_host() && self.ahead.is_none();
        if let Some(keys) = self.keys.filter(|_| is_current_host) {
            if self.outbox.is_head_stale || self.outbox.head.is_none() {
                self.write_head(keys, step);
            }
            self.write_doors(step);
        }
        if self.outbox.asks || !self.outbox.answers.is_empty() {
            self.write_note(step);
        }
    }

    fn postmark(&mut self, seq: u64, step: &mut Step) -> (Postmark, bool) {
        let (at, outbox) = (self.time(step.now), &mut self.outbox);
        let (asks, answers) =
            (std::mem::take(&mut outbox.asks), std::mem::take(&mut outbox.answers));
        let is_wide = std::mem::take(&mut outbox.must_be_wide) || self.contact.has_given_up(step);
        if let Some(Owed::Unwritten) = outbox.owed {
            outbox.owed = Some(Owed::Written(seq));
        }
        outbox.wrote_at = at;
        if asks {
            self.contact.ask(seq, step.now);
        }
        (Postmark { seq, at, asks, answers }, is_wide)
    }

    /// By this device's own time, so that they still rise after a restart.
    pub(super) fn next_seq(last: u64, step: &Step) -> u64 {
        last.saturating_add(1).max(step.now.0)
    }

    fn write_head(&mut self, keys: Keys, step: &mut Step) {
        let count = self.saved.journal.len();
        // After a restart the relays may well hold this very head already.
        let is_new = std::mem::take(&mut self.outbox.is_head_stale) || self.saved.delivered < count;
        let (mark, is_wide) = if is_new {
            self.outbox.asks |= self.peer().is_some();
            self.saved.head_seq = Self::next_seq(self.saved.head_seq, step);
            self.postmark(self.saved.head_seq, step)
        } else {
            (
                Postmark { seq: self.saved.head_seq, at: self.saved.alive, ..Postmark::default() },
                true,
            )
        };
        let (seq, journal) = (mark.seq, &self.saved.journal);
        let standings = self.saved.standings.clone();
        let head = Head {
            mark,
            salt: Some(self.salt()),
            count,
            digest: journal.digest(),
            standings,
            door: None,
        };
        let sealed = keys.secret.seal_letter(
            (keys.head, self.signer.author),
            &head,
            journal.tail(),
            step.nonces,
        );
        let pages = std::mem::replace(&mut self.outbox.pages, pages_in(count));
        let is_race = pages / PAGES_A_RACE != pages_in(count) / PAGES_A_RACE;
        let letter = Letter { topic: keys.head, seq, sealed };
        self.outbox.head = Some(Post { letter, is_wide: is_wide || is_race, count });
    }

    fn write_note(&mut self, step: &mut Step) {
        let at_door =
            || Some((self.door_found()?.notes, self.signer.secret_with(self.saved.host?)?));
        let Some((topic, secret)) = self
            .keys
            .map(|it| (if self.is_host() { it.host_note } else { it.notes }, it.secret))
            .or_else(at_door)
        else {
            return;
        };
        let mut note =
            if self.is_host() { Note::default() } else { self.own_note(self.time(step.now)) };
        self.outbox.since = note.since;
        self.outbox.note_seq = Self::next_seq(self.outbox.note_seq.max(self.saved.note_seq), step);
        self.saved.note_seq = self.outbox.note_seq;
        // It takes the place of one that may still be on its way.
        self.outbox.asks |= !self.is_host() && !self.contact.is_answered();
        let is_wide;
        (note.mark, is_wide) = self.postmark(self.outbox.note_seq, step);
        let sealed =
            Secret::seal_letter(&secret, (topic, self.signer.author), &note, &[], step.nonces);
        self.outbox.note =
            Some(Post { letter: Letter { topic, seq: note.mark.seq, sealed }, is_wide, count: 0 });
    }

    pub(super) fn send_letters(&mut self, step: &mut Step) {
        let route = self.contact.route.filter(|&it| step.pool.is_usable(it, step.now));
        if route.is_none()
            || self.contact.asked.is_some_and(|(_, at)| step.is_due(at + ANSWER_WITHIN))
        {
            self.widen();
            self.is_stirred = false;
        }
        let (author, is_host) = (self.signer.author, self.is_host());
        if let Some(keys) = self.keys.filter(|_| self.outbox.head.is_some()) {
            self.forget_lost_pages(keys, step);
        }
        for post in self.outbox.head.iter().chain(&self.outbox.note) {
            let (letter, slot) = (&post.letter, (post.letter.topic, author));
            let mut relays = step.pool.ready_for(letter.topic);
            relays.retain(|&it| {
                post.is_wide || Some(it) == route || step.pool.has(it, slot).is_none()
            });
            step.pool.write(&relays, letter, &self.signer, step.now);
            if step.pool.accepted(slot) < Some(letter.seq) {
                continue;
            }
            let carries_commands = !is_host || post.count > 0;
            self.outbox.owed.take_if(|it| {
                carries_commands && matches!(*it, Owed::Written(seq) if seq <= letter.seq)
            });
            if post.is_wide && post.count > self.saved.delivered {
                self.saved.delivered = post.count;
                self.store.note(Change::Minor);
            }
        }
        // An answer shows as much as a relay's word does.
        self.outbox.owed.take_if(|it| {
            matches!(it, Owed::Written(_))
                && self.contact.is_answered()
                && self.contact.route.is_some()
        });
        if let Some(keys) = self.keys.filter(|_| self.outbox.head.is_some()) {
            self.send_pages(keys, step);
            self.send_doors(step);
        }
        self.save(step);
    }

    /// A relay that has lost the head has lost the pages too.
    fn forget_lost_pages(&self, keys: Keys, step: &mut Step) {
        for relay in step.pool.ready_for(keys.head) {
            if step.pool.has(relay, (keys.head, self.signer.author)).is_none() {
                (0..self.outbox.pages).for_each(|page| step.pool.forget(relay, keys.page(page)));
            }
        }
    }

    fn send_pages(&mut self, keys: Keys, step: &mut Step) {
        let (time, outbox) = (self.time(step.now), &mut self.outbox);
        let pages = outbox.pages.min(pages_in(self.saved.journal.len()));
        if let Some(from) =
            outbox.resend_from.take_if(|_| step.is_due(outbox.resent_at + RESEND_EVERY))
        {
            outbox.resent.extend((from..pages).map(|page| (page, time.0)));
            outbox.resent_at = step.now;
        }
        let ready = step.pool.ready_for(keys.head);
        outbox.has_pages_to_send = false;
        for page in 0..pages {
            let (slot, seq) = (
                (keys.page(page), self.signer.author),
                outbox.resent.get(&page).map_or(1, |it| *it),
            );
            let mut relays = ready.clone();
            relays.retain(|&it| {
                step.pool.has(it, slot) < Some(seq) && step.pool.is_usable(it, step.now)
            });
            outbox.has_pages_to_send |= !relays.is_empty() || step.pool.accepted(slot) < Some(seq);
            relays.retain(|&it| step.pool.has_room(it));
            if !relays.is_empty() {
                let sealed =
                    keys.secret.seal_letter(slot, &seq, self.saved.journal.page(page), step.nonces);
                step.pool.write(
                    &relays,
                    &Letter { topic: slot.0, seq, sealed },
                    &self.signer,
                    step.now,
                );
            }
        }
    }
}
