//! Every kept game: keeping, listing, finding and exporting them.

mod batches;
mod export;
mod filter;
mod index;
mod keeping;
mod list;
mod loading;
mod own_names;
mod records;
mod rows;
mod search;
mod view;

use std::time::Duration;

use bisaat_rules::{Position, Side, pgn::GameResult};

pub(super) use self::{
    batches::Batches,
    keeping::Taken,
    records::{fetch_game, game_id, game_in, game_key, merged_game, remove},
};
use self::{export::PgnExport, own_names::OwnNames};
pub use self::{
    filter::{Filter, Kind},
    index::Entry,
    list::GameList,
    rows::Row,
    view::{FilterView, Rows, ScreenView, SheetView},
};
use super::{
    accounts::Accounts,
    analysis::{self, Spot},
    backup::Backup,
    inbox::Inbox,
    insights::Insights,
    openings, review,
};
use crate::{game::GameId, prelude::*};

/// Games read from the store in one go: few enough to replay between two frames.
const READ_BATCH: usize = 40;
/// Each write of the index touches most of its records, so in a run of changes it waits this long.
/// If the app is killed meanwhile, the index is mended from the games.
const INDEX_WAIT_IN_BULK: Duration = Duration::from_secs(300);
const INDEX_WAIT_IN_EDITS: Duration = Duration::from_secs(5);

records! {
    own_names: OwnNames = Kept::portable("own-names", Subject::SETTINGS),
}

/// The feature.
#[derive(Default)]
pub struct History {
    pub(super) records: Records,
    list: GameList,
    export: Option<PgnExport>,
    /// When the hidden games are deleted.
    delete_at: Option<Instant>,
    /// Until when the stored index waits for more edits.
    edited_until: Option<Instant>,
    /// The same, for more games.
    bulk_until: Option<Instant>,
}

/// What the player can do.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    /// Open a game in whichever way suits it.
    Open(GameId),
    /// Change which games are listed.
    Filter(Filter),
    /// List the games that reached this position.
    Find(Position),
    /// Show or hide the chapters of this study.
    Unfold(String, bool),
    /// Delete a game, which can be undone for a moment.
    Delete(GameId),
    /// The same for all of the study that this chapter is in.
    DeleteStudy(GameId),
    /// Undo either.
    Undelete,
    /// Save the listed games as one PGN file.
    Export,
    /// The same for the study that this chapter is in.
    ExportStudy(GameId),
    /// Add that study to the repertoire for this side.
    Learn(GameId, Side),
    /// Stop an export.
    Stop,
    /// Say whether the imported games with this name in them are the player's own.
    Own(String, bool),
}

/// Its screens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// The list.
    Games,
}

/// Its sheets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    /// The filters that have no room on the screen.
    Filters,
    /// What can be done with this game.
    Game(GameId),
    /// The same for the study that this chapter is in.
    Study(GameId),
}

/// Its notices.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    /// An import stopped before its end.
    ImportCutOff,
    /// This many games could not be read, and are missing from an export.
    GamesLeftOut(usize),
    /// A game could not be deleted, for this reason.
    DeleteFailed(String),
    /// A game could not be opened, for this reason.
    GameUnreadable(String),
}

impl Message for Notice {
    fn style(&self) -> Style {
        match self {
            Self::GameUnreadable(_) => Style::TROUBLE.about_screen(),
            Self::ImportCutOff | Self::GamesLeftOut(_) | Self::DeleteFailed(_) => Style::TROUBLE,
        }
    }
}

impl Feature for History {
    type Action = Action;
    type Screen = Screen;
    type Sheet = Sheet;
    type Notice = Notice;
    type Banner = NoBanners<Self>;

    const IS_DEFERRED: bool = true;

    /// A game is kept without it. Only its line in the index waits.
    fn is_needed(&self, app: &App) -> bool {
        self.list.has_amendments() || is_read(app.get(), app.get(), app.get(), &app.cx)
    }

    fn handle(&mut self, action: Action, cx: &mut Scope<Self>) {
        match action {
            Action::Open(id) => self.open(id, Spot::default(), cx),
            Action::Filter(filter) => self.list.set_filter(filter),
            Action::Find(position) => {
                self.list.set_filter(Filter { position: Some(position), ..Filter::default() });
                cx.open(Screen::Games);
            }
            Action::Unfold(study, is_open) => self.list.unfold(study, is_open),
            Action::Delete(id) => self.begin_deleting(vec![id], cx),
            Action::DeleteStudy(chapter) => {
                self.begin_deleting(
                    self.list.study_of(chapter).iter().map(|it| it.id).collect(),
                    cx,
                );
            }
            Action::Undelete => self.undo_deleting(),
            Action::Export => self.begin_export(&self.list.listed().clone(), cx),
            Action::ExportStudy(chapter) => {
                cx.close_sheet();
                self.begin_export(&self.list.study_of(chapter), cx);
            }
            Action::Learn(chapter, side) => {
                let ids = self.list.study_of(chapter).iter().map(|entry| entry.id).collect();
                cx.dispatch(openings::Action::AddKept(side, ids).into());
            }
            Action::Stop => self.stop_export(cx),
            Action::Own(name, is_own) => self.own_name(&name, is_own, cx),
        }
    }

