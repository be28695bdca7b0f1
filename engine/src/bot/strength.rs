//! A bot's rating, and the parameters of play that follow from it.

use bisaat_protocol::Bot;

/// How well a bot plays, as a rating. A named bot's also carries its style.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Strength(pub(super) Bot);

/// The settings by which a bot chooses its moves.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Parameters {
    /// The positions that it searches to score its candidate moves.
    pub nodes: u64,
    /// How many of the policy's moves it considers.
    pub breadth: usize,
    /// Above 1, it strays further from the likeliest moves than people do.
    pub temperature: f32,
    /// How much a move's logit falls for each point of win% that the search says it loses.
    /// A negative value rewards losing moves instead, so the bot errs more often than people do.
    pub care: f32,
    /// How strongly it prefers the likeliest among moves that are about as good as each other.
    pub focus: f32,
    /// The share of its moves in a won ending that are the search's own.
    pub technique: f32,
    /// How many moves of the common opening book it knows.
    pub book_moves: u16,
}

const fn anchor(
    elo: u16,
    nodes: u64,
    breadth: usize,
    [temperature, care, focus, technique]: [f32; 4],
    book_moves: u16,
) -> (u16, Parameters) {
    (elo, Parameters { nodes, breadth, temperature, care, focus, technique, book_moves })
}

/// Parameters between two anchors are interpolated. `docs/bots.md` says how they were set.
const ANCHORS: [(u16, Parameters); 10] = [
    anchor(400, 400, 12, [1.35, -0.08, 2.0, 0.3], 0),
    anchor(600, 400, 12, [1.22, -0.065, 3.0, 0.4], 1),
    anchor(800, 400, 10, [1.05, -0.045, 4.0, 0.5], 2),
    anchor(1000, 500, 10, [1.0, -0.04, 4.0, 0.7], 2),
    anchor(1200, 700, 8, [1.0, -0.035, 4.0, 0.8], 3),
    anchor(1400, 1200, 8, [1.0, 0.0, 4.0, 0.9], 5),
    anchor(1700, 24_000, 6, [1.0, 0.03, 4.0, 0.95], 7),
    anchor(2000, 2_600_000, 5, [1.0, 0.085, 4.0, 1.0], 12),
    anchor(2300, 3_000_000, 4, [1.0, 0.5, 4.0, 1.0], 12),
    anchor(2600, 5_000_000, 1, [1.0, 4.0, 4.0, 1.0], 12),
];

impl Strength {
    /// Someone who has just learnt the moves.
    pub const WEAKEST: Self = Self(Bot::Custom(Bot::LOWEST_RATING));
    /// The full engine.
    pub const STRONGEST: Self = Self(Bot::Custom(Bot::HIGHEST_RATING));

    /// The strength with this rating, held to the range of the bots.
    pub const fn from_elo(elo: u16) -> Self {
        Self(Bot::Custom(elo))
    }

    /// Its rating.
    pub const fn elo(self) -> u16 {
        self.0.rating()
    }

    /// The parameters for this rating.
    pub fn parameters(self) -> Parameters {
        let upper = ANCHORS.partition_point(|&(elo, _)| elo < self.elo()).max(1);
        let ((from, low), (to, high)) = (ANCHORS[upper - 1], ANCHORS[upper]);
        let part = f64::from(self.elo() - from) / f64::from(to - from);
        let blend = |low: f64, high: f64| low + (high - low) * part;
        let mix = |parameter: fn(&Parameters) -> f32| {
            blend(parameter(&low).into(), parameter(&high).into()) as f32
        };
        // Strength follows the logarithm of the nodes, so their fourth root is blended instead.
        let root = blend((low.nodes as f64).sqrt().sqrt(), (high.nodes as f64).sqrt().sqrt());
        Parameters {
            nodes: ((root * root) * (root * root)).round() as u64,
            breadth: blend(low.breadth as f64, high.breadth as f64).round() as usize,
            temperature: mix(|parameters| parameters.temperature),
            care: mix(|parameters| parameters.care),
            focus: mix(|parameters| parameters.focus),
            technique: mix(|parameters| parameters.technique),
            book_moves: blend(low.book_moves.into(), high.book_moves.into()) as u16,
        }
    }
}

impl From<Bot> for Strength {
    fn from(bot: Bot) -> Self {
        Self(bot)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_higher_rating_makes_no_parameter_worse() {
        let parameters = |elo| Strength::from_elo(elo).parameters();
        for elo in 0..3000 {
            let (low, high) = (parameters(elo), parameters(elo + 1));
            assert!(low.nodes <= high.nodes && low.book_moves <= high.book_moves, "{elo}");
            assert!(low.temperature >= high.temperature && low.care <= high.care, "{elo}");
            assert!(low.focus <= high.focus && low.technique <= high.technique, "{elo}");
        }
    }

    #[test]
    fn an_anchors_rating_gives_its_parameters() {
        for (elo, anchor) in ANCHORS {
            assert_eq!(Strength::from_elo(elo).parameters(), anchor, "{elo}");
        }
    }
}
