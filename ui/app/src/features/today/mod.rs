//! A reason to come back: the level that a new player gives, and a little practice for each day.

mod plan;
mod record;

use bisaat_lessons::Level;
use bisaat_protocol::Bot;

pub use self::plan::{NextStep, Plan};
use self::record::{Change, Record};
use super::{puzzles::Puzzles, setup, stats::Stats};
use crate::prelude::*;

/// Someone who has finished so many games and tactics has found their own way, and is not asked.
const SETTLED_IN: u32 = 5;

records! {
    record: Record = Kept::portable("today", Subject::LESSONS),
}

/// The feature.
#[derive(Default)]
pub struct Today {
    pub(super) records: Records,
}

/// The player says how well they play, or puts the question away.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Answer(pub Option<Level>);

/// What today's plan counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Practice {
    Lesson,
    Mistake,
    Opening,
    Theme,
}

impl Feature for Today {
    type Action = Answer;
    type Screen = NoScreens<Self>;
    type Sheet = NoSheets<Self>;
    type Notice = NoNotices<Self>;
    type Banner = NoBanners<Self>;

    fn handle(&mut self, Answer(level): Answer, cx: &mut Scope<Self>) {
        if self.records.record.get().was_asked {
            return;
        }
        self.records.record.change(Change::Level(level));
        let (bot, puzzle_rating) = match level {
            None => return,
            Some(Level::New) => (Bot::Bilal, 450),
            Some(Level::Beginner) => (Bot::Nimra, 750),
            Some(Level::Casual) => (Bot::Hamza, 1150),
            Some(Level::Club) => (Bot::Faisal, 1600),
        };
        cx.dispatch(setup::Choice::Bot(bot).into());
        cx.call(move |puzzles: &mut Puzzles, _| puzzles.start_at(puzzle_rating));
    }
}

impl Today {
    /// How well the player said that they play.
    pub fn level(&self) -> Option<Level> {
        self.records.record.get().level
    }

    pub(super) fn asks_level(&self, app: &App) -> bool {
        let games = app.get::<Stats>().totals().games();
        let tactics = app.get::<Puzzles>().progress().tactics().tried();
        !self.records.record.get().was_asked && games.saturating_add(tactics) < SETTLED_IN
    }
}

/// Counts towards today's plan, and keeps the streak.
pub(super) fn note(practice: Practice, cx: &mut Context) {
    cx.call(move |it: &mut Today, cx| {
        it.records.record.change(Change::Did(cx.now.today(), practice));
    });
    keep_streak(cx);
}

/// For practice that is in no plan.
pub(super) fn keep_streak(cx: &mut Context) {
    cx.call(|puzzles: &mut Puzzles, cx| puzzles.keep_streak(cx));
}
