//! A room before its first game: who is there, the terms, and Ready and Start.

use bisaat_app::{App, Mode, Room, RoomAction, Screen};
use bisaat_rooms::{Action, Player, Terms, View};
use bisaat_rules::Role;
use yew::prelude::*;

use super::{chat, command, field, invite, leave, sheets};
use crate::{
    dispatch::Dispatch,
    screens::setup,
    widgets::{Button, Icon, page, piece, row, section, switch},
    words::{
        chess::side_name,
        online::rating,
        rooms::{name_in, problem},
    },
};

pub fn view(app: &App, room: &Room, view: &View, send: &Dispatch) -> Html {
    let (is_host, is_alone) = (view.seat == Some(Player::Host), view.players.guest.is_none());
    let is_960 = view.terms.chess960.is_some();
    let swap = Action::SetTerms { terms: view.terms.swapped() };
    let meanwhile = row(
        Icon::Computer.view(),
        t!("room-meanwhile"),
        t!("room-meanwhile-about"),
        send.on(Screen::Setup(Mode::Computer)),
    );
    let body = html! {
        <>
            if is_alone && !room.is_closed() {
                { invite::card(room, &view.invite, send) }
            } else {
                <div class="room-head">
                    { invite::code(&view.invite) }
                    { invite::copy_link(&view.invite, send).round() }
                </div>
            }
            <div class="list">
                { for Player::BOTH.map(|player| seat(view, player)) }
                if is_host && room.guest_is_away() {
                    { command(t!("room-free-seat"), Action::GiveSeat { member: None }, app, send).icon(Icon::Leave).item() }
                }
                if is_host {
                    { command(t!("room-swap"), swap, app, send).icon(Icon::Flip).item() }
                }
            </div>
            if is_host {
                { section(t!("clock"), clocks(app, view, send)) }
                { setup::chess960(is_960, send.on(RoomAction::Chess960(!is_960))) }
                { switches(room, view, send) }
            } else {
                { terms(view.terms) }
            }
            if !view.among_strangers && !view.terms.rated { { field::name(app, send) } }
            if is_alone { <div class="list">{ meanwhile }</div> }
            if !is_alone || !view.chat.is_empty() {
                { section(t!("chat"), chat::in_lobby(app, view, send)) }
            }
            { invite::app_links(app, room, view) }
            { for sheets::conduct(room, send).into_iter().map(Button::item) }
            { leave(send).plain() }
        </>
    };
    // Whoever came by a link may not know what it was for.
    let title = if is_host { t!("room") } else { t!("room-invited") };
    page(title, body, Some(footer(app, room, view, send)), send)
}

/// All that a guest agrees to, but for the colours.
pub fn terms(terms: Terms) -> Html {
    let runs_on = terms.clock.is_some() && !terms.stop_clocks && !terms.rated;
    let lines = [
        (Icon::Clock, Some(terms.clock.map_or_else(|| t!("room-no-clock"), setup::explain))),
        (Icon::Clock, runs_on.then(|| t!("room-clock-runs"))),
        (Icon::Random, terms.chess960.map(|_| t!("chess960"))),
        (Icon::Stats, terms.rated.then(|| t!("room-is-rated"))),
        (Icon::Globe, terms.public.then(|| t!("room-is-public"))),
    ];
    lines.into_iter().filter_map(|(icon, words)| Some(lead(icon, words?))).collect()
}

pub fn lead(icon: Icon, words: String) -> Html {
    html! { <p class="room-lead">{ icon.view() }{ words }</p> }
}

/// Public and Rated, where there is a server that can know the players.
pub fn switches(room: &Room, view: &View, send: &Dispatch) -> Html {
    if room.is_hosted() || !view.invite.server.may_hold_identity() {
        return Html::default();
    }
    let terms = view.terms;
    let public = Action::SetTerms { terms: Terms { public: !terms.public, ..terms } };
    let (list, rate) = (send.on(RoomAction::Do(public)), send.on(RoomAction::Rated(!terms.rated)));
    html! {
        <div class="list">
            { switch(t!("room-public"), Some(t!("room-public-about")), terms.public, list) }
            { switch(t!("rated"), Some(t!("room-rated-about")), terms.rated, rate) }
        </div>
    }
}

/// The host's choice of clock.
pub fn clocks(app: &App, view: &View, send: &Dispatch) -> Html {
    let chosen = app.preferences().choice_for(view.terms.clock);
    let custom = view.terms.clock.unwrap_or(app.setup().custom_clock);
    setup::clocks(
        chosen,
        custom,
        &send.with(RoomAction::Clock),
        &send.with(RoomAction::CustomClock),
    )
}

fn seat(view: &View, player: Player) -> Html {
    let (side, seated) = (view.terms.side_of(player), view.players[player].as_ref());
    let name = seated.map_or_else(|| t!("room-empty-seat"), |_| name_in(view, player));
    let about = match seated.and_then(|it| it.rating).filter(|_| view.terms.needs_identity()) {
        Some(it) => t!("pair", first = side_name(side), second = rating(it)),
        None => side_name(side),
    };
    let (state, words) = match seated {
        None => ("away", None),
        Some(seated) if !seated.online => ("away", Some(t!("room-away"))),
        Some(_) if player == Player::Guest && view.ready => ("ready", Some(t!("room-is-ready"))),
        Some(_) => ("online", Some(t!("room-online"))),
    };
    html! {
        <div class="row seat">
            <span class="portrait">{ piece(side, Role::King) }</span>
            <span class="row-words"><strong>{ name }</strong><small>{ about }</small></span>
            if let Some(words) = words { <span class="presence" data-state={state}>{ words }</span> }
        </div>
    }
}

fn footer(app: &App, room: &Room, view: &View, send: &Dispatch) -> Html {
    let [host, guest] = Player::BOTH.map(|player| name_in(view, player));
    let host_is_away = view.players.host.as_ref().is_none_or(|host| !host.online);
    let status = match view.seat {
        _ if room.is_closed() => t!("room-closed", name = host),
        _ if room.is_cut_off() => app.problem().map_or_else(|| t!("room-reconnecting"), problem),
        None if room.guest_is_away() && !view.terms.public => t!("room-seat-passes", name = guest),
        None => t!("room-will-watch"),
        Some(Player::Host) if view.players.guest.is_none() && view.terms.public => {
            t!("room-waiting-public")
        }
        Some(Player::Host) if view.players.guest.is_none() => t!("room-waiting"),
        Some(Player::Host) if view.ready => t!("room-guest-ready", name = guest),
        Some(Player::Host) => t!("room-guest-not-ready", name = guest),
        Some(Player::Guest) if host_is_away => t!("room-host-away", name = host),
        Some(Player::Guest) if view.ready => t!("room-host-to-start", name = host),
        Some(Player::Guest) => t!("room-get-ready"),
    };
    let ready = |label, ready| command(label, Action::Ready { ready }, app, send);
    let button = match view.seat {
        _ if room.is_closed() => {
            Some(Button::new(t!("room-another"), send.on(Screen::Friend)).primary())
        }
        Some(Player::Host) if view.players.guest.is_none() => None,
        Some(Player::Host) => Some(command(t!("room-start"), Action::Start, app, send).primary()),
        Some(Player::Guest) if view.ready => Some(ready(t!("room-unready"), false).plain()),
        Some(Player::Guest) => Some(ready(t!("room-ready"), true).primary()),
        None => None,
    };
    let latest = chat::latest(room, view, send);
    html! { <>{ latest }<p class="room-status" role="status">{ status }</p>{ button }</> }
}
