//! An offline game: against a bot, or between two people on one device.

mod players;
pub mod result;
pub mod sheets;
mod tools;

use bisaat_app::{App, Hint, PlayAction, Screen, Session, Sheet, Table};
use bisaat_protocol::Score;
use bisaat_rules::Side;
use yew::prelude::*;

use super::table::{Layout, move_list};
use crate::{
    board::Board,
    dispatch::Dispatch,
    widgets::{Button, Icon, Meter, bar_with},
    words::chess::{game_title, score, spoken_move, spoken_turn, stage},
};

pub fn view(app: &App, send: &Dispatch) -> Html {
    let Some(table) = app.table_on_screen() else { return Html::default() };
    let (session, settings) = (table.session(), app.settings());
    let [above, below] = players::strips(app, table, send);
    let evaluated = table.shows_evaluation(settings);
    let board = html! {
        <>
            <Board
                view={table.board(settings)}
                settings={*settings}
                far={table.far_side(settings)}
                send={send.clone()}
            />
            if evaluated { { evaluation_bar(table.evaluation(), session.bottom) } }
            if app.engine_is_barred() && session.players.human().is_some() {
                { cover(t!("back-to-game"), t!("engine-barred"), send.on(Screen::Room)) }
            } else if table.is_paused() {
                { cover(t!("resume"), t!("paused"), send.on(PlayAction::Resume)) }
            }
        </>
    };
    let moves = html! {
        <>
            if evaluated { { evaluation_figure(table) } }
            { move_list(&session.game, table.shown_plies(), &send.with(PlayAction::View), &|_| "") }
            { tools::offer(table, send) }
        </>
    };
    let tools = tools::bar(app, table, send);
    Layout { class: "game", top_bar: heading(table, send), above, board, below, moves, tools }
        .view()
}

pub fn announcement(table: &Table) -> String {
    match table.hint() {
        _ if table.is_paused() => t!("paused"),
        Hint::Shown(best) => t!("spoken-hint", moved = spoken_move(table.shown_position(), best)),
        Hint::Hidden | Hint::Coming => {
            let session = table.session();
            spoken_turn(&session.game, table.shown_plies(), session.players.human())
        }
    }
}

/// Who plays, and with which clock.
pub fn title(session: &Session) -> String {
    let players = game_title(&session.players);
    match &session.clock {
        Some(clock) => t!("pair", first = players, second = clock.control().to_string()),
        None => players,
    }
}

fn heading(table: &Table, send: &Dispatch) -> Html {
    let session = table.session();
    let pause = Button::new(t!("pause"), send.on(PlayAction::Pause)).icon(Icon::Pause);
    let actions = html! {
        <>
            if session.clock.is_some() { { pause.enabled(table.can_pause()).round() } }
            { Button::new(t!("menu"), send.on(Sheet::Menu)).icon(Icon::More).round() }
        </>
    };
    let title = html! {
        <>
            <span class="cuttable">{ game_title(&session.players) }</span>
            if let Some(clock) = &session.clock {
                { " " }<span>{ t!("pair", first = "", second = clock.control().to_string()) }</span>
            }
        </>
    };
    let kinds = [
        session.is_practice.then(|| t!("practice")),
        session.chess960().map(|_| t!("chess960")),
        Some(stage(&session.game, table.shown_plies())),
    ];
    let about = kinds.into_iter().flatten().reduce(|a, b| t!("pair", first = a, second = b));
    bar_with(title, about, actions, send)
}

fn cover(title: String, about: String, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" class="board-cover" {onclick}>
            { Icon::Play.view() }
            <strong>{ title }</strong>
            <small>{ about }</small>
        </button>
    }
}

fn evaluation_bar(white: Option<Score>, bottom: Side) -> Html {
    let share = white.map_or(0.5, |score| score.win_percent() / 100.0);
    html! { <div class="evaluation-bar" data-bottom={bottom.name()}><Meter filled={share} /></div> }
}

fn evaluation_figure(table: &Table) -> Html {
    let figure = match table.evaluation() {
        _ if table.shown_position().is_checkmate() => "#".to_owned(),
        Some(white) => score(white),
        None => "…".to_owned(),
    };
    let label = t!("evaluation", score = figure.as_str());
    html! { <span class="evaluation" role="img" aria-label={label} dir="ltr">{ figure }</span> }
}
