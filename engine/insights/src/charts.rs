//! The figures behind the charts. Each comes with how much more is needed before it is shown.

use crate::{Digest, Judged, Measure, Peers, Phase, Share, Trend};

/// A rate is shown from so many moves, games with a winning or losing position, or timed mistakes.
const LEAST_MOVES: u32 = 50;
const LEAST_CHANCES: u32 = 5;
const LEAST_MISTAKES: u32 = 10;

/// What some games add up to.
#[derive(Debug, Clone, PartialEq)]
pub struct Charts {
    /// The player's accuracy.
    pub accuracy: Option<Trend>,
    /// Mistakes among the moves of each [`Phase`].
    pub phases: [Rate; 3],
    /// Wins, among the games in which the player was winning.
    pub converted: Rate,
    /// Draws and wins, among those in which they were losing.
    pub saved: Rate,
    /// The mistakes that came in time trouble and in haste, if any game has clocks.
    pub clock: Option<[Pressure; 2]>,
}

/// The player's share, beside their peers'.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rate {
    /// The player's.
    pub share: Share,
    /// The peers', from 0 to 1.
    pub usual: Option<f64>,
    /// How many more moves or games it needs before it means anything.
    pub needed: u32,
}

/// How much of a player's trouble comes in one state of the clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pressure {
    /// Their mistakes in that state, among all with clock times.
    pub mistakes: Share,
    /// Their moves, likewise.
    pub moves: Share,
    /// How many more mistakes with clock times it needs before it means anything.
    pub needed: u32,
}

impl Charts {
    /// Of `games`, which are in the order of play.
    pub fn of(games: &[&Digest], peers: Option<Peers>) -> Self {
        let judged = || games.iter().filter_map(|game| game.judged.as_ref());
        let rate = |measure: Measure, least: u32| {
            let share = measure.in_games(games).share;
            let usual = peers.map(|peers| peers.rate(measure));
            Rate { share, usual, needed: least.saturating_sub(share.of) }
        };
        let timed: Share = judged().map(|it| it.timed).sum();
        let pressure = |state: fn(&Judged) -> Share| {
            let part: Share = judged().map(state).sum();
            Pressure {
                mistakes: Share { count: part.count, of: timed.count },
                moves: Share { count: part.of, of: timed.of },
                needed: LEAST_MISTAKES.saturating_sub(timed.count),
            }
        };
        let accuracies: Vec<_> = judged().filter_map(|it| it.accuracy).map(f64::from).collect();
        Self {
            accuracy: Trend::of(&accuracies),
            phases: Phase::ALL.map(|phase| rate(Measure::Phase(phase), LEAST_MOVES)),
            converted: rate(Measure::Spoiled, LEAST_CHANCES).opposite(),
            saved: rate(Measure::Unsaved, LEAST_CHANCES).opposite(),
            clock: (timed.of > 0)
                .then(|| [pressure(|it| it.in_trouble), pressure(|it| it.in_haste)]),
        }
    }
}

impl Rate {
    fn opposite(self) -> Self {
        let share = Share { count: self.share.of - self.share.count, ..self.share };
        Self { share, usual: self.usual.map(|usual| 1.0 - usual), ..self }
    }
}
