//! The player's openings: their games, their repertoires and the drill.

mod candidates;
mod drill;
mod explorer;
mod hub;
mod sheets;

use bisaat_app::features::openings::{Action, Notice, Screen, ScreenView};
use bisaat_repertoire::{Departure, Left, MAX_MOVES};

pub use self::candidates::candidates;
use crate::{
    prelude::*,
    words::chess::{numbered, spoken_latest},
};

impl DrawScreen for ScreenView {
    const STRINGS: &str = screen_strings!("openings");

    fn draw(&self, send: &Dispatch) -> Html {
        match self {
            Self::Hub(view) => hub::draw(view, send),
            Self::Explorer(view) => explorer::draw(view, send),
            Self::Drill(view) => drill::draw(view, send),
        }
    }

    fn announcement(&self) -> Option<String> {
        match self {
            Self::Hub(_) => None,
            Self::Explorer(view) => Some(spoken_latest(&view.latest)),
            Self::Drill(view) => Some(spoken_latest(&view.latest)),
        }
    }

    fn shortcut(send: &Dispatch) -> Option<Html> {
        Some(row(Icon::Branches.view(), t!("openings"), t!("openings-about"), send.on(Screen::Hub)))
    }
}

impl Words for Notice {
    fn words(&self) -> String {
        t!("repertoire-full", moves = MAX_MOVES)
    }
}

/// Its row on Home.
pub fn due_row(due: usize, send: &Dispatch) -> Html {
    let about = t!("moves-due", due = due);
    row(Icon::Branches.view(), t!("openings"), about, send.on(Action::Drill(None)))
}

/// Where a game left the repertoire. It leads to that position.
pub fn departure(Departure { side, line, position, left }: &Departure, send: &Dispatch) -> Html {
    let words = match *left {
        Left::ByPlayer(mv) => {
            t!("left-by-you", number = position.move_number(), kept = position.san(mv))
        }
        Left::ByOpponent(mv) => t!("left-by-them", played = numbered(position, &[mv])),
        Left::Never => t!("left-never"),
    };
    html! {
        <button type="button" class="departure" onclick={send.on(Action::Explore(*side, line.clone()))}>
            { Icon::Branches.view() }
            <span>{ words }</span>
            <span class="onward">{ Icon::Next.view() }</span>
        </button>
    }
}
