//! The player's accounts on Lichess and chess.com, whose games are fetched by name. No site is
//! contacted until the player asks.

mod chess_com;
mod download;
mod fetch;
mod lichess;
mod origins;
mod record;
mod spans;
mod view;
mod walk;

use std::{collections::VecDeque, time::Duration};

use self::{
    fetch::{Fetch, Job},
    origins::Lookup,
    record::{Change, News, Record},
};
pub use self::{
    lichess::Link,
    record::{Account, MAX_ACCOUNTS},
    view::{AccountRow, FetchView, Running, ScreenView},
    walk::Trouble,
};
use super::history;
use crate::{game::Site, prelude::*};

/// The least time between two automatic fetches.
const AUTOMATIC_EVERY: Duration = Duration::from_secs(3600);

records! {
    record: Record = Kept::portable("accounts", Subject::SETTINGS),
}

/// The feature.
#[derive(Default)]
pub struct Accounts {
    pub(super) records: Records,
    origins: Lookup,
    fetch: Option<Fetch>,
    waiting: VecDeque<Job>,
    /// On the fetches that have ended, until the player has seen them.
    reports: Vec<Report>,
    /// Those that lost the network, and go on when it is back.
    interrupted: Vec<Account>,
    /// The fetches under way were not asked for, so only news is reported.
    is_unasked: bool,
    /// The site that the form is for, and the name that it is filled in with.
    form: Option<(Site, String)>,
    refusal: Option<Refusal>,
}

/// How one fetch went.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Report {
    /// `None` for a link.
    pub account: Option<Account>,
    /// How many games were new.
    pub added: usize,
    /// How many were by other rules.
    pub variants: usize,
    /// How many had no moves that could be read.
    pub unreadable: usize,
    /// How many months the site had no file for.
    pub missing_months: usize,
    /// Why it ended early, if it did.
    pub trouble: Option<Trouble>,
}

/// Why what was typed was not taken.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refusal {
    /// This is no username.
    NotAName(String),
    /// There would be more than [`MAX_ACCOUNTS`].
    TooMany,
}

/// What the player can do.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    /// Show the form, for this site and with this name in it.
    Offer(Site, String),
    /// Fetch the games of these players, whose names have commas or spaces between.
    Add(Site, String),
    /// Fetch whatever is new for every account.
    FetchAll,
    /// Fetch a game or a study, and open it.
    FetchLink(Link),
    /// Stop. What has come stays.
    Stop,
    /// Put the reports away.
    Dismiss,
    /// Forget an account. Its games stay.
    Remove(Account),
    /// Fetch without being asked, or stop doing so.
    Automatic(bool),
}

/// Its screens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// The accounts, and the form that adds one.
    Accounts,
}

impl Feature for Accounts {
    type Action = Action;
    type Screen = Screen;
    type Sheet = NoSheets<Self>;
    type Notice = NoNotices<Self>;
    type Banner = NoBanners<Self>;

    const IS_DEFERRED: bool = true;

    fn is_needed(&self, app: &App) -> bool {
        self.is_automatic_due(&app.cx)
    }

    fn handle(&mut self, action: Action, cx: &mut Scope<Self>) {
        match action {
            Action::Offer(site, name) => {
                self.form = Some((site, name));
                cx.open(Screen::Accounts);
            }
            Action::Add(site, names) => match self.parse(site, &names) {
                Ok(accounts) => self.begin(accounts),
                Err(refusal) => self.refusal = Some(refusal),
            },
            Action::FetchAll => self.begin(self.all()),
            Action::FetchLink(link) => self.follow(link, cx),
            Action::Stop => self.stop(|_| true, cx),
            Action::Dismiss => self.reports.clear(),
            Action::Remove(account) => {
                self.stop(|job| *job == Job::Games(account.clone()), cx);
                self.records.record.change(Change::Remove(account));
            }
            Action::Automatic(is_on) => self.records.record.change(Change::Automatic(is_on)),
        }
    }

    fn settle(&mut self, cx: &mut Scope<Self>) {
        if !cx.is_on(Screen::Accounts) {
            (self.form, self.refusal) = (None, None);
        }
        // A game that came late would open over whatever the player has gone on to.
        if !cx.is_on(history::Screen::Games) {
            self.stop(|job| matches!(job, Job::Link(_)), cx);
        }
        if !self.is_fetching() && self.is_automatic_due(cx) {
            self.records.record.change(Change::Tried(cx.now.wall));
            self.begin(self.all());
            self.is_unasked = true;
        }
        while self.fetch_on(cx) {}
        cx.frame.keeps_awake |= self.is_fetching() && cx.is_on(Screen::Accounts);
    }

    fn deadline(&self, _: &Context) -> Option<Instant> {
        let lookup = self.origins.deadline().filter(|_| self.fetch.is_some());
        self.fetch.as_ref().and_then(Fetch::deadline).or(lookup)
    }

    fn hear(&mut self, event: &Event, _: &mut Scope<Self>) {
        if matches!(event, Event::Reconnected | Event::Resumed) && !self.interrupted.is_empty() {
            let accounts = std::mem::take(&mut self.interrupted);
            self.begin(accounts);
        }
    }
}

