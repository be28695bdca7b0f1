//! What changes among strangers: who may play for ratings, who may type, and who hears whom.

use super::{Account, Member, Referee};
use crate::{
    Action, ChatLine, MemberId, Message, Offer, Player, Rejection, Terms, limits, online::PlayerId,
};

impl Referee {
    /// The rules that rest on the members' records, which a client does not have.
    pub(super) fn vouch(&self, member: MemberId, action: &Action) -> Result<(), Rejection> {
        let require = |holds: bool, otherwise| if holds { Ok(()) } else { Err(otherwise) };
        let is_known = self.in_good_standing(member).is_some();
        match *action {
            Action::SetTerms { terms } if terms.needs_identity() => {
                require(is_known, Rejection::NeedsIdentity)
            }
            Action::AllowText { allow: true } => require(is_known, Rejection::NeedsIdentity),
            Action::Say { message: Message::Text { .. } } if self.room.among_strangers => {
                require(is_known, Rejection::NeedsIdentity)?;
                let allows = |member| self.record(member).allows_text;
                require(self.room.may_type(member, allows), Rejection::NoConsent)
            }
            Action::Block { member: other } => require(
                other != member && usize::from(other.0) < self.members.len(),
                Rejection::NotNow,
            ),
            Action::GiveSeat { member } => require(self.may_give_seat(member), Rejection::NotNow),
            // The other player is asked for a name only once they hear of the offer.
            Action::Offer { offer: Offer::Rematch }
                if self.room.offers.by(Offer::Rematch).is_none() =>
            {
                self.opponents()?;
                require(is_known || !self.room.terms.rated, Rejection::NeedsIdentity)
            }
            _ if action.asks_for_game() => self.may_start(self.room.terms),
            _ => Ok(()),
        }
    }

    /// The two players, unless a block keeps them apart.
    fn opponents(&self) -> Result<[MemberId; 2], Rejection> {
        let guest = self.room.guest.filter(|&guest| !self.are_apart(guest, MemberId::HOST));
        Ok([MemberId::HOST, guest.ok_or(Rejection::NotYours)?])
    }

    fn may_start(&self, terms: Terms) -> Result<(), Rejection> {
        let players = self.opponents()?;
        match players.map(|member| self.in_good_standing(member)) {
            [Some(host), Some(guest)] if host.id != guest.id => Ok(()),
            _ if terms.rated => Err(Rejection::NeedsIdentity),
            _ => Ok(()),
        }
    }

    pub(super) fn in_good_standing(&self, member: MemberId) -> Option<&Account> {
        self.record(member).account.as_ref().filter(|account| !account.is_banned)
    }

    pub(super) fn block(&mut self, member: MemberId, other: MemberId, command: u64) {
        if !self.record(member).blocked.contains(&other) {
            self.amend(member, |it| {
                it.blocked.push(other);
                it.blocked.sort_by_key(|other| other.0);
                it.done = command;
            });
        }
        let is_host = self.room.seat_of(member) == Some(Player::Host);
        if is_host && self.room.play.is_none() && self.room.guest == Some(other) {
            self.unseat();
        }
    }

    pub(super) fn unblock(&mut self, member: MemberId, player: PlayerId, command: u64) {
        let is_theirs = |it: &&Member| it.account.as_ref().is_some_and(|it| it.id == player);
        let theirs = self.members.iter().map(|it| &it.member).filter(is_theirs);
        for other in theirs.map(|it| it.id).collect::<Vec<_>>() {
            self.amend(member, |it| {
                it.blocked.retain(|&blocked| blocked != other);
                it.done = command;
            });
            if self.attendee(other).online {
                self.offer_seat(other);
            }
        }
    }

    /// Takes the server's word on whom `member` is kept apart from, which holds both ways.
    pub(super) fn avoid(&mut self, member: MemberId, avoided: &[MemberId]) {
        self.amend(member, |it| avoided.clone_into(&mut it.avoided));
        let is_outdated = |it: &&Member| it.avoided.contains(&member) && !avoided.contains(&it.id);
        let outdated = self.members.iter().map(|it| &it.member).filter(is_outdated);
        for other in outdated.map(|it| it.id).collect::<Vec<_>>() {
            self.amend(other, |it| it.avoided.retain(|&avoided| avoided != member));
        }
    }

    /// Counts a write for `member` against the spectators' shared rate, if that applies to them.
    pub(super) fn spectators_may_write(&mut self, member: MemberId) -> bool {
        let is_onlooker = self.room.among_strangers && self.room.seat_of(member).is_none();
        !is_onlooker || self.spectator_writes.take(limits::SPECTATOR_RATE, self.now)
    }

    /// Whether either has blocked the other.
    pub(super) fn are_apart(&self, one: MemberId, other: MemberId) -> bool {
        let blocks = |member: MemberId, whom| {
            let attendee = self.members.get(usize::from(member.0));
            let member = attendee.map(|it| &it.member);
            member.is_some_and(|it| it.blocked.contains(&whom) || it.avoided.contains(&whom))
        };
        blocks(one, other) || blocks(other, one)
    }

    /// Strangers see only a name that the server has checked.
    pub(super) fn shown_name<'a>(&self, member: &'a Member) -> &'a str {
        match &member.account {
            Some(account) if self.room.among_strangers || self.room.terms.rated => &account.name,
            None if self.room.among_strangers => "",
            _ => &member.name,
        }
    }

    /// The line as `reader` gets it. One that is not for them keeps only its number.
    pub(super) fn line_for(&self, reader: &Member, line: &ChatLine) -> ChatLine {
        let (room, is_typed) = (&self.room, matches!(line.message, Message::Text { .. }));
        let [reader_plays, speaker_plays] =
            [reader.id, line.from].map(|member| room.seat_of(member).is_some());
        let could_advise = reader_plays && !speaker_plays && room.terms.rated && room.is_playing();
        let is_kept_back = line.n <= reader.chat_after
            || is_typed && room.among_strangers && !reader.allows_text
            || room.terms.matched && reader_plays != speaker_plays
            || could_advise
            || matches!(line.message, Message::Challenge { .. }) && !reader_plays
            || self.are_apart(reader.id, line.from);
        if is_kept_back && line.from != reader.id { line.blanked() } else { line.clone() }
    }
}
