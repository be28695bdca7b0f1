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

pub fn body(
    said: Option<(Bot, Moment)>,
    counted: Option<Counted>,
    tools: &Tools,
    send: &Dispatch,
) -> Html {
    let button = |label, action: AnyAction| Button::new(label, send.on(action));
    html! {
        <>
            if let Some(said) = said {
                <p class="parting">{ t!("remark-by", name = bot_name(said.0), words = remark(said)) }</p>
            }
            if let Some(counted) = counted { <p class="result-rating">{ rating(counted) }</p> }
            <div class="button-pair">
                { button(t!("new-game"), setup::Screen::Setup(tools.mode).into()).plain() }
                { tools::rematch(send).primary() }
            </div>
            <div class="tool-row">
                { button(t!("review-game"), review::Action::Begin.into()).icon(Icon::Review).tool() }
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
        Counted::Not(Unrated::Odds) => t!("result-odds"),
        Counted::Not(Unrated::Aided) => t!("result-aided"),
        Counted::Rated { rating, change } => {
            t!("result-rated", rating = rating, change = signed(change))
        }
        Counted::Soon => t!("result-counts"),
    }
}
