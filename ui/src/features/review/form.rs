//! The player's form, from their reviews: accuracy over time, and what to work on.

use bisaat_app::features::{
    history, puzzles,
    review::{Action, DeckView, FormView},
};

use crate::{features::puzzles::theme_name, prelude::*, words::time};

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

/// Leads to the mistakes that are due, or else to the games that give more.
pub fn deck_row(deck: DeckView, send: &Dispatch) -> Html {
    let (about, onclick) = match deck {
        DeckView::Due(due) => (t!("deck-due", due = due), send.on(Action::DrillDue)),
        DeckView::NextOn(day) => {
            (t!("deck-waits", day = time::day(day)), send.on(history::Screen::Games))
        }
        DeckView::Empty => (t!("deck-empty"), send.on(history::Screen::Games)),
    };
    row(Icon::Rematch.view(), t!("my-mistakes"), about, onclick)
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
