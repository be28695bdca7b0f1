//! A puzzle's estimated rating: one linear model for mates, and one for the rest.

mod features;
mod regression;

use std::{fmt, str::FromStr};

use anyhow::{Context, Result, ensure};
use bisaat_puzzles::Theme;

use self::features::features;
pub use self::regression::correlation;
use crate::{
    line::{Aim, PuzzleLine},
    public::Rated,
    tag,
};

/// The width of a band of ratings.
pub const BAND: u16 = 200;

/// A straight line overshoots at both ends, where players' ratings level off.
const RANGE: (f64, f64) = (400.0, 2600.0);

/// The few public puzzles that win material in one move are rated far above a plain free capture,
/// which is what ours are. This factor is a judgement, not a fit: it puts ours with the easiest mates.
const ONE_MOVE_FACTOR: f64 = 0.45;

/// It displays and parses as `rating.tsv`: a feature's name and its two weights on each line.
pub struct Model {
    weights: Vec<(String, [f64; 2])>,
}

impl Model {
    /// The model that was last fitted.
    pub fn fitted() -> Result<Self> {
        include_str!("../../rating.tsv").parse().context("cannot read puzzles/miner/rating.tsv")
    }

    pub fn fit(puzzles: &[Rated]) -> Result<Self> {
        let (mut names, mut rows) = (Vec::new(), [Vec::new(), Vec::new()]);
        for Rated { line, rating, .. } in puzzles {
            let inputs;
            (names, inputs) = features(line, &tag::themes(line)).into_iter().unzip();
            rows[column(line)].push((inputs, *rating));
        }
        ensure!(rows.iter().all(|rows| !rows.is_empty()), "fitting needs mates and other tactics");
        let [mates, others] = rows.map(|rows| regression::ridge(&rows));
        let weights = names.into_iter().zip(mates.into_iter().zip(others));
        Ok(Self { weights: weights.map(|(name, pair)| (name.to_owned(), pair.into())).collect() })
    }

    pub fn rate(&self, line: &PuzzleLine, themes: &[Theme]) -> u16 {
        let (features, column) = (features(line, themes), column(line));
        let names = self.weights.iter().map(|(name, _)| name);
        assert!(names.eq(features.iter().map(|(name, _)| name)), "run `./x mine fit` first");
        let terms = features.iter().zip(&self.weights).map(|((_, x), (_, by))| x * by[column]);
        let is_grab = line.length() == 1 && !line.is_mate() && line.aim == Aim::Win;
        let factor = if is_grab { ONE_MOVE_FACTOR } else { 1.0 };
        (factor * terms.sum::<f64>()).clamp(RANGE.0, RANGE.1).round() as u16
    }
}

fn column(line: &PuzzleLine) -> usize {
    usize::from(!line.is_mate())
}

impl fmt::Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# Bisaat puzzle rating model, format 1. Written by `./x mine fit`.")?;
        writeln!(f, "# feature\tweight in mates\tweight in other tactics")?;
        let mut weights = self.weights.iter();
        weights.try_for_each(|(name, [mate, other])| writeln!(f, "{name}\t{mate:.1}\t{other:.1}"))
    }
}

impl FromStr for Model {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let read = |line: &str| {
            let mut columns = line.split('\t');
            let name = columns.next()?.to_owned();
            Some((name, [columns.next()?.parse().ok()?, columns.next()?.parse().ok()?]))
        };
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        let weights =
            lines.map(|line| read(line).with_context(|| format!("{line:?} is no weight")));
        Ok(Self { weights: weights.collect::<Result<_>>()? })
    }
}
