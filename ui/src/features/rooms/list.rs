//! The player's rooms and friends' challenges, as cards that lead to them.

use bisaat_app::{
    features::rooms::{Action, RoomCard, Screen, view::RoomState},
    game::Name,
};
use bisaat_rooms::FriendId;

use crate::{
    prelude::*,
    words::{
        chess::{name, title_with_clock},
        time,
    },
};

/// The way back to a room that the player is in.
pub fn card(room: &RoomCard, send: &Dispatch) -> Html {
    let (open, back) = (send.on(Screen::Room(room.id)), t!("room-back"));
    let named = t!("room-named", code = room.code.to_string());
    let state = match room.state {
        RoomState::MyTurn | RoomState::Live { is_my_turn: true } => t!("room-your-move"),
        RoomState::Unsent => t!("room-not-sent"),
        RoomState::TheirTurn => t!("room-their-move"),
        RoomState::Asked => t!("room-waits-for-you"),
        RoomState::Ended => t!("room-result-waits"),
        RoomState::Live { .. } | RoomState::Idle => named,
    };
    let Some((board, players, control)) = &room.game else {
        return html! { <div class="list">{ row(Icon::TwoPlayers.view(), back, state, open) }</div> };
    };
    let title = title_with_clock(players, *control);
    let (heading, middle, last) = match room.state {
        RoomState::Live { .. } | RoomState::Idle => (back, title, Some(state)),
        _ => (
            title,
            state,
            room.time_left.map(|left| t!("room-time-left", time = time::rough(left))),
        ),
    };
    let words = html! { <><strong>{ heading }</strong><span>{ middle }</span>if last.is_some() { <small>{ last }</small> }</> };
    let is_quiet = matches!(room.state, RoomState::TheirTurn | RoomState::Idle);
    board_card(
        if is_quiet { "room-card" } else { "room-card continue" },
        Some(board.clone()),
        words,
        open,
    )
}

pub fn challenge((id, who): &(FriendId, Name), send: &Dispatch) -> Html {
    html! {
        <div class="notice call challenge">
            <p>{ t!("friend-challenges", name = name(who)) }</p>
            { Button::new(t!("friend-see"), send.on(Action::Play(*id))).plain() }
            { Button::new(t!("decline"), send.on(Action::Decline(*id))).icon(Icon::Close).round() }
        </div>
    }
}
