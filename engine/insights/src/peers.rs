//! How often people of each rating go wrong, from `peers.tsv`.

use crate::{Digest, Measure, Sample};

/// For each measure: its rate at both [`Peers::RATINGS`], and how many cases that was fitted to.
const TABLE: &str = include_str!("../peers.tsv");
/// A rating is the middle one of so many of the latest games.
const LATEST_RATINGS: usize = 21;
/// A difference is claimed from so many standard errors. Some two dozen measures are looked at, and
/// with fewer, one of them would often stand out by chance.
const SURE: f64 = 3.0;
/// A smaller difference is not worth a sentence, however sure it is.
const LEAST_RATIO: f64 = 1.5;

/// People of one rating.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Peers(u16);

impl Peers {
    /// The ends of the table. Between them a rate changes by the same factor with each point.
    pub const RATINGS: [u16; 2] = [800, 2200];

    /// Those nearest to `rating`, to the hundred.
    pub fn of(rating: u16) -> Self {
        Self((rating.clamp(Self::RATINGS[0], Self::RATINGS[1]) + 50) / 100 * 100)
    }

    /// Their rating.
    pub fn rating(self) -> u16 {
        self.0
    }

    /// Their rate, from 0 to 1.
    pub fn rate(self, measure: Measure) -> f64 {
        let ([low, high, _], [first, last]) = (row(measure), Self::RATINGS);
        low * (high / low).powf(f64::from(self.0 - first) / f64::from(last - first))
    }

    /// How many times their rate the player's is, if the sample shows that it differs.
    pub fn times(self, measure: Measure, sample: &Sample) -> Option<f64> {
        let times = sample.share.fraction() / self.rate(measure);
        let is_large = !(1.0 / LEAST_RATIO..LEAST_RATIO).contains(&times);
        (is_large && self.excess(measure, sample).abs() >= SURE).then_some(times)
    }

    pub(crate) fn excess(self, measure: Measure, sample: &Sample) -> f64 {
        // The ends of a fitted line are about half as sure as its middle.
        sample.excess(self.rate(measure), row(measure)[2] / 4.0)
    }
}

/// The player's rating of late, if `games`, which are in the order of play, give one.
pub fn usual_rating(games: &[&Digest]) -> Option<u16> {
    let ratings = games.iter().rev().filter_map(|game| game.rating);
    let mut latest: Vec<_> = ratings.take(LATEST_RATINGS).collect();
    latest.sort_unstable();
    latest.get(latest.len() / 2).copied()
}

fn row(measure: Measure) -> [f64; 3] {
    let mut rows = TABLE.lines().filter_map(|line| line.split_once('\t'));
    let (_, figures) = rows.find(|(name, _)| *name == measure.name()).unwrap_or_default();
    let mut figures = figures.split('\t').map(|figure| figure.parse::<u32>().map(f64::from));
    // Rates are in millionths.
    [1e6, 1e6, 1.0].map(|unit| figures.next().and_then(Result::ok).unwrap_or(f64::NAN) / unit)
}
