//! Takes in what the relays send. Nothing counts unless it opens with the room's secret, is newer
//! than what is known, and is signed by whom it must be.

use std::time::Duration;

use bisaat_rooms::limits;
use bisaat_rules::Timestamp;

use super::{Change, Heard, Keys, Room, room_key};
use crate::{
    crypto::{Author, Topic},
    event::Event,
    journal::pages_in,
    letters::{Contents, Head, Note, Postmark},
    pool::{Pool, RelayId},
};

/// A slower answer says too little about the host's clock.
const QUICK_ANSWER: Duration = Duration::from_secs(5);
/// A referee that ran this lately was not asleep, so a letter that arrives now was just written.
const AWAKE: Duration = Duration::from_secs(5);
/// Far more than an honest note has.
const MAX_COMMANDS: usize = 64;

/// An event, and how it came.
pub struct Delivery<'a> {
    pub event: &'a Event,
    pub relay: RelayId,
    pub topic: Topic,
    pub is_live: bool,
    pub now: Timestamp,
}

impl Room {
    pub fn receive(&mut self, relay: RelayId, event: &Event, pool: &mut Pool, now: Timestamp) {
        let Some(topic) = event.topic().filter(|topic| self.topics().any(|it| it.0 == *topic))
        else {
            return;
        };
        let is_live = pool.is_live(relay, topic, self.read_since);
        let delivery = Delivery { event, relay, topic, is_live, now };
        let seq = match self.keys {
            Some(keys) if topic == keys.head => self.receive_head(keys, &delivery, pool),
            Some(keys) if topic == keys.notes || topic == keys.host_note => {
                let note = keys.secret.open_letter(event);
                note.map(|note| self.receive_note(note.header, false, &delivery))
            }
            Some(keys) => {
                self.receive_page(keys, &delivery).or_else(|| self.receive_at_door(&delivery))
            }
            None => self.receive_at_door(&delivery),
        };
        if let Some(seq) = seq.filter(|_| event.pubkey == self.signer.author) {
            pool.found(relay, (topic, event.pubkey), seq, event.created_at);
        }
        self.is_stirred |= seq.is_some();
    }

    /// Each of these gives the letter's number, if it could be read.
    fn receive_head(&mut self, keys: Keys, delivery: &Delivery, pool: &mut Pool) -> Option<u64> {
        let (head, author) =
            (keys.secret.open_letter::<Head>(delivery.event)?, delivery.event.pubkey);
        let mark = head.header.mark.clone();
        if Some(room_key(author, head.header.salt?)) != self.saved.key {
            return None;
        }
        let known = self.ahead.as_ref().map_or(self.saved.head_seq, |it| it.header.mark.seq);
        let is_new = mark.seq > known;
        let is_first_live =
            delivery.is_live && mark.seq >= known && mark.seq > self.contact.live_head;
        if (is_new || is_first_live) && !delivery.event.is_genuine() {
            return None;
        }
        if author == self.signer.author {
            let pages = (0..pages_in(head.header.count)).map(|page| (keys.page(page), author));
            pages.for_each(|slot| pool.found(delivery.relay, slot, 1, 0));
            self.receive_own_head(head, is_new);
            return Some(mark.seq);
        }
        if is_new {
            (self.saved.host, self.ahead) = (Some(author), Some(head));
        }
        if is_first_live {
            self.contact.live_head = mark.seq;
        }
        self.hear(author, &mark, is_new, is_first_live, delivery);
        Some(mark.seq)
    }

    /// It is from another window, or from before a save that was lost.
    fn receive_own_head(&mut self, head: Contents<Head>, is_new: bool) {
        let (Head { count, digest, mark, .. }, journal) = (&head.header, &self.saved.journal);
        let is_same = *digest == journal.digest();
        if (is_same || *count < journal.len()) && *count > self.saved.delivered {
            self.saved.delivered = *count;
            self.store.note(Change::Minor);
        }
        if is_new && (is_same || *count < journal.len()) {
            self.saved.head_seq = mark.seq;
            if !is_same {
                self.outbox.rewrite_head();
            }
        } else if is_new {
            self.ahead = Some(head);
            self.outbox.reconsider();
        }
    }

    pub(super) fn receive_note(
        &mut self,
        mut note: Note,
        is_by_code: bool,
        delivery: &Delivery,
    ) -> u64 {
        let (author, mark) = (delivery.event.pubkey, note.mark.clone());
        let known = self.notes.get(&author);
        let known_seq = match author == self.signer.author {
            true => self.outbox.note_seq,
            false => known.map_or(0, |it| it.note.mark.seq),
        };
        let is_new = mark.seq > known_seq;
        let is_first_live = delivery.is_live
            && (is_new || known.is_some_and(|it| !it.was_live) && mark.seq == known_seq);
        let is_too_much = note.commands.len() > MAX_COMMANDS
            || known.is_none() && self.notes.len() >= limits::MEMBERS;
        if is_too_much || (is_new || is_first_live) && !delivery.event.is_genuine() {
            return 0;
        }
        if author == self.signer.author {
            self.receive_own_note(note, is_new);
            return mark.seq;
        }
        if is_new || is_first_live {
            self.date(&mut note, delivery);
            if self.is_host() {
                self.take_requests(author, &note, is_by_code, delivery.now);
            }
            self.notes.insert(author, Heard { note, is_by_code, was_live: delivery.is_live });
        }
        if mark.seq >= known_seq {
            self.hear(author, &mark, is_new, is_first_live, delivery);
        }
        mark.seq
    }

