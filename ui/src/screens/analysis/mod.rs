//! The analysis board.

pub mod editor;
mod lines;

use bisaat_app::{
    App, Mode, Sheet,
    analysis::{Analysis, AnalysisAction},
    board::BoardView,
};
use yew::prelude::*;

use super::{
    sheets::Content,
    table::{Layout, move_list, steps},
};
use crate::{
    board::Board,
    dispatch::Dispatch,
    widgets::{Button, Icon, top_bar},
    words::chess::{numbered, side_name, stage},
};

pub fn view(app: &App, send: &Dispatch) -> Html {
    let Some(analysis) = app.analysis() else { return Html::default() };
    let (game, shown) = (analysis.game(), analysis.shown_plies());
    let look_at = send.with(AnalysisAction::View);
    let button =
        |label, icon, action: AnalysisAction| Button::new(label, send.on(action)).icon(icon);
    let engine = if analysis.engine_on() { t!("engine-off") } else { t!("engine-on") };
    let tools = html! {
        <>
            { button(t!("set-up"), Icon::Edit, AnalysisAction::Edit).tool() }
            { button(engine, Icon::Engine, AnalysisAction::Engine(!analysis.engine_on())).tool() }
            { button(t!("flip"), Icon::Flip, AnalysisAction::Flip).tool() }
            { steps(shown, game.plies().len(), &look_at) }
        </>
    };
    let forks = analysis.forks();
    let marks = |ply| if forks.contains(&ply) { "fork" } else { "" };
    let menu = Button::new(t!("menu"), send.on(Sheet::PositionMenu)).icon(Icon::More).round();
    let board = BoardView { auto_queen: app.settings().auto_queen, ..analysis.board() };
    Layout {
        class: "analysis",
        top_bar: top_bar(t!("analysis"), Some(stage(game, shown)), menu, send),
        above: alternatives(analysis, send),
        board: html! { <Board view={board} settings={*app.settings()} send={send.clone()} /> },
        below: lines::view(app, analysis, send),
        moves: move_list(game, shown, &look_at, &marks),
        tools,
    }
    .view()
}

pub fn menu(app: &App, send: &Dispatch) -> Option<Content> {
    let playable = app.analysis()?.can_play_on();
    let item = |label, icon, action: AnalysisAction| Button::new(label, send.on(action)).icon(icon);
    let play_on =
        |label, icon, mode| item(label, icon, AnalysisAction::PlayOn(mode)).enabled(playable);
    let body = html! {
        <div class="menu">
            { play_on(t!("play-on-computer"), Icon::Play, Mode::Computer).item() }
            { play_on(t!("play-on-two"), Icon::Tabletop, Mode::TwoPlayers).item() }
            { item(t!("copy-fen"), Icon::Copy, AnalysisAction::CopyFen).item() }
            { item(t!("copy-pgn"), Icon::Copy, AnalysisAction::CopyPgn).item() }
        </div>
    };
    Some(Content { title: t!("this-position"), body, ..Content::default() })
}

/// The other moves that were tried in place of the last one, or else who is to move.
fn alternatives(analysis: &Analysis, send: &Dispatch) -> Html {
    let last = analysis.shown_plies().checked_sub(1);
    let others = last.map(|ply| analysis.alternatives(ply)).unwrap_or_default();
    let before = analysis.game().position_at(last.unwrap_or(0));
    let other =
        |mv| Button::new(numbered(before, &[mv]), send.on(AnalysisAction::Instead(mv))).plain();
    html! {
        <div class="alternatives">
            if others.is_empty() {
                <small>{ t!("side-to-move", side = side_name(analysis.position().turn())) }</small>
            } else {
                <small>{ t!("also-tried") }</small>
                { for others.into_iter().map(other) }
            }
        </div>
    }
}
