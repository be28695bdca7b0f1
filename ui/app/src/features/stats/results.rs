//! One result against a bot, and a tally of them.

use bisaat_protocol::Bot;
use bisaat_rules::Timestamp;
use serde::{Deserialize, Serialize};

use crate::game::{Finish, GameId};

/// A finished game against a bot. They sort by when they ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "Line", into = "Line")]
pub(crate) struct BotResult {
    pub at: Timestamp,
    pub finish: Finish,
    pub is_rated: bool,
    pub game: GameId,
    pub bot: Bot,
}

/// There is one for every game, so the fields' names are not stored.
type Line = (Timestamp, Finish, bool, GameId, Bot);

impl From<Line> for BotResult {
    fn from((at, finish, is_rated, game, bot): Line) -> Self {
        Self { at, finish, is_rated, game, bot }
    }
}

impl From<BotResult> for Line {
    fn from(BotResult { at, finish, is_rated, game, bot }: BotResult) -> Self {
        (at, finish, is_rated, game, bot)
    }
}

/// Adds `result` to a sorted list. Of two finishes of one game, the first stands.
pub(super) fn enter(results: &mut Vec<BotResult>, result: BotResult) {
    results.retain(|other| other.game != result.game || *other <= result);
    if results.iter().all(|other| other.game != result.game) {
        results.insert(results.partition_point(|other| *other < result), result);
    }
}

/// The player's record against one bot.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// Games won.
    pub wins: u32,
    /// Those of them that were rated.
    pub unaided_wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
}

/// One for each named bot, and then one for the Custom opponent at any rating.
pub(super) type Tallies = [Tally; Bot::ALL.len() + 1];

pub(super) fn place_of(bot: Bot) -> usize {
    Bot::ALL.iter().position(|named| *named == bot).unwrap_or(Bot::ALL.len())
}

impl Tally {
    /// Games played.
    pub fn games(self) -> u32 {
        self.wins.saturating_add(self.draws).saturating_add(self.losses)
    }

    pub(super) fn count(&mut self, result: &BotResult) {
        let is = |finish| u32::from(result.finish == finish);
        let (wins, draws, losses) = (is(Finish::Win), is(Finish::Draw), is(Finish::Loss));
        let unaided_wins = wins * u32::from(result.is_rated);
        self.combine(Self { wins, unaided_wins, draws, losses }, u32::saturating_add);
    }

    pub(super) fn combine(&mut self, other: Self, how: fn(u32, u32) -> u32) {
        self.wins = how(self.wins, other.wins);
        self.unaided_wins = how(self.unaided_wins, other.unaided_wins);
        self.draws = how(self.draws, other.draws);
        self.losses = how(self.losses, other.losses);
    }
}
