//! One fetch: it makes a site's requests one at a time, hands the games to the history in batches, and
//! notes how far it has got only once they are saved.

use std::{collections::VecDeque, time::Duration};

use bisaat_protocol::HttpRequest;
use bisaat_rules::pgn::{self, Cause, ReadError};

use super::{
    Account, Accounts, Link, Report, chess_com,
    download::Download,
    lichess,
    record::{Change, Followed, News, Record},
    walk::{Item, Trouble, Walk},
};
use crate::{
    features::{history::History, inbox},
    game::{PastGame, Site},
    prelude::*,
};

/// Lichess asks for this long after a 429, and chess.com names no time.
const SLOW_DOWN: Duration = Duration::from_secs(60);
const RETRY_AFTER: Duration = Duration::from_secs(2);
/// How many requests running may fail with nothing gained.
const TRIES: u8 = 3;
/// Games that trickle in wait this long for each other, since each batch redraws the list.
const GATHER: Duration = Duration::from_secs(1);
/// Few enough to read between two frames.
const BATCH_GAMES: usize = 32;

/// What to fetch.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Job {
    Games(Account),
    Link(Link),
}

pub(super) struct Fetch {
    pub job: Job,
    pub report: Report,
    /// It is waiting because the site said to.
    pub is_slowed: bool,
    /// From 0 to 1, if that can be told. It moves only with a batch, since each step is drawn.
    pub progress: Option<f64>,
    walk: Box<dyn Walk>,
    download: Option<Download>,
    items: VecDeque<Item>,
    /// What holds once the games that were handed over are saved.
    news: Vec<News>,
    /// When the next batch may go, if it is not full before.
    batch_at: Option<Instant>,
    /// When to go on, if nothing else will say.
    resume_at: Option<Instant>,
    failures: u8,
    /// It ends with this, once what has come is saved.
    end: Option<Result<(), Trouble>>,
}

impl Fetch {
    pub fn new(job: Job) -> Self {
        let (account, walk): (_, Box<dyn Walk>) = match job.clone() {
            Job::Games(it @ Account { site: Site::Lichess, .. }) => {
                (Some(it), Box::<lichess::Player>::default())
            }
            Job::Games(it) => (Some(it), Box::<chess_com::Player>::default()),
            Job::Link(link) => (None, Box::new(Some(link))),
        };
        let (is_slowed, progress, download, items, news, batch_at, resume_at, failures, end) =
            Default::default();
        let report = Report { account, ..Report::default() };
        Self {
            job,
            report,
            is_slowed,
            progress,
            walk,
            download,
            items,
            news,
            batch_at,
            resume_at,
            failures,
            end,
        }
    }

    pub fn is_stopped(&self) -> bool {
        self.end == Some(Err(Trouble::Stopped))
    }

    pub fn deadline(&self) -> Option<Instant> {
        let silence = self.download.as_ref().and_then(|download| download.deadline);
        [self.batch_at, self.resume_at, silence].into_iter().flatten().min()
    }

    /// What has been handed over stays.
    pub fn stop(&mut self, cx: &mut Context) {
        self.download.take().into_iter().for_each(|download| download.close(cx));
        self.items.clear();
        (self.end, self.resume_at, self.batch_at) = (Some(Err(Trouble::Stopped)), None, None);
    }

    /// Goes as far as it can now. Gives how it ended, once it has.
    pub fn step(
        &mut self,
        origin: &str,
        record: &mut Kept<Record>,
        cx: &mut Scope<Accounts>,
    ) -> Option<Result<(), Trouble>> {
        cx.is_due(&mut self.resume_at);
        cx.is_due(&mut self.batch_at);
        self.listen(record, cx);
        let may_save = cx.queue.is_empty() && cx.get::<History>().list().is_ready();
        if !may_save {
            return self.end.filter(|_| self.is_stopped());
        }
        self.note_news(record, cx);
        let is_flowing = self.download.is_some() && self.items.len() < 2 * BATCH_GAMES;
        if !self.items.is_empty()
            && (self.batch_at.is_none() || !is_flowing && self.resume_at.is_none())
        {
            if self.hand_over(cx) {
                return None;
            }
            self.note_news(record, cx);
        }
        if self.download.is_none()
            && self.items.is_empty()
            && self.end.is_none()
            && self.resume_at.is_none()
        {
            self.ask(origin, record.get(), cx);
        }
        if let Some(download) =
            self.download.as_mut().filter(|_| self.items.len() < 2 * BATCH_GAMES)
        {
            download.ask_for_more(cx);
        }
        self.end.filter(|_| self.items.is_empty())
    }

    fn account(&self) -> Account {
        self.report.account.clone().unwrap_or(Account { site: Site::Lichess, name: String::new() })
    }

    fn ask(&mut self, origin: &str, record: &Record, cx: &mut Context) {
        let account = self.account();
        // A clock that was put back must not make the wait longer.
        let waited = Some(record.slowed[account.site as usize]).filter(|&at| at <= cx.now.wall);
        let wait = waited.map_or(Duration::ZERO, |at| (at + SLOW_DOWN).since(cx.now.wall));
        self.is_slowed = !wait.is_zero();
        if self.is_slowed {
            self.resume_at = Some(cx.now.steady + wait);
            return;
        }
        let known =
            record.find(&account).cloned().unwrap_or_else(|| Followed::from(account.clone()));
        let Some(mut ask) = self.walk.ask(&known) else {
            self.end = Some(Ok(()));
            return;
        };
        if cx.surroundings.is_browser {
            // A browser names itself and keeps its own cache, and any other header costs a preflight.
            ask.headers.truncate(1);
        } else {
            ask.headers.push(("user-agent".to_owned(), user_agent(&account, cx)));
        }
        let request = HttpRequest::get(format!("{}{}", origin.trim_end_matches('/'), ask.path));
        self.download = Some(Download::start(HttpRequest { headers: ask.headers, ..request }, cx));
    }

