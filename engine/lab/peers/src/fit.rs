//! Poisson regression of each measure's rate on the rating.

use bisaat_insights::{Digest, Measure, Peers, Share};

const HEADING: &str = "# Written by `./x peers fit`: the rate in a million at 800 and at 2200, and the cases behind it.\n";
/// Holds the slope of a rare mistake near level, with the weight of about this many cases.
const PRIOR: f64 = 0.5;
const STEPS: usize = 50;

/// The text of `peers.tsv`.
pub fn table(games: &[Digest]) -> String {
    let [lowest, highest] = Peers::RATINGS.map(f64::from);
    let row = |measure: Measure| {
        let place = |rating| (f64::from(rating) - lowest) / (highest - lowest);
        let point = |game: &Digest| Some((place(game.rating?), measure.in_game(game)));
        let points: Vec<_> = games.iter().filter_map(point).collect();
        let [low, high] = ends(&points).map(|rate| (rate * 1e6).round().max(1.0));
        let cases: u32 = points.iter().map(|(_, share)| share.count).sum();
        format!("{}\t{low}\t{high}\t{}\n", measure.name(), cases.max(1))
    };
    HEADING.to_owned() + &Measure::all().map(row).collect::<String>()
}

/// The rates at 0 and at 1 that fit `points` best, by Newton's method on the slope of their logarithm.
fn ends(points: &[(f64, Share)]) -> [f64; 2] {
    let cases: f64 = points.iter().map(|(_, share)| f64::from(share.count)).sum();
    let placed: f64 = points.iter().map(|(x, share)| x * f64::from(share.count)).sum();
    let moment = |slope: f64, power| -> f64 {
        points.iter().map(|(x, it)| f64::from(it.of) * (slope * x).exp() * x.powi(power)).sum()
    };
    let mut slope = 0.0;
    for _ in 0..STEPS {
        let [mean, square] = [1, 2].map(|power| moment(slope, power) / moment(slope, 0));
        let gradient = placed - cases * mean - PRIOR * slope;
        slope += gradient / (cases * (square - mean * mean) + PRIOR);
    }
    let low = cases / moment(slope, 0);
    [low, low * slope.exp()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rate_that_falls_by_a_known_factor_is_found() {
        let points = [(0.0, 8000), (0.5, 4000), (1.0, 2000)];
        let [low, high] = ends(&points.map(|(x, count)| (x, Share { count, of: 100_000 })));
        assert!((low - 0.08).abs() < 1e-4 && (high - 0.02).abs() < 1e-4, "{low} {high}");
    }
}
