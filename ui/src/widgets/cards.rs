//! Cards: a position or a picture that leads somewhere, a number with its name, and stars.

use bisaat_app::board::BoardView;
use bisaat_rules::Side;
use yew::prelude::*;

use super::Icon;
use crate::board::Diagram;

/// The board is bare until its position has arrived.
pub fn board_card(
    class: &'static str,
    board: Option<BoardView>,
    words: Html,
    onclick: Callback<MouseEvent>,
) -> Html {
    let view = board.unwrap_or_else(|| BoardView::of_pieces(Vec::new(), Side::White));
    html! {
        <button type="button" class={classes!("board-card", class)} {onclick}>
            <Diagram {view} />
            <span class="board-card-words">{ words }</span>
        </button>
    }
}

pub fn figure(value: String, label: String) -> Html {
    html! { <p class="figure"><strong>{ value }</strong><small>{ label }</small></p> }
}

/// One of several side by side.
pub fn tile(picture: Html, title: String, more: Html, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" class="tile" {onclick}>{ picture }<strong>{ title }</strong>{ more }</button>
    }
}

/// So many of three.
pub fn stars(count: u8) -> Html {
    let star = |index| html! { <span class={classes!((index < count).then_some("lit"))}>{ Icon::Star.view() }</span> };
    html! {
        <span class="stars" role="img" aria-label={t!("stars", count = count)}>{ for (0..3).map(star) }</span>
    }
}
