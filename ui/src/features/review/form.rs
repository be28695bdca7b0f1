//! The player's form, from their reviews: accuracy over time, and what to work on.

use bisaat_app::features::{puzzles, review::FormView};

use super::deck_row;
use crate::{features::puzzles::theme_name, prelude::*};

/// With fewer games the bars would be too wide.
const LEAST_COLUMNS: usize = 10;

pub fn form(view: &FormView, send: &Dispatch) -> Html {
    let commonest = view.commonest.map(|(kind, count)| {
        let about = t!("commonest-about", count = count, theme = theme_name(kind.theme()));
        let train = send.on(puzzles::Action::Tactics(Some(kind.theme())));
        row(Icon::Warning.view(), t!(format!("mistake-{}", kind.name())), about, train)
    });
    html! {
        <div class="list">
            if !view.accuracies.is_empty() { { chart(&view.accuracies) } }
            { commonest }
            { deck_row(view.deck, send) }
        </div>
    }
}

fn chart(games: &[u8]) -> Html {
    let mean = games.iter().map(|&it| usize::from(it)).sum::<usize>() / games.len();
    let figures: Vec<_> = games.iter().map(u8::to_string).collect();
    let bar = |(index, &accuracy): (usize, &u8)| {
        format!("M{}.15 100v-{}h.7V100z", index, accuracy.max(1))
    };
    html! {
        <div class="chart">
            <p>{ t!("mean-accuracy", mean = mean, games = games.len()) }</p>
            <svg
                viewBox={format!("0 0 {} 100", games.len().max(LEAST_COLUMNS))}
                preserveAspectRatio="none"
                role="img"
                aria-label={t!("accuracy-chart", figures = figures.join(", "))}
            >
                <path d={games.iter().enumerate().map(bar).collect::<String>()} />
            </svg>
            <small>{ t!("accuracy-chart-about") }</small>
        </div>
    }
}
