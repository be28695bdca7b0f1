//! Results against each bot, the offline rating, and playtime. Each result is stored, and the
//! totals are worked out from them, so two devices' stats join with no game counted twice.

use std::time::Duration;

use bisaat_protocol::Bot;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    earlier::Earlier,
    rating::Rating,
    results::{BotResult, Tallies, Tally, enter, place_of},
};
use crate::{
    game::{Finish, GameId},
    storage::{Counters, Document, Fault, Portable, read_as},
};

/// A way to spend time in the app.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    /// Games against bots.
    Computer,
    /// Games on one device.
    TwoPlayers,
    /// Puzzles, lessons and drills.
    Puzzles,
}

impl Activity {
    fn name(self) -> &'static str {
        match self {
            Self::Computer => "computer",
            Self::TwoPlayers => "two_players",
            Self::Puzzles => "puzzles",
        }
    }
}

/// The stored stats.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    earlier: Earlier,
    results: Vec<BotResult>,
    playtime_ms: Counters,
    #[serde(skip)]
    tallies: Tallies,
    #[serde(skip)]
    rating: Rating,
}

impl Totals {
    /// The record against `bot`.
    pub fn tally(&self, bot: Bot) -> Tally {
        self.tallies[place_of(bot)]
    }

    /// How many games against bots have been finished.
    pub fn games(&self) -> u32 {
        self.tallies.iter().map(|tally| tally.games()).fold(0, u32::saturating_add)
    }

    /// Whom to play next, once there is a result to go by. An unaided win, or two wins running,
    /// leads up to a bot that is still unbeaten; two losses running lead one step down.
    pub fn suggested(&self) -> Option<Bot> {
        let mut latest = self.latest_first();
        let last = latest.next()?;
        let twice = latest.next().is_some_and(|it| (it.bot, it.finish) == (last.bot, last.finish));
        let (rating, mut bots) = (last.bot.rating(), Bot::ALL.into_iter());
        match last.finish {
            Finish::Win if twice || last.is_rated => {
                let unbeaten =
                    |bot: &Bot| bot.rating() > rating && self.tally(*bot).unaided_wins == 0;
                bots.find(unbeaten).or(Some(Bot::Ustad))
            }
            Finish::Loss if twice => bots.rfind(|bot| bot.rating() < rating).or(Some(Bot::Bilal)),
            _ => bots.min_by_key(|bot| bot.rating().abs_diff(rating)),
        }
    }

    /// The rating from unaided games against bots, once there is one such game.
    pub fn rating(&self) -> Option<i32> {
        (self.rating.games > 0).then_some(self.rating.points())
    }

    /// How strong to take the player to be: their rating, or else that of the `bot` they chose.
    pub(crate) fn level(&self, bot: Option<Bot>) -> u16 {
        let own = self.rating().map(|rating| u16::try_from(rating).unwrap_or_default());
        own.unwrap_or(bot.unwrap_or(Bot::Hamza).rating())
    }

    /// How many games the rating rests on.
    pub fn rated_games(&self) -> u32 {
        self.rating.games
    }

    /// What a game did to the rating, if it was rated.
    pub fn rating_change(&self, game: GameId) -> Option<i32> {
        let mut rating = Rating::from(self.earlier.rating);
        let mut changes = self.results.iter().map(|result| (result.game, rating.rate(result)));
        changes.find(|(id, _)| *id == game)?.1
    }

    /// Each rated game since format 1, in order, with the rating after it.
    pub(crate) fn ratings(&self) -> impl Iterator<Item = (GameId, i32)> {
        let mut rating = Rating::from(self.earlier.rating);
        self.results
            .iter()
            .filter_map(move |it| rating.rate(it).map(|_| (it.game, rating.points())))
    }

    /// Time spent on `activity`.
    pub fn playtime(&self, activity: Activity) -> Duration {
        Duration::from_millis(self.playtime_ms.total(activity.name()))
    }

    /// Unaided wins in a row, up to the last game.
    pub(crate) fn run(&self) -> u32 {
        self.latest_first().take_while(|it| it.is_rated && it.finish == Finish::Win).count() as u32
    }

    pub(crate) fn has_counted(&self, game: GameId) -> bool {
        self.result(game).is_some()
    }

    pub(crate) fn result(&self, game: GameId) -> Option<&BotResult> {
        self.latest_first().find(|result| result.game == game)
    }

    /// Whether another finish of this game was counted in place of this one.
    pub(crate) fn has_other_finish(&self, result: &BotResult) -> bool {
        self.results.iter().any(|other| other.game == result.game && other != result)
    }

    fn latest_first(&self) -> impl Iterator<Item = &BotResult> {
        self.earlier.results.iter().chain(&self.results).rev()
    }

    fn add_up(&mut self) {
        let earlier = &self.earlier.results;
        self.results.retain(|result| earlier.iter().all(|other| other.game != result.game));
        (self.tallies, self.rating) = (self.earlier.tallies, self.earlier.rating.into());
        for result in &self.results {
            self.tallies[place_of(result.bot)].count(result);
            self.rating.rate(result);
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum TotalsChange {
    Finished(BotResult),
    Played { device: u32, activity: Activity, time: Duration },
}

impl Document for Totals {
    const VERSION: u32 = 2;
    type Change = TotalsChange;

    fn apply(&mut self, change: &TotalsChange) {
        match *change {
            TotalsChange::Finished(result) => {
                enter(&mut self.results, result);
                self.add_up();
            }
            TotalsChange::Played { device, activity, time } => {
                self.playtime_ms.add_on(device, activity.name(), time.as_millis() as u64);
            }
        }
    }

    fn read(version: u32, data: Value) -> Result<Self, Fault> {
        let mut stats = if version == 1 {
            let (earlier, playtime_ms) = Earlier::read(&data)?;
            Self { earlier, playtime_ms, ..Self::default() }
        } else {
            read_as(Self::VERSION, version, data)?
        };
        stats.add_up();
        Ok(stats)
    }
}

impl Portable for Totals {
    fn join(&mut self, other: Self) {
        self.earlier.join(other.earlier);
        other.results.into_iter().for_each(|result| enter(&mut self.results, result));
        self.playtime_ms.join(&other.playtime_ms);
        self.add_up();
    }
}
