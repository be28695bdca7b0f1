//! A room's games in the form in which offline ones are kept, and its entry among the stored seats.

use bisaat_rooms::{Offer, PlayView, Player, Reason};
use bisaat_rules::{BySide, Position, Timestamp, tree::Notes};

use super::Room;
use crate::{
    Now,
    features::{
        achievements::Opposition,
        rooms::{
            friends::Met,
            seats::{Place, RoomGame, SeatChange, SeatEvent, Seats, StoredSeat, Unsent},
        },
    },
    game::{GameId, Origin, PastGame, Tags},
    prelude::*,
};

impl Room {
    /// The game on the board, once the referee has ended it.
    pub(crate) fn ended_game(&self, now: Now) -> Option<PastGame> {
        self.play()?.ending?;
        self.game_so_far(now)
    }

    /// The game on the board, unless it was aborted.
    pub fn game_so_far(&self, now: Now) -> Option<PastGame> {
        self.past_game(self.play()?, now)
    }

    pub(crate) fn stored_in<'a>(&self, seats: &'a Seats) -> Option<&'a StoredSeat> {
        seats.find(self.held.as_ref()?)
    }

    /// Where the player is now. Until the referee is heard from, that is as it was stored.
    pub(crate) fn place_now(&self, cx: &Context) -> Place {
        let (is_hosted, is_on_screen) = (self.is_hosted, cx.is_on(self.screen()));
        let (Some(view), Some(room)) = (self.view(), self.client.room()) else {
            return Place { is_hosted, is_on_screen, ..self.place.unwrap_or_default() };
        };
        // To the minute, so that a better guess at the referee's clock is not worth a save.
        let due =
            self.time_left(cx).map(|left| Timestamp((cx.now.wall + left).0 / 60_000 * 60_000));
        let (is_playing, is_slow) = (self.is_playing(), view.terms.is_slow());
        let waits_for_guest = view.play.is_none() && self.is_idle_host();
        let is_invitation = waits_for_guest && !is_hosted && !self.is_among_strangers();
        let has_agreed = is_slow
            && view.seat.is_some_and(|me| {
                view.offers.by(Offer::Rematch) == Some(me) || me == Player::Guest && view.ready
            });
        // A quick game's moves are not worth a second save, while they are getting through.
        let unsent = self.unsent().filter(|_| is_slow || self.is_cut_off());
        let days = match self.place.filter(|_| unsent.is_some()) {
            // Until the move has gone, it is the player's own time that runs.
            Some(before) => before.days,
            None => view.terms.days.zip(due).filter(|_| is_playing),
        };
        let hour = Timestamp(cx.now.wall.0 / 3_600_000 * 3_600_000);
        let heard = if self.is_cut_off() { self.place.and_then(|it| it.heard) } else { Some(hour) };
        Place {
            is_hosted,
            is_playing,
            is_on_screen,
            waits_for_guest,
            is_lasting: if is_playing {
                is_slow
            } else {
                room.is_lasting() || has_agreed || is_invitation
            },
            has_agreed,
            days,
            heard: days.and(heard),
            unsent,
        }
    }

    fn unsent(&self) -> Option<Unsent> {
        let play = self.play().filter(|play| play.move_pending)?;
        let (last, before) = play.game.plies().split_last()?;
        Some(Unsent { game: play.number, ply: before.len(), mv: last.mv })
    }

    /// Whether a move of the player's is stored for want of a connection.
    pub(crate) fn is_move_waiting(&self) -> bool {
        self.place.is_some_and(|it| it.unsent.is_some())
            && (self.view.is_none() || self.is_cut_off())
    }

    /// Takes over a move that another window could not send, since that one may have been closed.
    pub(crate) fn adopt_move(&mut self, seats: &Seats, cx: &Context) {
        let stored = self.stored_in(seats).map(|it| it.place).filter(|it| it.unsent.is_some());
        if stored.is_some() && self.place.is_some_and(|it| it.unsent.is_none()) {
            self.place = stored;
            self.send_stored_move(cx);
        }
    }

    /// The player's game as it was stored, with any move that has not gone, until the referee is
    /// heard from.
    pub(crate) fn stored_game(&self, seats: &Seats) -> Option<PastGame> {
        let stored =
            self.stored_in(seats).filter(|it| it.place.is_playing && self.view.is_none())?;
        let mut past = stored.open.as_ref()?.past.clone();
        if let Some(unsent) = stored.place.unsent.filter(|it| it.ply == past.game.plies().len()) {
            let _ = past.game.play(unsent.mv);
        }
        Some(past)
    }

    /// Where the player's game stands, if one is under way.
    pub(crate) fn position_at_stake(&self, seats: &Seats) -> Option<Position> {
        let stored = || Some(&self.stored_in(seats)?.open.as_ref()?.past.game);
        let game = self.play().map(|play| &play.game).or_else(stored);
        Some(game.filter(|_| self.may_be_playing())?.position().clone())
    }

    pub(crate) fn note(&self, event: SeatEvent, seats: &mut Kept<Seats>, cx: &Context) {
        if let Some(seat) = self.held.clone() {
            seats.change(SeatChange::Of(seat, cx.now.wall, event.into()));
        }
    }

    pub(crate) fn note_games(&mut self, seats: &mut Kept<Seats>, cx: &Context) {
        let stored = self.stored_in(seats.get());
        let (kept, has_open) = stored.map_or((0, false), |it| (it.kept, it.open.is_some()));
        for event in self.take_games(kept, cx.now) {
            // Watching is not worth a save at each move.
            if has_open || !matches!(event, SeatEvent::Playing(_, None)) {
                self.note(event, seats, cx);
            }
        }
    }

    /// What the log has gained of the player's games, leaving out those up to `kept`.
    fn take_games(&mut self, kept: u32, now: Now) -> Vec<SeatEvent> {
        // A seat can move to another device with no event.
        let is_provisional = self.play().map(|play| play.is_provisional);
        let head = self
            .client
            .room()
            .map(|room| (room.head(), self.view().map(|view| view.me), is_provisional));
        if std::mem::replace(&mut self.read_to, head) == head {
            return Vec::new();
        }
        self.view = self.client.view();
        let mut events = Vec::new();
        for play in self.client.games_after(kept.max(self.games_read)) {
            let is_abortable = play.aborts_at.is_some();
            let past =
                play.played_as.filter(|_| !is_abortable).and_then(|_| self.past_game(&play, now));
            let is_last = self.play().is_some_and(|last| last.number == play.number);
            let rating_gap = self.rating_gap().filter(|_| is_last);
            let opposition = self.opposition();
            let friend = self.met_friend(&play);
            let game = past.map(|past| RoomGame {
                past,
                opposition,
                rating_gap,
                is_correction: false,
                friend,
            });
            events.push(match play.ending.and(play.played_as) {
                Some(_) if play.is_provisional => SeatEvent::Presumed(play.number, game),
                Some(_) => SeatEvent::Ended(play.number, game),
                None => SeatEvent::Playing(play.number, game),
            });
            if play.ending.is_some() && !play.is_provisional {
                self.games_read = play.number;
            }
        }
        events
    }

    /// A room nearby ends with its host's stay, so it can be no line.
    fn met_friend(&self, play: &PlayView) -> Option<Met> {
        let opponent = self
            .opponent()
            .filter(|it| Some(it.friend) != self.own_seat().map(|own| own.friend))?;
        let has_played = play.played_as.is_some_and(|side| play.names[!side] == opponent.name);
        let is_mutual =
            self.own_seat()?.friend.is_some() && self.opposition() == Opposition::Friend;
        let line = self.held.clone().filter(|_| is_mutual);
        Some(Met { id: opponent.friend.filter(|_| has_played)?, name: opponent.name.clone(), line })
    }

    fn past_game(&self, play: &PlayView, now: Now) -> Option<PastGame> {
        let reason = play.ending.map(|ending| ending.reason);
        let seat = self.held.as_ref().filter(|_| reason != Some(Reason::Aborted))?;
        let then = Now { wall: play.ended_at.map_or(now.wall, |at| at.min(now.wall)), ..now };
        let names = BySide::from_fn(|side| play.names[side].as_str());
        let tags = Tags {
            is_rated: play.rated,
            date: then.today(),
            names,
            more: play
                .terms
                .time_a_move()
                .map(|it| ("TimeControl", format!("1/{}", it.as_secs())))
                .into_iter()
                .collect(),
            control: play.control,
        };
        let mut tags = tags.of(&play.game);
        // It tells two games with the same moves apart, is the same for both players, and has too
        // little of the room's code to lead there.
        let code = seat.code.to_string();
        let room = code.bytes().fold(0_u16, |sum, it| sum.wrapping_mul(31).wrapping_add(it.into()));
        tags.push(("GameId".to_owned(), format!("{room:04x}-{}", play.number)));
        if reason == Some(Reason::Abandonment) {
            tags.retain(|(tag, _)| tag != "Termination");
            tags.push(("Termination".to_owned(), "abandoned".to_owned()));
        }
        // The same in every tab, and too few of the token's bits to help a guess.
        let ([a, b, c, d, ..], [.., high, low]) = (seat.token.0, play.number.to_be_bytes());
        let id = GameId::from_random(u64::from_be_bytes([a, b, c, d, high, low, 0, 0]));
        let bare = PastGame::new(id, Origin::Online, play.game.clone(), then.wall);
        let notes = Notes::of_clocks(play.times_left.iter().copied());
        Some(PastGame { you: play.played_as, tags, notes, ..bare })
    }
}
