//! The 64 squares: their tints, dots and coordinates, and their names for a screen reader.

use bisaat_app::board::BoardView;
use bisaat_rules::{BitBoard, Piece, Side, Square};
use web_sys::Element;
use yew::prelude::*;

use super::geometry;
use crate::words::chess::square_label;

pub fn of_event(event: &Event) -> Option<Square> {
    event.target_dyn_into::<Element>()?.get_attribute("data-square")?.parse().ok()
}

pub fn playable(view: &BoardView, chosen: Option<Square>, cursor: Square) -> Html {
    let look = |column, row| {
        let square = geometry::square(column, row, view.bottom);
        let origin = chosen.filter(|&from| view.offers(from, square));
        let hint = origin.filter(|_| view.move_hints);
        Look {
            square,
            piece: view.piece_on(square),
            tints: Tints::of(view, square),
            hint: hint.map(|from| if view.captures(from, square) { "capture" } else { "dot" }),
            labels: labels(column, row, view.coordinates),
            is_reachable: origin.is_some(),
            is_chosen: chosen == Some(square),
            has_cursor: square == cursor,
        }
    };
    let row = |row| html! { <Row looks={std::array::from_fn(|column| look(column, row))} /> };
    html! {
        <div class="squares" role="grid" aria-label={t!("board")} data-mover={view.mover.map(Side::name)}>
            { for (0..8).map(row) }
        </div>
    }
}

/// All that decides how a square is drawn. Making and comparing one allocates nothing.
#[derive(Clone, Copy, PartialEq, Properties)]
struct Look {
    square: Square,
    piece: Option<Piece>,
    tints: Tints,
    hint: Option<&'static str>,
    labels: Labels,
    is_reachable: bool,
    is_chosen: bool,
    has_cursor: bool,
}

#[derive(PartialEq, Properties)]
struct RowProps {
    looks: [Look; 8],
}

/// Rows and cells are components, so that a touch words and redraws only the squares that it changes.
#[component]
fn Row(props: &RowProps) -> Html {
    html! { <div role="row">{ for props.looks.iter().map(|&look| html! { <Cell ..look /> }) }</div> }
}

#[component]
fn Cell(look: &Look) -> Html {
    let Look { square, tints, labels, .. } = *look;
    let label = match tints.has_star {
        true => t!("square-star", square = square.to_string()),
        false => square_label(square, look.piece),
    };
    html! {
        <button
            type="button"
            role="gridcell"
            class={classes!(tints.classes(square), look.is_chosen.then_some("chosen"), look.hint)}
            data-holds={look.piece.map(|piece| piece.side.name())}
            data-square={square.to_string()}
            data-file={labels.file.then(|| square.file().to_string())}
            data-rank={labels.rank.then(|| square.rank().to_string())}
            aria-label={label}
            aria-description={look.is_reachable.then(|| t!("square-reachable"))}
            aria-selected={if look.is_chosen { "true" } else { "false" }}
            tabindex={if look.has_cursor { "0" } else { "-1" }}
        />
    }
}

pub fn pictured(view: &BoardView) -> Html {
    let cell = |column, row| {
        let square = geometry::square(column, row, view.bottom);
        let Labels { file, rank } = labels(column, row, view.coordinates);
        html! {
            <span
                class={Tints::of(view, square).classes(square)}
                data-file={file.then(|| square.file().to_string())}
                data-rank={rank.then(|| square.rank().to_string())}
            />
        }
    };
    let row = |row| html! { <span>{ for (0..8).map(|column| cell(column, row)) }</span> };
    html! { <span class="squares">{ for (0..8).map(row) }</span> }
}

#[derive(Clone, Copy, PartialEq)]
struct Tints {
    is_last_move: bool,
    is_premove: bool,
    is_check: bool,
    is_marked: bool,
    has_star: bool,
    is_wrong: bool,
}

impl Tints {
    fn of(view: &BoardView, square: Square) -> Self {
        Self {
            is_last_move: view.last_move.is_some_and(|ends| ends.contains(&square)),
            is_premove: view.premove.is_some_and(|mv| [mv.from, mv.to].contains(&square)),
            is_check: view.check == Some(square),
            is_marked: view.marks.contains(&square),
            has_star: view.stars.contains(&square),
            is_wrong: view.wrong == Some(square),
        }
    }

    fn classes(self, square: Square) -> Classes {
        classes!(
            "square",
            BitBoard::DARK_SQUARES.has(square).then_some("dark"),
            self.is_last_move.then_some("last-move"),
            self.is_premove.then_some("premove"),
            self.is_check.then_some("check"),
            self.is_marked.then_some("marked"),
            self.has_star.then_some("star"),
            self.is_wrong.then_some("wrong"),
        )
    }
}

/// Which of its coordinates a square shows.
#[derive(Clone, Copy, PartialEq)]
struct Labels {
    file: bool,
    rank: bool,
}

fn labels(column: usize, row: usize, shown: bool) -> Labels {
    Labels { file: shown && row == 7, rank: shown && column == 0 }
}
