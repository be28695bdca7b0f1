//! When a client stops pinging, so that a room in which nothing is urgent costs no traffic.

use bisaat_rules::Timestamp;

use super::{Client, Stage};
use crate::wire::Rest;

/// How much the player is looking at a room.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Attention {
    /// It is on screen.
    #[default]
    Watching,
    /// It is not, but they expect to be called back to it.
    AtHand,
    /// It is one of their other rooms.
    Elsewhere,
}

impl Client {
    /// Tells it how much the player is looking. Coming back to a room checks its connection.
    pub fn attend(&mut self, attention: Attention, now: Timestamp) {
        if std::mem::replace(&mut self.attention, attention) != attention {
            if attention == Attention::Watching {
                self.rouse(now);
            }
            self.drive(now);
        }
    }

    /// What to tell the referee, if no ping is needed now.
    pub(super) fn rest(&self) -> Option<Rest> {
        let is_elsewhere = self.attention == Attention::Elsewhere;
        if self.stage != Stage::Staying || !self.replica.pending.is_empty() {
            return None;
        }
        // With no server, a spectator who fell silent would be taken for gone.
        let is_onlooker = |you| self.replica.room.seat_of(you).is_none() && !is_elsewhere;
        let is_quiet = match self.welcome.as_ref().zip(self.room()) {
            Some((welcome, _)) if self.is_serverless() && is_onlooker(welcome.you) => false,
            Some((welcome, room)) if room.is_playing() => welcome.rests && room.terms.is_slow(),
            Some((welcome, room)) => welcome.rests && is_elsewhere && !room.terms.public,
            None => is_elsewhere,
        };
        is_quiet.then_some(if is_elsewhere { Rest::Away } else { Rest::Here })
    }
}
