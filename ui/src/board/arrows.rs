//! Arrows and rings over the board, on a grid of a hundred units to the square.

use bisaat_app::board::BoardView;
use bisaat_rules::{Move, Side, Square, tree::Ink};
use yew::prelude::*;

use super::geometry::cell;

/// The tail starts this far from the middle of its square, so that the piece stays in sight.
const TAIL: i32 = 26;
const SHAFT: i32 = 9;
const HEAD_LENGTH: i32 = 40;
const HEAD_WIDTH: i32 = 25;
/// Two circles that turn opposite ways, so that the inner is a hole.
const RING: &str =
    "M-49 0a49 49 0 0 1 98 0a49 49 0 0 1-98 0M-40 0a40 40 0 0 0 80 0a40 40 0 0 0-80 0";

/// An arrow, or a ring around one square, and where it goes from the middle of the top left square.
pub struct Outline {
    pub path: String,
    pub x: i32,
    pub y: i32,
    pub degrees: i32,
}

impl Outline {
    pub fn of(from: Square, to: Square, bottom: Side) -> Self {
        let [(x, y), (to_x, to_y)] = [from, to].map(|square| {
            let (column, row) = cell(square, bottom);
            (column as i32 * 100, row as i32 * 100)
        });
        let (across, down) = (f64::from(to_x - x), f64::from(to_y - y));
        let (tip, degrees) =
            (across.hypot(down) as i32, down.atan2(across).to_degrees().round() as i32);
        let neck = tip - HEAD_LENGTH;
        let arrow = format!(
            "M{TAIL} -{SHAFT}H{neck}V-{HEAD_WIDTH}L{tip} 0 {neck} {HEAD_WIDTH}V{SHAFT}H{TAIL}z"
        );
        Self { path: if from == to { RING.to_owned() } else { arrow }, x, y, degrees }
    }
}

pub fn layer(view: &BoardView) -> Html {
    let noted = view.shapes.iter().map(|it| (Move::new(it.from, it.to), Some(it.ink)));
    let all = view.arrows.iter().map(|&mv| (mv, None)).chain(noted);
    html! {
        <svg class="arrows" viewBox="-50 -50 800 800" aria-hidden="true">
            { for all.map(|(mv, ink)| shape(mv, ink, view.bottom)) }
            { view.badge.map(|(square, mark)| badge(square, mark, view.bottom)) }
        </svg>
    }
}

fn shape(mv: Move, ink: Option<Ink>, bottom: Side) -> Html {
    let Outline { path, x, y, degrees } = Outline::of(mv.from, mv.to, bottom);
    let transform = format!("translate({x} {y}) rotate({degrees})");
    let (arrow, ring) = if mv.from == mv.to {
        (None, Some(mv.to.to_string()))
    } else {
        (Some(mv.to_string()), None)
    };
    html! { <path d={path} {transform} data-arrow={arrow} data-ring={ring} data-ink={ink.map(Ink::name)} /> }
}

/// On the top right corner of its square, unless the board ends there.
fn badge(square: Square, mark: &'static str, bottom: Side) -> Html {
    let (column, row) = cell(square, bottom);
    let (x, y) = ((column as i32 * 100 + 38).min(725), (row as i32 * 100 - 38).max(-25));
    let sign = match mark {
        "praised" => "!",
        "inaccuracy" => "?!",
        "blunder" => "??",
        _ => "?",
    };
    html! {
        <g data-badge={square.to_string()} data-mark={mark} transform={format!("translate({x} {y})")}>
            <circle r="23" />
            <text y="10">{ sign }</text>
        </g>
    }
}
