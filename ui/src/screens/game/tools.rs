//! The buttons of a game.

use bisaat_app::{Action, App, Mode, PlayAction, Sheet, Table};
use bisaat_rules::Side;
use yew::prelude::*;

use crate::{
    dispatch::Dispatch,
    screens::table::steps,
    widgets::{Button, Icon},
};

pub fn bar(app: &App, table: &Table, send: &Dispatch) -> Html {
    let session = table.session();
    let near = table.near_side(app.settings());
    let [second, third] = match session.players.mode() {
        _ if table.is_over() => {
            [rematch(send), Button::new(t!("result"), send.on(Sheet::Result)).icon(Icon::Trophy)]
        }
        Mode::Computer => [hint(table, send), resign(near, send)],
        Mode::TwoPlayers => [draw(near, send), resign(near, send)],
    };
    html! {
        <>
            { takeback(table, send).tool() }
            { second.tool() }
            { third.tool() }
            { Button::new(t!("flip"), send.on(PlayAction::Flip)).icon(Icon::Flip).tool() }
            { steps(table.shown_plies(), session.game.plies().len(), &send.with(PlayAction::View)) }
        </>
    }
}

/// The far player's own buttons, across a table.
pub fn far_side(table: &Table, side: Side, send: &Dispatch) -> Html {
    let playing = !table.is_over();
    let buttons = [
        takeback(table, send),
        draw(Some(side), send).enabled(playing),
        resign(Some(side), send).enabled(playing),
    ];
    html! { <span class="strip-tools">{ for buttons.map(Button::round) }</span> }
}

/// A button that stands beside the moves only while it is of use.
pub fn offer(table: &Table, send: &Dispatch) -> Option<Html> {
    let (label, action) = if table.is_looking_back() && !table.is_over() {
        (t!("back-to-game"), PlayAction::View(usize::MAX))
    } else if table.session().game.claimable_draw().is_some() {
        (t!("claim-draw"), PlayAction::ClaimDraw)
    } else {
        return None;
    };
    Some(Button::new(label, send.on(action)).primary())
}

pub fn takeback(table: &Table, send: &Dispatch) -> Button {
    Button::new(t!("takeback"), send.on(PlayAction::Takeback))
        .icon(Icon::Takeback)
        .enabled(table.can_take_back())
}

pub fn rematch(send: &Dispatch) -> Button {
    Button::new(t!("rematch"), send.on(Action::Rematch)).icon(Icon::Rematch)
}

fn hint(table: &Table, send: &Dispatch) -> Button {
    Button::new(t!("hint"), send.on(PlayAction::Hint)).icon(Icon::Hint).enabled(table.can_hint())
}

fn draw(side: Option<Side>, send: &Dispatch) -> Button {
    Button::new(t!("draw"), send.on(Sheet::DrawOffer(side))).icon(Icon::Draw)
}

/// Where two players share the button, it asks which of them means it.
fn resign(side: Option<Side>, send: &Dispatch) -> Button {
    let action: Action =
        side.map_or(Sheet::Resign(None).into(), |it| PlayAction::Resign(it).into());
    Button::new(t!("resign"), send.on(action)).icon(Icon::Resign)
}
