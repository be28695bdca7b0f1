//! Stores the player's seat in a room, and takes it again after a restart.

use std::time::Duration;

use bisaat_rooms::{Client, limits};

use super::App;
use crate::{Room, Screen, room::StoredSeat};

/// After this long, the app no longer opens on a room in which no game is under way.
const STILL_AT_HAND: Duration = Duration::from_secs(3600);

impl App {
    pub(super) fn store_seat(&mut self) {
        let before = self.online.stored.as_ref();
        let now = self.room().filter(|room| !room.is_closed()).and_then(|room| {
            // Until the referee is heard from, what was stored is the best guess.
            let was_playing = room.view().is_none() && before.is_some_and(|it| it.is_playing);
            Some(StoredSeat {
                seat: room.seat()?,
                is_hosted: room.is_hosted,
                is_playing: room.is_playing() || was_playing,
                is_on_screen: self.screen() == Screen::Room,
                touched: before.map(|it| it.touched).unwrap_or_default(),
            })
        });
        if now.as_ref() != before {
            self.online.stored = now.map(|it| StoredSeat { touched: self.cx.now.wall, ..it });
            self.records.seat.replace(self.online.stored.clone());
        }
    }

    /// Takes the stored seat again, at start-up.
    pub(super) fn return_to_room(&mut self) {
        self.online.stored = self.records.seat.get().clone();
        let Some(stored) = self.online.stored.clone() else { return };
        let StoredSeat { seat, is_hosted, is_playing, is_on_screen, touched } = stored;
        let (now, name) = (self.cx.now.wall, &self.preferences().name);
        if !is_playing && now.since(touched) > limits::ROOM_LIFE {
            return;
        }
        self.online.room = Some(Room::new(Client::resume(seat, name, now), is_hosted));
        self.serve_nearby_again();
        if is_playing || is_on_screen && now.since(touched) < STILL_AT_HAND {
            self.navigation.open(Screen::Room);
        }
    }
}
