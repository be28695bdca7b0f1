//! The menu of a game, and the questions that are asked during one.

use bisaat_app::{Action, App, Mode, PlayAction, Screen, Sheet};
use bisaat_rules::Side;
use yew::prelude::*;

use crate::{
    dispatch::Dispatch,
    screens::{settings, sheets::Content},
    widgets::{Button, Icon},
    words::chess::Player,
};

pub fn menu(app: &App, send: &Dispatch) -> Option<Content> {
    let table = app.table_on_screen()?;
    let mode = table.session().players.mode();
    let item = |label, icon, action: Action| Button::new(label, send.on(action)).icon(icon).item();
    let body = html! {
        <>
            if mode == Mode::TwoPlayers { { settings::seating(app.settings(), send) } }
            <div class="menu">
                if table.can_offer_draw() {
                    { item(t!("offer-draw"), Icon::Draw, PlayAction::OfferDraw.into()) }
                }
                { item(t!("rules"), Icon::Learn, Sheet::Rules.into()) }
                { item(t!("copy-pgn"), Icon::Copy, PlayAction::CopyPgn.into()) }
                { item(t!("share-game"), Icon::Share, PlayAction::SharePgn.into()) }
                { item(t!("settings"), Icon::Settings, Screen::Settings.into()) }
                { item(t!("new-game"), Icon::Plus, Screen::Setup(mode).into()) }
            </div>
        </>
    };
    Some(Content { title: t!("menu-title"), body, ..Content::default() })
}

pub fn resign(app: &App, side: Option<Side>, send: &Dispatch) -> Option<Content> {
    let table = app.table_on_screen()?;
    let players = Player::both(&table.session().players);
    let resigns = |label, side| Button::new(label, send.on(PlayAction::Resign(side))).grave();
    let is_free = table.is_unplayed().then(|| t!("resign-unplayed"));
    let Some(side) = side else {
        let body = html! {
            <div class="button-stack">
                { for Side::BOTH.map(|side| resigns(players[side].say("resign-as"), side)) }
                { Button::new(t!("keep-playing"), send.on(Action::Back)).plain() }
            </div>
        };
        return Some(Content {
            title: t!("resign-who"),
            about: is_free,
            body,
            ..Content::default()
        });
    };
    let title = players[side].say("resign-title");
    let about = is_free.unwrap_or_else(|| players[!side].say("resign-about"));
    let yes = resigns(t!("resign"), side);
    let far = table.far_side(app.settings()) == Some(side);
    Some(Content { far, ..Content::question(title, about, t!("keep-playing"), yes, send) })
}

pub fn draw_offer(app: &App, side: Option<Side>, send: &Dispatch) -> Option<Content> {
    let table = app.table_on_screen()?;
    let players = Player::both(&table.session().players);
    let (title, about) = match side {
        Some(side) => (players[side].say("draw-title"), players[!side].say("draw-about")),
        None => {
            let (white, black) = (players.white.name.as_str(), players.black.name.as_str());
            (t!("draw-together"), t!("draw-together-about", white = white, black = black))
        }
    };
    let yes = Button::new(t!("accept-draw"), send.on(PlayAction::AgreeDraw)).primary();
    let far = side.is_some_and(|side| table.far_side(app.settings()) == Some(!side));
    Some(Content { far, ..Content::question(title, about, t!("keep-playing"), yes, send) })
}
