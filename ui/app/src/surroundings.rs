//! What the app is told of the world outside: where it runs, and what time it is.

use bisaat_puzzles::{Date, LocalTime};
use bisaat_rooms::{Server, Token};
use bisaat_rules::{Instant, Timestamp};

/// Where the app runs.
#[derive(Debug, Clone)]
pub struct Surroundings {
    /// It is a page, which can reach no server but its own and cannot serve a room nearby.
    pub is_browser: bool,
    /// The server that such a page came from. A static site has none.
    pub page_origin: Option<Server>,
    /// The server that was named when this was built.
    pub default_server: Option<Server>,
    /// The address, ending in a slash, of the page itself or of the app's static site.
    pub site: Option<String>,
    /// Draws a token from a secure source.
    pub draw_token: fn() -> Token,
    /// Opens on Home, and not on what the player was doing. It is the way out of a crash.
    pub starts_at_home: bool,
}

/// The moment at which an action happens.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Now {
    /// For clocks and pauses. It may stand still while the phone sleeps.
    pub steady: Instant,
    /// What the phone's own clock says, for dates and for rooms.
    pub wall: Timestamp,
    /// How far local time is ahead of UTC.
    pub utc_offset_minutes: i16,
}

impl Now {
    /// The time on the player's own calendar.
    pub fn local(self) -> LocalTime {
        LocalTime { at: self.wall, offset_minutes: self.utc_offset_minutes }
    }

    /// The date on it.
    pub fn today(self) -> Date {
        self.local().date()
    }

    /// When the wall clock will read `wall`, or now if that is past.
    pub fn instant_of(self, wall: Timestamp) -> Instant {
        self.steady + wall.since(self.wall)
    }
}
