//! Playing strangers: finding a game, the public rooms, the ranks and the player's own record.

mod account;
mod hub;
mod leaders;
mod profile;
mod search;
mod words;

use bisaat_app::features::online::{
    Action, Screen, ScreenView,
    view::{Missing, Remote},
};
use bisaat_rooms::online::PlayerId;

pub use self::account::person_name;
use self::words::trouble;
use super::rooms;
use crate::prelude::*;
use crate::words::chess::speed;

/// How many inks the styles have for an avatar.
const INKS: u32 = 5;

impl DrawScreen for ScreenView {
    const STRINGS: &str = screen_strings!("online");

    fn draw(&self, send: &Dispatch) -> Html {
        match self {
            Self::Entering => rooms::entering(t!("play-online"), send),
            Self::Search(view) => search::draw(view, send),
            Self::Hub(view) => hub::draw(view, send),
            Self::Leaders(view) => leaders::draw(view, send),
            Self::Nameless { is_busy } => {
                page(t!("profile-own"), account::nameless(*is_busy, send), None, send)
            }
            Self::Profile { is_own, record } => {
                let body = match &**record {
                    Remote::Here(view) => profile::draw(view, send),
                    Remote::Missing(why) => missing(why, send),
                };
                page(if *is_own { t!("profile-own") } else { t!("profile") }, body, None, send)
            }
        }
    }
}

/// A player's initial on a tile, whose ink stays the same for as long as their name does.
fn avatar(name: &str) -> Html {
    let ink = name.chars().map(u32::from).sum::<u32>() % INKS;
    let initial = name.chars().next().unwrap_or('?').to_string();
    html! { <span class="portrait avatar" data-ink={ink.to_string()} data-initial={initial} aria-hidden="true" /> }
}

fn profile_of(player: PlayerId, me: Option<PlayerId>) -> Screen {
    Screen::Profile(Some(player).filter(|&player| Some(player) != me))
}

/// What to show in place of something that the server has not given.
fn missing(why: &Missing, send: &Dispatch) -> Html {
    match why {
        Missing::Awaited => html! { <p class="waiting" role="status">{ t!("online-loading") }</p> },
        Missing::Failed(cause) => failed(trouble(cause), send),
        Missing::NoServer(cause, server) => {
            html! { <>{ alert(trouble(cause)) }{ server.as_ref().map(|it| rooms::server(it, send)) }</> }
        }
    }
}

fn failed(cause: String, send: &Dispatch) -> Html {
    html! { <>{ alert(cause) }{ Button::new(t!("try-again"), send.on(Action::Refresh)).plain() }</> }
}
