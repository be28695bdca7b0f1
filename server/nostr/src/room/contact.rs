//! Whether the other player is there, and by which relay. Only a letter that arrives as it is
//! written shows that, so whoever is waiting in the room asks for one after each spell of silence.

use std::time::Duration;

use bisaat_rooms::MemberId;
use bisaat_rules::Timestamp;

use super::Room;
use crate::{pool::RelayId, replay::SILENCE, step::Step};

/// How long the two may be silent before the guest asks. The host waits a second longer.
const BEAT: Duration = Duration::from_secs(10);
/// How often a spectator says that they are still there.
const SPECTATOR_BEAT: Duration = Duration::from_secs(14);
/// How long an answer may take before every relay is tried.
pub const ANSWER_WITHIN: Duration = Duration::from_millis(1500);
/// How long, before the other counts as away.
const GIVE_UP: Duration = Duration::from_secs(6);

#[derive(Default)]
pub struct Contact {
    /// The relay that brought the other's last letter first.
    pub route: Option<RelayId>,
    heard_at: Option<Timestamp>,
    /// The last head that arrived as it was written.
    pub live_head: u64,
    /// The latest letter that wants an answer, and when it went.
    pub asked: Option<(u64, Timestamp)>,
    /// When the first of those that are unanswered went.
    waiting_since: Option<Timestamp>,
    /// Since when this seat's player has been waiting in the room, by the room's clock.
    pub attended_since: Option<Timestamp>,
    /// The name that the host was last sent.
    introduced_as: Option<String>,
}

impl Contact {
    /// Only the guest answers the host, so an answer to a later letter, from another window, will do.
    pub fn hear(&mut self, relay: RelayId, answers: &[u64], is_host: bool, now: Timestamp) {
        (self.route, self.heard_at) = (Some(relay), Some(now));
        self.asked.take_if(|(seq, _)| answers.iter().any(|it| it == seq || is_host && it > seq));
        self.waiting_since = self.asked.and(Some(now));
    }

    pub fn ask(&mut self, seq: u64, now: Timestamp) {
        self.asked = Some((seq, now));
        self.waiting_since.get_or_insert(now);
    }

    pub fn is_answered(&self) -> bool {
        self.asked.is_none()
    }

    pub fn was_heard_lately(&self, now: Timestamp) -> bool {
        self.heard_at.is_some_and(|at| now < at + SILENCE)
    }

    pub fn is_present(&self, step: &mut Step) -> bool {
        self.heard_at.is_some_and(|at| !step.is_due(at + SILENCE)) && !self.has_given_up(step)
    }

    pub fn has_given_up(&self, step: &mut Step) -> bool {
        self.waiting_since.is_some_and(|since| step.is_due(since + GIVE_UP))
    }
}

impl Room {
    /// Writes to the host if it does not know this member, their name or their commands.
    pub(super) fn introduce(&mut self, me: Option<MemberId>, step: &mut Step) {
        let name = self.hello.name.clone();
        match self.contact.introduced_as.replace(name) {
            None if me.is_none() || !self.saved.commands.is_empty() => self.outbox.owe_note(),
            Some(old) if old != self.hello.name => self.outbox.ask(),
            _ => {}
        }
        self.note_attendance(step);
    }

    /// Whether a host who has not been heard from could still be about to answer.
    pub(super) fn awaits_host(&self, step: &mut Step) -> bool {
        let is_first = self.contact.waiting_since.is_none() && self.outbox.is_asking();
        // A live game is not claimed from a host who has only been slow.
        let is_live = self.referee.as_ref().is_some_and(|it| it.room().has_live_clock());
        let wait = if is_live { GIVE_UP } else { ANSWER_WITHIN };
        is_first || self.contact.waiting_since.is_some_and(|since| !step.is_due(since + wait))
    }

    pub(super) fn keep_in_touch(&mut self, step: &mut Step) {
        self.note_attendance(step);
        let Some(referee) = self.referee.as_ref().filter(|it| !it.room().is_closed()) else {
            return;
        };
        if self.contact.attended_since.is_none() || self.peer().is_none() {
            return;
        }
        let is_player = self.is_host() || self.guest() == Some(self.signer.author);
        let beat = match is_player {
            true => BEAT + Duration::from_secs(self.is_host().into()),
            false => SPECTATOR_BEAT,
        };
        let wrote_at = self.local(self.outbox.wrote_at);
        let is_due = if self.contact.is_present(step) {
            let heard_at = self.contact.heard_at.unwrap_or_default();
            self.contact.is_answered() && step.is_due(heard_at.min(wrote_at) + beat)
        } else {
            // The one who returns must be able to see that this one stayed.
            is_player && referee.room().has_live_clock() && step.is_due(wrote_at + beat)
        };
        if is_due {
            self.outbox.ask();
        }
    }

    fn note_attendance(&mut self, step: &Step) {
        if !self.ports.is_attended() {
            self.contact.attended_since = None;
        } else if self.contact.attended_since.is_none() {
            self.contact.attended_since = Some(self.time(step.now));
            if self.peer().is_some() && !self.contact.was_heard_lately(step.now) {
                self.contact.waiting_since = None;
                self.outbox.ask();
            }
        }
    }
}
