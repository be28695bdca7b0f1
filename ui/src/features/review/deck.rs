//! My mistakes: the rows that lead to them, all of them at a glance, and one on its own.

use bisaat_app::features::{
    history,
    review::{Action, Card, CardView, DeckView, Screen, Sheet},
};

use crate::{
    board::Diagram,
    prelude::*,
    words::{chess::side_name, time},
};

pub fn deck_row(deck: DeckView, send: &Dispatch) -> Html {
    let (about, onclick) = match deck {
        DeckView::Due(due) => (t!("deck-due", due = due), send.on(Screen::Deck)),
        DeckView::NextOn(day) => (t!("deck-waits", day = time::day(day)), send.on(Screen::Deck)),
        DeckView::Empty => (t!("deck-empty"), send.on(history::Screen::Games)),
    };
    row(Icon::Rematch.view(), t!("my-mistakes"), about, onclick)
}

/// Leads straight to the first that is due.
pub fn due_row(due: usize, send: &Dispatch) -> Html {
    let about = t!("deck-due", due = due);
    row(Icon::Rematch.view(), t!("my-mistakes"), about, send.on(Action::DrillDue))
}

pub fn draw(cards: &[Card], send: &Dispatch) -> Html {
    if cards.is_empty() {
        let games = Button::new(t!("games"), send.on(history::Screen::Games)).primary();
        let empty = empty_state(Icon::Rematch, t!("deck-none"), t!("deck-empty"), games);
        return page(t!("my-mistakes"), empty, None, send);
    }
    let (due, later) = cards.split_at(cards.partition_point(|card| card.days == 0));
    let card = |card: &Card| {
        html! {
            <button type="button" onclick={send.on(Sheet::Card(card.id))}>
                { thumbnail(&card.position) }
                <span>{ kind(card) }</span>
                if card.days > 0 { <small>{ t!("card-due", days = card.days) }</small> }
            </button>
        }
    };
    let group = |title, cards: &[Card]| {
        let all = html! { <div class="positions">{ for cards.iter().map(card) }</div> };
        (!cards.is_empty()).then(|| section(title, all))
    };
    let body = html! { <>{ group(t!("deck-today"), due) }{ group(t!("deck-later"), later) }</> };
    let practise = match due.len() {
        0 => Button::new(t!("deck-early"), send.on(Action::DrillEarly)),
        due => Button::new(t!("deck-solve", due = due), send.on(Action::DrillDue)),
    };
    page(t!("my-mistakes"), body, Some(practise.primary()), send)
}

pub fn sheet(CardView { card, board, played }: &CardView, send: &Dispatch) -> SheetContent {
    let button = |label, action: Action| Button::new(label, send.on(action));
    let label = t!("side-to-move", side = side_name(board.bottom));
    let body = html! {
        <>
            <div class="card-diagram"><Diagram view={board.clone()} {label} /></div>
            <div class="button-pair">
                { button(t!("card-remove"), Action::Remove(card.id)).icon(Icon::Delete).plain() }
                { button(t!("card-solve"), Action::DrillCard(card.id)).primary() }
            </div>
        </>
    };
    SheetContent::new(kind(card), body).about(t!("you-played", played = played))
}

fn kind(card: &Card) -> String {
    card.kind.map_or_else(|| t!("label-mistake"), |kind| t!(format!("mistake-{}", kind.name())))
}
