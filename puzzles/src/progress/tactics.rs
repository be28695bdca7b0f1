//! The player's puzzle rating, the tactics already seen, and the failed ones that will come back.

use std::time::Duration;

use bisaat_rules::Timestamp;
use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, expected_score, glicko2},
};

use super::themes::Themes;
use crate::{Change, Grade, Mark, NumberSet, Pick, PuzzleId, Set, TacticQuery, Theme};

/// Low enough that a beginner's first puzzles can be solved. A strong player climbs in a dozen.
const FIRST_RATING: Rating = Rating { value: 800.0, deviation: 250.0, volatility: 0.06 };

/// About how far a puzzle's estimated rating is from the one that players would give it.
const PUZZLE_DEVIATION: f64 = 250.0;

/// Above this deviation the rating is still a guess.
const PROVISIONAL_DEVIATION: f64 = 120.0;

/// The deviation after the first few tactics.
const SETTLING_DEVIATION: f32 = 175.0;

/// A theme is a weakness once the player is this far below their rating in it.
const WEAK: i32 = -60;

/// Long enough that a failed tactic is worked out again and not just recalled.
const RETRY_AFTER: Duration = Duration::from_secs(20 * 60);

/// One pick in this many goes to a failed tactic that is due, so that they never crowd out the new.
const RETRY_EVERY: u32 = 3;

/// The most failed tactics that are remembered.
const KEPT_FAILURES: usize = 60;

/// How hard the player wants their tactics.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    /// About five in six are solved.
    Easier,
    /// About three in five.
    #[default]
    Normal,
    /// About one in three.
    Harder,
}

impl Difficulty {
    /// How far above the player's rating tactics are picked.
    fn offset(self) -> i16 {
        match self {
            Self::Easier => -350,
            Self::Normal => -75,
            Self::Harder => 175,
        }
    }
}

/// A Glicko-2 rating.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f32; 3]", into = "[f32; 3]")]
pub struct Rating {
    value: f32,
    deviation: f32,
    volatility: f32,
}

impl Default for Rating {
    fn default() -> Self {
        FIRST_RATING
    }
}

impl From<[f32; 3]> for Rating {
    // Glicko-2 iterates, and need not converge from absurd values in a damaged save.
    fn from([value, deviation, volatility]: [f32; 3]) -> Self {
        Self {
            value: value.clamp(100.0, 3500.0),
            deviation: deviation.clamp(30.0, 350.0),
            volatility: volatility.clamp(0.01, 0.2),
        }
    }
}

impl From<Rating> for [f32; 3] {
    fn from(Rating { value, deviation, volatility }: Rating) -> Self {
        [value, deviation, volatility]
    }
}

impl Rating {
    /// The number to show.
    pub fn points(self) -> u16 {
        self.value.round() as u16
    }

    /// Whether too few tactics are played for it to mean much.
    pub fn is_provisional(self) -> bool {
        f64::from(self.deviation) > PROVISIONAL_DEVIATION
    }

    /// The new rating, and the chance of a solve that this one gave.
    fn after(self, puzzle_rating: u16, outcome: Outcomes) -> (Self, f64) {
        let [rating, deviation, volatility] = <[f32; 3]>::from(self).map(f64::from);
        let player = Glicko2Rating { rating, deviation, volatility };
        let puzzle =
            Glicko2Rating { rating: puzzle_rating.into(), deviation: PUZZLE_DEVIATION, volatility };
        let (new, _) = glicko2(&player, &puzzle, &outcome, &Glicko2Config::new());
        let new = [new.rating, new.deviation, new.volatility].map(|part| part as f32);
        (new.into(), expected_score(&player, &puzzle).0)
    }
}

/// The player's record in tactics.
///
/// Only the first thing that happens in a new tactic is rated: a clean solve wins, a mistake or
/// giving up loses, and a hint leaves the rating alone.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tactics {
    rating: Rating,
    seen: NumberSet,
    /// How many of the seen tactics were tried on another device, and had no part in this rating.
    unrated: u32,
    solved: NumberSet,
    /// Each failed tactic and when it last failed, oldest first.
    failures: Vec<(u16, Timestamp)>,
    themes: Themes,
}

impl Tactics {
    /// The puzzle rating.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The same for one theme, once the player has tried a few of it.
    pub fn strength(&self, theme: Theme) -> Option<u16> {
        let edge = self.themes.edge(theme)? as i16;
        Some(self.rating.points().saturating_add_signed(edge).max(100))
    }

