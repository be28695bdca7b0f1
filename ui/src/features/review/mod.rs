//! A game under review, and its mistakes as puzzles.

mod comment;
mod deck;
mod drill;
mod form;
mod graph;
mod summary;

use bisaat_app::features::review::{Action, ReviewView, ScreenView, Sheet, SheetView, Work};
use bisaat_rules::Side;

use self::graph::Chart;
pub use self::{
    deck::{deck_row, due_row},
    form::form,
};
use crate::{
    prelude::*,
    words::{
        chess::{side_name, spoken_latest, title},
        openings,
    },
};

impl DrawScreen for ScreenView {
    const STRINGS: &str = screen_strings!("review");

    fn draw(&self, send: &Dispatch) -> Html {
        match self {
            Self::Review(view) => review(view, send),
            Self::Drill(view) => drill::draw(view, send),
            Self::Deck(cards) => deck::draw(cards, send),
        }
    }

    fn announcement(&self) -> Option<String> {
        Some(match self {
            Self::Review(view) => spoken_latest(&view.latest),
            Self::Drill(view) => drill::announcement(view),
            Self::Deck(_) => return None,
        })
    }
}

impl DrawSheet for SheetView {
    fn content(&self, send: &Dispatch) -> SheetContent {
        match self {
            Self::Summary(summary) => summary.content(send),
            Self::Card(card) => deck::sheet(card, send),
        }
    }
}

fn review(view: &ReviewView, send: &Dispatch) -> Html {
    let button = |label, icon, action: Action| Button::new(label, send.on(action)).icon(icon);
    let tools = html! {
        <>
            { button(t!("lessons"), Icon::Learn, Action::Lessons).enabled(view.is_planned).tool() }
            { Button::new(t!("summary"), send.on(Sheet::Summary)).icon(Icon::Stats).tool() }
            { button(t!("try-again"), Icon::Target, Action::TryAgain).enabled(view.has_mistakes).tool() }
            { button(t!("analyse"), if view.has_notes { Icon::Edit } else { Icon::Analyse }, Action::Analyse).tool() }
            { steps(view.moves.steps, send) }
        </>
    };
    BoardScreen {
        class: "review",
        top_bar: top_bar(
            title(&view.title),
            view.opening.map(openings::name),
            flip(send).round(),
            send,
        ),
        above: overview(view, send),
        board: board(&view.board, "", send),
        below: memo(view.comment.clone(), comment::draw, send),
        moves: html! { <>{ move_list(&view.moves, send) }<div class="comment-offers">{ comment::offers(&view.comment, send) }</div></> },
        tools,
    }
    .view()
}

/// The engine's progress, and then each side's accuracy around the graph.
fn overview(view: &ReviewView, send: &Dispatch) -> Html {
    let graph = html! { <Chart graph={view.graph.clone()} send={send.clone()} /> };
    let (done, label, button, run) = match view.work {
        Work::Running(done) => (done, t!("reviewing"), t!("stop"), false),
        Work::Stopped(done) => (done, t!("review-stopped"), t!("resume"), true),
        Work::Guarded => return html! { <p class="lines-empty">{ t!("review-guarded") }</p> },
        Work::Barred => return html! { <p class="lines-empty">{ t!("engine-barred") }</p> },
        Work::Done(ref figures) => {
            let [white, black] = Side::BOTH.map(|side| accuracy(side, figures[side]));
            return html! { <div class="overview">{ white }{ graph }{ black }</div> };
        }
    };
    let button = Button::new(button, send.on(Action::Run(run))).plain();
    html! { <div class="overview">{ graph }{ progress(label, done, button) }</div> }
}

fn accuracy(side: Side, figure: Option<f64>) -> Html {
    html! {
        <p class="accuracy" data-accuracy={side.name()}>
            <span class="announcer">{ side_name(side) }</span>
            <small>{ t!("accuracy") }</small>
            <strong>{ summary::percent(figure) }</strong>
        </p>
    }
}
