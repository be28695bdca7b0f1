//! How far the records show that the player has come towards a badge.

use bisaat_protocol::Bot;
use bisaat_puzzles::Progress;

use super::{Achievement, Badges, Measure};
use crate::features::{
    coordinates::Coordinates, endgames::Endgames, lessons::Lessons, review::Form, runs::Runs,
    stats::Totals,
};

/// One lucky win can lift the offline rating far, until it rests on so many games.
const SETTLED_GAMES: u32 = 10;

/// The records that prove an achievement.
#[derive(Clone, Copy)]
pub(crate) struct Evidence<'a> {
    pub stats: &'a Totals,
    pub puzzles: &'a Progress,
    pub reviews: &'a Form,
    pub badges: &'a Badges,
    pub study: Study<'a>,
}

/// The features that keep their own best scores.
pub(crate) type Study<'a> = (&'a Lessons, &'a Endgames, &'a Coordinates, &'a Runs);

impl Evidence<'_> {
    /// How far the player has come, up to the goal. A badge once earned stays at its goal.
    pub fn progress(self, achievement: &Achievement) -> u32 {
        if self.badges.holds(achievement) {
            return achievement.goal;
        }
        self.measure(achievement).min(achievement.goal)
    }

    fn measure(self, achievement: &Achievement) -> u32 {
        let Self { stats, puzzles, reviews, badges, study } = self;
        let (lessons, endgames, coordinates, runs) = study;
        let tallies = Bot::ALL.into_iter().chain([Bot::Custom(0)]).map(|bot| stats.tally(bot));
        match achievement.measure {
            Measure::Feat => badges.count(achievement.name),
            Measure::Count(name) => badges.count(name),
            Measure::Beaten(bot) => stats.tally(bot).unaided_wins,
            Measure::BotGames => stats.games(),
            Measure::BotWins => {
                tallies.map(|tally| tally.unaided_wins).fold(0, u32::saturating_add)
            }
            Measure::BotRun => stats.run(),
            Measure::OfflineRating if stats.rated_games() < SETTLED_GAMES => 0,
            Measure::OfflineRating => stats.rating().unwrap_or(0).max(0).unsigned_abs(),
            Measure::Puzzles => puzzles.solved(),
            Measure::DailyStreak => puzzles.dailies().best_streak(),
            Measure::Course => puzzles.course().solved(),
            Measure::PuzzleRating => match puzzles.tactics().rating() {
                rating if rating.is_provisional() => 0,
                rating => rating.points().into(),
            },
            Measure::Lessons => lessons.done(),
            Measure::Path => lessons.is_finished().into(),
            Measure::Endgames => endgames.passed(),
            Measure::Coordinates => coordinates.best_of_both(),
            Measure::Run(kind) => runs.best(kind),
            Measure::Reviews => reviews.games().len() as u32,
            Measure::Accuracy => {
                reviews.games().iter().map(|game| game.accuracy).max().unwrap_or(0).into()
            }
        }
    }
}
