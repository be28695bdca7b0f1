//! The player's choices about rooms, which are kept between runs.

use bisaat_rooms::{Server, limits};
use bisaat_rules::TimeControl;
use serde::{Deserialize, Serialize};

use crate::{
    features::setup::{ClockChoice, PRESET_CLOCKS},
    storage::Document,
};

/// The player's choices about rooms.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// The name that others see, which may be empty.
    pub name: String,
    /// Their own server, in place of the default.
    pub server: Option<Server>,
    /// The clock that a new room starts with.
    pub clock: Option<TimeControl>,
    /// Or else its days for each move.
    pub days: Option<u8>,
    /// Whether that clock is set by hand.
    pub is_custom_clock: bool,
    /// Whether chat is hidden.
    pub is_muted: bool,
    /// Whether they have accepted the rules for typed chat with strangers.
    pub accepts_conduct: bool,
    /// The clock that Find game searches with.
    pub sought_clock: TimeControl,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            name: String::new(),
            server: None,
            clock: None,
            days: None,
            is_custom_clock: false,
            is_muted: false,
            accepts_conduct: false,
            sought_clock: TimeControl::minutes(5, 0),
        }
    }
}

impl Preferences {
    /// Which choice stands for a room's `clock`.
    pub fn choice_for(&self, clock: Option<TimeControl>) -> ClockChoice {
        match clock {
            None => ClockChoice::None,
            Some(it) if PRESET_CLOCKS.contains(&it) && !self.is_custom_clock => {
                ClockChoice::Preset(it)
            }
            Some(_) => ClockChoice::Custom,
        }
    }
}

/// One change to the [`Preferences`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Preference {
    /// The name.
    Name(String),
    /// The server.
    Server(Option<Server>),
    /// The clock, and whether it is set by hand.
    Clock(Option<TimeControl>, bool),
    /// Days for each move, in its place.
    Days(u8),
    /// Whether chat is hidden.
    Muted(bool),
    /// They accept the rules of conduct.
    AcceptsConduct,
    /// The clock to search with.
    SoughtClock(TimeControl),
}

impl Document for Preferences {
    const VERSION: u32 = 1;
    type Change = Preference;

    fn apply(&mut self, change: &Preference) {
        match change.clone() {
            Preference::Name(name) => {
                self.name = name.trim().chars().take(limits::NAME_CHARS).collect();
            }
            Preference::Server(server) => self.server = server,
            Preference::Clock(clock, is_custom) => {
                (self.clock, self.is_custom_clock, self.days) = (clock, is_custom, None);
            }
            Preference::Days(days) => (self.clock, self.days) = (None, Some(days)),
            Preference::SoughtClock(clock) => self.sought_clock = clock,
            Preference::AcceptsConduct => self.accepts_conduct = true,
            Preference::Muted(is_muted) => self.is_muted = is_muted,
        }
    }
}
