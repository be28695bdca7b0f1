//! The clocks as the referee publishes them, and the lag that it forgives.

use std::time::Duration;

use bisaat_rules::{BySide, Side, TimeControl, Timestamp};
use serde::{Deserialize, Serialize};

use crate::Terms;

/// Both clocks at one moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clocks {
    /// Each side's milliseconds at `since`.
    pub left_ms: BySide<u64>,
    /// Whose time runs from then on.
    pub running: Option<Side>,
    /// The moment.
    pub since: Timestamp,
}

impl Clocks {
    /// As a game on `terms` begins, if it has any.
    pub(crate) fn full(terms: Terms, now: Timestamp) -> Option<Self> {
        let live = |side| terms.clock.map(|clock| clock.base_for(side, terms.odds_by_side()));
        let full = |side| live(side).or(terms.time_a_move()).map(millis);
        let left_ms = BySide { white: full(Side::White)?, black: full(Side::Black)? };
        Some(Self { left_ms, running: None, since: now })
    }

    /// The time that `side` has at `now`.
    pub fn left(&self, side: Side, now: Timestamp) -> Duration {
        let used = if self.running == Some(side) { now.since(self.since) } else { Duration::ZERO };
        Duration::from_millis(self.left_ms[side]).saturating_sub(used)
    }

    pub(crate) fn stopped(self, now: Timestamp) -> Self {
        let left_ms = BySide::from_fn(|side| millis(self.left(side, now)));
        Self { left_ms, running: None, since: now }
    }
}

/// How much lag a player may still be refunded. It grows with each move, so a slow network costs
/// nothing and a client that lies about its thinking gains little.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct LagQuota {
    gain: Duration,
    pub left: Duration,
}

impl LagQuota {
    pub fn new(control: TimeControl) -> Self {
        let seconds = u64::from(control.base_seconds) + 40 * u64::from(control.increment_seconds);
        let gain = Duration::from_millis((150 + 4 * seconds).min(1000));
        Self { gain, left: 3 * gain }
    }

    pub fn spend(&mut self, refund: Duration) {
        self.left = (self.left.saturating_sub(refund) + self.gain).min(7 * self.gain);
    }

    /// How long past zero a flag waits for a move that may be on its way.
    pub fn grace(self) -> Duration {
        self.left.min(Duration::from_secs(2))
    }
}

pub(crate) fn millis(duration: Duration) -> u64 {
    u64::try_from(duration.as_millis()).unwrap_or(u64::MAX)
}
