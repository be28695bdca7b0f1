//! The side of a guest or a spectator: it passes commands on, and while the host is away works out
//! what the host will make of them.

use bisaat_rooms::{Action, MemberId, Referee, Refusal, Rejection, wire::Rejected};
use bisaat_rules::Timestamp;

use super::{Change, Room, voices};
use crate::{
    letters::Sent,
    replay::{SILENCE, Voice, replay},
    step::Step,
};

/// With this many commands waiting for the host, only those that move a game on are taken.
const MAX_WAITING: usize = 24;

impl Room {
    /// Gives the referee that stands in for the host's, if one must.
    pub(super) fn follow_referee(&mut self, step: &mut Step) -> Result<Option<Referee>, Refusal> {
        let (time, arrival) = (self.time(step.now), self.own_arrival());
        let Some(referee) = &self.referee else { return Ok(None) };
        let (me, base) = (referee.member(&arrival.key), referee.room().head());
        if me.is_none() {
            referee.clone().admit_as(arrival, time)?;
        }
        let done =
            me.and_then(|me| self.saved.standings.get(usize::from(me.0))).map_or(0, |it| it.done);
        self.saved.commands.retain(|sent| sent.command.id > done);
        self.take_commands(done, base, time, step);
        self.introduce(me, step);

        let is_present = self.contact.is_present(step);
        if is_present && self.contact.is_answered() {
            self.is_standing_in = false;
            if self.saved.host_away.take().is_some() {
                self.store.note(Change::Minor);
            }
        }
        if !self.is_standing_in && (is_present || self.awaits_host(step)) {
            let mut standings = self.saved.standings.clone();
            standings.iter_mut().for_each(|it| it.online &= is_present);
            standings.iter_mut().take(1).for_each(|host| host.online = is_present);
            self.referee.iter_mut().for_each(|it| it.follow(&standings, Timestamp(u64::MAX)));
            return Ok(None);
        }
        self.stand_in(is_present, step)
    }

    fn take_commands(&mut self, done: u64, base: u32, time: Timestamp, step: &mut Step) {
        let last = self.saved.commands.last().map_or(done, |sent| sent.command.id);
        let refused = self.ports.refused.map_or(0, |it| it.command);
        for mut command in self.ports.commands_after(last.max(refused)) {
            let is_urgent = matches!(
                command.action,
                Action::Move { .. } | Action::Resign | Action::ClaimWin | Action::Leave
            );
            if self.saved.commands.len() >= MAX_WAITING && !is_urgent {
                self.ports.refused =
                    Some(Rejected { command: command.id, why: Rejection::TooFast });
                continue;
            }
            self.seal_challenge(&mut command, self.saved.host, step);
            self.saved.has_left |= command.action == Action::Leave;
            self.saved.commands.push(Sent { at: time, base, command });
            self.store.note(Change::Decision);
            self.outbox.owe_note();
        }
    }

    fn stand_in(&mut self, is_present: bool, step: &mut Step) -> Result<Option<Referee>, Refusal> {
        let (time, Some(mut referee)) = (self.time(step.now), self.referee.clone()) else {
            return Ok(None);
        };
        let (confirmed, is_attended) = (referee.cursor(), self.ports.is_attended());
        let is_guest = self.guest() == Some(self.signer.author);
        if is_guest
            && is_attended
            && !is_present
            && !referee.room().terms().is_slow()
            && self.saved.host_away.is_none()
        {
            self.saved.host_away = Some(time);
            self.store.note(Change::Minor);
            self.outbox.ask();
        }
        let mut standings = self.saved.standings.clone();
        standings.iter_mut().for_each(|it| it.online = false);
        referee.follow(&standings, self.saved.head_at + SILENCE);
        // Only the guest's word starts the wait for the host.
        referee.expect(MemberId::HOST, Timestamp(u64::MAX));

        let mut note = self.own_note(time);
        note.mark.at = if is_attended || referee.member(&self.signer.author.key()).is_none() {
            time
        } else {
            self.outbox.wrote_at
        };
        let mut voices = voices(&self.notes, self.saved.host);
        voices.push(Voice { author: self.signer.author, note: &note, needs_seat: false });
        voices.sort_by_key(|voice| voice.author);
        if let Err(flag) = replay(&mut referee, &voices, time, self.saved.cleared)
            && self.clear_until(flag, step)
        {
            return self.stand_in(is_present, step);
        }
        let cursor = referee.cursor();
        self.is_standing_in = (cursor.event, cursor.chat) != (confirmed.event, confirmed.chat);
        let next = if is_attended { referee.deadline() } else { referee.flag_falls() };
        next.into_iter().for_each(|next| _ = step.is_due(self.local(next)));
        self.check_expiry(referee.expires(), step)?;
        Ok(Some(referee))
    }
}
