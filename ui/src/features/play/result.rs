//! What the result card of an offline game offers.

use bisaat_app::features::{
    lessons,
    play::{Action, Counted, Moment, Tools, Unrated},
    review, setup,
};
use bisaat_protocol::Bot;

use super::{remark, tools};
use crate::{
    prelude::*,
    words::{chess::bot_name, signed},
};

pub fn body(
    said: Option<(Bot, Moment)>,
    counted: Option<Counted>,
    earned: Option<u8>,
    offers: Html,
) -> Html {
    // The path set the position up, not the player.
    let counted = counted.filter(|&it| earned.is_none() || it != Counted::Not(Unrated::SetUp));
    html! {
        <>
            if let Some(said) = said {
                <p class="parting">{ t!("remark-by", name = bot_name(said.0), words = remark(said)) }</p>
            }
            if counted.is_some() || earned.is_some() {
                <p class="result-rating">{ earned.map(stars) }{ counted.map(rating) }</p>
            }
            { offers }
        </>
    }
}

/// The next step of the path, or else the next opponent.
pub fn onward(is_on_path: bool, next: Option<Bot>, send: &Dispatch) -> Option<Button> {
    if is_on_path {
        return Some(Button::new(t!("next-step"), send.on(lessons::Action::Continue)));
    }
    Some(Button::new(t!("next-opponent", name = bot_name(next?)), send.on(Action::NextOpponent)))
}

/// A game that was not won has most to teach, and one that was leads on to the next.
pub fn offers(is_won: bool, onward: Option<Button>, tools: &Tools, send: &Dispatch) -> Html {
    let button = |label, action: AnyAction| Button::new(label, send.on(action));
    let review = button(t!("review-game"), review::Action::Begin.into());
    let leads_on = onward.is_some();
    let (other, lead) = match onward {
        Some(onward) if is_won => (review, onward),
        Some(onward) => (onward, review),
        None if is_won => (review, tools::rematch(send)),
        None => (tools::rematch(send), review),
    };
    html! {
        <>
            <div class="button-pair">{ other.plain() }{ lead.primary() }</div>
            <div class="tool-row">
                if leads_on { { tools::rematch(send).tool() } }
                { button(t!("new-game"), setup::Screen::Setup(tools.mode).into()).icon(Icon::Plus).tool() }
                { button(t!("copy-pgn"), Action::CopyPgn.into()).icon(Icon::Copy).tool() }
                { button(t!("share"), Action::SharePgn.into()).icon(Icon::Share).tool() }
                { tools::takeback(tools, send).tool() }
            </div>
        </>
    }
}

fn rating(counted: Counted) -> String {
    match counted {
        Counted::Not(Unrated::Practice) => t!("result-practice"),
        Counted::Not(Unrated::SetUp) => t!("result-set-up"),
        Counted::Not(Unrated::Scripted) => t!("result-scripted"),
        Counted::Not(Unrated::Odds) => t!("result-odds"),
        Counted::Not(Unrated::Coached) => t!("result-coached"),
        Counted::Not(Unrated::Aided) => t!("result-aided"),
        Counted::Rated { rating, change } => {
            t!("result-rated", rating = rating, change = signed(change))
        }
        Counted::First(rating) => t!("result-first-rating", rating = rating),
        Counted::Soon => t!("result-counts"),
    }
}