    /// Nothing was sent in the future. And under a live clock, a command that comes while the
    /// referee runs is timed as a server would time it, so that its lag is not the host's loss.
    fn date(&self, note: &mut Note, delivery: &Delivery) {
        let time = self.time(delivery.now);
        let is_live_game = self.referee.as_ref().is_some_and(|it| it.room().has_live_clock());
        let is_prompt = delivery.is_live && is_live_game && delivery.now < self.ran_at + AWAKE;
        note.mark.at = if delivery.is_live { time } else { note.mark.at.min(time) };
        note.host_away = note.host_away.min(Some(time));
        for sent in &mut note.commands {
            sent.at = if is_prompt { time } else { sent.at.min(time) };
        }
    }

    fn take_requests(&mut self, author: Author, note: &Note, is_by_code: bool, now: Timestamp) {
        if !is_by_code && self.saved.passes.contains(&author) {
            self.saved.passes.retain(|it| *it != author);
            self.store.note(Change::Minor);
        }
        note.wants.into_iter().for_each(|page| self.outbox.resend_pages(page));
        if Some(author) != self.guest() || is_by_code {
            return;
        }
        if note.has > self.saved.journal.len() {
            // Another window has written since.
            self.read_again(now);
        } else if note.has > self.saved.delivered {
            self.saved.delivered = note.has;
            self.store.note(Change::Minor);
        }
    }

    /// It is from this seat in another window or on another device, whose commands stand too.
    fn receive_own_note(&mut self, note: Note, is_new: bool) {
        if !is_new {
            return;
        }
        self.outbox.note_seq = note.mark.seq;
        // The answer will be to that one.
        match &mut self.contact.asked {
            Some((seq, _)) if note.mark.asks => *seq = note.mark.seq,
            Some(_) if !self.is_standing_in => self.outbox.ask(),
            _ => {}
        }
        let commands = &mut self.saved.commands;
        if commands.iter().any(|own| note.commands.iter().all(|it| it.command.id != own.command.id))
        {
            self.outbox.ask();
        }
        commands.extend(note.commands);
        commands.sort_by_key(|sent| sent.command.id);
        commands.dedup_by_key(|sent| sent.command.id);
    }

    fn receive_page(&mut self, keys: Keys, delivery: &Delivery) -> Option<u64> {
        let number = self.wanted_pages().find(|&it| keys.page(it) == delivery.topic)?;
        let page = keys.secret.open_letter::<u64>(delivery.event)?;
        let (seq, known) = (page.header, self.pages.get(&number).map(|it| it.header));
        if Some(seq) > known
            && Some(delivery.event.pubkey) == self.saved.host
            && delivery.event.is_genuine()
        {
            self.pages.insert(number, page);
        }
        Some(seq)
    }

    /// What a letter says of who is there, and what it calls for in return.
    fn hear(
        &mut self,
        author: Author,
        mark: &Postmark,
        is_new: bool,
        is_first_live: bool,
        delivery: &Delivery,
    ) {
        let (is_peer, is_attended) = (Some(author) == self.peer(), self.ports.is_attended());
        let is_guest = self.guest().is_none_or(|guest| guest == self.signer.author);
        if is_first_live {
            if is_peer {
                self.measure_clock(mark, delivery.now);
                self.contact.hear(delivery.relay, &mark.answers, self.is_host(), delivery.now);
            }
            // While the host is away, a newcomer must still learn that the guest is there.
            let stands_for_host = is_attended && !self.contact.was_heard_lately(delivery.now);
            if mark.asks && (self.is_host() || is_guest && (is_peer || stands_for_host)) {
                self.outbox.answer(mark.seq, is_peer);
            }
        } else if is_peer && delivery.is_live && self.contact.route != Some(delivery.relay) {
            // They have tried every relay, so this side's last letter may not have reached them.
            self.widen();
        } else if is_peer && is_new && is_attended && !self.contact.was_heard_lately(delivery.now) {
            self.outbox.ask();
        }
    }

    /// A relay can hold a letter back, so only a quick answer to this seat's own tells the time.
    fn measure_clock(&mut self, mark: &Postmark, now: Timestamp) {
        let asked =
            self.contact.asked.filter(|(seq, _)| mark.answers.contains(seq) && !self.is_host());
        let Some(doubt) =
            asked.map(|(_, at)| now.since(at) / 2).filter(|it| *it < QUICK_ANSWER / 2)
        else {
            return;
        };
        let offset = ((mark.at + doubt).0 as i64).saturating_sub(now.0 as i64);
        if Duration::from_millis(offset.abs_diff(self.offset_ms)) > doubt {
            (self.offset_ms, self.saved.offset_ms) = (offset, offset);
            self.contact.attended_since = self.contact.attended_since.min(Some(mark.at));
        }
    }
}
