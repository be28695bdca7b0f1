//! The sheet that sums a review up.

use bisaat_app::{
    features::review::{Action, Moment, Summary},
    game::Name,
};
use bisaat_rules::Side;

use crate::{
    features::openings::departure,
    prelude::*,
    words::{
        chess::{name, numbered, side_name},
        openings,
    },
};

impl DrawSheet for Summary {
    fn content(&self, send: &Dispatch) -> SheetContent {
        let button = |label, icon, action: Action| Button::new(label, send.on(action)).icon(icon);
        let body = html! {
            <>
                { self.departure.as_ref().map(|it| departure(it, send)) }
                { counts(self) }
                if !self.moments.is_empty() {
                    { section(t!("key-moments"), html! { <div class="moments">{ moments(&self.moments, send) }</div> }) }
                }
                if self.is_imported { { claim(self, send) } }
                <div class="button-pair">
                    { button(t!("copy-pgn"), Icon::Copy, Action::CopyPgn).plain() }
                    { button(t!("export-game"), Icon::Export, Action::Export).plain() }
                </div>
                { button(t!("send-game"), Icon::Share, Action::Send).plain() }
            </>
        };
        let about = self.opening.map(openings::name).map(|opening| match &self.left_book {
            Some(it) => {
                t!("left-the-book", opening = opening, played = numbered(&it.before, &[it.mv]))
            }
            None => opening,
        });
        SheetContent { about, ..SheetContent::new(t!("summary"), body) }
    }
}

pub fn percent(accuracy: Option<f64>) -> String {
    accuracy.map_or_else(|| "–".to_owned(), |it| crate::words::percent(it / 100.0))
}

/// A button for each move that decided the game.
fn moments(moments: &[Moment], send: &Dispatch) -> Html {
    let button = |it: &Moment| {
        let onclick = send.on(Action::ViewGame(it.ply + 1));
        html! {
            <button type="button" class="button" dir="ltr" data-mark={it.mark} {onclick}>
                { numbered(&it.before, &[it.mv]) }
            </button>
        }
    };
    html! { <div>{ for moments.iter().map(button) }</div> }
}

fn counts(summary: &Summary) -> Html {
    let line = |name: String, mark: &'static str, figures: [String; 2]| {
        html! {
            <tr>
                <th scope="row" data-mark={mark}>{ name }</th>
                { for figures.map(|figure| html! { <td>{ figure }</td> }) }
            </tr>
        }
    };
    let counts = summary.counts.iter().map(|(label, counts)| {
        let figures = Side::BOTH.map(|side| counts[side].to_string());
        line(t!(format!("label-{}", label.name())), label.name(), figures)
    });
    let head = |side| html! { <th scope="col">{ name(&summary.names[side]) }</th> };
    html! {
        <table class="record counts">
            <thead><tr><td />{ for Side::BOTH.map(head) }</tr></thead>
            <tbody>
                { line(t!("accuracy"), "", Side::BOTH.map(|side| percent(summary.accuracy[side]))) }
                { for counts }
            </tbody>
        </table>
    }
}

fn claim(summary: &Summary, send: &Dispatch) -> Html {
    let choice = |side: Option<Side>| {
        let label = side.map_or_else(|| t!("neither"), side_name);
        Choice::new(Html::default(), label, summary.you == side, send.on(Action::Claim(side)))
    };
    let sides = [Some(Side::White), Some(Side::Black), None].map(choice);
    let is_named = Side::BOTH.iter().any(|&side| matches!(summary.names[side], Name::Given(_)));
    let body = html! {
        <>
            { choices("even", t!("which-side"), sides) }
            if is_named { <p class="footnote">{ t!("which-side-about") }</p> }
        </>
    };
    section(t!("which-side"), body)
}
