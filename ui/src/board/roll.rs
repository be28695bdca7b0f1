//! The whole position in two sentences, so that a screen reader need not visit 64 squares.

use bisaat_rules::{Piece, Side, Square};
use yew::prelude::*;

use crate::words::chess::spoken_pieces;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub pieces: Vec<(Square, Piece)>,
}

/// A component, so that it is worded only when a piece has moved.
#[component]
pub fn Roll(props: &Props) -> Html {
    let side = |side| html! { <p class="announcer">{ spoken_pieces(&props.pieces, side) }</p> };
    Side::BOTH.map(side).into_iter().collect()
}
