//! What a room may use while it runs.

use std::time::Duration;

use bisaat_rules::Timestamp;

use crate::{
    Order,
    crypto::{Nonces, Topic},
    pool::Pool,
};

pub struct Step<'a> {
    pub pool: &'a mut Pool,
    pub nonces: &'a mut Nonces,
    pub orders: &'a mut Vec<Order>,
    /// This device's time, kept from going back.
    pub now: Timestamp,
    /// When the room must run again.
    pub due: Option<Timestamp>,
}

/// How hard to look, since the relay that answers first may be one that has forgotten.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Care {
    /// Enough to go on with a game.
    Glance,
    /// Enough to say that there is no such room.
    Search,
    /// Enough to end a game that has taken days. It waits for relays that are down, too.
    Thorough,
}

impl Step<'_> {
    /// Whether `at` has come. If not, the room runs again then.
    pub fn is_due(&mut self, at: Timestamp) -> bool {
        if at > self.now {
            self.due = Some(self.due.map_or(at, |due| due.min(at)));
        }
        at <= self.now
    }

    /// Whether enough relays have said what they had under `topic` at `since` or later.
    pub fn has_read(&mut self, topic: Topic, since: Timestamp, care: Care) -> bool {
        let coverage = self.pool.coverage(topic, since);
        let (awaited, wait) = match care {
            Care::Glance => (coverage.reading, 1),
            Care::Search => (coverage.reading, 8),
            Care::Thorough => (coverage.reading + coverage.down, 15),
        };
        let Some(first) = coverage.first_answer else { return false };
        awaited == 0 || self.is_due(first + Duration::from_secs(wait))
    }
}
