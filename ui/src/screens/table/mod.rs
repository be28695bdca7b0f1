//! The parts of every screen that is built around a board, and how they are laid out.

mod clock;
mod moves;
mod strip;

use yew::prelude::*;

pub use self::{clock::ClockFace, moves::move_list, strip::Strip};
use crate::{
    widgets::{Button, Icon},
    words,
};

/// A screen that never scrolls. The styles place these parts by the shape of the window.
pub struct Layout {
    pub class: &'static str,
    pub top_bar: Html,
    pub above: Html,
    pub board: Html,
    pub below: Html,
    pub moves: Html,
    pub tools: Html,
}

impl Layout {
    pub fn view(self) -> Html {
        html! {
            <div class={classes!("table", self.class)}>
                { self.top_bar }
                <div class="table-above">{ self.above }</div>
                <div class="table-board">{ self.board }</div>
                <div class="table-below">{ self.below }</div>
                <div class="table-moves">{ self.moves }</div>
                <div class="table-tools">{ self.tools }</div>
            </div>
        }
    }
}

/// The two buttons that step through `plies` plies.
pub fn steps(shown: usize, plies: usize, look_at: &Callback<usize>) -> Html {
    let step = |label, icon, to: Option<usize>| {
        let onclick = look_at.reform(move |_| to.unwrap_or(shown));
        Button::new(label, onclick).icon(icon).enabled(to.is_some()).tool()
    };
    let mut both = [
        step(t!("previous-move"), Icon::Previous, shown.checked_sub(1)),
        step(t!("next-move"), Icon::Next, (shown < plies).then_some(shown + 1)),
    ];
    // The moves run left to right in every language, and so do these.
    if words::is_right_to_left() {
        both.reverse();
    }
    both.into_iter().collect()
}
