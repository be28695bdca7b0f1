//! What a room adds to the result card: what the game did to the rating, and what to do next.

use bisaat_app::features::{
    online, review,
    rooms::{
        RoomAction,
        view::{Next, RatingView, RoomResult},
    },
};
use bisaat_rooms::Reason;

use super::{
    control, leave,
    sheets::copy_pgn,
    words::{score, with_new_terms},
};
use crate::{
    live,
    prelude::*,
    words::chess::speed,
    words::{
        chess::{name, rating, say},
        signed,
    },
};

pub fn card(view: &RoomResult, send: &Dispatch) -> SheetContent {
    let card = |sign| live::result_card(&view.result, sign, body(view, send), send);
    let left = view.ending.by.map(|side| &view.result.players[side].name);
    match (view.ending.reason, left, view.ending.winner) {
        (Reason::Abandonment, Some(who), Some(_)) => {
            card(Icon::Draw).about(say(who, "room-abandoned"))
        }
        (Reason::Abandonment, Some(who), None) => {
            card(Icon::Draw).about(say(who, "room-abandoned-draw"))
        }
        (Reason::Aborted, ..) => {
            SheetContent { title: t!("aborted"), ..card(Icon::Block).about(t!("aborted-about")) }
        }
        _ => card(Icon::Draw),
    }
}

fn body(view: &RoomResult, send: &Dispatch) -> Html {
    let next = view.next.as_ref().map(|(next, changes)| {
        let words = match next {
            Next::Closed(by) => t!("room-closed", name = name(by)),
            Next::RematchSent => t!("room-rematch-sent"),
            Next::RematchAsked(by) => t!("room-rematch-asked", name = name(by)),
            Next::Score(it) => t!("room-score-here", score = score(it)),
        };
        with_new_terms(words, *changes)
    });
    let chat = Button::new(t!("chat"), send.on(view.id.act(RoomAction::Chat(true))));
    let onward = match view.is_matched {
        true => Button::new(t!("new-game"), send.on(online::Action::Find)).icon(Icon::Plus),
        false => leave(view.id, send),
    };
    let rematch =
        view.rematch.as_ref().map(|it| control(t!("rematch"), it, send).icon(Icon::Rematch));
    let review =
        view.pgn.as_ref().map(|_| Button::new(t!("review-game"), send.on(review::Action::Begin)));
    // A loss has most to teach, unless the winner is waiting for an answer.
    let is_lost = view.result.outcome.winner().is_some() && !view.result.is_won;
    let is_asked = matches!(view.next, Some((Next::RematchAsked(_), _)));
    let (other, lead, tool) = match (rematch, review) {
        (Some(rematch), Some(review)) if is_lost && !is_asked => {
            (rematch, Some(review), Some(onward))
        }
        (rematch, review) => (onward, rematch, review.map(|it| it.icon(Icon::Review))),
    };
    html! {
        <>
            { view.rating.as_ref().map(rating_change) }
            if next.is_some() { <p class="result-rating" role="status">{ next }</p> }
            <div class="button-pair">{ other.plain() }{ lead.map(Button::primary) }</div>
            <div class="tool-row">
                { tool.map(Button::tool) }
                { view.pgn.as_ref().map(|pgn| copy_pgn(pgn, send).tool()) }
                { chat.icon(Icon::Chat).tool() }
            </div>
        </>
    }
}

fn rating_change(view: &RatingView) -> Html {
    let content = match *view {
        RatingView::Changed { speed: at, rating: now, by } => html! {
            <>
                { t!("result-rating", speed = speed(at)) }
                { " " }
                <strong>{ rating(now) }</strong>
                { " " }
                <span class={if by < 0 { "badge loss" } else { "badge gain" }} dir="ltr">{ signed(by) }</span>
            </>
        },
        RatingView::Capped => t!("result-rating-capped").into(),
        RatingView::Awaited => t!("result-rating-awaited").into(),
    };
    html! { <p class="rating-change" role="status">{ content }</p> }
}
