//! The sheet that sums a review up.

use bisaat_app::{
    App,
    coach::{Study, StudyAction},
    history::Origin,
};
use bisaat_review::Label;
use bisaat_rules::Side;
use yew::prelude::*;

use super::mark;
use crate::{
    dispatch::Dispatch,
    screens::sheets::Content,
    widgets::{Button, Choice, Icon, choices, section},
    words::{
        chess::{numbered, side_name},
        isolate, openings,
    },
};

pub fn sheet(app: &App, send: &Dispatch) -> Option<Content> {
    let study = app.study()?;
    let moments = moments(study, send);
    let button = |label, icon, action: StudyAction| Button::new(label, send.on(action)).icon(icon);
    let body = html! {
        <>
            { counts(study) }
            if !moments.is_empty() {
                { section(t!("key-moments"), html! { <div class="moments"><div>{ for moments }</div></div> }) }
            }
            if study.past().origin == Origin::Imported { { claim(study, send) } }
            <div class="button-pair">
                { button(t!("copy-pgn"), Icon::Copy, StudyAction::CopyPgn).plain() }
                { button(t!("export-game"), Icon::Export, StudyAction::Export).plain() }
            </div>
        </>
    };
    Some(Content { title: t!("summary"), about: book(study), body, ..Content::default() })
}

pub fn percent(accuracy: Option<f64>) -> String {
    accuracy.map_or_else(|| "–".to_owned(), |it| t!("percent", number = it.round() as u32))
}

/// A button for each move that decided the game.
pub fn moments(study: &Study, send: &Dispatch) -> Vec<Html> {
    let (game, review) = (&study.past().game, study.review());
    let moment = |ply: usize| {
        let (reviewed, played) = (review.moves().get(ply)?, game.plies().get(ply)?);
        Some(html! {
            <button
                type="button"
                class="button"
                dir="ltr"
                data-mark={mark(reviewed)}
                onclick={send.on(StudyAction::ViewGame(ply + 1))}
            >
                { numbered(game.position_at(ply), &[played.mv]) }
            </button>
        })
    };
    review.moments().into_iter().filter_map(moment).collect()
}

fn book(study: &Study) -> Option<String> {
    let (past, plies) = (study.past(), study.review().book_plies());
    let (opening, left) = (openings::name(past.opening()?), past.game.plies().get(plies));
    Some(match left.filter(|_| study.review().moves().len() > plies) {
        Some(ply) => {
            let played = numbered(past.game.position_at(plies), &[ply.mv]);
            t!("left-the-book", opening = opening, played = played)
        }
        None => opening,
    })
}

fn counts(study: &Study) -> Html {
    let review = study.review();
    let line = |name: String, mark: &'static str, figure: &dyn Fn(Side) -> String| {
        html! {
            <tr>
                <th scope="row" data-mark={mark}>{ name }</th>
                { for Side::BOTH.map(|side| html! { <td>{ figure(side) }</td> }) }
            </tr>
        }
    };
    let count = |label: Label| {
        let count = |side| review.moves_of(side).filter(|(_, mv)| mv.label == label).count();
        line(t!(format!("label-{}", label.name())), label.name(), &|side| count(side).to_string())
    };
    let name = |side| match study.past().name(side) {
        "" => side_name(side),
        name => isolate(name),
    };
    html! {
        <table class="record counts">
            <thead>
                <tr><td />{ for Side::BOTH.map(|side| html! { <th scope="col">{ name(side) }</th> }) }</tr>
            </thead>
            <tbody>
                { line(t!("accuracy"), "", &|side| percent(review.accuracy()[side])) }
                { for Label::ALL.map(count) }
            </tbody>
        </table>
    }
}

fn claim(study: &Study, send: &Dispatch) -> Html {
    let choice = |side: Option<Side>| {
        let label = side.map_or_else(|| t!("neither"), side_name);
        Choice::new(
            Html::default(),
            label,
            study.past().you == side,
            send.on(StudyAction::Claim(side)),
        )
    };
    let sides = [Some(Side::White), Some(Side::Black), None].map(choice);
    let is_named = Side::BOTH.iter().any(|&side| !study.past().name(side).is_empty());
    let body = html! {
        <>
            { choices("even", t!("which-side"), sides) }
            if is_named { <p class="footnote">{ t!("which-side-about") }</p> }
        </>
    };
    section(t!("which-side"), body)
}
