//! A board for going through the player's games and repertoire.

use bisaat_app::features::openings::{Action, ExplorerView, Sheet};
use bisaat_insights::Record;
use bisaat_rules::{Move, Position, Side};

use super::candidates;
use crate::{
    prelude::*,
    words::{
        chess::{numbered, stage},
        pairs, percent,
    },
};

/// As many of the line's last plies as fit over the board.
const SHOWN_PLIES: usize = 6;

pub fn draw(view: &ExplorerView, send: &Dispatch) -> Html {
    let button = |label, icon, action: AnyAction| Button::new(label, send.on(action)).icon(icon);
    let tools = html! {
        <>
            if view.note.is_some() && !view.can_keep {
                { button(t!("note"), Icon::Edit, Sheet::Note.into()).tool() }
            } else {
                { button(t!("keep-line"), Icon::Plus, Action::Keep.into()).enabled(view.can_keep).tool() }
            }
            { button(t!("games"), Icon::History, Action::Games.into()).enabled(view.outlook.record.games > 0).tool() }
            { button(t!("analyse"), Icon::Analyse, Action::Analyse.into()).tool() }
            { steps(view.steps, send) }
        </>
    };
    let menu = button(t!("menu"), Icon::More, Sheet::Menu.into()).round();
    BoardScreen {
        class: "analysis",
        top_bar: top_bar(stage(view.stage), Some(last_moves(&view.moves, view.side)), menu, send),
        above: Html::default(),
        board: board(&view.board, "", send),
        below: html! { <p class="explorer-words" role="status" tabindex="0" dir="auto">{ words(view) }</p> },
        moves: candidates(&view.outlook, &view.position, send),
        tools,
    }
    .view()
}

/// The end of a line, or before the first move the player's colour.
pub fn last_moves(moves: &[Move], side: Side) -> String {
    let (past, last) = moves.split_at(moves.len().saturating_sub(SHOWN_PLIES));
    match Position::default().after_all(past) {
        Ok(before) if !last.is_empty() => numbered(&before, last),
        _ => t!("as-side", side = side.name()),
    }
}

fn words(view: &ExplorerView) -> Html {
    let advice = match &view.note {
        _ if view.can_keep => Some(t!("keep-line-about")),
        Some(note) if !note.is_empty() => Some(note.clone()),
        _ => view.lacks_answer.then(|| t!("lacks-answer")),
    };
    let record = (view.outlook.record.games > 0).then(|| record(view.outlook.record));
    let nothing = (advice.is_none() && record.is_none()).then(|| t!("no-games-here"));
    let lines = [record, advice, nothing].into_iter().flatten();
    lines.map(|line| html! { <span dir="auto">{ line }</span> }).collect()
}

/// How some games went.
pub fn record(record: Record) -> String {
    let parts = [
        Some(t!("game-count", games = record.games)),
        record.score().map(|score| t!("scoring", score = percent(score))),
        record.first_mistake.map(|number| t!("first-mistake", number = number)),
    ];
    pairs(&parts).unwrap_or_default()
}