impl Accounts {
    /// Whether games may come at any moment.
    pub(super) fn is_fetching(&self) -> bool {
        self.fetch.is_some() || !self.waiting.is_empty()
    }

    /// A fetch loads the list of games, so none begins by itself while a board is showing.
    fn is_automatic_due(&self, cx: &Context) -> bool {
        let Record { accounts, is_automatic, tried, .. } = self.records.record.get();
        let is_due = *tried > cx.now.wall || cx.now.wall.since(*tried) >= AUTOMATIC_EVERY;
        *is_automatic
            && !accounts.is_empty()
            && is_due
            && cx.is_visible
            && cx.navigation.shows_tabs()
    }

    fn all(&self) -> Vec<Account> {
        let all = self.records.record.get().accounts.iter().map(|it| it.account.clone());
        all.filter(Account::is_valid).collect()
    }

    fn parse(&self, site: Site, names: &str) -> Result<Vec<Account>, Refusal> {
        let words = names.split(|it: char| it.is_whitespace() || ",;،".contains(it));
        let parse = |word: &str| {
            Account::parse(site, word)
                .ok_or_else(|| Refusal::NotAName(word.chars().take(40).collect()))
        };
        let typed: Vec<_> =
            words.filter(|it| !it.is_empty()).map(parse).collect::<Result<_, _>>()?;
        let record = self.records.record.get();
        let new = typed.iter().filter(|account| record.find(account).is_none()).count();
        if new > 0 && record.accounts.len() + new > MAX_ACCOUNTS {
            Err(Refusal::TooMany)
        } else {
            Ok(typed)
        }
    }

    fn begin(&mut self, accounts: Vec<Account>) {
        if !self.is_fetching() {
            self.reports.clear();
        }
        (self.refusal, self.is_unasked) = (None, false);
        self.interrupted.retain(|account| !accounts.contains(account));
        for job in accounts.into_iter().map(Job::Games) {
            if !self.has(&job) {
                self.waiting.push_back(job);
            }
        }
    }

    fn has(&self, job: &Job) -> bool {
        self.waiting.contains(job)
            || self.fetch.as_ref().is_some_and(|it| it.job == *job && !it.is_stopped())
    }

    /// A link goes first. A site takes one request at a time, so a fetch that is under way gives way.
    fn follow(&mut self, link: Link, cx: &mut Context) {
        history::show_games(cx);
        let job = Job::Link(link);
        if !self.has(&job) {
            self.begin(Vec::new());
            if let Some(fetch) = self.fetch.as_mut().filter(|it| !it.is_stopped()) {
                fetch.stop(cx);
                self.waiting.push_front(fetch.job.clone());
            }
            self.waiting.push_front(job);
        }
    }

    fn stop(&mut self, is_meant: impl Fn(&Job) -> bool, cx: &mut Context) {
        self.waiting.retain(|job| !is_meant(job));
        self.interrupted.retain(|account| !is_meant(&Job::Games(account.clone())));
        self.fetch.iter_mut().filter(|it| is_meant(&it.job)).for_each(|fetch| fetch.stop(cx));
    }

    /// Gives whether a fetch has ended, so that the next may begin.
    fn fetch_on(&mut self, cx: &mut Scope<Self>) -> bool {
        self.fetch = self.fetch.take().or_else(|| self.waiting.pop_front().map(Fetch::new));
        let Some(fetch) = &mut self.fetch else {
            self.origins = Lookup::Unasked;
            return false;
        };
        let site = fetch.report.account.as_ref().map_or(Site::Lichess, |account| account.site);
        let end = match self.origins.of(site, cx) {
            Some(Some(origin)) => fetch.step(&origin, &mut self.records.record, cx),
            _ if fetch.is_stopped() => Some(Err(Trouble::Stopped)),
            Some(None) => Some(Err(Trouble::Offline)),
            None => None,
        };
        let Some((end, Fetch { job, report, .. })) = end.zip(self.fetch.take_if(|_| end.is_some()))
        else {
            return false;
        };
        self.close(&job, Report { trouble: end.err(), ..report }, cx);
        true
    }

    fn close(&mut self, job: &Job, mut report: Report, cx: &Context) {
        let record = &mut self.records.record;
        let followed =
            report.account.clone().filter(|account| record.get().find(account).is_some());
        match (report.trouble, followed.clone()) {
            (None, Some(account)) => {
                record.change(Change::News(account, News::Fetched(cx.now.wall)));
            }
            (Some(Trouble::Offline | Trouble::Cut), Some(it)) if !self.is_unasked => {
                self.interrupted.push(it);
            }
            _ => {}
        }
        if let Some(earlier) = self.reports.extract_if(.., |it| it.account == report.account).next()
        {
            report.added += earlier.added;
        }
        let is_worth_telling = match (report.trouble, job) {
            (None | Some(Trouble::Stopped), Job::Link(_)) => false,
            (Some(Trouble::Stopped), _) => followed.is_some(),
            (Some(Trouble::Unknown | Trouble::Closed), _) => true,
            _ => !self.is_unasked || report.added > 0,
        };
        self.reports.extend(is_worth_telling.then_some(report));
    }
}
