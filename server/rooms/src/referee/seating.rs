//! Gives out the guest's seat. A friend who first opened the link in a chat app's own browser must
//! get it back when they come again from another.

use super::Referee;
use crate::{MemberId, Offer, Player, limits, wire::Event};

impl Referee {
    /// Whether a newcomer would get the guest's seat.
    pub fn has_free_seat(&self) -> bool {
        let is_ghost = |guest: MemberId| {
            let gone_at = self.members[usize::from(guest.0)].gone_at;
            let hold = if self.room.ready { limits::READY_SEAT_HOLD } else { limits::SEAT_HOLD };
            self.now >= if self.room.terms.public { gone_at } else { gone_at + hold }
        };
        let in_lobby = self.room.play.is_none() && self.room.closed_by.is_none();
        in_lobby && self.room.guest.is_none_or(is_ghost)
    }

    pub(super) fn offer_seat(&mut self, member: MemberId) {
        let may_sit = !self.record(member).watches && !self.are_apart(member, MemberId::HOST);
        if may_sit && self.room.seat_of(member).is_none() && self.has_free_seat() {
            self.emit(Event::Seated { guest: Some(member) });
        }
    }

    /// Passes an abandoned seat in the lobby to whoever has waited longest.
    pub(super) fn pass_seat_on(&mut self) {
        if self.room.guest.is_some() && self.has_free_seat() {
            self.offer_seat_to_all_but(self.room.guest);
        }
    }

    /// Empties the guest's seat in the lobby, for the next who is waiting.
    pub(super) fn unseat(&mut self) {
        let leaver = self.room.guest;
        self.emit(Event::Seated { guest: None });
        self.offer_seat_to_all_but(leaver);
    }

    /// Whether the guest is offline, and `member` is there and has asked for their seat.
    pub(super) fn may_give_seat(&self, member: Option<MemberId>) -> bool {
        let online = |id: MemberId| self.members.get(usize::from(id.0)).filter(|it| it.online);
        let is_willing = |id| {
            online(id).is_some_and(|it| it.member.wants_seat) && !self.are_apart(id, MemberId::HOST)
        };
        self.room.guest.and_then(online).is_none() && member.is_none_or(is_willing)
    }

    pub(super) fn give_seat(&mut self, member: Option<MemberId>) {
        if member.is_none() {
            return self.unseat();
        }
        // The newcomer is not bound by what the last guest offered.
        for offer in [Offer::Draw, Offer::Takeback, Offer::Rematch] {
            if self.room.offers.by(offer) == Some(Player::Guest) {
                self.emit(Event::Declined { offer, player: Player::Guest });
            }
        }
        self.emit(Event::Seated { guest: member });
        self.clear_seat_requests();
        if self.room.live().is_some_and(|play| play.away_since.guest.is_some()) {
            self.emit(Event::Returned { player: Player::Guest });
        }
    }

    /// A request holds only for the game and the terms that were in sight when it was made.
    pub(super) fn clear_seat_requests(&mut self) {
        let asking = self.members.iter().map(|it| &it.member).filter(|it| it.wants_seat);
        for member in asking.map(|it| it.id).collect::<Vec<_>>() {
            self.amend(member, |it| it.wants_seat = false);
        }
    }

    fn offer_seat_to_all_but(&mut self, leaver: Option<MemberId>) {
        let online = self.members.iter().filter(|it| it.online).map(|it| it.member.id);
        let waiting: Vec<_> = online.filter(|&id| Some(id) != leaver).collect();
        waiting.into_iter().for_each(|member| self.offer_seat(member));
    }
}
