//! The choices before a game, remembered for the next one.

use bisaat_protocol::Bot;
use bisaat_rules::{BySide, Handicap, Odds, Side, TimeControl};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Giver, TIME_ODDS_CLOCK};
use crate::{
    features::play::Mode,
    storage::{Document, Fault, read_as},
};

/// The clocks that take one tap.
pub const PRESET_CLOCKS: [TimeControl; 5] = [
    TimeControl::minutes(1, 0),
    TimeControl::minutes(3, 2),
    TimeControl::minutes(5, 0),
    TimeControl::minutes(10, 0),
    TimeControl::minutes(15, 10),
];

/// The longest name, in characters: about what fits beside a clock on a small phone.
pub const MAX_NAME_CHARS: usize = 24;

/// The starting times that a custom clock steps through, in seconds.
pub const CUSTOM_BASES: [u32; 21] = [
    15, 30, 60, 120, 180, 240, 300, 360, 420, 480, 600, 720, 900, 1200, 1500, 1800, 2700, 3600,
    5400, 7200, 10800,
];

/// The increments that a custom clock steps through, in seconds.
pub const CUSTOM_INCREMENTS: [u32; 15] = [0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 45, 60];

/// Which clock a game gets.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClockChoice {
    /// No clock.
    None,
    /// One of [`PRESET_CLOCKS`].
    Preset(TimeControl),
    /// [`NextGame::custom_clock`].
    Custom,
}

/// The control that chooses a clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ClockPicker {
    /// What is chosen, unless it is days for each move.
    pub chosen: Option<ClockChoice>,
    /// The clock that is set by hand.
    pub custom: TimeControl,
}

/// How the next game will be set up.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct NextGame {
    /// The opponent.
    pub bot: Bot,
    /// The Custom opponent's rating, which is kept while another is chosen.
    pub custom_rating: u16,
    /// The player's side against a bot, or `None` for a random one.
    pub side: Option<Side>,
    /// The two players' names, which may be empty.
    pub names: BySide<String>,
    /// The player's own time control.
    pub custom_clock: TimeControl,
    /// Whether the coach sits beside the player against a bot.
    pub is_coached: bool,
    bot_chess960: bool,
    two_player_chess960: bool,
    bot_clock: ClockChoice,
    two_player_clock: ClockChoice,
    bot_odds: Option<Odds<Giver>>,
    two_player_odds: Option<Odds<Giver>>,
}

impl Default for NextGame {
    fn default() -> Self {
        Self {
            bot: Bot::Bilal,
            custom_rating: 1500,
            side: Some(Side::White),
            names: BySide::default(),
            custom_clock: TimeControl::minutes(20, 5),
            is_coached: false,
            bot_chess960: false,
            two_player_chess960: false,
            bot_clock: ClockChoice::None,
            two_player_clock: ClockChoice::None,
            bot_odds: None,
            two_player_odds: None,
        }
    }
}

impl NextGame {
    /// The clock chosen for `mode`.
    pub fn clock(&self, mode: Mode) -> ClockChoice {
        match mode {
            Mode::Computer => self.bot_clock,
            Mode::TwoPlayers => self.two_player_clock,
        }
    }

    /// Whether games of `mode` start from a random Chess960 position.
    pub fn chess960(&self, mode: Mode) -> bool {
        match mode {
            Mode::Computer => self.bot_chess960,
            Mode::TwoPlayers => self.two_player_chess960,
        }
    }

    /// The odds chosen for `mode`.
    pub fn odds(&self, mode: Mode) -> Option<Odds<Giver>> {
        match mode {
            Mode::Computer => self.bot_odds,
            Mode::TwoPlayers => self.two_player_odds,
        }
    }

    fn clock_and_odds(&mut self, mode: Mode) -> (&mut ClockChoice, &mut Option<Odds<Giver>>) {
        match mode {
            Mode::Computer => (&mut self.bot_clock, &mut self.bot_odds),
            Mode::TwoPlayers => (&mut self.two_player_clock, &mut self.two_player_odds),
        }
    }

    pub(crate) fn time_control(&self, mode: Mode) -> Option<TimeControl> {
        match self.clock(mode) {
            ClockChoice::None => None,
            ClockChoice::Preset(control) => Some(control),
            ClockChoice::Custom => Some(self.custom_clock),
        }
    }
}

/// One change to the [`NextGame`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Choice {
    /// The opponent.
    Bot(Bot),
    /// The player's side, or `None` for a random one.
    Side(Option<Side>),
    /// A player's name.
    Name(Side, String),
    /// The clock for one mode.
    Clock(Mode, ClockChoice),
    /// The custom time control.
    CustomClock(TimeControl),
    /// Chess960 or not, for one mode.
    Chess960(Mode, bool),
    /// With the coach or without.
    Coached(bool),
    /// The odds for one mode.
    Odds(Mode, Option<Odds<Giver>>),
}

impl Document for NextGame {
    const VERSION: u32 = 2;
    type Change = Choice;

    fn apply(&mut self, choice: &Choice) {
        match *choice {
            Choice::Bot(custom @ Bot::Custom(_)) => {
                self.custom_rating = custom.rating();
                self.bot = Bot::Custom(self.custom_rating);
            }
            Choice::Bot(bot) => self.bot = bot,
            Choice::Side(side) => self.side = side,
            Choice::Name(side, ref name) => {
                self.names[side] =
                    name.chars().filter(|c| !c.is_control()).take(MAX_NAME_CHARS).collect();
            }
            // Time odds need a clock, and the later choice wins.
            Choice::Clock(mode, chosen) => {
                let (clock, odds) = self.clock_and_odds(mode);
                *clock = chosen;
                odds.take_if(|it| it.handicap == Handicap::Time && chosen == ClockChoice::None);
            }
            Choice::Odds(mode, chosen) => {
                let (clock, odds) = self.clock_and_odds(mode);
                *odds = chosen;
                if *clock == ClockChoice::None
                    && chosen.is_some_and(|it| it.handicap == Handicap::Time)
                {
                    *clock = ClockChoice::Preset(TIME_ODDS_CLOCK);
                }
            }
            Choice::Coached(on) => self.is_coached = on,
            Choice::CustomClock(control) => self.custom_clock = control,
            Choice::Chess960(Mode::Computer, on) => self.bot_chess960 = on,
            Choice::Chess960(Mode::TwoPlayers, on) => self.two_player_chess960 = on,
        }
    }

    /// Format 1 had one Chess960 switch for both modes.
    fn read(version: u32, data: Value) -> Result<Self, Fault> {
        if version != 1 {
            return read_as(Self::VERSION, version, data);
        }
        let on = data["chess960"] == true;
        Ok(Self { bot_chess960: on, two_player_chess960: on, ..serde_json::from_value(data)? })
    }
}
