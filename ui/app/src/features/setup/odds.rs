//! The choice of odds, for offline games and for rooms.

use bisaat_rules::{Odds, TimeControl};
use serde::{Deserialize, Serialize};

use crate::game::Name;

/// The clock that time odds bring, if there was none.
pub const TIME_ODDS_CLOCK: TimeControl = TimeControl::minutes(10, 0);

/// Who gives the odds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Giver {
    /// Whoever is likelier to be the stronger: the bot, White, or a room's host.
    First,
    /// The other.
    Second,
}

/// The control that chooses odds.
#[derive(Debug, Clone, PartialEq)]
pub struct OddsPicker {
    /// What is chosen.
    pub chosen: Option<Odds<Giver>>,
    /// The first giver, and the second.
    pub givers: [Name; 2],
}
