//! The card that says how a game ended, and what to do next.

use bisaat_app::{Action, App, PlayAction, Screen, Session, Unrated, coach::StudyAction};
use yew::prelude::*;

use super::{players::picture, tools};
use crate::{
    dispatch::Dispatch,
    screens::sheets::Content,
    widgets::{Button, Icon, emblem},
    words::{
        chess::{Player, bot_name, outcome, remark},
        signed,
    },
};

pub fn card(app: &App, send: &Dispatch) -> Option<Content> {
    let table = app.table_on_screen()?;
    let session = table.session();
    let ending = session.game.outcome()?;
    let (title, why) = outcome(ending, &Player::both(&session.players));
    let button = |label, action: Action| Button::new(label, send.on(action));
    let body = html! {
        <>
            if let Some(said) = table.remark(app.settings()) {
                <p class="parting">{ t!("remark-by", name = bot_name(said.0), words = remark(said)) }</p>
            }
            { rating(app, session) }
            <div class="button-pair">
                { button(t!("new-game"), Screen::Setup(session.players.mode()).into()).plain() }
                { tools::rematch(send).primary() }
            </div>
            <div class="tool-row">
                { button(t!("review-game"), StudyAction::Begin.into()).icon(Icon::Review).tool() }
                { button(t!("copy-pgn"), PlayAction::CopyPgn.into()).icon(Icon::Copy).tool() }
                { button(t!("share"), PlayAction::SharePgn.into()).icon(Icon::Share).tool() }
                { tools::takeback(table, send).tool() }
            </div>
        </>
    };
    let is_won = ending.winner().is_some_and(|side| session.players.bot_on(side).is_none());
    let winner = ending.winner().map(|side| picture(&session.players, side));
    let picture = emblem(winner, Icon::Draw, is_won);
    Some(Content { title, about: Some(why), picture, body, far: false })
}

fn rating(app: &App, session: &Session) -> Option<Html> {
    let rated = app.stats().rating().zip(app.stats().rating_change(session.id));
    let words = match (app.unrated(session), rated) {
        (Some(Unrated::Practice), _) => t!("result-practice"),
        _ if session.players.human().is_none() => return None,
        (Some(Unrated::SetUp), _) => t!("result-set-up"),
        (Some(Unrated::Aided), _) => t!("result-aided"),
        (None, Some((rating, by))) => t!("result-rated", rating = rating, change = signed(by)),
        (None, None) => t!("result-counts"),
    };
    Some(html! { <p class="result-rating">{ words }</p> })
}
