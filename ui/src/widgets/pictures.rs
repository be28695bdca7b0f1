//! Pieces and portraits, away from the board. They only decorate the words beside them.

use bisaat_protocol::Bot;
use bisaat_rules::{Piece, Role, Side};
use yew::prelude::*;

use crate::words::chess::{bot_id, role_id};

/// What `data-piece` must be for the styles to draw this piece.
pub fn piece_name(piece: Piece) -> String {
    format!("{}-{}", piece.side.name(), role_id(piece.role))
}

pub fn piece(side: Side, role: Role) -> Html {
    html! { <span class="piece-picture" data-piece={piece_name(Piece { side, role })} /> }
}

/// A bot's portrait, or the player's.
pub fn portrait(bot: Option<Bot>) -> Html {
    let name = bot.map_or("you".to_owned(), bot_id);
    html! { <img class="portrait" src={format!("portraits/{name}.svg")} alt="" draggable="false" /> }
}

/// The drawing `assets/PATH.svg`, at a portrait's size.
pub fn art(path: &str) -> Html {
    html! { <img class="portrait" src={format!("{path}.svg")} alt="" draggable="false" /> }
}
