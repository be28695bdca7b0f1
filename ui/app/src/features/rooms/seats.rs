//! The stored seats, and the games that are owed to the history from each.
//!
//! A game's verdict enters this record in the same save that moves its seat past it, and leaves only
//! once the history has it. So no kill loses a game, and no tab or restart brings one twice.

use std::time::Duration;

use bisaat_rooms::{Seat, limits};
use bisaat_rules::{Move, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::friends::Met;
use crate::{
    features::achievements::Opposition,
    game::{GameId, PastGame},
    storage::{Document, Fault, read_as},
};

/// So many seats are remembered after they are left, since a tab or a link may still lead to them.
const REMEMBERED: usize = 16;

/// How long a room stays in the list while it waits for a friend to come, or for a rematch.
pub(super) const IDLE_LIFE: Duration = Duration::from_hours(7 * 24);

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Seats {
    /// Oldest first.
    pub held: Vec<StoredSeat>,
    /// The games that the history has yet to store, oldest first.
    pub unfiled: Vec<RoomGame>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct StoredSeat {
    pub seat: Seat,
    #[serde(flatten)]
    pub place: Place,
    /// When it last changed.
    pub touched: Timestamp,
    #[serde(default)]
    pub stay: Stay,
    /// The last of the room's games whose verdict has been taken.
    #[serde(default)]
    pub kept: u32,
    /// The last whose result has been shown.
    #[serde(default)]
    pub shown: u32,
    /// The game under way, for when the referee cannot be asked about it.
    pub open: Option<RoomGame>,
    /// A game that was kept without a verdict, and whether the player still has it.
    presumed: Option<(GameId, bool)>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stay {
    #[default]
    In,
    /// The referee has yet to hear of it.
    Leaving,
    Left,
}

/// A game, with what its badges need.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct RoomGame {
    pub past: PastGame,
    #[serde(rename = "arena")]
    pub opposition: Opposition,
    pub rating_gap: Option<i32>,
    /// It takes the place of a copy that had no verdict.
    pub is_correction: bool,
    /// The opponent, if they can be remembered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub friend: Option<Met>,
}

/// Tells one of the [`Seats::unfiled`] from the others.
pub(crate) type Filing = (GameId, bool);

impl RoomGame {
    pub fn filing(&self) -> Filing {
        (self.past.id, self.is_correction)
    }
}

/// Where the player is, as far as a restart needs to know.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Place {
    pub is_hosted: bool,
    pub is_playing: bool,
    pub is_on_screen: bool,
    /// They are its host, and no game has begun.
    pub waits_for_guest: bool,
    /// Its games have no live clock, so it waits for weeks.
    pub is_lasting: bool,
    /// They have agreed to such a game, which may therefore begin without them.
    pub has_agreed: bool,
    /// For a game over days: how many a move has, and when the side to move runs out.
    pub days: Option<(u8, Timestamp)>,
    /// For the same, the hour in which its room was last known to be up to date.
    pub heard: Option<Timestamp>,
    /// A move of theirs that the referee may not have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unsent: Option<Unsent>,
}

/// A move, with the number of its game and how many plies came before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Unsent {
    pub game: u32,
    pub ply: usize,
    #[serde(rename = "move")]
    pub mv: Move,
}

/// A game over days, for the reminders.
pub(crate) struct Deadline {
    pub days: u8,
    pub is_own_move: bool,
    /// When the player runs out of time. If it was the friend's move, that is at the earliest.
    pub at: Timestamp,
}

#[derive(Debug)]
pub(crate) enum SeatChange {
    Of(Seat, Timestamp, Box<SeatEvent>),
    Filed(Filing),
    /// The player has deleted this game.
    Deleted(GameId),
}

/// A number is that of one of the room's games. A game that would not count is `None`.
#[derive(Debug)]
pub(crate) enum SeatEvent {
    Here(Place),
    Playing(u32, Option<RoomGame>),
    Ended(u32, Option<RoomGame>),
    /// It has ended by a verdict that the host has yet to confirm.
    Presumed(u32, Option<RoomGame>),
    Shown(u32),
    Leaving,
    /// The referee has nothing more to tell, or cannot be asked.
    Left,
}

impl Seats {
    pub fn find(&self, seat: &Seat) -> Option<&StoredSeat> {
        self.held.iter().find(|held| held.seat == *seat)
    }

    fn take(&mut self, seat: &Seat, now: Timestamp) -> StoredSeat {
        match self.held.iter().position(|held| held.seat == *seat) {
            Some(index) => StoredSeat { touched: now, ..self.held.remove(index) },
            None => StoredSeat {
                seat: seat.clone(),
                place: Place::default(),
                touched: now,
                stay: Stay::In,
                kept: 0,
                shown: 0,
                open: None,
                presumed: None,
            },
        }
    }

