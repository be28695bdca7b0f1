//! Which sheet lies over the screen, and the frame that they all share.

use bisaat_app::{Action, App, Sheet};
use yew::prelude::*;

use super::{achievements, analysis, game, history, learn, online, review, room, settings, setup};
use crate::{
    dispatch::Dispatch,
    widgets::{Button, SheetFrame},
};

/// What a sheet holds.
#[derive(Default)]
pub struct Content {
    pub title: String,
    pub about: Option<String>,
    pub picture: Html,
    pub body: Html,
    /// It is for the player across the table, and so is turned to face them.
    pub far: bool,
}

impl Content {
    /// A question with two answers. `no` closes the sheet.
    pub fn question(title: String, about: String, no: String, yes: Html, send: &Dispatch) -> Self {
        let no = Button::new(no, send.on(Action::Back)).plain();
        let body = html! { <div class="button-pair">{ no }{ yes }</div> };
        Self { title, about: Some(about), body, ..Self::default() }
    }
}

pub fn view(app: &App, send: &Dispatch) -> Option<Html> {
    let sheet = app.sheet()?;
    let Content { title, about, picture, body, far } = match sheet {
        Sheet::Menu => game::sheets::menu(app, send)?,
        Sheet::Resign(side) => game::sheets::resign(app, side, send)?,
        Sheet::DrawOffer(side) => game::sheets::draw_offer(app, side, send)?,
        Sheet::Result => game::result::card(app, send)?,
        Sheet::Room(sheet) => room::sheet(app, sheet, send)?,
        Sheet::World(sheet) => online::sheet(app, sheet, send)?,
        Sheet::Rules => learn::rules_card(app, send),
        Sheet::Replace(mode) => setup::replace(app, mode, send)?,
        Sheet::ImportGames => history::import::sheet(app, send),
        Sheet::Delete(id) => history::confirm_delete(id, send),
        Sheet::Summary => review::summary::sheet(app, send)?,
        Sheet::PositionMenu => analysis::menu(app, send)?,
        Sheet::Badge(achievement) => achievements::sheet(app, achievement),
        Sheet::Import => settings::confirm_import(app, send),
    };
    Some(html! {
        <SheetFrame
            key={format!("{sheet:?}{}", crate::words::language().tag())}
            {title}
            about={about.map(AttrValue::from)}
            {picture}
            class={classes!(far.then_some("far"))}
            notice={super::messages(app, send)}
            close={send.on(Action::Back)}
        >
            { body }
        </SheetFrame>
    })
}
