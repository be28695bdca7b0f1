//! Playing a friend on another device: the way in, the lobby, the game and the chat.

mod chat;
mod conduct;
mod friend;
mod game;
mod invite;
mod list;
mod lobby;
mod prompt;
mod result;
mod sheets;
mod words;

use bisaat_app::{
    features::rooms::{
        Alert, Banner, RoomAction, RoomId, Screen, ScreenView,
        view::{ConnectingView, Control},
    },
    game::Title,
};
use bisaat_rooms::Action as Command;

pub use self::{
    friend::{entering, nearby, server},
    list::{card, challenge},
    words::problem,
};
use crate::{
    board::Diagram,
    live,
    prelude::*,
    words::chess::{name, title_with_clock},
};

impl DrawScreen for ScreenView {
    const STRINGS: &str = screen_strings!("rooms");

    fn draw(&self, send: &Dispatch) -> Html {
        match self {
            Self::Entering => entering(t!("play-a-friend"), send),
            Self::Friend(view) => friend::draw(view, send),
            Self::Lobby(view) => lobby::draw(view, send),
            Self::Game(view) => game::draw(view, send),
            Self::Connecting(view) => connecting(view, send),
        }
    }

    fn announcement(&self) -> Option<String> {
        if let Self::Game(view) = self { Some(live::announcement(&view.live)) } else { None }
    }
}

fn connecting(view: &ConnectingView, send: &Dispatch) -> Html {
    let words = match (&view.problem, &view.game) {
        (Some(trouble), _) => problem(trouble),
        _ if view.is_move_waiting => t!("room-stored-move"),
        (None, Some(_)) => t!("room-stored-game"),
        (None, None) => t!("room-entering"),
    };
    let Some((board, players)) = &view.game else {
        let body = html! { <p class="waiting" role="status">{ words }</p> };
        return page(t!("room"), body, Some(leave(view.id, send).plain()), send);
    };
    let body = html! {
        <>
            <div class="card-diagram"><Diagram view={board.clone()} /></div>
            <p class="waiting beside" role="status">{ words }</p>
        </>
    };
    page(title_with_clock(players, None), body, Some(leave(view.id, send).plain()), send)
}

impl DrawBanner for Banner {
    const SLOT: Slot = Slot::BeforeNotices;

    fn draw(&self, send: &Dispatch) -> Html {
        let name = name(&self.name);
        let words = match self.alert {
            Alert::Arrived => t!("room-call-arrived", name = name),
            Alert::Waiting => t!("room-call-waiting", name = name),
            Alert::Ended => t!(
                "room-call-ended",
                game = title_with_clock(&Title::Against(self.name.clone()), None)
            ),
            Alert::Closed => t!("room-closed", name = name),
        };
        let dismiss = Button::new(t!("dismiss"), send.on(self.id.act(RoomAction::Dismiss)));
        html! {
            <div class="notice call">
                <p>{ words }</p>
                { Button::new(t!("room-go"), send.on(Screen::Room(self.id))).plain() }
                { dismiss.icon(Icon::Close).round() }
            </div>
        }
    }
}

/// A button that tells the referee something, and is enabled only while that is allowed.
fn control(label: String, control: &Control, send: &Dispatch) -> Button {
    Button::new(label, send.on(control.id.command(control.command.clone())))
        .enabled(control.is_allowed)
}

fn leave(id: RoomId, send: &Dispatch) -> Button {
    Button::new(t!("room-leave"), send.on(id.command(Command::Leave))).icon(Icon::Leave)
}