    fn settle(&mut self, cx: &mut Scope<Self>) {
        if cx.is_due(&mut self.delete_at) || !cx.is_on(Screen::Games) || !cx.is_visible {
            self.finish_deleting(cx);
        }
        let (inbox, backup, accounts) =
            (cx.get::<Inbox>(), cx.get::<Backup>(), cx.get::<Accounts>());
        let is_filling = inbox.is_importing() || backup.is_restoring() || self.list.is_loading();
        let is_shown = cx.holds(Screen::Games);
        let is_wanted = is_read(backup, accounts, cx.get(), cx);
        self.settle_index(is_wanted && (is_filling || accounts.is_fetching()), cx);
        if !is_shown {
            self.stop_export(cx);
            self.list.set_filter(Filter::default());
        }
        if is_wanted {
            self.list.begin_loading(cx);
        } else {
            self.list.stop_loading(cx);
            self.list.close();
        }
        if is_shown && !is_filling {
            self.list.refresh(self.records.own_names.get(), cx);
        }
    }

    fn deadline(&self, _: &Context) -> Option<Instant> {
        self.delete_at.into_iter().chain(self.edited_until).min()
    }

    fn overhear(&mut self, event: &Event, cx: &mut Scope<Self>) {
        // The store's copy of a game may stand in place of the one that was listed.
        if let Some(game) = merged_game(event, cx) {
            self.list.amend(game.id, Some(Entry::from(&game)));
        }
    }
}

impl History {
    /// The kept games, while their list is open.
    pub fn list(&self) -> &GameList {
        &self.list
    }

    /// The player's names in imported games.
    pub(super) fn own_names(&self) -> impl Iterator<Item = &str> {
        self.records.own_names.get().all()
    }

    /// The listed games that the player played to an end, each with their side.
    pub(super) fn own_games(&self) -> impl Iterator<Item = (&Entry, Side)> {
        let is_played = |entry: &&Entry| {
            entry.kind() != Kind::Study && entry.moves > 0 && entry.result != GameResult::Unknown
        };
        let played = self.list.entries.values().map(|entry| &**entry).filter(is_played);
        played.filter_map(|entry| Some((entry, self.records.own_names.get().side_of(entry)?)))
    }

    pub(super) fn lists(&self, id: GameId) -> bool {
        self.list.entries.contains_key(&id)
    }

    /// Whether any listed game is from a file or a site, and may be the player's.
    pub(super) fn has_unclaimed_games(&self) -> bool {
        self.list.entries.values().any(|it| matches!(it.kind(), Kind::Imported | Kind::Site(_)))
    }

    pub(super) fn is_own_name(&self, name: &str) -> bool {
        self.records.own_names.get().has(name)
    }

    /// Shows every game, as after an import.
    pub(super) fn clear_filter(&mut self) {
        self.list.set_filter(Filter::default());
    }

    /// Opens a listed game at `spot`, or else where it has the position that is being sought.
    pub(super) fn open(&mut self, id: GameId, mut spot: Spot, cx: &mut Context) {
        let Some(entry) = self.list.entries.get(&id) else { return };
        if let Some(moves) = self.list.search.as_ref().and_then(|search| search.found.get(&id)) {
            (spot.plies, spot.line) = (moves.len(), moves.clone());
        }
        self.list.last_opened = Some(id);
        cx.dispatch(match self.records.own_names.get().claim_entry(entry).is_for_reading() {
            true => analysis::Action::OpenKept(id, spot).into(),
            false => review::Action::OpenAt(id, spot.plies, spot.bottom).into(),
        });
    }

    fn put_off_index(&mut self, cx: &Context) {
        self.edited_until = Some(cx.now.steady + INDEX_WAIT_IN_EDITS);
    }

    fn settle_index(&mut self, in_bulk: bool, cx: &mut Context) {
        cx.is_due(&mut self.edited_until);
        self.bulk_until = self.bulk_until.or(Some(cx.now.steady + INDEX_WAIT_IN_BULK));
        self.bulk_until.take_if(|until| !in_bulk || *until <= cx.now.steady);
        let waits = self.bulk_until.is_some() || self.edited_until.is_some() && cx.is_visible;
        if self.list.has_amendments() && !waits {
            self.list.save_index(cx);
        }
    }
}

/// Whether the list of games is showing, or another feature reads it.
fn is_read(backup: &Backup, accounts: &Accounts, insights: &Insights, cx: &Context) -> bool {
    let is_wanted = backup.needs_history() || accounts.is_fetching() || insights.needs_history();
    is_wanted || cx.holds(Screen::Games)
}

/// Goes to the list of games, unless it is showing.
pub(super) fn show_games(cx: &mut Context) {
    if !cx.is_on(Screen::Games) {
        cx.go_to(Tab::You);
    }
    cx.open(Screen::Games);
}
