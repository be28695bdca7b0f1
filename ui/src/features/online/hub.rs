//! Play online: a clock and Find game, the player's own name, and the public rooms.

use bisaat_app::features::{
    online::{
        Action, Screen, Sheet, Trouble,
        view::{HubView, Penalty},
    },
    play::Mode,
    rooms::{Action::Enter, Destination},
    setup::Screen::Setup,
};
use bisaat_rooms::online::{Fault, PublicRoom, Speed};
use bisaat_rules::TimeControl;

use super::{
    avatar,
    words::{name_and_rating, rated, trouble},
};
use crate::words::chess::speed;
use crate::{
    features::{rooms, setup},
    prelude::*,
    words::{chess::rating, pairs, time},
};

pub fn draw(view: &HubView, send: &Dispatch) -> Html {
    let (entrance, cause) = (&view.entrance, &view.trouble);
    let clocks = view.clocks.map(|it| clock(it, view.sought, send));
    let about = t!("online-clock-about", clock = setup::explain(view.sought));
    let keep = send.on(Sheet::Code);
    let body = html! {
        <>
            { entrance.problem.as_ref().map(rooms::problem).or(view.penalty.as_ref().map(penalty)).map(alert) }
            if let Some(cause) = cause { { alert(trouble(cause)) }{ instead(view, send) } }
            { for entrance.rooms.iter().map(|room| rooms::card(room, send)) }
            if cause.is_none() || view.can_search {
                <div class="section">
                    { choices("speeds", t!("clock"), clocks) }
                    <p class="footnote">{ about }</p>
                </div>
            }
            if view.urges_code {
                <div class="list urged">
                    { row(Icon::Key.view(), t!("code-keep"), t!("code-keep-about"), keep) }
                </div>
            }
            if cause.is_none() {
                { standing(view, send) }
                { section(t!("public-rooms"), public_rooms(view, send)) }
            } else {
                { entrance.server.as_ref().map(|it| rooms::server(it, send)) }
            }
        </>
    };
    let find = Button::new(t!("find-game"), send.on(Action::Find));
    page(t!("play-online"), body, Some(find.enabled(view.can_search).primary()), send)
}

fn clock((control, count): (TimeControl, u32), sought: TimeControl, send: &Dispatch) -> Choice {
    Choice {
        content: html! {
            <>
                <strong>{ control.to_string() }</strong>
                { " " }
                if count > 0 {
                    <small class="queued">{ t!("online-waiting", count = count) }</small>
                } else {
                    <small>{ speed(Speed::of(control)) }</small>
                }
            </>
        },
        chosen: control == sought,
        choose: send.on(Action::Clock(control)),
    }
}

fn penalty(penalty: &Penalty) -> String {
    match *penalty {
        Penalty::Banned => trouble(&Trouble::Refused(Fault::Banned)),
        Penalty::Wait(left) => t!("online-wait", time = time::duration(left)),
    }
}

/// The ways to play that need no server.
fn instead(view: &HubView, send: &Dispatch) -> Html {
    let bot = send.on(Setup(Mode::Computer));
    html! {
        <div class="list">
            { row(Icon::Computer.view(), t!("online-instead"), t!("online-instead-about"), bot) }
            if view.entrance.server.is_some() { { rooms::nearby(send) } }
        </div>
    }
}

fn standing(view: &HubView, send: &Dispatch) -> Html {
    let chosen = Speed::of(view.sought);

    let (picture, name, about) = match (&view.name, view.rating) {
        (Some(name), Some(it)) => {
            let about = t!("online-standing", speed = speed(chosen), rating = rating(it));
            (avatar(name), name.clone(), about)
        }
        (Some(name), None) => (avatar(name), name.clone(), t!("profile-own")),
        (None, _) => (avatar(""), t!("profile-own"), t!("profile-nameless")),
    };
    let cup = html! { <span class="portrait">{ Icon::Trophy.view() }</span> };
    html! {
        <div class="list">
            { row(picture, name, about, send.on(Screen::Profile(None))) }
            { row(cup, t!("leaderboards"), t!("leaderboards-about"), send.on(Screen::Leaders)) }
        </div>
    }
}

fn public_rooms(view: &HubView, send: &Dispatch) -> Html {
    let create = Button::new(t!("public-create"), send.on(Enter(Destination::CreatePublic)));
    let listed = match view.rooms.as_deref() {
        Some(all @ [_, ..]) => all.iter().map(|it| listing(it, send)).collect(),
        Some([]) => html! { <p class="row footnote">{ t!("public-none") }</p> },
        None => html! { <p class="row footnote">{ t!("online-loading") }</p> },
    };
    html! { <div class="list">{ listed }{ create.icon(Icon::Plus).item() }</div> }
}

fn listing(room: &PublicRoom, send: &Dispatch) -> Html {
    let host = name_and_rating(&room.host);
    let (title, verb, destination) = if room.is_open {
        (host, t!("join"), Destination::Sit(room.code))
    } else {
        let guest = room.guest.as_ref().map_or_else(|| t!("room-guest"), name_and_rating);
        (
            t!("versus", white = host, black = guest),
            t!("public-watch"),
            Destination::Watch(room.code),
        )
    };
    let clock = room.terms.clock.map_or_else(|| t!("room-untimed"), |it| it.to_string());
    let about = pairs(&[
        Some(clock),
        Some(rated(room.terms.rated)),
        room.terms.chess960.map(|_| t!("chess960")),
        (room.watchers > 0).then(|| t!("room-watching", count = room.watchers)),
    ]);
    html! {
        <button type="button" class="row listing" onclick={send.on(Enter(destination))}>
            <span class={if room.is_open { "badge gain" } else { "badge" }}>{ verb }</span>
            { " " }
            <span class="row-words"><strong>{ title }</strong><small>{ about }</small></span>
        </button>
    }
}
