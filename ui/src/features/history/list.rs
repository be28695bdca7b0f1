//! The rows of games. Only those near the window exist, so that any number scrolls as ten do.

use bisaat_app::{
    features::history::{Filter, Row, Rows},
    game::GameId,
};
use web_sys::Element;

use super::rows;
use crate::{page, prelude::*};

/// The rows are redrawn each time that this many have scrolled by. More at once would drop a frame.
const STEP: usize = 2;
const DRAWN_ABOVE: usize = 10;
/// Enough for a tablet, with as many to spare below.
const DRAWN: usize = 40;
/// A new list grows by this many in each frame, since their first pictures are slow to paint.
const FIRST_DRAWN: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rows: Rows,
    /// Another filter makes another list, which starts at its top.
    pub filter: Filter,
    pub start_at: Option<GameId>,
    pub send: Dispatch,
}

#[component]
pub fn List(props: &Props) -> Html {
    let (entries, scroller, list) = (&props.rows.0, use_node_ref(), use_node_ref());
    let rows = entries.len();
    let top_step = use_state_eq(|| 0);
    let drawn = use_state_eq(|| if props.start_at.is_some() { DRAWN } else { FIRST_DRAWN });
    use_effect_with((*drawn, drawn.setter()), |(drawn, setter)| {
        let (more, setter) = (DRAWN.min(drawn + FIRST_DRAWN), setter.clone());
        page::after_paint(move || setter.set(more));
    });
    let first = (*top_step * STEP).saturating_sub(DRAWN_ABOVE).min(rows.saturating_sub(DRAWN));
    use_effect_with((list.clone(), rows, first), |(list, rows, first)| {
        if let Some(list) = list.cast::<Element>() {
            page::set_property(&list, "--rows", &rows.to_string());
            page::set_property(&list, "--first", &first.to_string());
        }
    });
    let is_start = |row: &Row| matches!(row, Row::Game(entry) if Some(entry.id) == props.start_at);
    let start = use_mut_ref(|| entries.iter().position(is_start));
    use_effect_with((scroller.clone(), props.filter.clone()), move |(scroller, _)| {
        if let Some(list) = scroller.cast::<Element>() {
            let share = start.take().map_or(0.0, |row| (row as f64 + 0.5) / rows as f64);
            list.set_scroll_top(
                (share * f64::from(list.scroll_height())) as i32 - list.client_height() / 2,
            );
        }
    });
    let onscroll = move |event: Event| {
        let list: Element = event.target_unchecked_into();
        let share = f64::from(list.scroll_top()) / f64::from(list.scroll_height());
        top_step.set((share * rows as f64) as usize / STEP);
    };
    let row = |(index, row): (usize, &Row)| {
        let key = match row {
            Row::Game(entry) => entry.id.to_string(),
            Row::Study { first, .. } => format!("study {first}"),
        };
        html! {
            <li
                {key}
                aria-setsize={rows.to_string()}
                aria-posinset={(index + 1).to_string()}
            >
                { memo(row.clone(), rows::draw, &props.send) }
            </li>
        }
    };
    html! {
        <div class="page-scroll games" ref={scroller} {onscroll}>
            <ul ref={list}>{ for entries.iter().enumerate().skip(first).take(*drawn).map(row) }</ul>
        </div>
    }
}
