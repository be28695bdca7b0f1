//! The host's side: it runs the room's referee.

use std::time::Duration;

use bisaat_rooms::{
    Arrival, Code, Downtime, MemberId, Referee, Refusal, Terms, Token, limits, wire::Event,
};
use bisaat_rules::Timestamp;

use super::{Change, Keys, Room, voices};
use crate::{
    crypto::derive,
    replay::{SILENCE, replay},
    step::{Care, Step},
};

/// In a live game the store learns this often that the referee runs, for after a kill.
const CHECKPOINT: Duration = Duration::from_secs(8);

impl Room {
    pub(super) fn own_code(&self) -> Code {
        let attempt = |n| {
            Code::for_serverless(u64::from_le_bytes(derive(&self.seat.0, &format!("code {n}"))))
        };
        (0_u32..).find_map(attempt).expect("one attempt in five gives a code")
    }

    pub(super) fn salt(&self) -> Token {
        Token(derive(&self.seat.0, "salt"))
    }

    pub(super) fn create(&mut self, terms: Terms, now: Timestamp) -> Result<(), Refusal> {
        let mut referee = Referee::create_for(self.own_arrival(), terms, now)?;
        self.saved.journal.add(referee.take_records());
        self.referee = Some(referee);
        self.store.note(Change::Decision);
        self.outbox.owe_head();
        Ok(())
    }

    pub(super) fn own_arrival(&self) -> Arrival {
        let (name, friend) = (self.hello.name.clone(), self.hello.friend);
        Arrival { key: self.signer.author.key(), name, friend, ..Arrival::default() }
    }

    /// A move that never left this device has not started the guest's days. Gives whether it is
    /// known if one did not.
    pub(super) fn settle_delivery(&mut self, keys: Keys, step: &mut Step) -> bool {
        let (time, saved) = (self.time(step.now), &mut self.saved);
        let Some(referee) = self.referee.as_mut().filter(|it| it.room().terms().days.is_some())
        else {
            return true;
        };
        let unsent = saved.journal.records(saved.delivered.min(saved.journal.len())).events;
        let starts_clock =
            |event: &Event| matches!(event, Event::Moved { .. } | Event::Started { .. });
        let by_host =
            unsent.iter().filter(|it| it.by.is_some_and(|by| by.member == MemberId::HOST));
        let has_turn = by_host.clone().any(|it| starts_clock(&it.event));
        let from = unsent.last().map_or(time, |last| last.at);
        if !has_turn || time < from + limits::LONG_DOWNTIME || referee.flag_falls().is_none() {
            return true;
        }
        let is_sure = step.has_read(keys.head, self.read_since, Care::Thorough);
        if is_sure {
            referee.resume(Downtime { from, to: time }, time);
            saved.cleared = saved.cleared.min(from);
        }
        is_sure
    }

    pub(super) fn run_referee(&mut self, step: &mut Step) -> Result<(), Refusal> {
        let Some(mut referee) = self.referee.take() else { return Ok(()) };
        let time = self.time(step.now);
        let (mut blocked, mut is_own) = (self.hear_notes(&mut referee, time), false);
        self.referee = Some(referee);
        if let Some(flag) = blocked
            && self.clear_until(flag, step)
        {
            return self.run_referee(step);
        }
        let Some(mut referee) = self.referee.take() else { return Ok(()) };
        blocked = blocked.or(Some(referee.expires()).filter(|&expires| expires <= time));
        if blocked.is_none() {
            is_own = self.hear_own_commands(&mut referee, time, step);
            self.ran_at = step.now;
        }

        let (records, standings) = (referee.take_records(), referee.standings());
        drop(referee.take_finished());
        let is_slow_game = referee.room().is_playing() && referee.room().terms().is_slow();
        let shows_presence = self.ports.is_attended() && !is_slow_game;
        let mut pairs = standings.iter().zip(&self.saved.standings).skip(1);
        let has_news = pairs
            .any(|(new, old)| new.done != old.done || shows_presence && new.online != old.online);
        if has_news || !records.is_empty() {
            if is_own && !records.is_empty() {
                self.outbox.owe_head();
            }
            self.outbox.rewrite_head();
            self.saved.journal.add(records);
            (self.saved.standings, self.saved.alive) = (standings, time);
            self.store.note(Change::Decision);
        } else if referee.room().has_live_clock()
            && blocked.is_none()
            && self.saved.alive + CHECKPOINT <= time
        {
            self.saved.alive = time;
            self.store.note(Change::Minor);
        }

        let next = if self.ports.is_attended() { referee.deadline() } else { referee.flag_falls() };
        next.into_iter().for_each(|next| _ = step.is_due(self.local(next)));
        let expires = referee.expires();
        self.referee = Some(referee);
        self.check_expiry(expires, step)
    }

    /// Gives the time of a flag that has to wait for the relays to be read.
    fn hear_notes(&mut self, referee: &mut Referee, time: Timestamp) -> Option<Timestamp> {
        let blocked =
            replay(referee, &voices(&self.notes, self.saved.host), time, self.saved.cleared).err();
        for (author, heard) in self.notes.iter().filter(|(_, heard)| heard.is_by_code) {
            let is_admitted = referee.member(&author.key()).is_some() && !heard.note.has_left;
            if is_admitted && !self.saved.by_code.contains(author) {
                self.saved.by_code.push(*author);
                self.saved.passes.push(*author);
                self.store.note(Change::Decision);
            }
        }
        // Whoever found the seat taken is not given it later, when they have gone.
        self.notes
            .retain(|author, heard| !heard.is_by_code || referee.member(&author.key()).is_some());
        blocked
    }

    /// Gives whether there were any.
    fn hear_own_commands(
        &mut self,
        referee: &mut Referee,
        time: Timestamp,
        step: &mut Step,
    ) -> bool {
        let done = referee.standings()[0].done;
        let mut commands = self.ports.commands_after(done);
        if commands.is_empty() && !self.ports.is_attended() && !self.ports.take_greeting() {
            return false;
        }
        let guest = referee.key_in(bisaat_rooms::Player::Guest).and_then(crate::crypto::Author::of);
        commands.iter_mut().for_each(|command| self.seal_challenge(command, guest, step));
        referee.expect(MemberId::HOST, time + SILENCE);
        // It can only fail for a newcomer.
        let _ = referee.admit_as(self.own_arrival(), time);
        referee.receive(MemberId::HOST, &commands, time);
        !commands.is_empty()
    }
}
