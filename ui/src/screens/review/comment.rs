//! What the coach says under the board about the move on screen.

use bisaat_app::coach::{Detour, Study, StudyAction};
use bisaat_review::{Label, MoveReview};
use yew::prelude::*;

use super::{mark, summary};
use crate::{
    dispatch::Dispatch,
    widgets::Button,
    words::{
        chess::{numbered, score},
        openings, reasons,
    },
};

pub fn view(study: &Study, send: &Dispatch) -> Html {
    let Some(ply) = study.game_plies().checked_sub(1) else { return opening_words(study, send) };
    let game = &study.past().game;
    let (before, mv) = (game.position_at(ply), game.plies()[ply].mv);
    let played = numbered(before, &[mv]);
    let Some(reviewed) = study.current() else {
        return card("", played, Some(t!("not-reviewed")), Html::default());
    };
    let best = reviewed.best.map(|best| before.san(best)).unwrap_or_default();
    let button = |label, action: StudyAction| Button::new(label, send.on(action)).plain();
    if let Some(detour) = study.detour() {
        let title = match detour {
            Detour::Refutation => t!("following-refutation", played = played),
            Detour::Better => t!("following-better", best = best),
        };
        let back = button(t!("back-to-game"), StudyAction::ViewGame(ply + 1));
        return card("detour", title, Some(t!("following-about")), back);
    }
    let title = t!(format!("label-{}-move", reviewed.label.name()), played = played);
    let why = reasons::why(before, mv, reviewed);
    if !reviewed.label.is_fault() {
        let figure = reviewed
            .score
            .map(|white| html! { <span class="evaluation" dir="ltr">{ score(white) }</span> });
        return card(
            mark(reviewed),
            title,
            why.or_else(|| book_remark(study, ply, reviewed)),
            figure.unwrap_or_default(),
        );
    }
    let buttons = html! {
        <div class="comment-buttons">
            { button(t!("show-better"), StudyAction::Follow(Detour::Better)) }
            if !reviewed.refutation.is_empty() {
                { button(t!("show-refutation"), StudyAction::Follow(Detour::Refutation)) }
            }
        </div>
    };
    card(mark(reviewed), title, why, buttons)
}

fn book_remark(study: &Study, ply: usize, reviewed: &MoveReview) -> Option<String> {
    if reviewed.label == Label::Book {
        return bisaat_app::opening_name(&study.past().game, ply + 1).map(openings::name);
    }
    (ply > 0 && ply == study.review().book_plies()).then(|| t!("leaves-the-book"))
}

/// Before the first move: the moments that decided the game.
fn opening_words(study: &Study, send: &Dispatch) -> Html {
    let moments = summary::moments(study, send);
    match study.progress() {
        _ if !moments.is_empty() => html! {
            <div class="comment moments"><small>{ t!("key-moments") }</small><div>{ for moments }</div></div>
        },
        Some(_) => card("", t!("review-begin"), Some(t!("review-begin-about")), Html::default()),
        None => card("", t!("review-begin"), Some(t!("no-moments")), Html::default()),
    }
}

fn card(mark: &'static str, title: String, about: Option<String>, end: Html) -> Html {
    html! {
        <div class="comment" data-mark={mark}>
            <p role="status" tabindex="0">
                <strong>{ title }</strong>
                if let Some(about) = about { <span>{ about }</span> }
            </p>
            { end }
        </div>
    }
}
