//! Playing strangers: finding a game, the public rooms, the ranks and the player's own record.

mod account;
mod hub;
mod leaders;
mod profile;
mod search;

use bisaat_app::{
    App, Screen,
    world::{Fetched, WorldAction},
};
use bisaat_rooms::online::PlayerId;
use yew::prelude::*;

pub use self::{
    account::{person_name, sheet},
    hub::view,
    leaders::view as leaders,
    profile::view as profile,
    search::bar as search_bar,
};
use crate::{
    dispatch::Dispatch,
    screens::room,
    widgets::{Button, alert},
    words::online::trouble,
};

/// How many inks the styles have for an avatar.
const INKS: u32 = 5;

/// A player's initial on a tile, whose ink stays the same for as long as their name does.
pub fn avatar(name: &str) -> Html {
    let ink = name.chars().map(u32::from).sum::<u32>() % INKS;
    let initial = name.chars().next().unwrap_or('?').to_string();
    html! { <span class="portrait avatar" data-ink={ink.to_string()} data-initial={initial} aria-hidden="true" /> }
}

fn profile_of(app: &App, player: PlayerId) -> Screen {
    Screen::Profile((!app.is_oneself(player)).then_some(player))
}

/// What was fetched, or else what to show in its place.
fn arrived<'a, T>(fetched: &'a Fetched<T>, app: &App, send: &Dispatch) -> Result<&'a T, Html> {
    let cause = match fetched {
        Fetched::Here(content) => return Ok(content),
        Fetched::Failed(cause) => Some(trouble(cause)),
        Fetched::Unasked | Fetched::Awaited => None,
    };
    Err(serverless(app, send).unwrap_or_else(|| absent(cause, send)))
}

/// What to show in place of anything that needs a server, if there is no fit one.
fn serverless(app: &App, send: &Dispatch) -> Option<Html> {
    let cause = app.world_server().err()?;
    Some(html! { <>{ alert(trouble(&cause)) }{ room::server(app, send) }</> })
}

fn absent(cause: Option<String>, send: &Dispatch) -> Html {
    let Some(cause) = cause else {
        return html! { <p class="waiting" role="status">{ t!("online-loading") }</p> };
    };
    let again = Button::new(t!("try-again"), send.on(WorldAction::Refresh));
    html! { <>{ alert(cause) }{ again.plain() }</> }
}
