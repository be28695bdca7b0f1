//! What costs the player most, each with their own positions, and what they do well.

use bisaat_app::features::{
    insights::{Action, Example, Report},
    puzzles, review,
};
use bisaat_insights::{Peers, Strength, Weakness};
use bisaat_review::MistakeKind;

use crate::{
    prelude::*,
    words::{chess::numbered, percent},
};

pub fn draw(report: &Report, examples: &[Vec<Example>], send: &Dispatch) -> Html {
    let (findings, rating) =
        (&report.findings, report.peers.map(Peers::rating).unwrap_or_default());
    let note = |words: String| html! { <p class="insight">{ words }</p> };
    let weaknesses =
        findings.weaknesses.iter().zip(examples).enumerate().map(|(place, (it, examples))| {
            weakness(place + 1, it, sentence(it, findings.games, rating), examples, send)
        });
    let costs = match (findings.games_needed(), findings.weaknesses.len()) {
        (0, 0) => note(t!("costs-nothing", games = findings.games)),
        (0, _) => weaknesses.collect(),
        (more, _) => note(t!("costs-unknown", games = more)),
    };
    html! {
        <>
            { section(t!("costs-most"), costs) }
            { findings.strength.map(|it| section(t!("strength"), strength(it, rating))) }
        </>
    }
}

fn weakness(
    place: usize,
    it: &Weakness,
    sentence: String,
    examples: &[Example],
    send: &Dispatch,
) -> Html {
    let example = |Example { game, exercise }: &Example| {
        let onclick = send.on(review::Action::OpenAt(*game, exercise.ply + 1, None));
        html! {
            <button type="button" {onclick}>
                { thumbnail(&exercise.position) }
                <span>{ numbered(&exercise.position, &[exercise.played]) }</span>
            </button>
        }
    };
    let theme = it.kind.theme();
    let own = Button::new(t!("practise-own"), send.on(Action::Practise(it.kind)));
    let puzzles = Button::new(t!("practise-theme"), send.on(puzzles::Action::Tactics(Some(theme))));
    html! {
        <article class="insight" data-weakness={it.kind.name()}>
            <h3><span class="place" aria-hidden="true">{ place }</span>{ name(it.kind) }</h3>
            <p>{ sentence }</p>
            <div class="positions">{ for examples.iter().map(example) }</div>
            <div class="button-pair">
                { puzzles.plain() }{ own.enabled(!examples.is_empty()).primary() }
            </div>
        </article>
    }
}

fn sentence(weakness: &Weakness, all: usize, rating: u16) -> String {
    let (games, cost) = (weakness.games, percent(weakness.cost / 100.0));
    match weakness.times {
        Some(times @ 1.0..) => {
            t!("weakness-more", times = rounded(times), rating = rating, cost = cost)
        }
        Some(_) => t!("weakness-less", rating = rating, cost = cost),
        None => t!("weakness", games = games, all = all, cost = cost),
    }
}

fn strength(strength: Strength, rating: u16) -> Html {
    let (title, words) = match strength {
        Strength::Seldom(kind, _) => (
            t!("strength-seldom-title"),
            t!("strength-seldom", mistake = name(kind), rating = rating),
        ),
        Strength::Converts(it) => {
            (t!("converting"), t!("strength-converts", count = it.count, all = it.of))
        }
        Strength::Saves(it) => (t!("saving"), t!("strength-saves", count = it.count, all = it.of)),
        Strength::Steady(phase, it) => (
            t!(format!("phase-{}", phase.name())),
            t!("strength-steady", share = percent(it.fraction())),
        ),
    };
    html! {
        <article class="insight strength">
            <h3><span class="place">{ Icon::Star.view() }</span>{ title }</h3>
            <p>{ words }</p>
        </article>
    }
}

fn name(kind: MistakeKind) -> String {
    t!(format!("mistake-{}", kind.name()))
}

/// To the nearest half, and from three to the nearest whole. The sample bears no more.
fn rounded(times: f64) -> f64 {
    if times < 3.0 { (2.0 * times).round() / 2.0 } else { times.round() }
}
