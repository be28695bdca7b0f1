//! The board as a picture, for lessons and cards. It is made of spans, so it may sit in a button.

use bisaat_app::board::{BoardView, Placement};
use yew::prelude::*;

use super::{arrows, pieces, squares};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: BoardView,

    /// What it shows, for a screen reader. Without this it only decorates.
    #[prop_or_default]
    pub label: Option<AttrValue>,
}

#[component]
pub fn Diagram(Props { view, label }: &Props) -> Html {
    let mut placement = Placement::default();
    placement.update(&view.pieces);
    html! {
        <span
            class="board"
            dir="ltr"
            role={label.as_ref().map(|_| "img")}
            aria-label={label}
            aria-hidden={label.is_none().then_some("true")}
        >
            { squares::pictured(view) }
            { pieces::layer(placement.pieces(), view, None, None) }
            { arrows::layer(view) }
        </span>
    }
}
