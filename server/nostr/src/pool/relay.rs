//! One relay's socket: opening it, giving it up, and trying again.

use std::time::Duration;

use bisaat_rooms::{Channel, Output};
use bisaat_rules::Timestamp;

use super::{Wanted, reading::Reading, writing::Writing};

/// How long a relay has to open, to answer a subscription, or to take a letter.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// After a sleep or a change of network the socket is probably dead, so it gets less time.
const PATIENCE_AFTER_WAKING: Duration = Duration::from_secs(3);
const FIRST_RETRY: Duration = Duration::from_millis(500);
const SLOWEST_RETRY: Duration = Duration::from_secs(120);
const SLOWEST_URGENT_RETRY: Duration = Duration::from_secs(8);
/// After this many failures a relay is tried only when something else happens, if another works.
const MAX_FAILURES: u32 = 8;
/// A connection that lasted this long was no failure.
const STEADY: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
enum Socket {
    Unused,
    Down { since: Timestamp },
    Opening { channel: Channel, by: Timestamp },
    Open { channel: Channel, since: Timestamp },
}

pub struct Relay {
    pub url: String,
    socket: Socket,
    pub failures: u32,
    is_doubted: bool,
    pub reading: Reading,
    pub writing: Writing,
}

impl Relay {
    pub fn new(url: String) -> Self {
        let (failures, is_doubted, reading, writing) = Default::default();
        Self { url, socket: Socket::Unused, failures, is_doubted, reading, writing }
    }

    pub fn channel(&self) -> Option<Channel> {
        match self.socket {
            Socket::Opening { channel, .. } | Socket::Open { channel, .. } => Some(channel),
            Socket::Unused | Socket::Down { .. } => None,
        }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.socket, Socket::Open { .. })
    }

    /// Whether an answer can be hoped for soon.
    pub fn is_trying(&self) -> bool {
        !matches!(self.socket, Socket::Down { .. })
    }

    pub fn opened(&mut self, now: Timestamp) {
        if let Socket::Opening { channel, .. } = self.socket {
            self.socket = Socket::Open { channel, since: now };
        }
    }

    pub fn fail(&mut self, now: Timestamp, outputs: &mut Vec<Output>) {
        let was_steady = matches!(self.socket, Socket::Open { since, .. } if since + STEADY <= now);
        self.close(outputs);
        self.failures = if was_steady { 0 } else { self.failures + 1 };
        if !was_steady {
            self.socket = Socket::Down { since: now };
        }
    }

    pub fn close(&mut self, outputs: &mut Vec<Output>) {
        outputs.extend(self.channel().map(|channel| Output::Close { channel }));
        (self.socket, self.is_doubted, self.reading) = (Socket::Unused, false, Reading::default());
        self.writing.disconnect();
    }

    pub fn wake(&mut self, now: Timestamp, outputs: &mut Vec<Output>) {
        self.failures = 0;
        if self.is_open() && self.overdue_at().is_none_or(|by| by > now) {
            self.is_doubted = true;
        } else {
            self.close(outputs);
        }
    }

    /// Gives whether it failed.
    pub fn drive(
        &mut self,
        wanted: &Wanted,
        is_urgent: bool,
        new_channel: impl FnOnce() -> Channel,
        now: Timestamp,
        outputs: &mut Vec<Output>,
    ) -> bool {
        let has_failed = self.overdue_at().is_some_and(|by| by <= now);
        if has_failed {
            self.fail(now, outputs);
        }
        match self.socket {
            Socket::Down { since } if now < self.retry_at(since, is_urgent) => {}
            Socket::Unused | Socket::Down { .. } => {
                let channel = new_channel();
                self.socket = Socket::Opening { channel, by: now + PATIENCE };
                outputs.push(Output::Open { channel, url: self.url.clone() });
            }
            Socket::Opening { .. } => {}
            Socket::Open { channel, .. } => {
                let wait = if std::mem::take(&mut self.is_doubted) {
                    PATIENCE_AFTER_WAKING
                } else {
                    PATIENCE
                };
                let (texts, asked) = self.reading.follow(wanted, now, now + wait);
                // The answer says what it holds, and it may have forgotten.
                asked.into_iter().for_each(|topic| self.writing.forget(topic));
                outputs.extend(texts.into_iter().map(|text| Output::Send { channel, text }));
            }
        }
        has_failed
    }

    pub fn deadline(&self, is_urgent: bool, is_cut_off: bool, now: Timestamp) -> Option<Timestamp> {
        match self.socket {
            Socket::Down { since } => (self.failures < MAX_FAILURES || is_cut_off)
                .then(|| self.retry_at(since, is_urgent && is_cut_off)),
            _ => self.overdue_at().into_iter().chain(self.writing.resumes_at(now)).min(),
        }
        .map(|at| at.max(now))
    }

    fn overdue_at(&self) -> Option<Timestamp> {
        match self.socket {
            Socket::Opening { by, .. } => Some(by),
            _ => self.reading.overdue_at().into_iter().chain(self.writing.overdue_at()).min(),
        }
    }

    fn retry_at(&self, since: Timestamp, is_urgent: bool) -> Timestamp {
        let slowest = if is_urgent { SLOWEST_URGENT_RETRY } else { SLOWEST_RETRY };
        since + (FIRST_RETRY * (1 << self.failures.min(MAX_FAILURES))).min(slowest)
    }
}
