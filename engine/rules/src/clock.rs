//! A chess clock as arithmetic on instants, so that it cannot drift with the display's ticks.

use std::{fmt, time::Duration};

use serde::{Deserialize, Serialize};

use crate::{BySide, Instant, Odds, Side, time::millis};

/// The time that each player starts with, and gains after each move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    /// Seconds at the start.
    pub base_seconds: u32,
    /// Seconds added after each move.
    pub increment_seconds: u32,
}

impl TimeControl {
    /// The control that players write as `minutes+increment`.
    pub const fn minutes(minutes: u32, increment_seconds: u32) -> Self {
        Self { base_seconds: minutes.saturating_mul(60), increment_seconds }
    }

    /// The time at the start.
    pub fn base(self) -> Duration {
        Duration::from_secs(self.base_seconds.into())
    }

    /// The time added after each move.
    pub fn increment(self) -> Duration {
        Duration::from_secs(self.increment_seconds.into())
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.base_seconds / 60, self.base_seconds % 60) {
            (minutes, 0) => write!(f, "{minutes}")?,
            (0, 15) => f.write_str("¼")?,
            (0, 30) => f.write_str("½")?,
            (minutes, seconds) => write!(f, "{minutes}:{seconds:02}")?,
        }
        write!(f, "+{}", self.increment_seconds)
    }
}

/// Both players' clocks. At most one runs.
///
/// It serialises as stopped at its last [`start`](Self::start), [`stop`](Self::stop) or
/// [`press`](Self::press), so a reopened game is never charged for the time away.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    control: TimeControl,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    odds: Option<Odds>,
    left_ms: BySide<u64>,
    /// What both sides had after each ply, for takebacks.
    history_ms: Vec<[u64; 2]>,
    #[serde(skip)]
    running: Option<(Side, Instant)>,
}

impl Clock {
    /// A full clock, stopped.
    pub fn new(control: TimeControl) -> Self {
        Self::at_odds(control, None)
    }

    /// The same, with less for a side that gives time.
    pub fn at_odds(control: TimeControl, odds: Option<Odds>) -> Self {
        let left_ms = BySide::from_fn(|side| millis(control.base_for(side, odds)));
        Self { control, odds, left_ms, history_ms: Vec::new(), running: None }
    }

    /// The time control.
    pub fn control(&self) -> TimeControl {
        self.control
    }

    /// Whose time is running.
    pub fn running(&self) -> Option<Side> {
        self.running.map(|(side, _)| side)
    }

    /// The time that `side` has at `now`.
    pub fn left(&self, side: Side, now: Instant) -> Duration {
        let banked = Duration::from_millis(self.left_ms[side]);
        match self.running {
            Some((running, since)) if running == side => banked.saturating_sub(now.since(since)),
            _ => banked,
        }
    }

    /// The side whose time is running and has run out.
    pub fn flagged(&self, now: Instant) -> Option<Side> {
        self.running().filter(|&side| self.left(side, now).is_zero())
    }

    /// Runs the time of `side`, and stops the other's.
    pub fn start(&mut self, side: Side, now: Instant) {
        self.stop(now);
        self.running = Some((side, now));
    }

    /// Stops whichever time is running.
    pub fn stop(&mut self, now: Instant) {
        if let Some(side) = self.running() {
            self.left_ms[side] = millis(self.left(side, now));
            self.running = None;
        }
    }

    /// `mover` has moved, and the other side's time starts. Only a timed move earns the increment,
    /// and not one that came after the flag fell.
    pub fn press(&mut self, mover: Side, now: Instant) {
        let timed = self.running() == Some(mover) && self.flagged(now).is_none();
        self.start(!mover, now);
        if timed {
            self.left_ms[mover] =
                self.left_ms[mover].saturating_add(millis(self.control.increment()));
        }
        self.history_ms.push([self.left_ms.white, self.left_ms.black]);
    }

    /// What both sides had after each press.
    pub fn history(&self) -> impl ExactSizeIterator<Item = BySide<Duration>> {
        let both = |left: &[u64; 2]| left.map(Duration::from_millis);
        self.history_ms.iter().map(both).map(|[white, black]| BySide { white, black })
    }

    /// Stops, and gives both sides the time that they had after the first `plies` presses.
    pub fn take_back_to(&mut self, plies: usize) {
        self.running = None;
        self.history_ms.truncate(plies);
        let full = Side::BOTH.map(|side| millis(self.control.base_for(side, self.odds)));
        let [white, black] = self.history_ms.last().copied().unwrap_or(full);
        self.left_ms = BySide { white, black };
    }
}
