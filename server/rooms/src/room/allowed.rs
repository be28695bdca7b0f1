//! Who may do what, and when. The client asks before sending, and the referee before acting.

use bisaat_rules::Timestamp;

use super::{Offer, Room};
use crate::{Action, MemberId, Message, Player, Rejection, Terms, limits};

type Verdict = Result<(), Rejection>;

fn require(condition: bool, otherwise: Rejection) -> Verdict {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl Room {
    /// Whether `member`, having seen the log up to event `seen`, may do `action`.
    pub(crate) fn allows(
        &self,
        member: MemberId,
        action: &Action,
        seen: u32,
        now: Timestamp,
    ) -> Verdict {
        use Rejection::{BadTerms, IllegalMove, NotNow, NotYours, RoomWornOut, Stale, Unsupported};

        match action {
            Action::Say { message: Message::Challenge { .. } }
                if self.seat_of(member).is_none() || self.among_strangers =>
            {
                return Err(NotYours);
            }
            Action::Say { message } => return message.checked().map(drop),
            Action::Leave
            | Action::AllowText { .. }
            | Action::Block { .. }
            | Action::Unblock { .. } => return Ok(()),
            Action::AskSeat => {
                require(self.seat_of(member).is_none(), NotYours)?;
                return require(self.play.is_some() && self.seat_may_pass(), NotNow);
            }
            Action::Unknown => return Err(Unsupported),
            _ => require(self.closed_by.is_none(), NotNow)?,
        }
        let player = self.seat_of(member).ok_or(NotYours)?;
        let adds_more =
            matches!(action, Action::SetTerms { .. } | Action::Ready { .. } | Action::Offer { .. });
        require(!adds_more || self.head < limits::ROOM_EVENTS, RoomWornOut)?;
        let live = || {
            let play = self.live().ok_or(NotNow)?;
            require(seen >= play.started, Stale).map(|()| play)
        };

        match *action {
            Action::SetTerms { terms } => {
                require(player == Player::Host && !self.terms.matched, NotYours)?;
                require(terms.are_valid(), BadTerms)?;
                require(!self.is_playing(), NotNow)
            }
            Action::Ready { ready } => {
                require(player == Player::Guest, NotYours)?;
                require(self.play.is_none(), NotNow)?;
                require(!ready || seen >= self.terms_set, Stale)
            }
            Action::Start => {
                require(player == Player::Host, NotYours)?;
                require(self.play.is_none() && self.ready, NotNow)
            }
            Action::Move { mv } => {
                let play = live()?;
                require(seen >= play.changed.0, Stale)?;
                require(play.turn() == play.terms.side_of(player), NotYours)?;
                require(play.game.position().is_legal(mv), IllegalMove)
            }
            Action::Offer { offer } => {
                match offer {
                    Offer::Draw => live().map(drop)?,
                    Offer::Takeback => {
                        require(!self.terms.rated, NotNow)?;
                        require(live()?.takeback_plies(player).is_some(), NotNow)?;
                        require(self.offers.by(offer).is_none(), NotNow)?;
                    }
                    Offer::Rematch => {
                        require(self.play.is_some() && !self.is_playing(), NotNow)?;
                        // For the host's own terms, see `host_knows_terms`.
                        let began = self.play.as_ref().map_or(0, |play| play.started);
                        let needed = if player == Player::Host { began } else { self.terms_set };
                        require(seen >= needed, Stale)?;
                    }
                    Offer::Unknown => return Err(Unsupported),
                }
                match self.offers.by(offer) {
                    Some(offerer) => require(offerer != player, NotNow),
                    None => require(!self.offers.was_declined(offer, player), NotNow),
                }
            }
            Action::Accept { offer } => {
                let (offerer, made) = self.offers.find(offer).ok_or(NotNow)?;
                require(offerer != player, NotYours)?;
                require(seen >= made, Stale)
            }
            Action::Decline { offer } => {
                let (offerer, made) = self.offers.find(offer).ok_or(NotNow)?;
                require(offerer == player || seen >= made, Stale)
            }
            Action::ClaimDraw => require(live()?.game.claimable_draw().is_some(), NotNow),
            Action::ClaimWin => {
                require(live()?.claimable_at(!player).is_some_and(|at| at <= now), NotNow)
            }
            Action::Resign => live().map(drop),
            Action::Abort => require(live()?.aborts_at().is_some(), NotNow),
            Action::GiveSeat { member } => {
                require(player == Player::Host, NotYours)?;
                require(self.seat_may_pass() && (member.is_some() || self.play.is_none()), NotNow)
            }
            Action::Say { .. }
            | Action::Leave
            | Action::AllowText { .. }
            | Action::Block { .. }
            | Action::Unblock { .. }
            | Action::AskSeat
            | Action::Unknown => Ok(()),
        }
    }

    /// A rating is won or lost by whoever began the game.
    fn seat_may_pass(&self) -> bool {
        let is_at_stake = self.terms.matched || self.terms.rated && self.is_playing();
        self.guest.is_some() && self.closed_by.is_none() && !is_at_stake
    }

    /// Whether the host had the terms before them when they asked for a game. Theirs may still be
    /// on their way, and are then `proposed` in the same request.
    pub(crate) fn host_knows_terms(&self, seen: u32, proposed: Option<Terms>) -> bool {
        proposed.map_or(seen >= self.terms_set, |terms| terms == self.terms)
    }
}
