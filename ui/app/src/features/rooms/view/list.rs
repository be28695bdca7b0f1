//! The player's rooms and friends, as Play and the ways into a room list them.

use std::time::Duration;

use bisaat_rooms::{Code, FriendId, Player};
use bisaat_rules::{Side, TimeControl};

use super::{ScoreView, names};
use crate::{
    features::rooms::{Room, RoomId, Rooms, friends::Friend},
    game::{Name, PastGame, Title},
    prelude::*,
};

/// The way back to a room that the player is in.
#[derive(Debug, Clone, PartialEq)]
pub struct RoomCard {
    pub id: RoomId,
    pub code: Code,
    pub game: Option<(BoardView, Title, Option<TimeControl>)>,
    pub state: RoomState,
    /// In a game over days, what the side to move has left, in whole minutes.
    pub time_left: Option<Duration>,
}

/// In the order in which rooms are listed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum RoomState {
    /// A clock is running.
    Live {
        is_my_turn: bool,
    },
    /// The player has moved, but with no connection.
    Unsent,
    MyTurn,
    /// A friend waits for Start, or for an answer to an offer.
    Asked,
    /// The player has yet to see the result.
    Ended,
    TheirTurn,
    /// Before a game or after one, or the player only watches.
    Idle,
}

#[derive(Debug, Clone, PartialEq)]
pub struct FriendRow {
    pub id: FriendId,
    pub name: Name,
    pub score: ScoreView,
    pub has_challenged: bool,
    pub is_challenged: bool,
}

impl Rooms {
    pub(crate) fn cards(&self, cx: &Context) -> Vec<RoomCard> {
        let mut cards: Vec<_> =
            self.open.iter().rev().filter_map(|room| self.card(room, cx)).collect();
        cards.sort_by_key(|it| (it.state, it.time_left.unwrap_or(Duration::MAX)));
        cards
    }

    /// The next game that waits for the player's move, leaving out that one.
    pub(super) fn next_after(&self, id: RoomId, cx: &Context) -> Option<RoomId> {
        let waiting = self.open.iter().filter(|room| room.id() != id && room.is_my_turn());
        waiting.min_by_key(|room| room.time_left(cx).unwrap_or(Duration::MAX)).map(Room::id)
    }

    /// The friends whom the player has played, the latest first.
    pub fn friend_rows(&self) -> Vec<FriendRow> {
        self.friends().iter().map(|friend| self.friend_row(friend)).collect()
    }

    /// Those whose challenge waits for an answer.
    pub(crate) fn challengers(&self) -> Vec<(FriendId, Name)> {
        let challengers = self.friends().iter().filter(|it| self.challengers.contains(&it.met.id));
        challengers.map(|it| (it.met.id, names::given(&it.met.name))).collect()
    }

    pub(super) fn friend_row(&self, friend: &Friend) -> FriendRow {
        let (id, name) = (friend.met.id, names::given(&friend.met.name));
        let [own, theirs] = Player::BOTH.map(|it| friend.score.points(it));
        FriendRow {
            id,
            score: ScoreView { sides: [(Name::You, own), (name.clone(), theirs)] },
            name,
            has_challenged: self.challengers.contains(&id),
            is_challenged: friend.sent.is_some(),
        }
    }

    /// Until its referee is heard from, a room is shown as it was stored.
    fn card(&self, room: &Room, cx: &Context) -> Option<RoomCard> {
        let (game, is_my_turn) = match room.stored_game(self.records.seats.get()) {
            Some(past) => {
                let (board, title) = stored_board(&past);
                (Some((board, title, None)), past.you == Some(past.game.position().turn()))
            }
            None => {
                let board =
                    room.board(&cx.settings).map(|it| BoardView { coordinates: false, ..it });
                (
                    board
                        .zip(room.play())
                        .map(|(board, play)| (board, names::title(room), play.control)),
                    room.is_my_turn(),
                )
            }
        };
        let state = match room.may_be_playing() {
            true if room.may_have_live_clock() => RoomState::Live { is_my_turn },
            true if room.is_move_waiting() => RoomState::Unsent,
            true if is_my_turn => RoomState::MyTurn,
            _ if room.is_asked() => RoomState::Asked,
            true => RoomState::TheirTurn,
            false if room.owes_result() => RoomState::Ended,
            false => RoomState::Idle,
        };
        let time_left = room.time_left(cx).map(|left| Duration::from_mins(left.as_secs() / 60));
        Some(RoomCard { id: room.id(), code: room.held.as_ref()?.code, game, state, time_left })
    }
}

/// A stored game from the player's side, and whom it is against.
pub(super) fn stored_board(past: &PastGame) -> (BoardView, Title) {
    let side = past.you.unwrap_or(Side::White);
    let name = names::given(Some(past.name(!side)).filter(|it| *it != "?").unwrap_or_default());
    (BoardView::of_game(&past.game, past.game.plies().len(), side), Title::Against(name))
}
