//! What the player's own games say of them, and reviewing those in the background.

mod batch;
mod examples;
mod ledger;
mod record;
mod report;
mod view;

use bisaat_review::MistakeKind;

pub(super) use self::ledger::Ledger;
use self::{
    batch::Batch,
    examples::Examples,
    record::{Plan, PlanChange},
};
pub use self::{
    examples::Example,
    report::{Filter, Ratings, Report},
    view::{Invitation, ScreenView, Work},
};
use super::{analysis::Analysis, openings, review::Review, stats::Stats};
use crate::{AnyNotice, prelude::*};

/// So many games are reviewed without asking.
const SHORT_RUN: usize = 10;

records! {
    plan: Plan = Kept::local("insights", Subject::STATS),
}

/// The feature.
#[derive(Default)]
pub struct Insights {
    pub(super) records: Records,
    ledger: Ledger,
    batch: Batch,
    filter: Filter,
    /// While it is on screen, with the ledger's edition that it was made from.
    report: Option<(u64, Report)>,
    /// How many games could be reviewed, as of that report.
    unreviewed: usize,
    examples: Examples,
}

/// What the player can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Review so many of the latest games that have no review.
    Review(u32),
    /// Pause that, or go on with it.
    Pause(bool),
    /// Leave the rest.
    Stop,
    /// Change which games are summed up.
    Filter(Filter),
    /// Try the examples of this weakness again.
    Practise(MistakeKind),
}

/// Its screens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// The findings and the charts.
    Insights,
}

/// Its sheets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    /// The period, the colour and the speed.
    Filter,
}

impl Feature for Insights {
    type Action = Action;
    type Screen = Screen;
    type Sheet = Sheet;
    type Notice = NoNotices<Self>;
    type Banner = NoBanners<Self>;

    const IS_DEFERRED: bool = true;

    /// A run that a kill cut short goes on, but does not hold up the start.
    fn is_needed(&self, app: &App) -> bool {
        self.plan().is_running() && app.has_started() || is_read(app.get(), &app.cx)
    }

    fn advance(&mut self, cx: &mut Context) {
        self.ledger.advance(cx);
    }

    fn handle(&mut self, action: Action, cx: &mut Scope<Self>) {
        match action {
            Action::Review(games) if self.plan().left == 0 => {
                let games = games.min(self.unreviewed as u32);
                self.records.plan.change_if_new(PlanChange::Begin(games));
            }
            Action::Review(_) => {}
            Action::Pause(is_paused) => self.records.plan.change(PlanChange::Pause(is_paused)),
            Action::Stop => self.records.plan.change(PlanChange::Stop),
            Action::Filter(filter) => (self.filter, self.report) = (filter, None),
            Action::Practise(kind) => {
                let weaknesses = self.report.iter().flat_map(|it| &it.1.findings.weaknesses);
                let own = weaknesses.filter(|it| it.kind == kind);
                let exercises = own.flat_map(|it| self.examples.of(it)).map(|it| it.exercise);
                let exercises = exercises.collect();
                cx.call(|review: &mut Review, cx| review.practise(exercises, cx));
            }
        }
    }

    fn settle(&mut self, cx: &mut Scope<Self>) {
        let is_shown = cx.is_on(Screen::Insights);
        let may_work = self.plan().is_running() && self.batch.may_work(cx);
        if may_work || is_read(cx.get(), cx) {
            self.ledger.settle(cx);
        } else if self.plan().is_running() {
            self.ledger.save(cx);
        } else {
            self.ledger.close(cx);
        }
        if is_shown {
            self.settle_screen(cx);
        } else if !cx.holds(Screen::Insights) {
            (self.filter, self.report) = Default::default();
            self.examples.clear(cx);
        }
        self.settle_batch(cx);
        // The run would stop with the screen.
        cx.frame.keeps_awake |= is_shown && self.plan().is_running();
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        let quiet = Batch::wakes_at(cx).filter(|_| self.plan().is_running());
        quiet.into_iter().chain(self.ledger.deadline()).min()
    }

    fn hear(&mut self, event: &Event, cx: &mut Scope<Self>) {
        match event {
            &Event::GameDeleted(id) => self.batch.drop_game(id, cx),
            Event::NameClaimed(_) | Event::Imported | Event::Reloaded => self.ledger.check_again(),
            Event::Retry(AnyNotice::General(GeneralNotice::EngineFailed(_)))
                if std::mem::take(&mut self.batch.has_failed) =>
            {
                self.records.plan.change(PlanChange::Pause(false));
            }
            _ => {}
        }
    }

    fn overhear(&mut self, event: &Event, cx: &mut Scope<Self>) {
        match *event {
            Event::NameClaimed(_) => self.records.plan.change_if_new(PlanChange::Claimed),
            Event::GameDeleted(id) => self.ledger.forget(id, cx),
            _ => {}
        }
    }
}

impl Insights {
    pub(super) fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub(super) fn needs_history(&self) -> bool {
        self.ledger.needs_history()
    }

    fn plan(&self) -> &Plan {
        self.records.plan.get()
    }

    fn settle_screen(&mut self, cx: &mut Scope<Self>) {
        let edition = self.ledger.edition();
        if self.ledger.is_open() && self.report.as_ref().is_none_or(|it| it.0 != edition) {
            let totals = cx.get::<Stats>().totals();
            let report = Report::of(&self.ledger, self.filter, totals, cx.now.today());
            self.report = Some((edition, report));
            self.unreviewed =
                self.ledger.unreviewed().filter(|&id| !self.batch.has_tried(id)).count();
        }
        if let Some((_, report)) = &self.report {
            self.examples.fetch_for(&report.findings, cx);
        }
        if self.ledger.is_whole() && self.plan().left == 0 && !self.plan().is_stopped {
            self.records.plan.change_if_new(PlanChange::Begin(self.short_run() as u32));
        }
        self.records.plan.change_if_new(PlanChange::Seen);
    }

    /// All that have no review if they are few, or else the few that are later than any that has one.
    fn short_run(&self) -> usize {
        let latest = self.ledger.since_last_review().filter(|&id| !self.batch.has_tried(id));
        let latest = latest.take(SHORT_RUN + 1).count();
        [self.unreviewed, latest].into_iter().find(|&games| games <= SHORT_RUN).unwrap_or(0)
    }
}

/// Whether a screen is open that reads the ledger.
fn is_read(analysis: &Analysis, cx: &Context) -> bool {
    cx.holds(Screen::Insights) || openings::is_open(cx) || analysis.is_exploring(cx)
}
