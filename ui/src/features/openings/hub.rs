//! One colour's openings: the player's games, their repertoire, and the ways to add to it.

use bisaat_app::features::openings::{Action, HubView, Sheet};
use bisaat_repertoire::{Gap, Tally};
use bisaat_rules::{Move, Position, Role, Side};

use super::explorer::record;
use crate::{
    prelude::*,
    words::{
        chess::{numbered, side_name},
        pairs, percent, time,
    },
};

pub fn draw(view: &HubView, send: &Dispatch) -> Html {
    let (side, tally) = (view.side, view.tallies[view.side]);
    let colour = |it: Side| {
        let due = Some(view.tallies[it].due).filter(|&due| due > 0);
        let label = pairs(&[Some(side_name(it)), due.map(|due| t!("tally-due", due = due))]);
        Choice::new(
            piece(it, Role::King),
            label.unwrap_or_default(),
            it == side,
            send.on(Action::Side(it)),
        )
    };
    let item = |icon: Icon, title, about, action: AnyAction| {
        row(icon.view(), title, about, send.on(action))
    };
    let games = match (view.reading, view.record.games) {
        (Some(_), _) => t!("games-reading"),
        (None, 0) => t!("explorer-empty"),
        (None, _) => record(view.record),
    };
    let ways = html! {
        <div class="list">
            { item(Icon::Star, t!("starters"), t!("starters-about"), Sheet::Starters(side).into()) }
            if view.record.games > 1 { { item(Icon::History, t!("build"), t!("build-about"), Action::Build(side).into()) } }
            { item(Icon::Import, t!("from-pgn"), t!("from-pgn-about"), Sheet::Import(side).into()) }
        </div>
    };
    let body = html! {
        <>
            { choices("colours", t!("filter-colour"), Side::BOTH.map(colour)) }
            <div class="list">{ item(Icon::Branches, t!("explorer"), games, Action::Explore(side, Vec::new()).into()) }</div>
            if tally.moves > 0 {
                { section(t!("repertoire"), repertoire(view, tally, send)) }
                if !view.gaps.is_empty() {
                    { section(t!("gaps"), html! { <div class="list">{ for view.gaps.iter().map(|it| gap(it, side, send)) }</div> }) }
                }
                { section(t!("add-lines"), ways) }
                <div class="button-pair">
                    { Button::new(t!("repertoire-clear"), send.on(Sheet::Clear(side))).icon(Icon::Delete).plain() }
                    { Button::new(t!("export-game"), send.on(Action::Export(side))).icon(Icon::Export).plain() }
                </div>
            } else {
                { section(t!("repertoire-begin"), html! { <><p class="footnote">{ t!("repertoire-about") }</p>{ ways }</> }) }
            }
        </>
    };
    let label = match (tally.due, tally.new) {
        (0, 0) => t!("drill-early"),
        (0, _) => t!("drill-learn"),
        (due, _) => t!("drill-due", due = due),
    };
    let drill = Button::new(label, send.on(Action::Drill(Some(side))));
    page(t!("openings"), body, (tally.moves > 0).then(|| drill.primary()), send)
}

fn repertoire(view: &HubView, tally: Tally, send: &Dispatch) -> Html {
    let known = tally.moves - tally.new - tally.due;
    let next = view.next_due.filter(|_| tally.due == 0);
    html! {
        <>
            <div class="figures">
                { figure(tally.new.to_string(), t!("tally-new")) }
                { figure(tally.due.to_string(), t!("tally-today")) }
                { figure(known.to_string(), t!("tally-known")) }
            </div>
            if let Some(day) = next { <p class="footnote">{ t!("tally-next", day = time::day(day)) }</p> }
            <div class="list">{ row(Icon::Computer.view(), t!("spar"), t!("spar-about"), send.on(Action::Spar(view.side))) }</div>
        </>
    }
}

fn gap(Gap { line, share }: &Gap, side: Side, send: &Dispatch) -> Html {
    let start = Position::default();
    let (way, reply) = line.split_at(line.len().saturating_sub(1));
    let after = |moves: &[Move]| start.after_all(moves).unwrap_or_default();
    let share = t!("gap-share", share = percent(share.max(0.01)));
    let title = pairs(&[Some(numbered(&after(way), reply)), Some(share)]).unwrap_or_default();
    row(
        thumbnail(&after(line)),
        title,
        numbered(&start, way),
        send.on(Action::Explore(side, line.clone())),
    )
}