    /// The theme in which they do worst, if that is clearly below their rating.
    pub fn weakest(&self) -> Option<Theme> {
        let edges = Theme::ALL.into_iter().filter_map(|it| Some((self.themes.edge(it)?, it)));
        edges.min().filter(|&(edge, _)| edge <= WEAK).map(|(_, theme)| theme)
    }

    /// How many different tactics were tried.
    pub fn tried(&self) -> u32 {
        self.seen.count()
    }

    /// How many different tactics are solved.
    pub fn solved(&self) -> u32 {
        self.solved.count()
    }

    /// How many failed tactics are waiting to come back.
    pub fn to_retry(&self) -> usize {
        let is_offered = |&&(number, _): &&_| !PuzzleId { set: Set::Tactics, number }.is_retired();
        self.failures.iter().filter(is_offered).count()
    }

    /// Asks for the next tactic, of one `theme` or else unlike the `last`. `seed` is a fresh random
    /// number.
    pub fn pick(
        &self,
        theme: Option<Theme>,
        last: Option<Theme>,
        difficulty: Difficulty,
        now: Timestamp,
        seed: u32,
    ) -> Pick {
        let points = theme.and_then(|it| self.strength(it)).unwrap_or(self.rating.points());
        let retrying = seed.is_multiple_of(RETRY_EVERY);
        let due = self.failures.iter().filter(|&&(_, failed)| retrying && is_due(failed, now));
        Pick::Tactic(TacticQuery {
            rating: points.saturating_add_signed(difficulty.offset()),
            theme,
            avoid: last,
            seen: self.seen.clone(),
            retries: due.map(|&(number, _)| number).collect(),
            seed: seed / RETRY_EVERY,
        })
    }

    pub(super) fn start_at(&mut self, points: u16) {
        if self.tried() == 0 {
            self.rating = Rating { value: points.into(), ..FIRST_RATING };
        }
    }

    pub(super) fn apply(&mut self, change: &Change) {
        let (number, now, report) = (change.id.number, change.now.at, &change.report);
        let clean = report.grade() == Grade::Clean;
        let only_hinted = report.mistakes == 0 && report.marks.contains(&Mark::Hinted);
        if self.seen.insert(number.into()) && !only_hinted {
            let outcome = if clean { Outcomes::WIN } else { Outcomes::LOSS };
            let (rating, chance) = self.rating.after(change.rating, outcome);
            // While the rating is far off, every theme would look strong or weak.
            if self.rating.deviation <= SETTLING_DEVIATION {
                let surprise = f64::from(u8::from(clean)) - chance;
                change.themes.iter().for_each(|&theme| self.themes.note(theme, surprise));
            }
            self.rating = rating;
        }
        if change.solved() {
            self.solved.insert(number.into());
        }
        // Solving it straight after seeing the answer proves nothing, so it stays until it is due.
        self.failures.retain(|&(other, failed)| other != number || (clean && !is_due(failed, now)));
        if !clean {
            self.failures.push((number, now));
            self.failures.drain(..self.failures.len().saturating_sub(KEPT_FAILURES));
        }
    }

    /// Two ratings cannot be added, so the one that rests on more tactics stays, or else one that
    /// the player chose.
    pub(super) fn join(&mut self, other: &Self) {
        let weight = |copy: &Self| {
            let rating = <[f32; 3]>::from(copy.rating).map(f32::to_bits);
            (copy.tried().saturating_sub(copy.unrated), copy.rating != FIRST_RATING, rating)
        };
        let (rated, _, rating) = weight(self).max(weight(other));
        self.rating = rating.map(f32::from_bits).into();
        self.seen.join(&other.seen);
        self.solved.join(&other.solved);
        self.themes.join(&other.themes);
        self.unrated = self.tried() - rated;
        let mut failures: Vec<(u16, Timestamp)> = Vec::new();
        for &(number, at) in self.failures.iter().chain(&other.failures) {
            failures.retain(|&(other, failed)| other != number || failed > at);
            if failures.iter().all(|&(other, _)| other != number) {
                let place =
                    failures.partition_point(|&(other, failed)| (failed, other) < (at, number));
                failures.insert(place, (number, at));
            }
        }
        self.failures = failures.split_off(failures.len().saturating_sub(KEPT_FAILURES));
    }
}

/// A clock that was set back must not hold a retry for years, so either direction counts.
fn is_due(failed: Timestamp, now: Timestamp) -> bool {
    now.since(failed).max(failed.since(now)) >= RETRY_AFTER
}
