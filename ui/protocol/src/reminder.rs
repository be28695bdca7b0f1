//! Reminders that a phone shows while the app is not running.

use bisaat_puzzles::Date;
use serde::{Deserialize, Serialize};

/// What opens the app when one is tapped.
pub const REMINDER_LINK: &str = "bisaat://today";

/// One to show by the local clock of wherever the phone then is.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notification {
    /// Its day, which is at most six days off.
    pub date: Date,
    /// Its hour, which no other on that day has.
    pub hour: u8,
    /// Its heading.
    pub title: String,
    /// What it says.
    pub text: String,
}

/// How to learn whether the system lets them show.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PermissionRequest {
    /// Without troubling the player.
    Check,
    /// By asking the player, if the system still will.
    Ask,
}
