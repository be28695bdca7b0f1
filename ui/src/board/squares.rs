//! The 64 squares: their tints, dots and coordinates, and their names for a screen reader.

use bisaat_app::board::BoardView;
use bisaat_rules::{BitBoard, Piece, Square};
use web_sys::Element;
use yew::prelude::*;

use super::geometry;
use crate::words::chess::square_label;

pub fn of_event(event: &Event) -> Option<Square> {
    event.target_dyn_into::<Element>()?.get_attribute("data-square")?.parse().ok()
}

pub fn playable(view: &BoardView, chosen: Option<Square>, cursor: Square) -> Html {
    let button = |column, row| {
        let square = geometry::square(column, row, view.bottom);
        let origin = chosen.filter(|&from| view.offers(from, square));
        let hint = origin.filter(|_| view.move_hints);
        let class = classes!(
            tints(view, square),
            (chosen == Some(square)).then_some("chosen"),
            view.can_lift(square).then_some("liftable"),
            hint.map(|from| if view.captures(from, square) { "capture" } else { "dot" }),
        );
        html! {
            <Cell
                {square}
                {class}
                piece={view.piece_on(square)}
                file={file_label(square, row, view.coordinates)}
                rank={rank_label(square, column, view.coordinates)}
                is_reachable={origin.is_some()}
                has_star={view.stars.contains(&square)}
                is_chosen={chosen == Some(square)}
                has_cursor={square == cursor}
            />
        }
    };
    let row =
        |row| html! { <div role="row">{ for (0..8).map(|column| button(column, row)) }</div> };
    html! { <div class="squares" role="grid" aria-label={t!("board")}>{ for (0..8).map(row) }</div> }
}

#[derive(PartialEq, Properties)]
struct CellProps {
    square: Square,
    class: Classes,
    piece: Option<Piece>,
    file: Option<String>,
    rank: Option<String>,
    is_reachable: bool,
    has_star: bool,
    is_chosen: bool,
    has_cursor: bool,
}

/// A component, so that a touch words and redraws only the squares that it changes.
#[component]
fn Cell(props: &CellProps) -> Html {
    let label = match props.has_star {
        true => t!("square-star", square = props.square.to_string()),
        false => square_label(props.square, props.piece),
    };
    html! {
        <button
            type="button"
            role="gridcell"
            class={props.class.clone()}
            data-square={props.square.to_string()}
            data-file={props.file.clone()}
            data-rank={props.rank.clone()}
            aria-label={label}
            aria-description={props.is_reachable.then(|| t!("square-reachable"))}
            aria-selected={if props.is_chosen { "true" } else { "false" }}
            tabindex={if props.has_cursor { "0" } else { "-1" }}
        />
    }
}

pub fn pictured(view: &BoardView) -> Html {
    let cell = |column, row| {
        let square = geometry::square(column, row, view.bottom);
        html! {
            <span
                class={tints(view, square)}
                data-file={file_label(square, row, view.coordinates)}
                data-rank={rank_label(square, column, view.coordinates)}
            />
        }
    };
    let row = |row| html! { <span>{ for (0..8).map(|column| cell(column, row)) }</span> };
    html! { <span class="squares">{ for (0..8).map(row) }</span> }
}

fn tints(view: &BoardView, square: Square) -> Classes {
    classes!(
        "square",
        BitBoard::DARK_SQUARES.has(square).then_some("dark"),
        view.last_move.is_some_and(|ends| ends.contains(&square)).then_some("last-move"),
        view.premove.is_some_and(|mv| [mv.from, mv.to].contains(&square)).then_some("premove"),
        (view.check == Some(square)).then_some("check"),
        view.marks.contains(&square).then_some("marked"),
        view.stars.contains(&square).then_some("star"),
        (view.wrong == Some(square)).then_some("wrong"),
    )
}

fn file_label(square: Square, row: usize, shown: bool) -> Option<String> {
    (shown && row == 7).then(|| square.file().to_string())
}

fn rank_label(square: Square, column: usize, shown: bool) -> Option<String> {
    (shown && column == 0).then(|| square.rank().to_string())
}
