//! The two players' strips.

use bisaat_app::{App, Players, Table};
use bisaat_rules::{Role, Side};
use yew::prelude::*;

use super::tools;
use crate::{
    dispatch::Dispatch,
    screens::table::{ClockFace, Strip},
    widgets::{piece, portrait},
    words::chess::{Player, bot_strength, remark},
};

/// The strip above the board, and the one below.
pub fn strips(app: &App, table: &Table, send: &Dispatch) -> [Html; 2] {
    let (session, now) = (table.session(), app.now().steady);
    let material = session.game.material_at(table.shown_plies());
    let players = Player::both(&session.players);
    [!session.bottom, session.bottom].map(|side| {
        let far = table.far_side(app.settings()) == Some(side);
        let bot = session.players.bot_on(side);
        let said = bot.and_then(|_| table.remark(app.settings())).filter(|_| !table.is_over());
        let name = players[side].name.clone();
        let end = html! {
            <>
                if far { { tools::far_side(table, side, send) } }
                if let Some(clock) = &session.clock {
                    <ClockFace
                        left={clock.left(side, now)}
                        running_at={(clock.running() == Some(side)).then_some(now)}
                        owner={name.clone()}
                    />
                }
            </>
        };
        Strip {
            side,
            picture: picture(&session.players, side),
            name,
            note: bot.map(bot_strength),
            material: &material,
            to_move: !table.is_over() && session.game.position().turn() == side,
            is_you: players[side].is_you,
            far,
            end,
        }
        .saying(said.map(|said| t!("remark", words = remark(said))))
    })
}

pub fn picture(players: &Players, side: Side) -> Html {
    match players {
        Players::Computer { .. } => portrait(players.bot_on(side)),
        Players::Two(_) => html! { <span class="portrait">{ piece(side, Role::King) }</span> },
    }
}
