//! Admits people to a room, as new members or as returning ones.

use bisaat_rules::Timestamp;

use super::{Account, Attendee, Key, Member, Referee};
use crate::{FriendId, MemberId, Refusal, chat::tidy_name, limits, online::PlayerId};

/// Someone who asks to enter a room.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Arrival {
    /// Stands for their token.
    pub key: Key,
    /// The name that they give, which may be empty.
    pub name: String,
    /// Who they are, if the host knows.
    pub account: Option<Account>,
    /// Those whom they have blocked, and those who have blocked them.
    pub avoids: Vec<PlayerId>,
    /// How their friends' apps know them.
    pub friend: Option<FriendId>,
    /// Whether they want no seat.
    pub watches: bool,
}

impl Arrival {
    pub(super) fn unknown(key: Key, name: &str) -> Self {
        Self { key, name: name.to_owned(), ..Self::default() }
    }
}

impl Referee {
    /// The member who has `key`, if one does.
    pub fn member(&self, key: &Key) -> Option<MemberId> {
        self.members.iter().find(|known| known.member.key == *key).map(|known| known.member.id)
    }

    /// Lets in someone with no identity, as [`admit_as`](Self::admit_as) does.
    pub fn admit(&mut self, key: Key, name: &str, now: Timestamp) -> Result<MemberId, Refusal> {
        self.admit_as(Arrival::unknown(key, name), now)
    }

    /// Lets someone in, or back in. The first to come is the guest, and the rest watch.
    pub fn admit_as(&mut self, arrival: Arrival, now: Timestamp) -> Result<MemberId, Refusal> {
        self.tick(now);
        self.hand_over_seat(&arrival);
        let is_avoided = |other: &Member| {
            other.account.as_ref().is_some_and(|it| arrival.avoids.contains(&it.id))
        };
        let others = self.members.iter().map(|it| &it.member);
        let avoided: Vec<_> = others.filter(|it| is_avoided(it)).map(|it| it.id).collect();
        let is_banned = arrival.account.as_ref().is_some_and(|account| account.is_banned);
        let is_unwelcome =
            avoided.contains(&MemberId::HOST) || is_banned && self.room.among_strangers;
        let id = match self.member(&arrival.key) {
            Some(id) => id,
            None if self.room.closed_by.is_some() => return Err(Refusal::Expired),
            None if is_unwelcome => return Err(Refusal::NotAllowed),
            None if self.members.len() >= limits::MEMBERS => return Err(Refusal::Full),
            None => MemberId(self.members.len() as u16),
        };
        let watching = |other: &&Attendee| {
            other.online && other.member.id != id && self.room.seat_of(other.member.id).is_none()
        };
        if self.room.seat_of(id).is_none()
            && self.members.iter().filter(watching).count() >= limits::SPECTATORS
        {
            return Err(Refusal::Full);
        }

        if usize::from(id.0) == self.members.len() {
            if !self.spectators_may_write(id) {
                return Err(Refusal::TooFast);
            }
            self.enrol(&arrival);
        }
        if arrival.account.is_some() {
            self.avoid(id, &avoided);
        }
        let (name, now) = (tidy_name(&arrival.name), self.now);
        let renames = name != self.record(id).name
            && !self.room.among_strangers
            && self.attendee(id).commands.take(limits::COMMAND_RATE, now);
        self.amend(id, |member| {
            if renames {
                member.name = name;
            }
            member.friend = member.friend.or(arrival.friend);
        });
        arrival.account.into_iter().for_each(|account| self.identify(id, account));
        self.hear(id);
        Ok(id)
    }

    /// Adds a member who is not online yet.
    pub(super) fn enrol(&mut self, arrival: &Arrival) {
        let member = Member {
            id: MemberId(self.members.len() as u16),
            key: arrival.key.clone(),
            name: tidy_name(&arrival.name),
            account: arrival.account.clone(),
            friend: arrival.friend,
            watches: arrival.watches,
            chat_after: if self.room.among_strangers { self.chat_head() } else { 0 },
            ..Member::default()
        };
        self.unsaved.members.push(member.clone());
        self.members.push(Attendee::awaited(member, self.now));
        self.people_changed();
    }

    pub(super) fn record(&self, member: MemberId) -> &Member {
        &self.members[usize::from(member.0)].member
    }

    /// Changes a member's record, and stores it if it then differs.
    pub(super) fn amend(&mut self, member: MemberId, change: impl FnOnce(&mut Member)) {
        let mut record = self.record(member).clone();
        change(&mut record);
        if record != *self.record(member) {
            self.unsaved.members.push(record.clone());
            self.attendee(member).member = record;
            self.people_changed();
        }
    }
}
