//! For a referee whose members reach it late: they say when they were there, and a copy of it on
//! another device is told who is present and what has been dealt with.

use bisaat_rules::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Key, Referee};
use crate::{
    ChatLine, MemberId, Player,
    defaults::is_default,
    wire::{Entry, Rejected},
};

/// What a referee knows of a member that its records do not hold.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    /// Whether they are online.
    #[serde(skip_serializing_if = "is_default")]
    pub online: bool,
    /// The highest of their command ids that has been dealt with.
    #[serde(skip_serializing_if = "is_default")]
    pub done: u64,
    /// Their last command that was not carried out.
    #[serde(skip_serializing_if = "is_default")]
    pub rejected: Option<Rejected>,
}

impl Referee {
    /// Each member's standing, in order of arrival.
    pub fn standings(&self) -> Vec<Standing> {
        let members = self.members.iter();
        members
            .map(|it| Standing { online: it.online, done: it.done, rejected: it.rejected })
            .collect()
    }

    /// Takes over the standings of the room's own referee. Everyone is gone at `until`.
    pub fn follow(&mut self, standings: &[Standing], until: Timestamp) {
        for (index, attendee) in self.members.iter_mut().enumerate() {
            let standing = standings.get(index).copied().unwrap_or_default();
            (attendee.online, attendee.rejected) = (standing.online, standing.rejected);
            (attendee.done, attendee.gone_at) = (attendee.done.max(standing.done), until);
        }
        self.people_changed();
    }

    /// `member` counts as there until then, and no longer unless they are heard from.
    pub fn expect(&mut self, member: MemberId, until: Timestamp) {
        if let Some(attendee) = self.members.get_mut(usize::from(member.0)) {
            (attendee.expected_until, attendee.gone_at) = (until, until);
        }
    }

    /// What [`expect`](Self::expect) was last told of `member`.
    pub fn expected_until(&self, member: MemberId) -> Timestamp {
        self.members.get(usize::from(member.0)).map_or(Timestamp(0), |it| it.expected_until)
    }

    /// The latest time that it has been told. Nothing can happen earlier.
    pub fn now(&self) -> Timestamp {
        self.now
    }

    /// When the clock that is running runs out.
    pub fn flag_falls(&self) -> Option<Timestamp> {
        self.room.live()?.flag_falls()
    }

    /// The key of whoever has that seat.
    pub fn key_in(&self, seat: Player) -> Option<&Key> {
        Some(&self.record(self.room.member_in(seat)?).key)
    }

    /// Every event.
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// The chat lines that it keeps, oldest first.
    pub fn chat(&self) -> impl Iterator<Item = &ChatLine> {
        self.chat.iter()
    }
}
