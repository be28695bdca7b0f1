//! The offline rating, by Glicko-2. It is worked out from the results, and never stored.

use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::BotResult;
use crate::game::Finish;

/// A new player may be anyone from a novice to a strong club player. People choose opponents of
/// their own size, so the first guess lies halfway from this to their first.
const FIRST_POINTS: i32 = 1000;
const FIRST_DEVIATION: f64 = 450.0;
/// Until a first draw or loss, nothing shows how strong the player might be.
const UNBEATEN_DEVIATION: f64 = 350.0;
/// How far a bot's label may be from its strength, and the least doubt about a player's.
const LEAST_DEVIATION: f64 = 70.0;
const VOLATILITY: f64 = 0.06;
const POINTS: (f64, f64) = (100.0, 3000.0);

/// What format 1 kept of its Elo rating. Of two, the greater is the one that rests on more games.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Elo {
    pub games: u32,
    pub points: i32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Rating {
    pub games: u32,
    has_won_all: bool,
    glicko: Glicko2Rating,
}

impl Default for Rating {
    fn default() -> Self {
        Elo::default().into()
    }
}

impl From<Elo> for Rating {
    /// That rating moved slowly, so its games leave more doubt than these would.
    fn from(Elo { games, points }: Elo) -> Self {
        let rating = f64::from(if games == 0 { FIRST_POINTS } else { points });
        let deviation = FIRST_DEVIATION / (1.0 + f64::from(games) / 4.0).sqrt();
        let (rating, deviation) =
            (rating.clamp(POINTS.0, POINTS.1), deviation.max(LEAST_DEVIATION));
        let glicko = Glicko2Rating { rating, deviation, volatility: VOLATILITY };
        Self { games, has_won_all: games == 0, glicko }
    }
}

impl Rating {
    pub fn points(self) -> i32 {
        self.glicko.rating.round() as i32
    }

    /// Takes in a result, and gives the change if it was rated.
    pub fn rate(&mut self, result: &BotResult) -> Option<i32> {
        if !result.is_rated {
            return None;
        }
        let outcome = match result.finish {
            Finish::Win => Outcomes::WIN,
            Finish::Draw => Outcomes::DRAW,
            Finish::Loss => Outcomes::LOSS,
        };
        let rating = f64::from(result.bot.rating());
        if self.games == 0 {
            self.glicko.rating = self.glicko.rating.midpoint(rating);
        }
        let before = self.points();
        let bot = Glicko2Rating { rating, deviation: LEAST_DEVIATION, volatility: VOLATILITY };
        (self.glicko, _) = glicko2(&self.glicko, &bot, &outcome, &Glicko2Config::new());
        self.glicko.rating = self.glicko.rating.clamp(POINTS.0, POINTS.1);
        self.has_won_all &= result.finish == Finish::Win;
        if self.has_won_all {
            self.glicko.deviation = self.glicko.deviation.max(UNBEATEN_DEVIATION);
        }
        self.games = self.games.saturating_add(1);
        Some(self.points() - before)
    }
}

#[cfg(test)]
mod tests {
    use bisaat_protocol::Bot;
    use bisaat_rules::Timestamp;
    use rand::{RngExt, SeedableRng, rngs::SmallRng};

    use super::*;
    use crate::{
        features::stats::{Totals, totals::TotalsChange},
        game::GameId,
        storage::Document,
    };

    /// How far off it is after ten games, for a player who starts with `first` and takes each suggestion.
    fn error(strength: i32, first: Bot, rng: &mut SmallRng) -> i32 {
        let mut totals = Totals::default();
        for number in 0..10 {
            let bot = totals.suggested().unwrap_or(first);
            let gap = f64::from(i32::from(bot.rating()) - strength);
            let wins = rng.random_bool(1.0 / (1.0 + 10f64.powf(gap / 400.0)));
            let finish = if wins { Finish::Win } else { Finish::Loss };
            let (at, game) = (Timestamp(number), GameId::from_number(number));
            totals.apply(&TotalsChange::Finished(BotResult {
                at,
                finish,
                is_rated: true,
                game,
                bot,
            }));
        }
        (totals.rating().unwrap() - strength).abs()
    }

    #[test]
    fn ten_games_find_a_players_level() {
        let mut rng = SmallRng::seed_from_u64(1);
        // From Bilal, a strong player spends most of the ten on games that show little.
        let starts =
            [(Bot::Zara, [800, 1200, 1600, 2000], 120), (Bot::Bilal, [400, 800, 1200, 1600], 175)];
        for (first, strengths, most) in starts {
            for strength in strengths {
                let mut errors = Vec::from_iter((0..201).map(|_| error(strength, first, &mut rng)));
                errors.sort_unstable();
                assert!(errors[100] <= most, "a median of {} from {strength}", errors[100]);
            }
        }
    }
}
