//! Ratings, the record against each bot, and playtime.

use bisaat_app::features::{
    insights,
    stats::{Activity, Screen, ScreenView, Tally},
};
use bisaat_protocol::Bot;

use super::{achievements, puzzles, review};
use crate::{
    prelude::*,
    words::{chess::bot_name, time},
};

impl DrawScreen for ScreenView {
    fn draw(&self, send: &Dispatch) -> Html {
        stats(self, send)
    }

    fn shortcut(send: &Dispatch) -> Option<Html> {
        Some(row(Icon::Stats.view(), t!("stats"), t!("stats-about"), send.on(Screen::Stats)))
    }
}

fn stats(view: &ScreenView, send: &Dispatch) -> Html {
    let rating = view.rating.map_or_else(|| "–".to_owned(), |rating| rating.to_string());
    let played = view.playtime.map(|(activity, time)| {
        let label = match activity {
            Activity::Computer => t!("vs-computer"),
            Activity::TwoPlayers => t!("two-players"),
            Activity::Puzzles => t!("puzzles"),
        };
        figure(time::duration(time), label)
    });
    let met = Vec::from_iter(view.tallies.iter().copied().filter(|(_, tally)| tally.games() > 0));
    let body = html! {
        <>
            <div class="rating-card">
                { figure(rating, t!("offline-rating")) }
                <p>{ t!("offline-rating-about", games = view.rated_games) }</p>
            </div>
            <div class="list">{ insights::ScreenView::shortcut(send) }</div>
            { achievements::shelf(view.badges, send) }
            { section(t!("your-form"), review::form(&view.form, send)) }
            if !met.is_empty() { { section(t!("against-bots"), record(&met)) } }
            { section(t!("puzzles"), html! {
                <div class="figures">
                    { figure(puzzles::rating(view.puzzle_rating), t!("puzzle-rating")) }
                    { figure(view.puzzles_solved.to_string(), t!("solved-count")) }
                    { figure(view.best_streak.to_string(), t!("best-streak")) }
                </div>
            }) }
            { section(t!("playtime"), html! { <div class="figures">{ for played }</div> }) }
        </>
    };
    page(t!("stats"), body, None, send)
}

fn record(tallies: &[(Bot, Tally)]) -> Html {
    let line = |&(bot, tally): &(Bot, Tally)| {
        let count = |count: u32| html! { <td class={classes!((count == 0).then_some("none"))}>{ count }</td> };
        html! {
            <tr data-bot={bot.name()}>
                <th scope="row">
                    <span>
                        { portrait(Some(bot)) }
                        { bot_name(bot) }
                        if tally.unaided_wins > 0 {
                            <span
                                class="beaten"
                                role="img"
                                aria-label={t!("unaided-wins", wins = tally.unaided_wins)}
                            >
                                { Icon::Star.view() }{ tally.unaided_wins }
                            </span>
                        }
                    </span>
                </th>
                { for [tally.wins, tally.draws, tally.losses].map(count) }
            </tr>
        }
    };

    let heads = [t!("opponent"), t!("won"), t!("drawn"), t!("lost")];
    html! {
        <>
            <table class="record">
                <thead><tr>{ for heads.map(|head| html! { <th scope="col">{ head }</th> }) }</tr></thead>
                <tbody>{ for tallies.iter().map(line) }</tbody>
            </table>
            <p class="footnote">{ t!("star-means") }</p>
        </>
    }
}
