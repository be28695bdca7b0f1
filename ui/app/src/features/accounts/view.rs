//! What the accounts draw, and what Games shows of a fetch.

#![expect(missing_docs, reason = "a field is named for what it draws")]

use bisaat_puzzles::{Date, LocalTime};

use super::{Account, Accounts, Refusal, Report, Screen};
use crate::{features::history::History, game::Site, prelude::*};

#[derive(Debug, PartialEq)]
pub struct ScreenView {
    pub site: Site,
    /// What the form is filled in with.
    pub name: String,
    pub refusal: Option<Refusal>,
    pub accounts: Vec<AccountRow>,
    pub is_automatic: bool,
    /// The player's other names in imported games.
    pub own_names: Vec<String>,
    pub fetch: FetchView,
}

#[derive(Debug, PartialEq)]
pub struct AccountRow {
    pub account: Account,
    /// When a fetch last got to its end.
    pub fetched: Option<Date>,
    /// Its games count as the player's.
    pub is_own: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct FetchView {
    pub has_accounts: bool,
    /// An account's older games have not all come.
    pub is_unfinished: bool,
    pub running: Option<Running>,
    pub reports: Vec<Report>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Running {
    /// `None` for a link.
    pub account: Option<Account>,
    pub added: usize,
    /// From 0 to 1, if that can be told.
    pub progress: Option<f64>,
    /// The site has asked for a pause.
    pub is_slowed: bool,
}

impl Accounts {
    pub(crate) fn fetch_view(&self) -> FetchView {
        let accounts = &self.records.record.get().accounts;
        FetchView {
            has_accounts: !accounts.is_empty(),
            is_unfinished: accounts.iter().any(|it| it.fetched.is_none()),
            running: self.fetch.as_ref().map(|fetch| Running {
                account: fetch.report.account.clone(),
                added: fetch.report.added,
                progress: fetch.progress,
                is_slowed: fetch.is_slowed,
            }),
            reports: self.reports.clone(),
        }
    }
}

impl Shows<Accounts> for Screen {
    type View = ScreenView;

    fn view(self, accounts: &Accounts, app: &App) -> Option<ScreenView> {
        let (record, history) = (accounts.records.record.get(), app.get::<History>());
        let (site, name) = accounts.form.clone().unwrap_or((Site::Lichess, String::new()));
        let rows = record.accounts.iter().map(|it| AccountRow {
            account: it.account.clone(),
            fetched: it.fetched.map(|at| LocalTime { at, ..app.now().local() }.date()),
            is_own: history.is_own_name(&it.account.name),
        });
        let is_other = |name: &&str| {
            !record.accounts.iter().any(|it| it.account.name.eq_ignore_ascii_case(name))
        };
        Some(ScreenView {
            site,
            name,
            refusal: accounts.refusal.clone(),
            accounts: rows.collect(),
            is_automatic: record.is_automatic,
            own_names: history.own_names().filter(is_other).map(str::to_owned).collect(),
            fetch: accounts.fetch_view(),
        })
    }
}
