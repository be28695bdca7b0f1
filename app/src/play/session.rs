//! An offline game as it is stored: who plays, the moves, the clock, and whether help was used.

use std::{convert::Infallible, fmt, num::ParseIntError, str::FromStr};

use bisaat_protocol::Bot;
use bisaat_puzzles::Date;
use bisaat_rules::{BySide, Clock, Game, Outcome, Side, Timestamp, WinReason, pgn};
use serde::{Deserialize, Serialize};

use crate::{Finish, stats::BotResult, storage::Document};

/// A kind of offline game. One of each can be open at once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Against a bot.
    Computer,
    /// Two people on one device.
    TwoPlayers,
}

impl Mode {
    /// Both modes.
    pub const ALL: [Self; 2] = [Self::Computer, Self::TwoPlayers];
}

/// Names a game for good. It has 48 random bits, so that JavaScript numbers hold it exactly.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameId(u64);

impl GameId {
    pub(crate) fn from_random(bits: u64) -> Self {
        Self(bits >> 16)
    }

    /// Which of `shares` equal shares of all games it falls in.
    pub(crate) fn share_of(self, shares: u64) -> u64 {
        self.0 % shares
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:012x}", self.0)
    }
}

/// Who plays.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Players {
    /// The player against a bot.
    Computer {
        /// The opponent.
        bot: Bot,
        /// The player's side.
        human: Side,
    },
    /// Two people, whose names may be empty.
    Two(BySide<String>),
}

impl Players {
    /// The kind of game that they play.
    pub fn mode(&self) -> Mode {
        match self {
            Self::Computer { .. } => Mode::Computer,
            Self::Two(_) => Mode::TwoPlayers,
        }
    }

    /// The bot that plays `side`, if one does.
    pub fn bot_on(&self, side: Side) -> Option<Bot> {
        match *self {
            Self::Computer { bot, human } if human != side => Some(bot),
            _ => None,
        }
    }

    /// The player's side against a bot.
    pub fn human(&self) -> Option<Side> {
        match *self {
            Self::Computer { human, .. } => Some(human),
            Self::Two(_) => None,
        }
    }

    pub(crate) fn swapped(&self) -> Self {
        match self {
            &Self::Computer { bot, human } => Self::Computer { bot, human: !human },
            Self::Two(names) => Self::Two(names.clone().swapped()),
        }
    }

    fn pgn_name(&self, side: Side) -> &str {
        match self {
            Self::Two(names) if names[side].is_empty() => "?",
            Self::Two(names) => &names[side],
            Self::Computer { .. } => self.bot_on(side).map_or("You", Bot::name),
        }
    }
}

/// An offline game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    /// Its name in the store and the stats.
    pub id: GameId,
    /// Who plays.
    pub players: Players,
    /// The moves and the outcome.
    pub game: Game,
    /// The clocks, if it has them.
    pub clock: Option<Clock>,
    /// A hint, a takeback or the evaluation bar was used, or the player chose the start.
    pub aided: bool,
    /// The side at the bottom of the screen.
    pub bottom: Side,
    /// The local day on which it began.
    pub date: Date,
    /// When it last changed, by the wall clock.
    pub touched: Timestamp,
}

impl Session {
    /// Whether it is unfinished and a person has moved in it, so that it is worth keeping.
    pub(crate) fn is_under_way(&self) -> bool {
        self.game.outcome().is_none() && self.last_human_ply().is_some()
    }

    /// How it went for the player, once a game against a bot has ended.
    pub fn finish(&self) -> Option<Finish> {
        let human = self.players.human()?;
        Some(match self.game.outcome()?.winner() {
            None => Finish::Draw,
            Some(winner) if winner == human => Finish::Win,
            Some(_) => Finish::Loss,
        })
    }

    /// The game in PGN.
    pub fn pgn(&self) -> String {
        pgn::write(&self.tags(), &self.game)
    }

    pub(crate) fn tags(&self) -> Vec<(String, String)> {
        let mut tags = vec![
            ("Event", "Casual game".to_owned()),
            ("Site", "Bisaat".to_owned()),
            ("Date", self.date.to_string().replace('-', ".")),
            ("Round", "-".to_owned()),
            ("White", self.players.pgn_name(Side::White).to_owned()),
            ("Black", self.players.pgn_name(Side::Black).to_owned()),
        ];
        if let Players::Computer { bot: bot @ Bot::Custom(_), human } = self.players {
            let tag = if human == Side::White { "BlackElo" } else { "WhiteElo" };
            tags.push((tag, bot.rating().to_string()));
        }
        let control = self.clock.as_ref().map(Clock::control);
        tags.extend(control.map(|control| {
            ("TimeControl", format!("{}+{}", control.base_seconds, control.increment_seconds))
        }));
        let opening = bisaat_openings::name(&self.game, self.game.plies().len());
        tags.extend(opening.map(|name| ("Opening", name.to_owned())));
        if let Some(Outcome::Win(_, WinReason::Timeout)) = self.game.outcome() {
            tags.push(("Termination", "time forfeit".to_owned()));
        }
        tags.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
    }

    /// The index of the last ply that a person played.
    pub(crate) fn last_human_ply(&self) -> Option<usize> {
        self.game.plies().iter().rposition(|ply| self.players.bot_on(ply.mover()).is_none())
    }

    pub(crate) fn bot_result(&self) -> Option<BotResult> {
        let Players::Computer { bot, .. } = self.players else { return None };
        Some(BotResult { game: self.id, bot, finish: self.finish()?, aided: self.aided })
    }
}

impl Document for Option<Session> {
    const VERSION: u32 = 1;
    /// Two windows' moves cannot be merged, so a game is only ever replaced whole.
    type Change = Infallible;

    fn apply(&mut self, change: &Infallible) {
        match *change {}
    }
}
