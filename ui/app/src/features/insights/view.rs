//! What the insights draw, and how Home leads to them.

#![expect(missing_docs, reason = "a field is named for what it draws")]

use super::{Example, Filter, Insights, Report, Screen, Sheet};
use crate::{features::history::History, prelude::*};

/// How many of a weakness's examples are shown.
const SHOWN_EXAMPLES: usize = 3;

#[derive(Debug, PartialEq)]
pub struct ScreenView {
    /// From 0 to 1, while the games are being read.
    pub reading: Option<f64>,
    /// How many games are the player's, whatever the filter.
    pub total: usize,
    /// None is, but some have been imported.
    pub has_other_games: bool,
    pub work: Work,
    pub filter: Filter,
    pub report: Option<Report>,
    /// For each weakness.
    pub examples: Vec<Vec<Example>>,
}

/// The review of the player's games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Work {
    Done,
    /// So many have no review, and the player is asked.
    Offered(u32),
    Running {
        done: u32,
        all: u32,
        is_paused: bool,
    },
}

/// Why Home leads to the insights.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Invitation {
    /// The player has brought their games, and has never been there.
    First,
    Running {
        done: u32,
        all: u32,
    },
    Ready,
}

impl Insights {
    pub(crate) fn invitation(&self, app: &App) -> Option<Invitation> {
        let plan = self.plan();
        match plan.all {
            all if plan.is_running() => {
                Some(Invitation::Running { done: all.saturating_sub(plan.left), all })
            }
            _ if plan.is_seen => None,
            0 => app.get::<History>().own_names().next().map(|_| Invitation::First),
            _ => Some(Invitation::Ready),
        }
    }
}

impl Shows<Insights> for Screen {
    type View = ScreenView;

    fn view(self, insights: &Insights, app: &App) -> Option<ScreenView> {
        let (plan, ledger) = (insights.plan(), &insights.ledger);
        let report = insights.report.as_ref().map(|(_, report)| report);
        let weaknesses = report.iter().flat_map(|report| &report.findings.weaknesses);
        let shown = |it| insights.examples.of(it).into_iter().take(SHOWN_EXAMPLES).collect();
        let (all, is_paused) = (plan.all, plan.is_paused);
        Some(ScreenView {
            reading: ledger.progress(),
            total: ledger.games(),
            has_other_games: ledger.games() == 0 && app.get::<History>().has_unclaimed_games(),
            work: match (plan.left, insights.unreviewed) {
                (0, 0) => Work::Done,
                (0, games) => Work::Offered(games as u32),
                (left, _) => Work::Running { done: all.saturating_sub(left), all, is_paused },
            },
            filter: insights.filter,
            report: report.cloned(),
            examples: weaknesses.map(shown).collect(),
        })
    }
}

impl Shows<Insights> for Sheet {
    /// With how many games pass it.
    type View = (Filter, usize);

    fn view(self, insights: &Insights, _: &App) -> Option<Self::View> {
        Some((insights.filter, insights.report.as_ref()?.1.games))
    }
}
