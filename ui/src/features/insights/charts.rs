//! The charts. Words beside each always say the same.

use bisaat_app::{
    features::insights::{Ratings, Report},
    game::Day,
};
use bisaat_insights::{Course, Phase, Pressure, Rate, Trend};

use crate::{
    features::history::pace_name,
    prelude::*,
    words::{ltr, pairs, percent, time},
};

/// A line is drawn on a scale at least this tall, so that noise does not look like a cliff.
const LEAST_RATING_SPAN: f64 = 100.0;
const LEAST_ACCURACY_SPAN: f64 = 20.0;

pub fn draw(report: &Report) -> Html {
    let charts = &report.charts;
    let accuracy = charts.accuracy.as_ref().zip(report.reviewed_days);
    let peers = report.peers.map(|it| t!("chart-peers", rating = it.rating()));
    let card = |title, bars: Html, key: Option<String>| {
        let key = key.map(|words| html! { <small class="key">{ words }</small> });
        section(title, html! { <div class="insight">{ bars }{ key }</div> })
    };
    let outcomes = html! {
        <>
            { outcome(t!("converting"), charts.converted) }
            { outcome(t!("saving"), charts.saved) }
        </>
    };
    html! {
        <>
            { report.ratings.as_ref().map(ratings) }
            { accuracy.map(|(trend, days)| accuracies(trend, days)) }
            if report.reviewed_days.is_some() {
                { card(t!("chart-phases"), phases(&charts.phases), peers.clone()) }
                { card(t!("chart-outcomes"), outcomes, peers) }
            }
            { charts.clock.map(|it| card(t!("chart-clock"), clock(it), (it[0].needed == 0).then(|| t!("chart-clock-key")))) }
        </>
    }
}

fn ratings(Ratings { pool, trend, days }: &Ratings) -> Html {
    let source = pool.map_or_else(
        || Some(t!("offline-rating")),
        |(site, pace)| pairs(&[site.map(|it| ltr(it.name())), pace.map(pace_name)]),
    );
    let [first, last] = trend.ends.map(|rating| rating as u32);
    let words = t!("chart-rating-about", first = first, last = last, games = trend.games);
    let plot = plot(trend, LEAST_RATING_SPAN, *days, |rating| (rating.round() as u32).to_string());
    let title = pairs(&[Some(t!("chart-rating")), source]).unwrap_or_default();
    section(title, html! { <div class="insight"><p>{ words }</p>{ plot }</div> })
}

fn accuracies(trend: &Trend, days: [Day; 2]) -> Html {
    let figure = |accuracy: f64| percent(accuracy / 100.0);
    let words = match trend.course {
        Course::Unknown(more) => t!("accuracy-unknown", mean = figure(trend.mean), games = more),
        Course::Level => t!("accuracy-level", mean = figure(trend.mean)),
        Course::Changed([early, late]) if late > early => {
            t!("accuracy-up", first = figure(early), last = figure(late))
        }
        Course::Changed([early, late]) => {
            t!("accuracy-down", first = figure(early), last = figure(late))
        }
    };
    let plot = plot(trend, LEAST_ACCURACY_SPAN, days, figure);
    section(t!("accuracy"), html! { <div class="insight"><p>{ words }</p>{ plot }</div> })
}

/// Time runs from left to right in every language.
fn plot(trend: &Trend, least_span: f64, days: [Day; 2], figure: fn(f64) -> String) -> Html {
    let points = || trend.points.iter().copied();
    let high = points().fold(0.0, f64::max).ceil().max(least_span);
    let low = points().fold(high - least_span, f64::min).floor();
    let point = |(index, value): (usize, f64)| {
        let (x, y) = (
            1000 * index / (trend.points.len() - 1),
            (1000.0 * (high - value) / (high - low)) as u32,
        );
        format!("{}{x} {y}", if index == 0 { 'M' } else { 'L' })
    };
    let line: String = points().enumerate().map(point).collect();
    html! {
        <div class="plot" dir="ltr" aria-hidden="true">
            <div class="plot-scale">{ for [high, low].map(|it| html! { <small>{ figure(it) }</small> }) }</div>
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                <path class="plot-area" d={format!("{line}V1000H0z")} />
                <path class="plot-line" d={line} />
            </svg>
            <div class="plot-days">{ for days.map(|it| html! { <small dir="auto">{ time::any_date(it) }</small> }) }</div>
        </div>
    }
}

fn phases(rates: &[Rate; 3]) -> Html {
    let shown = rates.iter().filter(|rate| rate.needed == 0);
    let longest =
        shown.flat_map(|it| [Some(it.share.fraction()), it.usual]).flatten().fold(0.1, f64::max);
    let phase = |(phase, rate): (Phase, &Rate)| {
        let title = t!(format!("phase-{}", phase.name()));
        if rate.needed > 0 {
            return unknown(title, t!("phase-needed", moves = rate.needed));
        }
        let own = rate.share.fraction();
        bar("faults", title, percent(own), own, rate.usual, 1.1 * longest)
    };
    Phase::ALL.into_iter().zip(rates).map(phase).collect()
}

fn outcome(title: String, rate: Rate) -> Html {
    if rate.needed > 0 {
        return unknown(title, t!("outcome-needed", games = rate.needed));
    }
    let figure = t!("so-many-of", count = rate.share.count, all = rate.share.of);
    bar("", title, figure, rate.share.fraction(), rate.usual, 1.0)
}

fn clock([trouble, haste]: [Pressure; 2]) -> Html {
    if trouble.needed > 0 {
        return html! { <p>{ t!("clock-needed", mistakes = trouble.needed) }</p> };
    }
    let pressure = |title, Pressure { mistakes, moves, .. }| {
        let figure = t!("so-many-of", count = mistakes.count, all = mistakes.of);
        bar("faults", title, figure, mistakes.fraction(), Some(moves.fraction()), 1.0)
    };
    html! { <>{ pressure(t!("clock-trouble"), trouble) }{ pressure(t!("clock-haste"), haste) }</> }
}

/// A bar as long as `own`, with a mark at `other`, on a scale that ends at `most`.
fn bar(
    class: &'static str,
    title: String,
    figure: String,
    own: f64,
    other: Option<f64>,
    most: f64,
) -> Html {
    let place = |share: f64| (1000.0 * share / most) as u32;
    html! {
        <div class={classes!("bar", class)}>
            <span>{ title }</span>
            <strong>{ figure }</strong>
            if let Some(other) = other { <small class="announcer">{ t!("chart-mark", share = percent(other)) }</small> }
            <svg viewBox="0 0 1000 14" preserveAspectRatio="none" aria-hidden="true">
                <path class="bar-track" d="M0 3h1000v8H0z" />
                <path class="bar-own" d={format!("M0 3h{}v8H0z", place(own))} />
                if let Some(other) = other { <path class="bar-mark" d={format!("M{} 0v14", place(other))} /> }
            </svg>
        </div>
    }
}

fn unknown(title: String, needed: String) -> Html {
    html! { <div class="bar"><span>{ title }</span><small>{ needed }</small></div> }
}
