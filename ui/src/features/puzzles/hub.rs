//! The ways to solve puzzles.

use bisaat_app::features::{
    puzzles::{Action, DailyCard, HubView, Screen},
    runs::{self, RunKind},
    settings::Setting,
};
use bisaat_puzzles::{COURSE_LENGTH, Difficulty, Theme};

use super::{rating, task, theme_name};
use crate::{
    features::{review::deck_row, runs::run_name, today::streak},
    prelude::*,
};

/// A theme's bar is full this far above the player's rating, and empty as far below it.
const STRENGTH_RANGE: f64 = 300.0;

pub fn draw(view: &HubView, send: &Dispatch) -> Html {
    let course = t!("course-progress", solved = view.course_solved, all = COURSE_LENGTH);
    let tactics = t!("tactics-about", rating = rating(view.rating), retry = view.to_retry);
    let days = t!("past-days-about", solved = view.dailies_solved);
    let theme = |&(theme, strength): &(Theme, Option<u16>)| {
        let more = strength.map(|points| {
            let edge = f64::from(points) - f64::from(view.rating.points);
            let filled = (0.5 + edge / STRENGTH_RANGE / 2.0).clamp(0.05, 1.0);
            html! { <><Meter {filled} /><small>{ t!("theme-strength", rating = points) }</small></> }
        });
        let (picture, open) =
            (art(&format!("themes/{}", theme.name())), Action::Tactics(Some(theme)));
        tile(picture, theme_name(theme), more.unwrap_or_default(), send.on(open))
    };
    let body = html! {
        <>
            { daily_card(&view.daily, send) }
            <div class="list">
                { row(Icon::Target.view(), t!("tactics"), tactics, send.on(Action::Tactics(None))) }
                { difficulty(view.difficulty, send) }
            </div>
            <div class="tiles pair">{ for view.runs.map(|(kind, best)| run(kind, best, send)) }</div>
            <div class="list">
                { row(Icon::Trophy.view(), t!("course"), course, send.on(Screen::Course)) }
                { row(Icon::Calendar.view(), t!("past-days"), days, send.on(Screen::PastDays)) }
                { deck_row(view.deck, send) }
            </div>
            { section(t!("train-a-theme"), html! {
                <>
                    <p class="footnote">{ t!("themes-about") }</p>
                    <div class="tiles">{ for view.themes.iter().map(theme) }</div>
                </>
            }) }
            <p class="footnote">{ t!("puzzles-colophon") }</p>
        </>
    };
    page(t!("puzzles"), body, None, send)
}

fn difficulty(chosen: Difficulty, send: &Dispatch) -> Html {
    let all = [
        (Difficulty::Easier, t!("difficulty-easier")),
        (Difficulty::Normal, t!("difficulty-normal")),
        (Difficulty::Harder, t!("difficulty-harder")),
    ];
    let choice = |(it, label)| {
        Choice::new(Html::default(), label, it == chosen, send.on(Setting::Difficulty(it)))
    };
    choices("difficulty", t!("difficulty"), all.map(choice))
}

fn run(kind: RunKind, best: u32, send: &Dispatch) -> Html {
    let (picture, about) = match kind {
        RunKind::Timed => ("ways/run", t!("timed-about", best = best)),
        RunKind::Streak => ("ways/ladder", t!("ladder-about", best = best)),
    };
    let about = html! { <small>{ about }</small> };
    tile(art(picture), run_name(kind), about, send.on(runs::Action::Start(kind)))
}

/// Today's puzzle, with a picture of its position.
pub fn daily_card(daily: &DailyCard, send: &Dispatch) -> Html {
    let about = match daily.puzzle {
        _ if daily.is_solved => t!("daily-solved"),
        _ if daily.was_shown => t!("daily-shown"),
        Some((_, it)) => task(it),
        None => t!("daily-about"),
    };
    let words = html! {
        <>
            <strong>{ t!("daily-puzzle") }</strong>
            <span>{ about }</span>
            { streak(daily.streak) }
        </>
    };
    let board = daily.puzzle.as_ref().map(|(board, _)| board.clone());
    board_card("daily", board, words, send.on(Action::Today))
}
