//! How a player's clock reads.

use std::time::Duration;

use bisaat_rules::Instant;

/// Under this a clock is red, and ticks.
pub const LOW_TIME: Duration = Duration::from_secs(20);
/// Under this it shows tenths.
const TENTHS_TIME: Duration = Duration::from_secs(10);

/// One player's clock. It stays equal while it runs, and counts down by itself on screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ClockView {
    /// It stands still, with this much left.
    Stopped(Duration),
    /// It runs out at this moment.
    Running(Instant),
}

impl ClockView {
    pub(crate) fn new(left: Duration, is_running: bool, now: Instant) -> Self {
        if is_running { Self::Running(now + left) } else { Self::Stopped(left) }
    }

    /// Starts or stops it, with the time that it has.
    pub(crate) fn run(&mut self, is_running: bool, now: Instant) {
        *self = Self::new(self.left(now), is_running, now);
    }

    /// When it runs out, if it is running.
    pub(crate) fn end(self) -> Option<Instant> {
        if let Self::Running(end) = self { Some(end) } else { None }
    }

    /// The time on it at `now`.
    pub fn left(self, now: Instant) -> Duration {
        match self {
            Self::Stopped(left) => left,
            Self::Running(end) => end.since(now),
        }
    }
}

/// What a clock with `left` on it reads, and how long until that changes if it is running.
pub fn clock_face(left: Duration) -> (String, Duration) {
    let (millis, seconds) = (left.as_millis() as u64, left.as_secs());
    let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
    let (text, step) = if left < TENTHS_TIME {
        (format!("0:{seconds:02}.{}", millis / 100 % 10), 100)
    } else if hours > 0 {
        (format!("{hours}:{minutes:02}:{seconds:02}"), 1000)
    } else {
        (format!("{minutes}:{seconds:02}"), 1000)
    };
    (text, Duration::from_millis(millis % step + 1))
}
