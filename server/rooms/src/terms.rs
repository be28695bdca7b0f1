//! Who is in a room, and what they agree to play.

use std::{
    ops::{Index, IndexMut, Not},
    time::Duration,
};

use bisaat_rules::{Handicap, Odds, Position, Side, TimeControl};
use serde::{Deserialize, Serialize};

use crate::{defaults::is_default, limits, online::Speed};

/// Someone in a room, numbered in order of arrival.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MemberId(pub u16);

impl MemberId {
    /// Whoever made the room.
    pub const HOST: Self = Self(0);
}

/// A device's own random number, by which its friends' apps know it from one room to the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct FriendId(pub u64);

/// One of the two seats. Colours change from game to game, and seats do not.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    /// Made the room, and sets the terms.
    Host,
    /// Came by the invite.
    Guest,
}

impl Player {
    /// The host, then the guest.
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];
}

impl Not for Player {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

/// A value for each seat, indexed by [`Player`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByPlayer<T> {
    /// The host's value.
    pub host: T,
    /// The guest's value.
    pub guest: T,
}

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        match player {
            Player::Host => &self.host,
            Player::Guest => &self.guest,
        }
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        match player {
            Player::Host => &mut self.host,
            Player::Guest => &mut self.guest,
        }
    }
}

/// What the host proposes. Build it with `..Terms::default()`, since it will gain fields.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    /// The host's colour.
    pub host_side: Side,
    /// The live clock, if there is one.
    pub clock: Option<TimeControl>,
    /// In its place, the days that each move may take.
    #[serde(skip_serializing_if = "is_default")]
    pub days: Option<u8>,
    /// What one player gives up. Never in a rated game.
    #[serde(skip_serializing_if = "is_default")]
    pub odds: Option<Odds<Player>>,
    /// Whether the clocks stop while the game waits for a dropped player. Never in a rated game.
    pub stop_clocks: bool,
    /// The number of the Chess960 position to start from, or none for ordinary chess.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chess960: Option<u32>,
    /// Whether it changes ratings. That takes a clock, the usual start and two known players, and
    /// rules out takebacks.
    #[serde(skip_serializing_if = "is_default")]
    pub rated: bool,
    /// Whether the room is in the server's public list.
    #[serde(skip_serializing_if = "is_default")]
    pub public: bool,
    /// Whether the queue made the room. Only the server sets it, and the terms then stay.
    #[serde(skip_serializing_if = "is_default")]
    pub matched: bool,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            host_side: Side::White,
            clock: None,
            days: None,
            odds: None,
            stop_clocks: true,
            chess960: None,
            rated: false,
            public: false,
            matched: false,
        }
    }
}

impl Terms {
    /// The colour of `player`.
    pub fn side_of(self, player: Player) -> Side {
        if player == Player::Host { self.host_side } else { !self.host_side }
    }

    /// Who has `side`.
    pub(crate) fn player_of(self, side: Side) -> Player {
        if side == self.host_side { Player::Host } else { Player::Guest }
    }

    /// The same terms with the colours swapped.
    pub fn swapped(self) -> Self {
        Self { host_side: !self.host_side, ..self }
    }

    /// Where the pieces begin, unless there is no such Chess960 position.
    pub fn start(self) -> Option<Position> {
        let full = self.chess960.map_or_else(|| Some(Position::default()), Position::chess960)?;
        Some(self.odds_by_side().map(|odds| odds.applied_to(&full)).unwrap_or(full))
    }

    /// The odds, with their giver's colour.
    pub fn odds_by_side(self) -> Option<Odds> {
        self.odds.map(|odds| odds.given_by(|giver| self.side_of(giver)))
    }

    /// Whether there is no live clock, so that the players may come and go.
    pub fn is_slow(self) -> bool {
        self.clock.is_none()
    }

    /// How long each move may take, in a game over days.
    pub fn time_a_move(self) -> Option<Duration> {
        self.days.map(|days| Duration::from_hours(24 * u64::from(days)))
    }

    /// The speed, if there is a clock.
    pub fn speed(self) -> Option<Speed> {
        self.clock.map(Speed::of)
    }

    /// Whether a game on these terms could be rated.
    pub fn can_be_rated(self) -> bool {
        self.clock.is_some() && self.chess960.is_none() && self.odds.is_none()
    }

    /// Whether only a host with an identity may propose them. Such a game is also aborted if
    /// either side makes no first move.
    pub fn needs_identity(self) -> bool {
        self.rated || self.public
    }

    /// Whether a host may propose them: the start exists, and the clock is within the limits.
    pub fn are_valid(self) -> bool {
        self.start().is_some()
            && !self.matched
            && self.days.is_none_or(|days| {
                limits::DAYS_A_MOVE.contains(&days) && self.is_slow() && !self.public
            })
            && self.odds.is_none_or(|odds| odds.handicap != Handicap::Time || !self.is_slow())
            && (!self.rated || self.can_be_rated())
            && self.clock.is_none_or(|clock| {
                (1..=limits::BASE_SECONDS).contains(&clock.base_seconds)
                    && clock.increment_seconds <= limits::INCREMENT_SECONDS
            })
    }
}
