//! Stores the player's seats, takes them up again after a restart, gives them up, and hands the
//! games played in them to the history.

use std::time::Duration;

use bisaat_protocol::NearbyOrder;
use bisaat_rooms::{Client, Seat};

use super::{
    Room, Rooms, Screen,
    friends::FriendChange,
    nearby::order_nearby,
    seats::{RoomGame, SeatChange, SeatEvent, Stay, StoredSeat},
};
use crate::{
    Now,
    features::{
        achievements::{Achievements, Played},
        history::History,
    },
    game::{Change, Finish},
    prelude::*,
};

/// After this long, the app no longer opens on a room in which no live clock runs.
const STILL_AT_HAND: Duration = Duration::from_secs(3600);

impl Rooms {
    /// The room that the app should open on. An unseen result counts only if it `is_idle` otherwise.
    pub(crate) fn to_return_to(&self, is_idle: bool, now: Now) -> Option<Screen> {
        let is_wanted = |room: &&Room| {
            room.stored_in(self.records.seats.get()).filter(|_| !room.is_stale).is_some_and(|it| {
                let is_left_open = now.wall.since(it.touched) < STILL_AT_HAND
                    || it.place.waits_for_guest && is_idle;
                it.kept > it.shown && is_idle && !it.place.is_lasting
                    || it.place.is_on_screen && is_left_open
            })
        };
        self.playing().or_else(|| self.open.iter().rfind(is_wanted)).map(Room::screen)
    }

    /// Leaves these rooms for good.
    pub(crate) fn leave(&mut self, is_unwanted: impl Fn(&Room) -> bool, cx: &mut Context) {
        while let Some(index) = self.open.iter().position(&is_unwanted) {
            let room = self.open.remove(index);
            self.begin_leaving(room, cx);
        }
    }

    /// A game under way is kept at once as resigned, unless the room is gone.
    pub(super) fn begin_leaving(&mut self, mut room: Room, cx: &Context) {
        room.note_games(&mut self.records.seats, cx);
        if room.place.is_some() && room.client.failure().is_none() {
            room.note(SeatEvent::Leaving, &mut self.records.seats, cx);
        }
        room.client.leave(cx.now.wall);
        self.leaving.push(room);
    }

    pub(super) fn store_seats(&mut self, cx: &Context) {
        let seats = &mut self.records.seats;
        for room in &mut self.open {
            room.note_games(seats, cx);
            let place = (!room.is_closed() || room.owes_result()).then(|| room.place_now(cx));
            if std::mem::replace(&mut room.place, place) != place {
                room.note(place.map_or(SeatEvent::Left, SeatEvent::Here), seats, cx);
            }
        }
    }

    /// Whether this window has that seat's room open, or is still leaving it.
    pub(super) fn is_in(&self, seat: &Seat) -> bool {
        self.open.iter().chain(&self.leaving).any(|room| room.held.as_ref() == Some(seat))
    }

    /// Takes up the stored seats that this window is not in: all of them at start-up, and later
    /// those that another window has taken.
    pub(super) fn take_seats_again(&mut self, cx: &mut Context) {
        let now = cx.now.wall;
        self.open.iter_mut().for_each(|room| room.adopt_move(self.records.seats.get(), cx));
        let is_new = |it: &&StoredSeat| !self.is_in(&it.seat);
        let held = self
            .records
            .seats
            .get()
            .held
            .iter()
            .filter(|it| it.stay == Stay::In && !it.is_forgotten(now));
        let new = held.filter(is_new).map(|it| (it.seat.clone(), it.place, it.is_stale(now)));
        for (seat, place, is_stale) in new.collect::<Vec<_>>() {
            let client = Client::resume(seat, &self.preferences().name, now);
            let mut room = self.new_room(client, place.is_hosted);
            (room.place, room.is_stale) = (Some(place), is_stale);
            self.open.push(room);
            if place.is_hosted {
                self.serve_nearby_again(cx);
            }
        }
        self.leave_again(cx);
    }

    /// Connects to each room whose referee never heard that the player left, or that they have
    /// long forgotten, since it may hold a verdict.
    pub(super) fn leave_again(&mut self, cx: &Context) {
        let now = cx.now.wall;
        let owed = self.records.seats.get().held.iter().filter(|it| {
            (it.stay == Stay::Leaving || it.stay == Stay::In && it.is_forgotten(now))
                && !self.is_in(&it.seat)
        });
        for seat in owed.map(|it| it.seat.clone()).collect::<Vec<_>>() {
            let mut client = Client::resume(seat, &self.preferences().name, now);
            client.leave(now);
            let room = self.new_room(client, false);
            self.leaving.push(room);
        }
    }

    pub(super) fn settle_leaving(&mut self, cx: &mut Context) {
        let seats = &mut self.records.seats;
        self.leaving.retain_mut(|room| {
            room.note_games(seats, cx);
            if room.client.deadline().is_some() {
                return true;
            }
            let is_over =
                room.client.has_left() || room.client.failure().is_some() || room.is_closed();
            if room.stored_in(seats.get()).filter(|it| it.stay != Stay::Left).is_some_and(|it| {
                is_over || it.place.is_hosted || cx.now.wall.since(it.touched) > it.life()
            }) {
                room.note(SeatEvent::Left, seats, cx);
            }
            if room.is_hosted {
                order_nearby(NearbyOrder::Close, cx);
            }
            false
        });
    }

    /// Moves each finished game from the seats' record to the history.
    pub(super) fn file_games(&mut self, cx: &mut Context) {
        let (filing, seats) = (&mut self.filing, &mut self.records.seats);
        if cx.is_saved && !seats.is_saving() {
            filing.drain(..).for_each(|it| seats.change(SeatChange::Filed(it)));
        }
        // The badges remember only a few games, so a kill must not catch more than one half filed.
        let is_next = filing.is_empty() || !seats.is_stored();
        let game = seats.get().unfiled.iter().find(|game| !filing.contains(&game.filing()));
        let Some(game) = game.filter(|_| is_next && !seats.is_saving()) else { return };
        filing.push(game.filing());
        let RoomGame { past, opposition, rating_gap, is_correction, friend } = game.clone();
        if let Some((friend, finish)) = friend.zip(Finish::of(past.result, past.you)) {
            self.records.friends.change(FriendChange::Played(friend, past.id, finish, past.at));
        }
        let played = Played {
            id: past.id,
            opposition,
            game: past.game.clone(),
            unaided: past.you,
            rating_gap,
        };
        if is_correction {
            cx.call(move |badges: &mut Achievements, cx| badges.correct(&played, cx));
            cx.call(|history: &mut History, cx| history.change(Change::Result, past, cx));
        } else {
            cx.call(move |badges: &mut Achievements, cx| badges.credit(&played, cx));
            cx.call(|history: &mut History, cx| history.keep(past, cx));
        }
    }
}
