//! Play online: a clock and Find game, the player's own name, and the public rooms.

use bisaat_app::{
    App, Mode, PRESET_CLOCKS, RoomAction, Screen, Sheet, Wish,
    world::{Fetched, Trouble, WorldAction, WorldSheet},
};
use bisaat_rooms::online::{Fault, PublicRoom, Speed};
use bisaat_rules::TimeControl;
use yew::prelude::*;

use super::{avatar, search};
use crate::{
    dispatch::Dispatch,
    screens::{room, setup},
    widgets::{Button, Choice, Icon, alert, choices, page, row, section},
    words::{
        online::{name_and_rating, rated, rating, speed, trouble},
        time,
    },
};

pub fn view(app: &App, send: &Dispatch) -> Html {
    let world = app.world();
    if app.is_entering() {
        return room::entering(t!("play-online"), send);
    } else if let Some(search) = &world.search {
        return search::view(app, search, send);
    }
    let cause = match &world.lobby {
        Fetched::Failed(cause) => Some(cause.clone()),
        _ => app.world_server().err(),
    };
    let clocks = PRESET_CLOCKS.map(|control| clock(app, control, send));
    let about = t!("online-clock-about", clock = setup::explain(app.preferences().sought_clock));
    let keep = send.on(Sheet::World(WorldSheet::Code));
    let body = html! {
        <>
            { room::failure(app).or_else(|| penalty(app)).map(alert) }
            if let Some(cause) = &cause { { alert(trouble(cause)) }{ instead(app, send) } }
            { room::continuation(app, send) }
            <div class="section">
                { choices("speeds", t!("clock"), clocks) }
                <p class="footnote">{ about }</p>
            </div>
            if app.should_keep_code() {
                <div class="list urged">
                    { row(Icon::Key.view(), t!("code-keep"), t!("code-keep-about"), keep) }
                </div>
            }
            if cause.is_none() {
                { standing(app, send) }
                { section(t!("public-rooms"), rooms(app, send)) }
            } else {
                { room::server(app, send) }
            }
        </>
    };
    let find = Button::new(t!("find-game"), send.on(WorldAction::Find));
    page(t!("play-online"), body, Some(find.enabled(app.can_search()).primary()), send)
}

fn clock(app: &App, control: TimeControl, send: &Dispatch) -> Choice {
    let count = app.world().waiting_for(control);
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
        chosen: control == app.preferences().sought_clock,
        choose: send.on(WorldAction::Clock(control)),
    }
}

/// Why the player may not search just now.
fn penalty(app: &App) -> Option<String> {
    let me = app.world().me.as_ref()?;
    if me.banned {
        return Some(trouble(&Trouble::Refused(Fault::Banned)));
    }
    app.wait_left().map(|left| t!("online-wait", time = time::duration(left)))
}

/// The ways to play that need no server.
fn instead(app: &App, send: &Dispatch) -> Html {
    let bot = send.on(Screen::Setup(Mode::Computer));
    html! {
        <div class="list">
            { row(Icon::Computer.view(), t!("online-instead"), t!("online-instead-about"), bot) }
            if !app.is_in_browser() { { room::nearby(send) } }
        </div>
    }
}

fn standing(app: &App, send: &Dispatch) -> Html {
    let chosen = Speed::of(app.preferences().sought_clock);
    let skill = app.world().me.as_ref().and_then(|me| me.profile.skills.get(chosen as usize));
    let (picture, name, about) = match (app.identity(), skill) {
        (Some(me), Some(skill)) => {
            let about = t!("online-standing", speed = speed(chosen), rating = rating(skill.rating));
            (avatar(&me.name), me.name.clone(), about)
        }
        (Some(me), None) => (avatar(&me.name), me.name.clone(), t!("profile-own")),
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

fn rooms(app: &App, send: &Dispatch) -> Html {
    let create = Button::new(t!("public-create"), send.on(RoomAction::Enter(Wish::CreatePublic)));
    let listed = match &app.world().lobby {
        Fetched::Here(lobby) if !lobby.rooms.is_empty() => {
            lobby.rooms.iter().map(|it| listing(it, send)).collect()
        }
        Fetched::Here(_) => html! { <p class="row footnote">{ t!("public-none") }</p> },
        _ => html! { <p class="row footnote">{ t!("online-loading") }</p> },
    };
    html! { <div class="list">{ listed }{ create.icon(Icon::Plus).item() }</div> }
}

fn listing(room: &PublicRoom, send: &Dispatch) -> Html {
    let host = name_and_rating(&room.host);
    let (title, verb, wish) = if room.is_open {
        (host, t!("join"), Wish::Sit(room.code))
    } else {
        let guest = room.guest.as_ref().map_or_else(|| t!("room-guest"), name_and_rating);
        (t!("versus", white = host, black = guest), t!("public-watch"), Wish::Watch(room.code))
    };
    let clock = room.terms.clock.map_or_else(|| t!("room-untimed"), |it| it.to_string());
    let mut about = t!("pair", first = clock, second = rated(room.terms.rated));
    let extras = [
        room.terms.chess960.map(|_| t!("chess960")),
        (room.watchers > 0).then(|| t!("room-watching", count = room.watchers)),
    ];
    extras.into_iter().flatten().for_each(|it| about = t!("pair", first = &about, second = it));
    html! {
        <button type="button" class="row listing" onclick={send.on(RoomAction::Enter(wish))}>
            <span class={if room.is_open { "badge gain" } else { "badge" }}>{ verb }</span>
            { " " }
            <span class="row-words"><strong>{ title }</strong><small>{ about }</small></span>
        </button>
    }
}