    fn listen(&mut self, record: &mut Kept<Record>, cx: &mut Context) {
        let Some(download) = &mut self.download else { return };
        if !download.take_part(cx) {
            return;
        }
        let (is_whole, status) =
            (download.is_whole, download.head.as_ref().map(|head| head.status));
        let read = match &download.head {
            None => Err(Trouble::Offline),
            Some(head) if head.status == 429 => Err(Trouble::Busy),
            Some(head) if head.status >= 500 => Err(Trouble::Refused(head.status)),
            Some(head) => self.walk.read(head, &mut download.body, is_whole == Some(true)),
        };
        let trouble = match read {
            Ok(items) => {
                self.items.extend(items);
                Some(Trouble::Cut).filter(|_| is_whole == Some(false))
            }
            Err(trouble) => Some(trouble),
        };
        // Only a 200 has a body that matters.
        if trouble.is_some() || is_whole.is_some() || status != Some(200) {
            self.download.take().into_iter().for_each(|download| download.close(cx));
            trouble.into_iter().for_each(|trouble| self.fail(trouble, record, cx));
        }
    }

    fn fail(&mut self, trouble: Trouble, record: &mut Kept<Record>, cx: &Context) {
        if trouble == Trouble::Busy {
            record.change(Change::Slowed(self.account().site, cx.now.wall));
        }
        self.failures += 1;
        match trouble {
            Trouble::Cut | Trouble::Busy | Trouble::Refused(500..) if self.failures < TRIES => {
                self.resume_at = (trouble != Trouble::Busy).then(|| cx.now.steady + RETRY_AFTER);
            }
            _ => self.end = Some(Err(trouble)),
        }
    }

    fn note_news(&mut self, record: &mut Kept<Record>, cx: &mut Context) {
        for news in std::mem::take(&mut self.news) {
            let (account, before) = (self.account(), record.get().find(&self.account()).cloned());
            if news == News::Found && before.is_none() {
                let name = account.name.clone();
                cx.call(move |history: &mut History, cx| history.own_name(&name, true, cx));
            }
            record.change(Change::News(account, news));
            if record.get().find(&self.account()) != before.as_ref() {
                self.failures = 0;
            }
        }
    }

    /// Gives whether there were games, which must now be saved.
    fn hand_over(&mut self, cx: &mut Context) -> bool {
        let mut games = Vec::new();
        while let Some(item) =
            self.items.pop_front_if(|it| games.len() < BATCH_GAMES || !matches!(it, Item::Game(_)))
        {
            match (item, &self.job) {
                (Item::Game(text), _) => match pgn::read(&text).next() {
                    Some(Ok(recorded)) => games.push(PastGame::imported(recorded, cx.now.wall)),
                    Some(Err(ReadError::Game(it))) if matches!(it.cause, Cause::Variant(_)) => {
                        self.report.variants += 1;
                    }
                    _ => self.report.unreadable += 1,
                },
                (Item::Variant, _) => self.report.variants += 1,
                (Item::Unreadable, _) => self.report.unreadable += 1,
                (Item::MissingMonth, _) => self.report.missing_months += 1,
                (Item::Linked(pgn), Job::Link(link)) => {
                    cx.dispatch(inbox::Action::Linked(pgn, link.spot.clone()).into());
                }
                (Item::Linked(_), Job::Games(_)) => {}
                // A span that only reaches further back stands in for the one before.
                (Item::News(news), _) => {
                    self.news.pop_if(|last| matches!((last, &news), (News::Span(_, a), News::Span(_, b)) if a == b));
                    self.news.push(news);
                }
            }
        }
        let has_games = !games.is_empty();
        self.progress = self.walk.progress();
        if has_games {
            self.batch_at = Some(cx.now.steady + GATHER);
            cx.call(|history: &mut History, cx| {
                let added = games
                    .into_iter()
                    .map(|it| history.take_in(it, cx))
                    .filter(|it| it.is_new)
                    .count();
                cx.call(move |accounts: &mut Accounts, cx| {
                    accounts.fetch.iter_mut().for_each(|it| it.count(added, cx));
                });
            });
        }
        has_games
    }

    /// A batch that saved nothing leaves nothing else to wait for, and the next must not hold up this frame.
    fn count(&mut self, added: usize, cx: &Context) {
        self.report.added += added;
        if cx.queue.is_empty() && !self.items.is_empty() {
            self.resume_at.get_or_insert(cx.now.steady + Duration::from_millis(1));
        }
    }
}

/// Lichess turns away a request that names no app, and chess.com one that names nobody to write to.
fn user_agent(account: &Account, cx: &Context) -> String {
    let page = match account.site {
        Site::Lichess => format!("https://lichess.org/@/{}", account.name),
        Site::ChessCom => format!("https://www.chess.com/member/{}", account.name),
    };
    let contact = cx.surroundings.site.clone().or((!account.name.is_empty()).then_some(page));
    let contact = contact.map(|it| format!(" (contact: {it})")).unwrap_or_default();
    format!("Bisaat/{}{contact}", env!("CARGO_PKG_VERSION"))
}
