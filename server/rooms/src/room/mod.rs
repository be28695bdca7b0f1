//! A room as its log leaves it. The referee and every client replay the log through this one type,
//! which is why they agree.

mod allowed;
mod clocks;
mod ending;
mod offers;
mod play;

use std::time::Duration;

use bisaat_rules::{Game, PlayError, Timestamp};

pub use self::{
    clocks::Clocks,
    ending::{Ending, Reason, Score},
    offers::{Offer, Offers},
};
pub(crate) use self::{
    clocks::{LagQuota, millis},
    play::Play,
};
use crate::{
    MemberId, Player, Terms,
    wire::{Entry, Event},
};

/// What a room's events add up to.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Room {
    pub(crate) head: u32,
    pub(crate) at: Timestamp,
    /// For the next game.
    pub(crate) terms: Terms,
    /// The event that set them.
    terms_set: u32,
    pub(crate) guest: Option<MemberId>,
    pub(crate) ready: bool,
    pub(crate) offers: Offers,
    pub(crate) score: Score,
    pub(crate) closed_by: Option<Player>,
    /// Whether it has ever been public. Whoever came then may still be in it.
    pub(crate) among_strangers: bool,
    /// The current game, or the last.
    pub(crate) play: Option<Play>,
}

impl Room {
    /// The number of the last event.
    pub fn head(&self) -> u32 {
        self.head
    }

    /// The current game, or the last.
    pub fn game(&self) -> Option<&Game> {
        self.play.as_ref().map(|play| &play.game)
    }

    /// The terms of the game under way, or else of the next.
    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// Whether a game is under way.
    pub fn is_playing(&self) -> bool {
        self.live().is_some()
    }

    /// Whether a player has left for good.
    pub fn is_closed(&self) -> bool {
        self.closed_by.is_some()
    }

    /// Whether a game with a live clock is under way.
    pub fn has_live_clock(&self) -> bool {
        self.is_playing() && !self.terms.is_slow()
    }

    /// Whether it is for games that take days, and so must wait for its players.
    pub fn is_lasting(&self) -> bool {
        self.terms.days.is_some() || self.play.as_ref().is_some_and(|play| play.terms.is_slow())
    }

    pub(crate) fn live(&self) -> Option<&Play> {
        self.play.as_ref().filter(|play| play.ending.is_none())
    }

    pub(crate) fn seat_of(&self, member: MemberId) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.member_in(player) == Some(member))
    }

    pub(crate) fn member_in(&self, player: Player) -> Option<MemberId> {
        if player == Player::Host { Some(MemberId::HOST) } else { self.guest }
    }

    /// Whether `member` may send typed text, given who `allows` it.
    pub(crate) fn may_type(&self, member: MemberId, allows: impl Fn(MemberId) -> bool) -> bool {
        let opponent = self.seat_of(member).and_then(|player| self.member_in(!player));
        !self.among_strangers || allows(member) && opponent.is_none_or(allows)
    }

    /// Applies the next entry. One that fails changes nothing.
    pub(crate) fn apply(&mut self, entry: &Entry) -> Result<(), PlayError> {
        let Entry { n, at, .. } = *entry;
        match entry.event {
            Event::Terms { terms } => self.propose(terms, n),
            Event::Seated { guest } => (self.guest, self.ready) = (guest, false),
            Event::Ready { ready } => self.ready = ready,
            Event::Started { terms, ref start } => {
                let number = self.play.as_ref().map_or(1, |last| last.number + 1);
                self.play = Some(Play::new(number, terms, (**start).clone(), n, at));
                self.propose(terms, n);
            }
            Event::Offered { offer, player } => self.offers.make(offer, player, n),
            Event::Declined { offer, player } => self.offers.decline(offer, player),
            Event::Closed { player } => {
                self.closed_by = Some(player);
                self.offers = Offers::default();
            }
            _ => self.apply_to_game(entry)?,
        }
        if let Some(play) = &mut self.play {
            play.clocks = entry.clocks.or(play.clocks);
            if play.ending.is_none() {
                play.guest = self.guest;
            }
        }
        (self.head, self.at) = (n, at);
        Ok(())
    }

    fn apply_to_game(&mut self, entry: &Entry) -> Result<(), PlayError> {
        let Entry { n, at, .. } = *entry;
        let Some(play) = &mut self.play else { return Ok(()) };
        match entry.event {
            Event::Moved { mv, lag_ms } => {
                let mover = play.terms.player_of(play.turn());
                play.play(mv, Duration::from_millis(lag_ms.into()))?;
                play.history_ms.extend(entry.clocks.map(|clocks| clocks.left_ms));
                play.changed = (n, at);
                self.offers.after_move(mover);
            }
            Event::TakenBack { plies } => {
                play.game.take_back_to(plies);
                play.history_ms.truncate(plies.saturating_add(1));
                play.changed = (n, at);
                self.offers = Offers::default();
            }
            Event::Ended { ending, score } => {
                ending.end(&mut play.game);
                (play.ending, play.ended) = (Some(ending), Some((n, at)));
                play.away_since = Default::default();
                let next = play.terms.swapped();
                self.score = score;
                self.propose(next, n);
            }
            Event::Dropped { player } => play.away_since[player] = Some(at),
            Event::Returned { player } => play.end_absence(player, at),
            Event::Resumed { down_since } => {
                play.resumed = at;
                Player::BOTH.into_iter().for_each(|player| play.end_absence(player, down_since));
            }
            _ => {}
        }
        Ok(())
    }

    fn propose(&mut self, terms: Terms, n: u32) {
        (self.terms, self.terms_set, self.ready) = (terms, n, false);
        self.among_strangers |= terms.public;
        self.offers = Offers::default();
    }
}
