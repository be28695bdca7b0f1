//! The player's finished games.

pub mod import;
mod list;

use bisaat_app::{
    App, Finish, GameId, Mode, Screen, Sheet,
    history::{Filter, History, HistoryAction, Kind},
};
use yew::prelude::*;

use self::list::List;
use super::sheets::Content;
use crate::{
    dispatch::Dispatch,
    widgets::{Button, Choice, Icon, choices, empty_state, progress, top_bar, typed},
    words::openings,
};

pub fn view(app: &App, send: &Dispatch) -> Html {
    let history = app.history();
    let (listed, ready) = (history.listed().len(), history.is_ready());
    let export = Button::new(t!("export-games", games = listed), send.on(HistoryAction::Export));
    let import = || Button::new(t!("import-games"), send.on(Sheet::ImportGames)).icon(Icon::Import);
    let actions = html! {
        <>
            { import().enabled(ready).round() }
            { export.icon(Icon::Export).enabled(ready && listed > 0).round() }
        </>
    };
    let body = match (listed, history.total()) {
        (0, _) if !ready => html! { <p class="waiting">{ t!("games-coming") }</p> },
        (_, 0) => {
            let play = Button::new(t!("vs-computer"), send.on(Screen::Setup(Mode::Computer)));
            let buttons = html! { <>{ play.primary() }{ import().plain() }</> };
            empty_state(Icon::History, t!("no-games"), t!("no-games-about"), buttons)
        }
        (0, _) => {
            let clear =
                Button::new(t!("show-all"), send.on(HistoryAction::Filter(Filter::default())));
            empty_state(Icon::Search, t!("no-matches"), t!("no-matches-about"), clear.plain())
        }
        _ => html! {
            <List
                key={format!("{:?}", history.filter())}
                entries={list::Entries(history.listed().clone())}
                start_at={history.last_opened()}
                send={send.clone()}
            />
        },
    };
    let count = t!("games-count", games = history.total(), unreadable = history.unreadable());
    let is_any = history.total() + history.unreadable() > 0;
    let stop = || Button::new(t!("stop"), send.on(HistoryAction::Stop)).plain();
    html! {
        <div class="page history">
            { top_bar(t!("games"), (ready && is_any).then_some(count), actions, send) }
            if history.total() > 0 { { filters(history, send) } }
            { body }
            if let Some(done) = history.export_progress() {
                <div class="page-footer">{ progress(t!("exporting"), done, stop()) }</div>
            }
        </div>
    }
}

pub fn confirm_delete(id: GameId, send: &Dispatch) -> Content {
    let yes = Button::new(t!("delete"), send.on(HistoryAction::Delete(id))).grave();
    Content::question(t!("delete-title"), t!("delete-about"), t!("cancel"), yes, send)
}

fn filters(history: &History, send: &Dispatch) -> Html {
    let filter = history.filter();
    let chip = |label, chosen, filter| {
        Choice::new(Html::default(), label, chosen, send.on(HistoryAction::Filter(filter)))
    };
    let kinds = [
        (Kind::Computer, t!("kind-computer")),
        (Kind::TwoPlayers, t!("two-players")),
        (Kind::Online, t!("kind-online")),
        (Kind::Imported, t!("kind-imported")),
    ];
    let kinds = kinds.map(|(kind, label)| {
        let chosen = filter.kind == Some(kind);
        chip(label, chosen, Filter { kind: (!chosen).then_some(kind), ..filter.clone() })
    });
    let finishes = [Finish::Win, Finish::Draw, Finish::Loss].map(|finish| {
        let chosen = filter.finish == Some(finish);
        let toggled = Filter { finish: (!chosen).then_some(finish), ..filter.clone() };
        chip(finish_name(finish), chosen, toggled)
    });
    let others = filter.clone();
    let oninput = send.with(move |event| {
        let words = typed(&event);
        HistoryAction::Filter(Filter {
            aliases: openings::aliases(&words),
            words,
            ..others.clone()
        })
    });
    html! {
        <div class="filters">
            <label class="field">
                { Icon::Search.view() }
                <input
                    type="search"
                    dir="auto"
                    maxlength="100"
                    aria-label={t!("search-games")}
                    placeholder={t!("search-games")}
                    value={filter.words.clone()}
                    {oninput}
                />
            </label>
            { choices("even", t!("filter-games"), kinds.into_iter().chain(finishes)) }
        </div>
    }
}

fn finish_name(finish: Finish) -> String {
    match finish {
        Finish::Win => t!("won"),
        Finish::Draw => t!("drawn"),
        Finish::Loss => t!("lost"),
    }
}
