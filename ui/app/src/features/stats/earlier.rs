//! What format 1 of the stats held: totals, and only the last 16 games by name.

use bisaat_protocol::Bot;
use bisaat_rules::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, from_value};

use super::{
    rating::Elo,
    results::{BotResult, Tallies, Tally, enter, place_of},
};
use crate::storage::{Counters, Fault};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Earlier {
    pub tallies: Tallies,
    pub rating: Elo,
    /// Those that the totals are known to hold. Each has its number in place of a time.
    pub results: Vec<BotResult>,
}

impl Earlier {
    /// Totals cannot say which games they share, so each is the most that either copy proves.
    pub fn join(&mut self, other: Self) {
        other.results.into_iter().for_each(|result| enter(&mut self.results, result));
        let mut named = Tallies::default();
        self.results.iter().for_each(|result| named[place_of(result.bot)].count(result));
        for (place, tally) in self.tallies.iter_mut().enumerate() {
            tally.combine(other.tallies[place], u32::max);
            tally.combine(named[place], u32::max);
        }
        self.rating = self.rating.max(other.rating);
    }

    /// Reads format 1, and gives its playtime too.
    pub fn read(data: &Value) -> Result<(Self, Counters), Fault> {
        let rating = Elo {
            games: from_value(data["rated_games"].clone())?,
            points: from_value(data["rating"].clone())?,
        };
        let mut earlier = Self { rating, ..Self::default() };
        for (name, tally) in fields(&data["bots"])? {
            let bot: Bot = from_value(name.as_str().into())?;
            earlier.tallies[place_of(bot)] = from_value(tally.clone())?;
        }
        if let Some(custom) = data.get("custom") {
            earlier.tallies[Bot::ALL.len()] = from_value(custom.clone())?;
        }
        let games = earlier.tallies.map(Tally::games).into_iter().map(u64::from).sum();
        for (counted, number) in data["recent"].as_array().into_iter().flatten().zip(0..) {
            let field = |name: &str| counted["result"][name].clone();
            let result = BotResult {
                at: Timestamp(u64::saturating_sub(games, number)),
                finish: from_value(field("finish"))?,
                is_rated: field("aided") == false,
                game: from_value(field("game"))?,
                bot: from_value(field("bot"))?,
            };
            enter(&mut earlier.results, result);
        }
        let mut playtime = Counters::default();
        for (activity, millis) in fields(&data["playtime_ms"])? {
            playtime.add(activity, from_value(millis.clone())?);
        }
        Ok((earlier, playtime))
    }
}

fn fields(value: &Value) -> Result<&serde_json::Map<String, Value>, Fault> {
    value.as_object().ok_or_else(|| Fault::Damaged("a part of the stats is missing".to_owned()))
}
