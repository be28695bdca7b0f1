//! Playing a friend on another device: the way in, the lobby, the game and the chat.

mod chat;
pub mod field;
mod friend;
mod game;
mod invite;
mod lobby;
mod prompt;
mod result;
mod sheets;

use bisaat_app::{App, Call, Room, RoomAction, Screen};
use bisaat_rooms::Action;
use yew::prelude::*;

pub use self::{
    friend::{entering, failure, nearby, server, view as friend},
    sheets::content as sheet,
};
use crate::{
    dispatch::Dispatch,
    widgets::{Button, Icon, board_card, page, row},
    words::{
        self,
        chess::spoken_turn,
        rooms::{closed, opponent},
    },
};

pub fn view(app: &App, send: &Dispatch) -> Html {
    let Some(room) = app.room() else { return Html::default() };
    match room.view() {
        Some(view) if view.play.is_some() => game::view(app, room, send).unwrap_or_default(),
        Some(view) => lobby::view(app, room, view, send),
        None => {
            let trouble = app.problem().map(words::rooms::problem);
            let words = trouble.unwrap_or_else(|| t!("room-entering"));
            let body = html! { <p class="waiting" role="status">{ words }</p> };
            page(t!("room"), body, Some(leave(send).plain()), send)
        }
    }
}

pub fn announcement(room: &Room) -> Option<String> {
    room.play().map(|play| spoken_turn(&play.game, room.shown_plies(), play.my_side))
}

/// The way back to the room that the player is in.
pub fn continuation(app: &App, send: &Dispatch) -> Option<Html> {
    let room = app.room()?;
    let (open, title) = (send.on(Screen::Room), t!("room-back"));
    let about = t!("room-named", code = room.invite()?.code.to_string());
    let Some(board) = room.board(app.settings()) else {
        return Some(
            html! { <div class="list">{ row(Icon::TwoPlayers.view(), title, about, open) }</div> },
        );
    };
    let words = html! {
        <>
            <strong>{ title }</strong>
            <span>{ words::rooms::title(room) }</span>
            <small>{ if room.is_my_turn() { t!("room-your-move") } else { about } }</small>
        </>
    };
    Some(board_card("continue", Some(board), words, open))
}

/// Calls the player back to their room from any other screen.
pub fn banner(app: &App, send: &Dispatch) -> Html {
    let call = app.room().and_then(|room| {
        let name = opponent(room);
        Some(match room.call()? {
            Call::Arrived => t!("room-call-arrived", name = name),
            Call::Waiting => t!("room-call-waiting", name = name),
            Call::Ended => t!("room-call-ended"),
            Call::Closed => closed(room.view()?)?,
        })
    });
    let dismiss = Button::new(t!("dismiss"), send.on(RoomAction::Dismiss)).icon(Icon::Close);
    html! {
        if let Some(call) = call {
            <div class="notice call">
                <p>{ call }</p>
                { Button::new(t!("room-go"), send.on(Screen::Room)).plain() }
                { dismiss.round() }
            </div>
        }
    }
}

/// A button that tells the referee something, and is enabled only while that is allowed.
fn command(label: String, action: Action, app: &App, send: &Dispatch) -> Button {
    let is_allowed = app.room().is_some_and(|room| room.can(&action, app.now()));
    Button::new(label, send.on(RoomAction::Do(action))).enabled(is_allowed)
}

fn leave(send: &Dispatch) -> Button {
    Button::new(t!("room-leave"), send.on(RoomAction::Do(Action::Leave))).icon(Icon::Leave)
}
