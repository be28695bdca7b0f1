//! Who is online. Presence is only a matter of being heard from, so it is the same by socket and
//! by relay. Where nodes share a room, the one that hears a member stores a lease for the others.

use bisaat_rules::Timestamp;

use super::{Account, Lease, Member, Referee};
use crate::{
    Bucket, MemberId, Player, limits,
    wire::{Event, Rejected},
};

/// The node of a lease that no node holds.
const NO_NODE: u64 = 0;

/// A member, with what the referee knows of them but does not store.
#[derive(Debug, Clone)]
pub(super) struct Attendee {
    pub member: Member,
    pub online: bool,
    /// When they count, or counted, as gone.
    pub gone_at: Timestamp,
    /// Being heard never makes them gone sooner than this.
    pub expected_until: Timestamp,
    pub done: u64,
    pub rejected: Option<Rejected>,
    pub chat: Bucket,
    pub commands: Bucket,
    /// Who they will be once their game is over.
    pub next_account: Option<Account>,
}

impl Attendee {
    pub fn awaited(member: Member, now: Timestamp) -> Self {
        Self {
            member,
            online: false,
            gone_at: now + limits::RECONNECT_BONUS,
            expected_until: Timestamp(0),
            done: 0,
            rejected: None,
            chat: Bucket::default(),
            commands: Bucket::default(),
            next_account: None,
        }
    }
}

impl Referee {
    /// A socket of `member` has closed. Unless they are heard from, they will soon be offline.
    pub fn hang_up(&mut self, member: MemberId, now: Timestamp) {
        let node = self.node;
        if let Some(attendee) = self.members.get_mut(usize::from(member.0))
            && node.is_none_or(|node| attendee.member.lease.is_some_and(|it| it.node == node))
        {
            attendee.gone_at = attendee.gone_at.min(now + limits::HANG_UP);
        }
    }

    /// Whether anyone is online through this referee, and not through another node's.
    pub fn hears_anyone(&self) -> bool {
        let is_here = |it: &Attendee| it.member.lease.map(|lease| lease.node) == self.node;
        self.members.iter().any(|it| it.online && is_here(it))
    }

    pub(super) fn attendee(&mut self, member: MemberId) -> &mut Attendee {
        &mut self.members[usize::from(member.0)]
    }

    pub(super) fn hear(&mut self, member: MemberId) {
        let gone_at = self.expected_until(member).max(self.now + limits::SILENCE);
        let until = self.now + limits::LEASE;
        let needs_replacing = |lease: Lease, node| {
            if lease.node == node {
                lease.until < gone_at
            } else {
                lease.until + limits::LEASE_SETTLES <= until
            }
        };
        if let Some(node) = self.node
            && self.record(member).lease.is_none_or(|lease| needs_replacing(lease, node))
            && self.spectators_may_write(member)
        {
            self.amend(member, |it| it.lease = Some(Lease { node, until }));
        }
        // While the lease is another node's, that node says when they are gone.
        let elsewhere = self.record(member).lease.filter(|lease| Some(lease.node) != self.node);
        self.attendee(member).gone_at = elsewhere.map_or(gone_at, |it| it.until.max(gone_at));
        if !std::mem::replace(&mut self.attendee(member).online, true) {
            self.people_changed();
            // Only an arrival takes the seat, so a guest who has just left is not put back in it.
            self.offer_seat(member);
        }
        if let Some(player) = self.room.seat_of(member)
            && self.room.live().is_some_and(|play| play.away_since[player].is_some())
        {
            self.emit(Event::Returned { player });
        }
    }

    pub(super) fn notice_absences(&mut self) {
        let now = self.now;
        let mut changed = false;
        for attendee in self.members.iter_mut().filter(|it| it.gone_at <= now) {
            changed |= std::mem::take(&mut attendee.online);
            if let Some(lease) = &mut attendee.member.lease
                && Some(lease.node) == self.node
                && lease.until > now
            {
                lease.until = attendee.gone_at;
                self.unsaved.members.push(attendee.member.clone());
            }
        }
        if changed {
            self.people_changed();
        }
        for player in Player::BOTH {
            if self.drops_at(player).is_some_and(|at| at <= now) {
                self.emit(Event::Dropped { player });
            }
        }
    }

    /// When `player` will count as having dropped out of the game. Only a live clock minds that.
    pub(super) fn drops_at(&self, player: Player) -> Option<Timestamp> {
        self.room
            .live()
            .filter(|play| play.away_since[player].is_none() && !play.terms.is_slow())?;
        Some(self.members[usize::from(self.room.member_in(player)?.0)].gone_at)
    }

    /// When another node would count `member` as gone.
    pub(super) fn lease_ends(&self, member: MemberId) -> Timestamp {
        let attendee = &self.members[usize::from(member.0)];
        attendee.member.lease.map_or(attendee.gone_at, |lease| lease.until)
    }

    /// Gives everyone time to come back after downtime.
    pub(super) fn await_everyone(&mut self) {
        let until = self.now + limits::RECONNECT_BONUS;
        self.members.iter_mut().for_each(|attendee| attendee.gone_at = until);
        for player in Player::BOTH {
            if let (Some(_), Some(member)) = (self.node, self.room.member_in(player)) {
                self.amend(member, |it| it.lease = Some(Lease { node: NO_NODE, until }));
            }
        }
        self.read_leases();
    }

    pub(super) fn read_leases(&mut self) {
        for attendee in &mut self.members {
            let (Some(node), Some(lease)) = (self.node, attendee.member.lease) else { continue };
            let is_own = lease.node == node;
            attendee.gone_at = if is_own { attendee.gone_at.min(lease.until) } else { lease.until };
            attendee.online = attendee.gone_at > self.now;
        }
        self.people_changed();
    }
}
