//! The host's changes to a room's terms. Each gives way where two choices cannot both hold.

use bisaat_rooms::{Player, Terms};
use bisaat_rules::{Handicap, TimeControl};

use super::{Preference, Rooms, TermsChange};
use crate::{
    features::setup::{ClockChoice, Giver, Setup, TIME_ODDS_CLOCK},
    prelude::*,
};

impl Rooms {
    /// The terms of a new room between friends.
    pub(super) fn usual_terms(&self) -> Terms {
        let chosen = self.preferences();
        let terms = Terms { clock: chosen.clock, days: chosen.days, ..Terms::default() };
        Some(terms).filter(|it| it.are_valid()).unwrap_or_default()
    }

    pub(super) fn changed(
        &mut self,
        terms: Terms,
        change: TermsChange,
        cx: &mut Scope<Self>,
    ) -> Terms {
        match change {
            TermsChange::Clock(ClockChoice::None) => self.with_clock(terms, None, false),
            TermsChange::Clock(ClockChoice::Preset(it)) => self.with_clock(terms, Some(it), false),
            TermsChange::Clock(ClockChoice::Custom) => {
                self.with_clock(terms, Some(cx.get::<Setup>().next_game().custom_clock), true)
            }
            TermsChange::CustomClock(control) => self.with_clock(terms, Some(control), true),
            TermsChange::Days(days) => {
                self.prefer(Preference::Days(days));
                Terms { clock: None, days: Some(days), public: false, ..terms }
            }
            TermsChange::Chess960(on) => {
                Terms { chess960: on.then(|| cx.draw_chess960()), ..terms }
            }
            TermsChange::Odds(odds) => {
                let odds = odds.map(|it| {
                    it.given_by(|it| if it == Giver::First { Player::Host } else { Player::Guest })
                });
                let needs_clock = odds.is_some_and(|it| it.handicap == Handicap::Time);
                Terms {
                    odds,
                    clock: terms.clock.or(needs_clock.then_some(TIME_ODDS_CLOCK)),
                    ..terms
                }
            }
            TermsChange::Rated(false) => Terms { rated: false, ..terms },
            TermsChange::Rated(true) => {
                let clock = terms.clock.or(Some(self.preferences().sought_clock));
                Terms { rated: true, clock, chess960: None, odds: None, ..terms }
            }
        }
    }

    /// The clock is remembered for the next room too.
    fn with_clock(&mut self, terms: Terms, clock: Option<TimeControl>, is_custom: bool) -> Terms {
        self.prefer(Preference::Clock(clock, is_custom));
        Terms { clock, days: None, ..terms }
    }
}

/// Drops whatever the rest rules out.
pub(super) fn tidy(terms: &mut Terms) {
    terms.days.take_if(|_| terms.clock.is_some() || terms.public);
    terms.odds.take_if(|odds| odds.handicap == Handicap::Time && terms.clock.is_none());
    terms.rated &= terms.can_be_rated();
}
