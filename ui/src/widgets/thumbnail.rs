//! A small picture of a position. It is one element, with a background for each piece, so that a long
//! list scrolls lightly.

use bisaat_rules::{Piece, Position, Role, Side};
use web_sys::Element;
use yew::prelude::*;

use super::piece_name;
use crate::page;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The board of a FEN.
    pub board: AttrValue,
    pub bottom: Side,
}

/// As the side to move sees it.
pub fn thumbnail(position: &Position) -> Html {
    let board = position.to_string().split(' ').next().unwrap_or_default().to_owned();
    html! { <Thumbnail {board} bottom={position.turn()} /> }
}

#[component]
pub fn Thumbnail(Props { board, bottom }: &Props) -> Html {
    let picture = use_node_ref();
    use_effect_with((picture.clone(), board.clone(), *bottom), |(picture, board, bottom)| {
        if let Some(picture) = picture.cast::<Element>() {
            page::set_property(&picture, "--layers", &layers(board, *bottom));
        }
    });
    html! { <span class="thumbnail" ref={picture} aria-hidden="true" /> }
}

fn layers(board: &str, bottom: Side) -> String {
    let (mut layers, mut cell) = (String::new(), 0);
    for symbol in board.chars().filter(|&symbol| symbol != '/') {
        if let Ok(role) = Role::try_from(symbol.to_ascii_lowercase()) {
            let side = if symbol.is_ascii_uppercase() { Side::White } else { Side::Black };
            let seen = if bottom == Side::White { cell } else { 63 - cell.min(63) };
            // A background at 100% ends where the box does, so there are seven steps.
            let [x, y] = [seen % 8, seen / 8].map(|steps| steps * 1000 / 7);
            let name = piece_name(Piece { side, role });
            layers += &format!(
                "var(--{name}) {}.{}% {}.{}% / 12.5% 12.5% no-repeat,",
                x / 10,
                x % 10,
                y / 10,
                y % 10
            );
        }
        cell += symbol.to_digit(10).unwrap_or(1);
    }
    layers
}
