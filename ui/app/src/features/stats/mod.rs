//! The player's results against each bot, their offline rating, and their playtime.

mod earlier;
mod rating;
mod results;
mod stopwatch;
mod totals;

use std::time::Duration;

use bisaat_protocol::Bot;

pub(super) use self::results::BotResult;
pub use self::{
    results::Tally,
    totals::{Activity, Totals},
};
use self::{stopwatch::Stopwatch, totals::TotalsChange};
use super::{
    achievements::{Achievements, Shelf},
    coordinates, endgames, lessons, openings,
    play::{Mode, Play},
    puzzles::{self, PuzzleRating, Puzzles},
    review::{self, FormView, Review},
    runs,
};
use crate::prelude::*;

records! {
    totals: Totals = Kept::portable("stats", Subject::STATS),
}

/// The feature.
#[derive(Default)]
pub struct Stats {
    pub(super) records: Records,
    stopwatch: Stopwatch,
}

/// Its screens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// Results, ratings and playtime.
    Stats,
}

/// What the screen draws.
#[derive(Debug, PartialEq)]
#[expect(missing_docs, reason = "a field is named for what it draws")]
pub struct ScreenView {
    pub rating: Option<i32>,
    pub rated_games: u32,
    pub badges: Shelf,
    pub form: FormView,
    pub tallies: Vec<(Bot, Tally)>,
    pub puzzle_rating: PuzzleRating,
    pub puzzles_solved: u32,
    pub best_streak: u32,
    pub playtime: [(Activity, Duration); 3],
}

impl Stats {
    /// Results and playtime.
    pub fn totals(&self) -> &Totals {
        self.records.totals.get()
    }

    /// A second time is harmless.
    pub(super) fn count(&mut self, result: BotResult) {
        self.records.totals.change(TotalsChange::Finished(result));
    }
}

impl Feature for Stats {
    type Action = NoActions<Self>;
    type Screen = Screen;
    type Sheet = NoSheets<Self>;
    type Notice = NoNotices<Self>;
    type Banner = NoBanners<Self>;

    fn handle(&mut self, _: Self::Action, _: &mut Scope<Self>) {}

    fn settle(&mut self, cx: &mut Scope<Self>) {
        if let Some((activity, time)) = self.stopwatch.observe(activity(cx), cx.now.steady) {
            let device = cx.device_number();
            self.records.totals.change(TotalsChange::Played { device, activity, time });
        }
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        cx.midnight_on(Screen::Stats)
    }
}

fn activity(cx: &Scope<Stats>) -> Option<Activity> {
    let game = cx.get::<Play>().game_on(cx.screen()).filter(|game| game.is_running());
    match game.map(|game| game.session().players.mode()) {
        _ if !cx.is_visible => None,
        Some(Mode::Computer) => Some(Activity::Computer),
        Some(Mode::TwoPlayers) => Some(Activity::TwoPlayers),
        None => {
            let drills = [
                puzzles::Screen::Puzzle.into(),
                review::Screen::Drill.into(),
                openings::Screen::Drill.into(),
                runs::Screen::Run.into(),
                lessons::Screen::Lesson.into(),
                endgames::Screen::Drill.into(),
                coordinates::Screen::Board.into(),
            ];
            drills.contains(&cx.screen()).then_some(Activity::Puzzles)
        }
    }
}

impl Shows<Stats> for Screen {
    type View = ScreenView;

    fn view(self, stats: &Stats, app: &App) -> Option<ScreenView> {
        let (totals, puzzles) = (stats.totals(), app.get::<Puzzles>().progress());
        let custom = Some(Bot::Custom(0)).filter(|&bot| totals.tally(bot).games() > 0);
        let activities = [Activity::Computer, Activity::TwoPlayers, Activity::Puzzles];
        Some(ScreenView {
            rating: totals.rating(),
            rated_games: totals.rated_games(),
            badges: app.get::<Achievements>().shelf(app),
            form: app.get::<Review>().form_view(app.now().today()),
            tallies: Bot::ALL.into_iter().chain(custom).map(|it| (it, totals.tally(it))).collect(),
            puzzle_rating: PuzzleRating::of(puzzles),
            puzzles_solved: puzzles.solved(),
            best_streak: puzzles.dailies().best_streak(),
            playtime: activities.map(|activity| (activity, totals.playtime(activity))),
        })
    }
}
