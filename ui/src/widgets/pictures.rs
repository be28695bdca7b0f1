//! Pieces and portraits, away from the board. They only decorate the words beside them.

use bisaat_protocol::Bot;
use bisaat_rules::{Piece, Role, Side};
use yew::prelude::*;

use super::Icon;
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

/// Heads a result card: the winner's picture, or else `sign`.
pub fn emblem(winner: Option<Html>, sign: Icon, is_won: bool) -> Html {
    let picture = winner.unwrap_or_else(|| html! { <span class="portrait">{ sign.view() }</span> });
    html! { <span class={classes!("emblem", is_won.then_some("won"))}>{ picture }</span> }
}
