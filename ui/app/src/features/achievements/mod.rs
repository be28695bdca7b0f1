//! Badges for what the player has done. All of it is worked out on the device, from what is kept.

mod evidence;
mod feats;
mod list;
mod record;
mod view;

use std::time::Duration;

pub(super) use self::feats::{Opposition, Played};
use self::{
    evidence::{Evidence, Study},
    record::{Badges, BadgesChange},
};
pub use self::{
    list::{Achievement, Group, Measure},
    view::{Medal, ScreenView, Shelf},
};
use super::{
    puzzles::Puzzles,
    review::Review,
    rooms::{Room, Rooms},
    runs::Runs,
    stats::Stats,
};
use crate::{game::GameId, prelude::*};

/// The last move, its sound and the result card come first.
const CELEBRATION_DELAY: Duration = Duration::from_millis(1500);
const CELEBRATION_LASTS: Duration = Duration::from_secs(5);

records! {
    badges: Badges = Kept::portable("achievements", Subject::STATS),
}

/// The feature.
#[derive(Default)]
pub struct Achievements {
    pub(super) records: Records,
    /// New badges that have yet to be celebrated.
    waiting: Vec<&'static Achievement>,
    showing: Vec<&'static Achievement>,
    next_step: Option<Instant>,
}

/// Its screens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// Badges, earned and not.
    Badges,
}

/// Its sheets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    /// What one badge takes.
    Badge(&'static Achievement),
}

/// The badges that have just been earned.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Celebration(pub Vec<&'static Achievement>);

impl Feature for Achievements {
    type Action = NoActions<Self>;
    type Screen = Screen;
    type Sheet = Sheet;
    type Notice = NoNotices<Self>;
    type Banner = Celebration;

    fn handle(&mut self, _: Self::Action, _: &mut Scope<Self>) {}

    fn settle(&mut self, cx: &mut Scope<Self>) {
        let study = (cx.get(), cx.get(), cx.get(), cx.get());
        for achievement in Achievement::all() {
            let evidence = self.evidence(cx.get(), cx.get(), cx.get(), study);
            if !evidence.badges.holds(achievement)
                && evidence.progress(achievement) == achievement.goal
            {
                self.records.badges.change(BadgesChange::Earned(achievement.name));
                self.waiting.push(achievement);
            }
        }
        self.celebrate(cx);
    }

    fn deadline(&self, _: &Context) -> Option<Instant> {
        self.next_step
    }

    fn banners(&self, _: &App) -> Vec<Celebration> {
        Vec::from_iter((!self.showing.is_empty()).then(|| Celebration(self.showing.clone())))
    }
}

impl Achievements {
    /// Counts a game towards the badges, if it has ended. A second time is harmless.
    pub(super) fn credit(&mut self, played: &Played, cx: &mut Context) {
        if played.game.outcome().is_some() && !self.has_counted(played.id) {
            self.records.badges.change(played.change(cx.device_number()));
        }
    }

    /// The same, for the verdict on a game that may have been counted without one.
    pub(super) fn correct(&mut self, played: &Played, cx: &mut Context) {
        if self.has_counted(played.id) {
            self.records.badges.change(played.correction(cx.device_number()));
        }
        self.credit(played, cx);
    }

    pub(super) fn has_counted(&self, id: GameId) -> bool {
        self.records.badges.get().has_counted(id)
    }

    /// Whether the player has neither a badge nor a finished game.
    pub(super) fn is_empty(&self) -> bool {
        self.records.badges.get().is_empty()
    }

    fn evidence<'a>(
        &'a self,
        stats: &'a Stats,
        puzzles: &'a Puzzles,
        review: &'a Review,
        study: Study<'a>,
    ) -> Evidence<'a> {
        Evidence {
            stats: stats.totals(),
            puzzles: puzzles.progress(),
            reviews: review.form(),
            badges: self.records.badges.get(),
            study,
        }
    }

    /// Shows each new badge once, and never during a game online or a run of puzzles.
    fn celebrate(&mut self, cx: &mut Scope<Self>) {
        let can_watch = cx.is_visible
            && !cx.engine_is_barred()
            && !cx.get::<Runs>().is_under_way()
            && !cx.get::<Rooms>().room_on(cx.screen()).is_some_and(Room::is_playing);
        if cx.is_due(&mut self.next_step) {
            if !self.showing.is_empty() {
                self.showing.clear();
            } else if can_watch {
                self.showing = std::mem::take(&mut self.waiting);
                self.next_step = Some(cx.now.steady + CELEBRATION_LASTS);
                cx.cue(Cue::Badge);
            }
        }
        if self.next_step.is_none() && can_watch && !self.waiting.is_empty() {
            self.next_step = Some(cx.now.steady + CELEBRATION_DELAY);
        }
    }
}
