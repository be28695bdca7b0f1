//! The player's kept games.

mod filters;
mod list;
mod rows;

use bisaat_app::{
    features::{
        accounts,
        history::{Action, Filter, Notice, Screen, ScreenView, SheetView},
        inbox,
        play::Mode,
        setup,
    },
    game::Site,
};

pub use self::filters::{pace_name, paces};
use self::list::List;
use super::accounts::{fetch_button, status};
use crate::prelude::*;

impl DrawScreen for ScreenView {
    const STRINGS: &str = screen_strings!("history");

    fn draw(&self, send: &Dispatch) -> Html {
        let (listed, ready) = (self.listed, self.is_ready);
        let export = Button::new(t!("export-games", games = listed), send.on(Action::Export));
        let actions = html! {
            <>
                if self.fetch.has_accounts { { fetch_button(&self.fetch, send).round() } }
                { import(send).enabled(ready).round() }
                { export.icon(Icon::Export).enabled(ready && listed > 0).round() }
            </>
        };
        let count = t!("games-count", games = self.total, unreadable = self.unreadable);
        let is_any = self.total + self.unreadable > 0;
        html! {
            <div class="page history">
                { top_bar(t!("games"), (ready && is_any).then_some(count), actions, send) }
                if self.total > 0 { { filters::bar(&self.filter, send) } }
                { position(self, send).unwrap_or_default() }
                { body(self, send) }
                { footer(self, send).map(|it| html! { <div class="page-footer">{ it }</div> }).unwrap_or_default() }
            </div>
        }
    }

    fn shortcut(send: &Dispatch) -> Option<Html> {
        Some(row(Icon::History.view(), t!("games"), t!("games-about"), send.on(Screen::Games)))
    }
}

impl DrawSheet for SheetView {
    fn content(&self, send: &Dispatch) -> SheetContent {
        match *self {
            Self::Filters(ref view) => filters::sheet(view, send),
            Self::Game(ref entry) => rows::game_sheet(entry, send),
            Self::Study { ref name, first, chapters } => {
                rows::study_sheet(name, first, chapters, send)
            }
        }
    }
}

impl Words for Notice {
    fn words(&self) -> String {
        match self {
            Self::ImportCutOff => t!("notice-import-cut-off"),
            Self::GamesLeftOut(games) => t!("notice-games-left-out", games = *games),
            Self::DeleteFailed(cause) => t!("notice-delete-failed", cause = cause),
            Self::GameUnreadable(cause) => t!("notice-game-unreadable", cause = cause),
        }
    }
}

fn import(send: &Dispatch) -> Button {
    Button::new(t!("import-games"), send.on(inbox::Action::Open)).icon(Icon::Import)
}

fn body(view: &ScreenView, send: &Dispatch) -> Html {
    let is_coming = !view.is_ready
        || view.search_progress.is_some()
        || view.total == 0 && view.fetch.running.is_some();
    match (view.listed, view.total) {
        (0, _) if is_coming => {
            html! { <div class="page-scroll"><p class="waiting">{ t!("games-coming") }</p></div> }
        }
        (_, 0) => {
            let play =
                Button::new(t!("vs-computer"), send.on(setup::Screen::Setup(Mode::Computer)));
            let fetch = send.on(accounts::Action::Offer(Site::Lichess, String::new()));
            let fetch = Button::new(t!("import-by-name"), fetch).icon(Icon::Globe);
            let buttons =
                html! { <>{ play.primary() }{ fetch.plain() }{ import(send).plain() }</> };
            empty_state(Icon::History, t!("no-games"), t!("no-games-about"), buttons)
        }
        (0, _) => {
            let clear = Button::new(t!("show-all"), send.on(Action::Filter(Filter::default())));
            empty_state(Icon::Search, t!("no-matches"), t!("no-matches-about"), clear.plain())
        }
        _ => html! {
            <List rows={view.rows.clone()} filter={view.filter.clone()} start_at={view.last_opened} send={send.clone()} />
        },
    }
}

/// The position that is being sought.
fn position(view: &ScreenView, send: &Dispatch) -> Option<Html> {
    let position = view.filter.position.as_ref()?;
    let all = Action::Filter(Filter { position: None, ..view.filter.clone() });
    Some(html! {
        <div class="sought">
            { thumbnail(position) }
            <div class="progress">
                <span role="status">{ t!("position-found", games = view.listed) }</span>
                if let Some(filled) = view.search_progress { <Meter {filled} /> }
            </div>
            { Button::new(t!("position-any"), send.on(all)).icon(Icon::Close).round() }
        </div>
    })
}

fn footer(view: &ScreenView, send: &Dispatch) -> Option<Html> {
    let button = |label, action: Action| Button::new(label, send.on(action)).plain();
    match view.export_progress {
        _ if view.deleted > 0 => Some(html! {
            <div class="working">
                <span class="progress" role="status">{ t!("games-deleted", games = view.deleted) }</span>
                { button(t!("undo"), Action::Undelete) }
            </div>
        }),
        Some(done) => Some(progress(t!("exporting"), done, button(t!("stop"), Action::Stop))),
        None => status(&view.fetch, send),
    }
}
