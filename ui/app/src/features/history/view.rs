//! What the list of games and its sheets draw.

#![expect(missing_docs, reason = "a field is named for what it draws")]

use std::rc::Rc;

use bisaat_puzzles::Date;

use super::{Entry, Filter, History, Row, Screen, Sheet, export::PgnExport};
use crate::{
    features::accounts::{Accounts, FetchView},
    game::GameId,
    prelude::*,
};

#[derive(Debug, PartialEq)]
pub struct ScreenView {
    /// Every game is listed.
    pub is_ready: bool,
    pub total: usize,
    pub listed: usize,
    pub unreadable: usize,
    pub filter: Filter,
    pub rows: Rows,
    pub last_opened: Option<GameId>,
    /// From 0 to 1.
    pub export_progress: Option<f64>,
    pub search_progress: Option<f64>,
    /// How many games have just been deleted, while that can be undone.
    pub deleted: usize,
    pub fetch: FetchView,
}

/// Compared by address, since there may be thousands and each change makes a new list.
#[derive(Debug, Clone)]
pub struct Rows(pub Rc<[Row]>);

impl PartialEq for Rows {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Debug, PartialEq)]
pub enum SheetView {
    Filters(Box<FilterView>),
    Game(Rc<Entry>),
    Study { name: String, first: GameId, chapters: usize },
}

#[derive(Debug, PartialEq)]
pub struct FilterView {
    pub filter: Filter,
    pub today: Date,
    /// How many games pass it.
    pub listed: usize,
}

impl Shows<History> for Screen {
    type View = ScreenView;

    fn view(self, History { list, export, .. }: &History, app: &App) -> Option<ScreenView> {
        Some(ScreenView {
            is_ready: list.is_ready(),
            total: list.total(),
            listed: list.listed().len(),
            unreadable: list.unreadable(),
            filter: list.filter().clone(),
            rows: Rows(Rc::clone(&list.rows)),
            last_opened: list.last_opened,
            export_progress: export.as_ref().map(PgnExport::progress),
            search_progress: list.search.as_ref().and_then(|search| search.progress()),
            deleted: list.hidden.len(),
            fetch: app.get::<Accounts>().fetch_view(),
        })
    }
}

impl Shows<History> for Sheet {
    type View = SheetView;

    fn view(self, History { list, .. }: &History, app: &App) -> Option<SheetView> {
        let entry = |id| list.entries.get(&id).filter(|_| !list.hidden.contains(&id));
        let view = match self {
            Self::Filters => {
                let (filter, listed) = (list.filter().clone(), list.listed().len());
                SheetView::Filters(FilterView { filter, today: app.now().today(), listed }.into())
            }
            Self::Game(id) => SheetView::Game(Rc::clone(entry(id)?)),
            Self::Study(first) => {
                let name = entry(first)?.study.clone()?;
                SheetView::Study { name, first, chapters: list.study_of(first).len() }
            }
        };
        app.cx.is_on(Screen::Games).then_some(view)
    }
}
