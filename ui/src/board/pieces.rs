//! The pieces. Each is one node that keeps its key, so that the styles can slide it.

use bisaat_app::board::{BoardView, Placed};
use bisaat_rules::{Side, Square};
use yew::prelude::*;

use super::geometry::{cell, digit};
use crate::widgets::piece_name;

/// `lifted` is the square of a piece in the player's hand, and `settled` a piece that must not slide.
pub fn layer(
    pieces: &[Placed],
    &BoardView { bottom, far, .. }: &BoardView,
    lifted: Option<Square>,
    settled: Option<u32>,
) -> Html {
    // A flip makes a new layer, or every piece would slide across the board.
    html! { <Layer key={bottom.name()} pieces={pieces.to_vec()} {bottom} {far} {lifted} {settled} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    pieces: Vec<Placed>,
    bottom: Side,
    far: Option<Side>,
    lifted: Option<Square>,
    settled: Option<u32>,
}

/// A component, since most touches move no piece.
#[component]
fn Layer(Props { pieces, bottom, far, lifted, settled }: &Props) -> Html {
    let piece = |placed: &Placed| {
        let (column, row) = cell(placed.square, *bottom);
        let class = match placed {
            Placed { taken: true, .. } => "piece taken",
            Placed { square, .. } if *lifted == Some(*square) => "piece lifted",
            Placed { id, .. } if *settled == Some(*id) => "piece settled",
            _ => "piece",
        };
        html! {
            <span
                key={placed.id}
                class={AttrValue::Static(class)}
                data-piece={piece_name(placed.piece)}
                data-column={digit(column)}
                data-row={digit(row)}
            />
        }
    };
    html! { <span class="pieces" data-far={far.map(Side::name)}>{ for pieces.iter().map(piece) }</span> }
}
