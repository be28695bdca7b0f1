//! The engine's best lines. A tap on one plays its first move.

use bisaat_app::{board::BoardEvent, features::analysis::Lines};
use bisaat_protocol::Variation;
use bisaat_rules::Position;

use crate::{
    prelude::*,
    words::chess::{numbered, score},
};

/// More than fits on a row.
const SHOWN_PLIES: usize = 12;

pub fn draw(lines: &Lines, position: &Position, send: &Dispatch) -> Html {
    let line = |line: &Variation| {
        let white = line.score.turned(position.turn());
        let moves = &line.moves[..line.moves.len().min(SHOWN_PLIES)];
        html! {
            <button type="button" onclick={moves.first().map(|&mv| send.on(BoardEvent::Moved(mv)))}>
                <span>
                    <span class="evaluation">{ score(white) }</span>
                    // A line that wraps keeps each number with its move.
                    { " " }{ numbered(position, moves).replace(". ", ".\u{a0}") }
                </span>
            </button>
        }
    };
    let words = match lines {
        Lines::Checkmate => t!("position-checkmate"),
        Lines::Stalemate => t!("position-stalemate"),
        Lines::Barred => t!("engine-barred"),
        Lines::Guarded => t!("position-guarded"),
        Lines::Thinking => t!("engine-thinking"),
        Lines::Off => t!("engine-resting"),
        Lines::Found(lines) => {
            return html! { <div class="lines" dir="ltr">{ for lines.iter().map(line) }</div> };
        }
    };
    html! { <p class="lines-empty">{ words }</p> }
}
