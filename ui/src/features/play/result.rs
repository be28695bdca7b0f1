//! What the result card of an offline game offers.

use bisaat_app::features::{
    play::{Action, Counted, Moment, Tools, Unrated},
    review, setup,
};
use bisaat_protocol::Bot;

use super::{remark, tools};
use crate::{
    prelude::*,
    words::{chess::bot_name, signed},
};

pub fn body(said: Option<(Bot, Moment)>, counted: Option<Counted>, offers: Html) -> Html {
    html! {
        <>
            if let Some(said) = said {
                <p class="parting">{ t!("remark-by", name = bot_name(said.0), words = remark(said)) }</p>
            }
            if let Some(counted) = counted { <p class="result-rating">{ rating(counted) }</p> }
            { offers }
        </>
    }
}

/// A game that was not won has most to teach, and one that was leads on to the next.
pub fn offers(is_won: bool, next: Option<Bot>, tools: &Tools, send: &Dispatch) -> Html {
    let button = |label, action: AnyAction| Button::new(label, send.on(action));
    let review = button(t!("review-game"), review::Action::Begin.into());
    let (other, lead) = match next {
        Some(bot) => {
            (review, button(t!("next-opponent", name = bot_name(bot)), Action::NextOpponent.into()))
        }
        None if is_won => (review, tools::rematch(send)),
        None => (tools::rematch(send), review),
    };
    html! {
        <>
            <div class="button-pair">{ other.plain() }{ lead.primary() }</div>
            <div class="tool-row">
                if next.is_some() { { tools::rematch(send).tool() } }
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
        Counted::Soon => t!("result-counts"),
    }
}
