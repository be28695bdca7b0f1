//! What the screens and sheets of rooms draw.

#![expect(missing_docs, reason = "a field is named for what it draws")]

mod chat;
mod game;
mod list;
mod lobby;
mod names;
mod sheets;

use bisaat_rooms::{Action as Command, Failure, Server};

pub use self::{
    chat::{ChatView, Composer, Line, Unread},
    game::{GameView, Onward, Prompt, Tool},
    list::{FriendRow, RoomCard, RoomState},
    lobby::{AppLinks, HostTerms, LobbyButton, LobbyStatus, LobbyView, Presence, SeatView},
    names::ScoreView,
    sheets::{MenuView, Next, RatingView, RoomResult, SheetView, TermsChanges, TermsView},
};
use super::{Alert, Destination, Problem, Room, RoomId, Rooms, Screen};
use crate::{
    game::{Name, Title},
    prelude::*,
};

#[derive(Debug, PartialEq)]
pub enum ScreenView {
    /// The player is on the way into a room.
    Entering,
    Friend(Box<FriendView>),
    /// The room's referee has yet to be heard from.
    Connecting(Box<ConnectingView>),
    Lobby(Box<LobbyView>),
    Game(Box<GameView>),
}

#[derive(Debug, PartialEq)]
pub struct ConnectingView {
    pub id: RoomId,
    pub problem: Option<Problem>,
    /// The player's game, as it was stored.
    pub game: Option<(BoardView, Title)>,
    pub is_move_waiting: bool,
}

/// The ways into a room.
#[derive(Debug, PartialEq)]
pub struct FriendView {
    pub entrance: Entrance,
    pub name: String,
    /// The invite that was last tried.
    pub invite: String,
    pub friends: Vec<FriendRow>,
    /// The server cannot be reached, and a room could be made without it.
    pub offers_serverless: bool,
}

/// What every screen from which rooms are entered shows of them.
#[derive(Debug, Clone, PartialEq)]
pub struct Entrance {
    pub problem: Option<Problem>,
    pub rooms: Vec<RoomCard>,
    /// A browser has no such setting, and cannot serve a room either.
    pub server: Option<ServerView>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct ServerView {
    /// The player's own choice.
    pub chosen: Option<Server>,
    pub in_use: Option<Server>,
    /// What is wrong with the address that they typed.
    pub problem: Option<Problem>,
}

/// Calls the player back to a room from any other screen.
#[derive(Debug, Clone, PartialEq)]
pub struct Banner {
    pub id: RoomId,
    pub alert: Alert,
    /// Whom it is about.
    pub name: Name,
}

/// A button that tells the referee something.
#[derive(Debug, Clone, PartialEq)]
pub struct Control {
    pub id: RoomId,
    pub command: Command,
    pub is_allowed: bool,
}

impl Control {
    fn of(room: &Room, command: Command, cx: &Context) -> Self {
        Self { id: room.id(), is_allowed: room.can(&command, cx.now), command }
    }
}

impl Banner {
    pub(super) fn of(room: &Room) -> Option<Self> {
        let alert = room.alert()?;
        let name = if alert == Alert::Closed {
            names::closer(room.view()?)?
        } else {
            names::opponent(room)
        };
        Some(Self { id: room.id(), alert, name })
    }
}

impl Shows<Rooms> for Screen {
    type View = ScreenView;

    fn view(self, rooms: &Rooms, app: &App) -> Option<ScreenView> {
        let Self::Room(id) = self else { return Some(rooms.friend(app)) };
        let room = rooms.room(id)?;
        Some(match room.view() {
            Some(view) if view.play.is_some() => {
                ScreenView::Game(GameView::of(room, rooms, &app.cx)?.into())
            }
            Some(view) => ScreenView::Lobby(LobbyView::of(room, view, rooms, app).into()),
            None => ScreenView::Connecting(Box::new(ConnectingView {
                id,
                problem: rooms.problem.clone(),
                game: room.stored_game(rooms.records.seats.get()).as_ref().map(list::stored_board),
                is_move_waiting: room.is_move_waiting(),
            })),
        })
    }
}

impl Rooms {
    pub(crate) fn entrance(&self, cx: &Context) -> Entrance {
        let problem = self.problem.clone().filter(|it| !matches!(it, Problem::Address(_)));
        // Play lists them all.
        let rooms = self.cards(cx).into_iter().take(1).collect();
        Entrance { problem, rooms, server: self.server_view(cx) }
    }

    pub(crate) fn server_view(&self, cx: &Context) -> Option<ServerView> {
        (!cx.surroundings.is_browser).then(|| ServerView {
            chosen: self.preferences().server.clone(),
            in_use: self.server(cx).cloned(),
            problem: self.problem.clone().filter(|it| matches!(it, Problem::Address(_))),
        })
    }

    fn friend(&self, app: &App) -> ScreenView {
        if self.is_entering(app.get()) {
            return ScreenView::Entering;
        }
        ScreenView::Friend(Box::new(FriendView {
            entrance: self.entrance(&app.cx),
            name: self.preferences().name.clone(),
            invite: if let Some(Destination::Join(text)) = &self.destination {
                text.clone()
            } else {
                String::new()
            },
            friends: self.friend_rows(),
            offers_serverless: matches!(
                self.problem,
                Some(Problem::Failed(Some(_), Failure::Unreachable))
            ) && matches!(
                self.destination,
                Some(Destination::Create | Destination::Challenge(_))
            ),
        }))
    }
}
