//! A game under review.

mod comment;
pub mod drill;
mod graph;
pub mod summary;

use bisaat_app::{
    App, Sheet,
    coach::{Study, StudyAction},
};
use bisaat_review::{Label, MoveReview};
use bisaat_rules::Side;
use yew::prelude::*;

use self::graph::Graph;
use super::table::{Layout, move_list, steps};
use crate::{
    board::Board,
    dispatch::Dispatch,
    widgets::{Button, Icon, progress, top_bar},
    words::{
        chess::{past_title, side_name},
        openings,
    },
};

pub fn view(app: &App, send: &Dispatch) -> Html {
    let Some(study) = app.study() else { return Html::default() };
    let (past, (game, shown)) = (study.past(), study.line());
    let look_at = send.with(StudyAction::View);
    let mark_of = |ply| match study.review().moves().get(ply) {
        _ if ply >= study.shared_plies() => "detour",
        Some(reviewed) => mark(reviewed),
        None => "",
    };
    let button = |label, icon, action: StudyAction| Button::new(label, send.on(action)).icon(icon);
    let try_again = button(t!("try-again"), Icon::Target, StudyAction::TryAgain);
    let tools = html! {
        <>
            { Button::new(t!("summary"), send.on(Sheet::Summary)).icon(Icon::Stats).tool() }
            { try_again.enabled(!study.exercises().is_empty()).tool() }
            { button(t!("analyse"), Icon::Analyse, StudyAction::Analyse).tool() }
            { steps(shown, game.plies().len(), &look_at) }
        </>
    };
    let names = bisaat_rules::BySide::from_fn(|side| past.name(side).to_owned());
    let flip = button(t!("flip"), Icon::Flip, StudyAction::Flip).round();
    Layout {
        class: "review",
        top_bar: top_bar(past_title(past.origin, &names), past.opening().map(openings::name), flip, send),
        above: overview(app, study, send),
        board: html! { <Board view={study.board()} settings={*app.settings()} send={send.clone()} /> },
        below: comment::view(study, send),
        moves: move_list(game, shown, &look_at, &mark_of),
        tools,
    }
    .view()
}

/// How the styles flag a move in the list.
fn mark(reviewed: &MoveReview) -> &'static str {
    match reviewed.label {
        _ if reviewed.praise.is_some() => "praised",
        Label::Book | Label::Best | Label::Good => "",
        fault => fault.name(),
    }
}

/// The engine's progress, and then each side's accuracy around the graph.
fn overview(app: &App, study: &Study, send: &Dispatch) -> Html {
    let review = study.review();
    let graph = html! {
        <Graph
            chances={review.win_chances()}
            plies={study.past().game.plies().len()}
            moments={review.moments()}
            shown={study.game_plies()}
            look_at={send.with(StudyAction::ViewGame)}
        />
    };
    let accuracy = |side: Side| {
        html! {
            <p class="accuracy" data-accuracy={side.name()}>
                <span class="announcer">{ side_name(side) }</span>
                <small>{ t!("accuracy") }</small>
                <strong>{ summary::percent(review.accuracy()[side]) }</strong>
            </p>
        }
    };
    let Some(done) = study.progress() else {
        return html! { <div class="overview">{ accuracy(Side::White) }{ graph }{ accuracy(Side::Black) }</div> };
    };
    let (label, button) = match study.is_stopped() {
        _ if app.engine_is_barred() => {
            return html! { <p class="lines-empty">{ t!("engine-barred") }</p> };
        }
        true => (t!("review-stopped"), t!("resume")),
        false => (t!("reviewing"), t!("stop")),
    };
    let button = Button::new(button, send.on(StudyAction::Run(study.is_stopped()))).plain();
    html! { <div class="overview">{ graph }{ progress(label, done, button) }</div> }
}