    fn put(&mut self, seat: StoredSeat) {
        let is_left = |seat: &StoredSeat| seat.stay == Stay::Left;
        if !is_left(&seat) || seat.kept > 0 || seat.presumed.is_some() {
            self.held.push(seat);
        }
        if self.held.iter().filter(|seat| is_left(seat)).count() > REMEMBERED
            && let Some(oldest) = self.held.iter().position(is_left)
        {
            self.held.remove(oldest);
        }
    }
}

impl StoredSeat {
    /// How long its room outlives its last use.
    pub fn life(&self) -> Duration {
        if self.place.is_lasting { limits::LONG_ROOM_LIFE } else { limits::ROOM_LIFE }
    }

    /// Whether nothing has held the player there for so long that it is time to leave.
    pub fn is_forgotten(&self, now: Timestamp) -> bool {
        self.is_unused_for(self.life(), now)
    }

    /// Whether it is time to leave, unless the room shows that the friend has come meanwhile.
    pub fn is_stale(&self, now: Timestamp) -> bool {
        // A result of a game over days is owed however long it takes.
        let is_over = self.kept > 0 && self.kept <= self.shown;
        (is_over || self.place.waits_for_guest) && self.is_unused_for(IDLE_LIFE, now)
    }

    fn is_unused_for(&self, time: Duration, now: Timestamp) -> bool {
        !self.place.is_playing && !self.place.has_agreed && now.since(self.touched) > time
    }

    pub fn deadline(&self) -> Option<Deadline> {
        let ((days, at), past) = (self.place.days?, &self.open.as_ref()?.past);
        let is_own_move = past.you == Some(past.game.position().turn());
        let earliest =
            self.place.heard.map(|heard| heard + Duration::from_hours(24 * u64::from(days)));
        let at = earliest.filter(|_| !is_own_move).map_or(at, |earliest| earliest.max(at));
        (self.stay == Stay::In).then_some(Deadline { days, is_own_move, at })
    }

    /// Gives the game that the history is now owed, if there is one.
    fn apply(&mut self, event: &SeatEvent) -> Option<RoomGame> {
        match *event {
            SeatEvent::Here(place) => (self.place, self.stay) = (place, Stay::In),
            SeatEvent::Playing(number, _)
            | SeatEvent::Ended(number, _)
            | SeatEvent::Presumed(number, _)
                if number <= self.kept => {}
            SeatEvent::Playing(number, ref game) => {
                self.open.clone_from(game);
                // A result that was shown for it has been overruled.
                self.shown = self.shown.min(if game.is_some() { number - 1 } else { number });
            }
            SeatEvent::Presumed(_, ref game) => {
                self.open.clone_from(game);
                return self.presume();
            }
            SeatEvent::Ended(number, ref game) => {
                (self.kept, self.open) = (number, None);
                let game = game.clone()?;
                return match self.presumed.take_if(|(id, _)| *id == game.past.id) {
                    Some((_, is_there)) => {
                        is_there.then_some(RoomGame { is_correction: true, ..game })
                    }
                    None => Some(game),
                };
            }
            SeatEvent::Shown(number) => self.shown = self.shown.max(number),
            SeatEvent::Leaving => {
                self.stay = Stay::Leaving;
                let mut game = self.presume()?;
                let past = &mut game.past;
                past.game.resign(past.you?);
                (past.result, past.at) = (past.game.outcome().into(), self.touched);
                return Some(game);
            }
            SeatEvent::Left => {
                (self.stay, self.shown) = (Stay::Left, self.kept);
                self.open.take_if(|game| game.past.game.plies().is_empty());
                return self.presume();
            }
        }
        None
    }

    /// Takes the open game, to be kept until a verdict says better.
    fn presume(&mut self) -> Option<RoomGame> {
        let is_new = |game: &RoomGame| self.presumed.is_none_or(|(id, _)| id != game.past.id);
        let game = self.open.take().filter(is_new)?;
        self.presumed = Some((game.past.id, true));
        Some(game)
    }
}

impl Document for Seats {
    const VERSION: u32 = 2;
    type Change = SeatChange;

    fn apply(&mut self, change: &SeatChange) {
        match *change {
            SeatChange::Of(ref seat, now, ref event) => {
                let mut seat = self.take(seat, now);
                self.unfiled.extend(seat.apply(event));
                self.put(seat);
            }
            SeatChange::Filed(filing) => self.unfiled.retain(|game| game.filing() != filing),
            SeatChange::Deleted(id) => {
                self.unfiled.retain(|game| game.past.id != id);
                for seat in self.held.iter_mut().filter(|seat| seat.presumed == Some((id, true))) {
                    seat.presumed = Some((id, false));
                }
            }
        }
    }

    fn read(version: u32, data: Value) -> Result<Self, Fault> {
        let data = match version {
            // It was one seat, or none.
            1 if data.is_null() => return Ok(Self::default()),
            1 => json!({ "held": [data], "unfiled": [] }),
            _ => return read_as(Self::VERSION, version, data),
        };
        Ok(serde_json::from_value(data)?)
    }
}
