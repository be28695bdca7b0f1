//! What a room's game has to ask or tell the player. It lies over the moves, never the board.

use bisaat_app::{App, Room, RoomAction};
use bisaat_rooms::{Action, Offer, Player, View};
use bisaat_rules::Timestamp;
use yew::prelude::*;

use super::{chat, command};
use crate::{
    dispatch::Dispatch,
    widgets::{Button, Icon},
    words::rooms::{closed, name_in, opponent, players, problem, spectator, with_new_terms},
};

pub fn view(app: &App, room: &Room, view: &View, send: &Dispatch) -> Html {
    let prompt = cut_off(app, room)
        .or_else(|| first_move(app, room).filter(|_| !room.chat_is_open()))
        .or_else(|| spare_seat(app, room, view, send))
        .or_else(|| absence(app, room, send))
        .or_else(|| offer(app, room, view, send));
    let closed = closed(view).map(|words| (words, html! {}));
    html! {
        <div class="prompts" role="status">
            if let Some((words, buttons)) = prompt.or(closed).or_else(|| typed_chat(app, room, send)) {
                <div class={classes!("prompt", room.is_cut_off().then_some("trouble"))}>
                    <p>{ words }</p>
                    { buttons }
                </div>
            }
        </div>
    }
}

/// A button that stands beside the moves only while it is of use.
pub fn beside_moves(app: &App, room: &Room, send: &Dispatch) -> Option<Html> {
    let button = if room.is_looking_back() && room.play()?.ending.is_none() {
        Button::new(t!("back-to-game"), send.on(RoomAction::View(usize::MAX)))
    } else if room.can(&Action::ClaimDraw, app.now()) {
        command(t!("claim-draw"), Action::ClaimDraw, app, send)
    } else {
        return None;
    };
    Some(button.primary())
}

/// The wait for a first move, small enough to leave the open chat in sight.
pub fn beside_chat(app: &App, room: &Room) -> Option<Html> {
    let (_, countdown) = first_move(app, room)?;
    Some(html! { <p class="first-move"><small>{ t!("room-first-move") }</small>{ countdown }</p> })
}

/// The seat of a guest who is offline may go to someone who is watching, if the host agrees.
fn spare_seat(app: &App, room: &Room, view: &View, send: &Dispatch) -> Option<(String, Html)> {
    if let Some(seeker) = room.seat_seeker() {
        let yes =
            command(t!("room-give-seat"), Action::GiveSeat { member: Some(seeker.id) }, app, send);
        let no = Button::new(t!("decline"), send.on(RoomAction::IgnoreWish(seeker.id)));
        let buttons = html! { <>{ yes.primary() }{ no.icon(Icon::Close).round() }</> };
        return Some((t!("room-seat-asked", name = spectator(&seeker.name)), buttons));
    } else if !room.guest_is_away() || !room.can(&Action::AskSeat, app.now()) {
        return None;
    }
    Some(if view.spectators.iter().any(|it| it.id == view.me && it.wants_seat) {
        (t!("room-seat-sent", name = name_in(view, Player::Host)), html! {})
    } else {
        let ask = command(t!("room-ask-seat"), Action::AskSeat, app, send);
        (t!("room-dropped", name = name_in(view, Player::Guest)), ask.primary())
    })
}

/// A move shows on the board at once, so the player must be told that it has not arrived.
fn cut_off(app: &App, room: &Room) -> Option<(String, Html)> {
    let play = room.play().filter(|_| room.is_cut_off())?;
    let words = match app.problem() {
        Some(cause) => problem(cause),
        None if play.move_pending => t!("room-move-waits"),
        None => t!("room-reconnecting"),
    };
    Some((words, Icon::Warning.view()))
}

fn absence(app: &App, room: &Room, send: &Dispatch) -> Option<(String, Html)> {
    let (side, wait) = room.absence()?;
    let name = players(room)[side].name.clone();
    let seconds = seconds_until(wait.claim_at, app);
    Some(match seconds {
        _ if !room.is_playing() => (t!("room-dropped", name = name), html! {}),
        0 => (
            t!("room-still-away", name = name),
            command(t!("room-claim"), Action::ClaimWin, app, send).primary(),
        ),
        _ => (t!("room-countdown", name = name), countdown(seconds)),
    })
}

fn first_move(app: &App, room: &Room) -> Option<(String, Html)> {
    let play = room.play().filter(|_| room.is_playing())?;
    let seconds = seconds_until(play.aborts_at?, app);
    let words = if room.is_my_turn() {
        t!("abort-your-move")
    } else {
        t!("abort-their-move", name = opponent(room))
    };
    Some((words, countdown(seconds)))
}

fn seconds_until(end: Timestamp, app: &App) -> u32 {
    end.since(app.now().wall).as_millis().div_ceil(1000) as u32
}

/// It is not live, or a screen reader would say it all again each second.
fn countdown(seconds: u32) -> Html {
    html! { <span class="countdown" role="timer" aria-live="off">{ seconds }</span> }
}

fn typed_chat(app: &App, room: &Room, send: &Dispatch) -> Option<(String, Html)> {
    let is_asked = room.is_asked_to_chat() && !app.preferences().is_muted && !room.chat_is_open();
    is_asked.then(|| {
        let yes = chat::allow_text(t!("chat-allow-short"), true, send).primary();
        let no = Button::new(t!("decline"), send.on(RoomAction::IgnoreChat)).icon(Icon::Close);
        (t!("chat-asked", name = opponent(room)), html! { <>{ yes }{ no.round() }</> })
    })
}

fn offer(app: &App, room: &Room, view: &View, send: &Dispatch) -> Option<(String, Html)> {
    let (me, name) = (view.seat?, opponent(room));
    let standing = |by| {
        let offers = [Offer::Takeback, Offer::Draw, Offer::Rematch];
        offers.into_iter().find(|&offer| view.offers.by(offer) == Some(by))
    };
    let button = |label, action| command(label, action, app, send);
    if let Some(offer) = standing(!me) {
        let (words, yes) = match offer {
            Offer::Draw => (t!("draw-title", name = name), t!("accept")),
            Offer::Takeback => (t!("room-takeback-asked", name = name), t!("accept")),
            _ => (with_new_terms(t!("room-rematch-asked", name = name), view), t!("rematch")),
        };
        let no = button(t!("decline"), Action::Decline { offer }).icon(Icon::Close).round();
        let yes = button(yes, Action::Accept { offer }).primary();
        return Some((words, html! { <>{ yes }{ no }</> }));
    }
    let offer = standing(me)?;
    let words = match offer {
        Offer::Draw => t!("room-draw-sent"),
        Offer::Takeback => t!("room-takeback-sent"),
        _ => t!("room-rematch-sent"),
    };
    Some((words, button(t!("withdraw"), Action::Decline { offer }).plain()))
}
