//! The ways to solve puzzles.

use bisaat_app::{App, PuzzleAction, Screen, board::BoardView};
use bisaat_puzzles::{COURSE_LENGTH, Theme};
use yew::prelude::*;

use super::{rating, task, theme_name};
use crate::{
    dispatch::Dispatch,
    screens::form::deck_row,
    widgets::{Button, Icon, board_card, page, row, section},
};

pub fn hub(app: &App, send: &Dispatch) -> Html {
    let progress = app.progress();
    let course = t!("course-progress", solved = progress.course().solved(), all = COURSE_LENGTH);
    let tactics =
        t!("tactics-about", rating = rating(progress), retry = progress.tactics().to_retry());
    let days = t!("past-days-about", solved = progress.dailies().solved());
    let theme = |theme| Button::new(theme_name(theme), send.on(PuzzleAction::Tactics(Some(theme))));
    let body = html! {
        <>
            { daily_card(app, send) }
            <div class="list">
                { row(Icon::Target.view(), t!("tactics"), tactics, send.on(PuzzleAction::Tactics(None))) }
                { row(Icon::Trophy.view(), t!("course"), course, send.on(Screen::Course)) }
                { row(Icon::Calendar.view(), t!("past-days"), days, send.on(Screen::PastDays)) }
                { deck_row(app, send) }
            </div>
            { section(t!("train-a-theme"), html! {
                <div class="chips">{ for Theme::ALL.map(theme).map(Button::plain) }</div>
            }) }
            <p class="footnote">{ t!("puzzles-colophon") }</p>
        </>
    };
    page(t!("puzzles"), body, None, send)
}

/// Today's puzzle, with a picture of its position.
pub fn daily_card(app: &App, send: &Dispatch) -> Html {
    let (now, dailies) = (app.now().local(), app.progress().dailies());
    let puzzle = app.todays_puzzle();
    let about = match puzzle.map(task) {
        _ if dailies.is_solved(now.date()) => t!("daily-solved"),
        _ if dailies.was_shown(now.date()) => t!("daily-shown"),
        Some((side, aim)) => t!("pair", first = side, second = aim),
        None => t!("daily-about"),
    };
    let streak = dailies.streak(now);
    let words = html! {
        <>
            <strong>{ t!("daily-puzzle") }</strong>
            <span>{ about }</span>
            <small class={classes!("streak", (streak > 0).then_some("lit"))}>
                { Icon::Flame.view() }{ t!("streak", days = streak) }
            </small>
        </>
    };
    let board = puzzle.map(|puzzle| BoardView::of(puzzle.position(), puzzle.player()));
    board_card("daily", board, words, send.on(PuzzleAction::Today))
}
