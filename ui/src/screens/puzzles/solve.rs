//! The board on which a puzzle is solved.

use bisaat_app::{Action, App, PuzzleAction, Solver};
use bisaat_puzzles::{COURSE_LENGTH, Hint, Phase, Set};
use bisaat_rules::{Role, Side};
use yew::prelude::*;

use super::{rating, task, theme_name, verdict};
use crate::{
    board::Board,
    dispatch::Dispatch,
    screens::table::{Layout, steps},
    widgets::{Button, Icon, page, piece, top_bar},
    words::{
        chess::{side_name, spoken_move, spoken_ply},
        time,
    },
};

pub fn solve(app: &App, send: &Dispatch) -> Html {
    let Some(solver) = app.solver() else {
        let words = if app.puzzle_failed() { t!("puzzle-failed") } else { t!("puzzle-coming") };
        return page(t!("puzzles"), html! { <p class="waiting">{ words }</p> }, None, send);
    };
    let puzzle = solver.attempt().puzzle();
    let above = task_strip(puzzle.player(), task(puzzle).1, verdict::rating_change(solver));
    let board = html! {
        <Board
            key={puzzle.id.to_string()}
            view={solver.board()}
            settings={*app.settings()}
            send={send.clone()}
        />
    };
    let (title, subtitle) = heading(app, solver);
    Layout {
        class: "puzzle",
        top_bar: top_bar(title, subtitle, share(app, solver, send).unwrap_or_default(), send),
        above,
        board,
        below: verdict::of(app, solver).view(),
        moves: Html::default(),
        tools: tools(solver, send),
    }
    .view()
}

/// Who moves, and what they must find.
pub fn task_strip(side: Side, aim: String, end: Option<Html>) -> Html {
    html! {
        <div class="strip task">
            <span class="portrait">{ piece(side, Role::King) }</span>
            <p class="strip-words">
                <strong>{ t!("side-to-move", side = side_name(side)) }</strong>
                <span>{ aim }</span>
            </p>
            { end }
        </div>
    }
}

pub fn announcement(solver: &Solver) -> String {
    let attempt = solver.attempt();
    match attempt.hint() {
        Some(Hint::Piece(square)) => t!("spoken-hint-piece", square = square.to_string()),
        Some(Hint::Arrow(mv)) => t!("spoken-hint", moved = spoken_move(attempt.position(), mv)),
        None if attempt.played().is_empty() => {
            let (side, aim) = task(attempt.puzzle());
            t!("pair", first = side, second = aim)
        }
        None => spoken_ply(&solver.game(), solver.shown_plies()),
    }
}

fn heading(app: &App, solver: &Solver) -> (String, Option<String>) {
    let id = solver.attempt().puzzle().id;
    match id.set {
        Set::Course => {
            (t!("course"), Some(t!("course-place", number = id.number, all = COURSE_LENGTH)))
        }
        Set::Daily => (t!("daily-puzzle"), solver.attempt().date().map(time::day)),
        Set::Tactics => (
            solver.theme().map_or_else(|| t!("tactics"), theme_name),
            Some(t!("your-rating", rating = rating(app.progress()))),
        ),
    }
}

/// Offers a daily result in words that give nothing away.
fn share(app: &App, solver: &Solver, send: &Dispatch) -> Option<Html> {
    let (attempt, dailies) = (solver.attempt(), app.progress().dailies());
    let date = solver.grade().and(attempt.date())?;
    let streak = if dailies.in_streak(date) { dailies.streak(app.now().local()) } else { 0 };
    let text = t!(
        "daily-share",
        day = time::day(date),
        aim = task(attempt.puzzle()).1,
        squares = dailies.report(date)?.squares(),
        streak = streak,
    );
    Some(Button::new(t!("share"), send.on(Action::Share(text))).icon(Icon::Share).plain())
}

fn tools(solver: &Solver, send: &Dispatch) -> Html {
    let button = |label, action: PuzzleAction| Button::new(label, send.on(action));
    let attempt = solver.attempt();
    if solver.grade().is_some() {
        return html! {
            <>
                { button(t!("again"), PuzzleAction::Again).icon(Icon::Rematch).tool() }
                { steps(solver.shown_plies(), attempt.played().len(), &send.with(PuzzleAction::View)) }
                { button(t!("next-puzzle"), PuzzleAction::Next).primary() }
            </>
        };
    }
    let more_to_hint = solver.takes_moves() && !matches!(attempt.hint(), Some(Hint::Arrow(_)));
    let solution = button(t!("show-solution"), PuzzleAction::ShowSolution).icon(Icon::Eye);
    html! {
        <>
            { button(t!("hint"), PuzzleAction::Hint).icon(Icon::Hint).enabled(more_to_hint).plain() }
            { solution.enabled(attempt.phase() == Phase::Solving).plain() }
        </>
    }
}
