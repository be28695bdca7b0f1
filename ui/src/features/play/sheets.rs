//! The menu of a game, and the questions that are asked during one.

use bisaat_app::{
    features::{
        play::{Action, Mode, SheetView},
        settings::{self, Seating},
        setup,
    },
    game::Name,
};
use bisaat_rules::{BySide, Side};

use super::result;
use crate::{
    features::settings::seating,
    live,
    prelude::*,
    words::chess::{name, say},
};

impl DrawSheet for SheetView {
    fn content(&self, send: &Dispatch) -> SheetContent {
        match *self {
            Self::Menu { mode, seating, can_offer_draw } => {
                menu(mode, seating, can_offer_draw, send)
            }
            Self::Resign { side, ref names, is_unplayed, is_far } => {
                SheetContent { is_far, ..resign(side, names, is_unplayed, send) }
            }
            Self::DrawOffer { side, ref names, is_far } => {
                SheetContent { is_far, ..draw_offer(side, names, send) }
            }
            Self::Result { ref result, remark, counted, next_opponent, stars, ref tools } => {
                let onward = result::onward(stars.is_some(), next_opponent, send);
                let offers = result::offers(result.is_won, onward, tools, send);
                let body = result::body(remark, counted, stars, offers);
                live::result_card(result, Icon::Draw, body, send)
            }
        }
    }
}

fn menu(mode: Mode, seats: Option<Seating>, can_offer_draw: bool, send: &Dispatch) -> SheetContent {
    let item =
        |label, icon, action: AnyAction| Button::new(label, send.on(action)).icon(icon).item();
    let body = html! {
        <>
            if let Some(chosen) = seats { { seating(chosen, send) } }
            <div class="menu">
                if can_offer_draw { { item(t!("offer-draw"), Icon::Draw, Action::OfferDraw.into()) } }
                { item(t!("rules"), Icon::Learn, Action::ShowRules.into()) }
                { item(t!("copy-pgn"), Icon::Copy, Action::CopyPgn.into()) }
                { item(t!("share-game"), Icon::Share, Action::SharePgn.into()) }
                { item(t!("settings"), Icon::Settings, settings::Screen::Settings.into()) }
                { item(t!("new-game"), Icon::Plus, setup::Screen::Setup(mode).into()) }
            </div>
        </>
    };
    SheetContent::new(t!("menu-title"), body)
}

fn resign(
    side: Option<Side>,
    names: &BySide<Name>,
    is_unplayed: bool,
    send: &Dispatch,
) -> SheetContent {
    let resigns = |label, side| Button::new(label, send.on(Action::Resign(side))).grave();
    let is_free = is_unplayed.then(|| t!("resign-unplayed"));
    let Some(side) = side else {
        let body = html! {
            <div class="button-stack">
                { for Side::BOTH.map(|side| resigns(say(&names[side], "resign-as"), side)) }
                { Button::new(t!("keep-playing"), send.on(AnyAction::Back)).plain() }
            </div>
        };
        return SheetContent { about: is_free, ..SheetContent::new(t!("resign-who"), body) };
    };
    let title = say(&names[side], "resign-title");
    let about = is_free.unwrap_or_else(|| say(&names[!side], "resign-about"));
    SheetContent::question(title, about, t!("keep-playing"), resigns(t!("resign"), side), send)
}

fn draw_offer(side: Option<Side>, names: &BySide<Name>, send: &Dispatch) -> SheetContent {
    let (title, about) = match side {
        Some(side) => (say(&names[side], "draw-title"), say(&names[!side], "draw-about")),
        None => {
            let (white, black) = (name(&names.white), name(&names.black));
            (t!("draw-together"), t!("draw-together-about", white = white, black = black))
        }
    };
    let yes = Button::new(t!("accept-draw"), send.on(Action::AgreeDraw)).primary();
    SheetContent::question(title, about, t!("keep-playing"), yes, send)
}
