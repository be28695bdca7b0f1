//! The engine's best lines. A tap on one plays its first move.

use bisaat_app::{App, analysis::Analysis, board::BoardEvent};
use bisaat_protocol::Variation;
use yew::prelude::*;

use crate::{
    dispatch::Dispatch,
    words::chess::{numbered, score},
};

/// More than fits on a row.
const SHOWN_PLIES: usize = 12;

pub fn view(app: &App, analysis: &Analysis, send: &Dispatch) -> Html {
    let position = analysis.position();
    let line = |line: &Variation| {
        let white = line.score.turned(position.turn());
        let moves = &line.moves[..line.moves.len().min(SHOWN_PLIES)];
        html! {
            <button type="button" onclick={moves.first().map(|&mv| send.on(BoardEvent::Moved(mv)))}>
                <span class="evaluation">{ score(white) }</span>
                // A line that wraps keeps each number with its move.
                <span>{ numbered(position, moves).replace(". ", ".\u{a0}") }</span>
            </button>
        }
    };
    let words = match analysis.lines() {
        [] if position.is_checkmate() => t!("position-checkmate"),
        [] if !position.can_move() => t!("position-stalemate"),
        _ if app.engine_is_barred() => t!("engine-barred"),
        [] if analysis.engine_on() => t!("engine-thinking"),
        [] => t!("engine-resting"),
        lines => return html! { <div class="lines" dir="ltr">{ for lines.iter().map(line) }</div> },
    };
    html! { <p class="lines-empty">{ words }</p> }
}
