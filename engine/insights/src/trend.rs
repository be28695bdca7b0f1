//! A figure over time, and whether it has really changed.

/// The most points on a chart.
const POINTS: usize = 20;
/// Each half of the games must have so many before they are compared.
const LEAST_HALF: usize = 10;
/// A change is claimed from so many standard errors.
const SURE: f64 = 2.6;

/// A figure from game to game.
#[derive(Debug, Clone, PartialEq)]
pub struct Trend {
    /// How many games have the figure.
    pub games: usize,
    /// The means of equal runs of them, oldest first. There are at least two.
    pub points: Vec<f64>,
    /// The mean of all.
    pub mean: f64,
    /// The first game's figure, and the last's.
    pub ends: [f64; 2],
    /// How the later half compares with the earlier, if each game is a fresh try.
    pub course: Course,
}

/// How a figure has gone.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Course {
    /// So many more games are needed to tell.
    Unknown(usize),
    /// Any change could be chance.
    Level,
    /// It went from one mean to the other.
    Changed([f64; 2]),
}

impl Trend {
    /// Of `figures` in the order of play. One alone is no trend.
    pub fn of(figures: &[f64]) -> Option<Self> {
        let &[first, .., last] = figures else { return None };
        let (games, runs) = (figures.len(), figures.len().min(POINTS));
        let run = |index: usize| mean(&figures[index * games / runs..(index + 1) * games / runs]);
        let (early, late) = figures.split_at(games / 2);
        let error = (squared_error(early) + squared_error(late)).sqrt();
        let course = match (2 * LEAST_HALF).saturating_sub(games) {
            0 if (mean(late) - mean(early)).abs() > (SURE * error).max(1.0) => {
                Course::Changed([mean(early), mean(late)])
            }
            0 => Course::Level,
            more => Course::Unknown(more),
        };
        let points = (0..runs).map(run).collect();
        Some(Self { games, points, mean: mean(figures), ends: [first, last], course })
    }
}

fn mean(figures: &[f64]) -> f64 {
    figures.iter().sum::<f64>() / figures.len() as f64
}

/// The square of the standard error of their mean.
fn squared_error(figures: &[f64]) -> f64 {
    let (middle, count) = (mean(figures), figures.len() as f64);
    figures.iter().map(|figure| (figure - middle).powi(2)).sum::<f64>() / (count * (count - 1.0))
}
