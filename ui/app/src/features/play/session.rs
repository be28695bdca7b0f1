//! An offline game as it is stored: who plays, the moves, the clock, and whether help was used.

use std::cmp::Reverse;

use bisaat_protocol::Bot;
use bisaat_puzzles::Date;
use bisaat_rules::{BySide, Clock, Game, Move, Odds, Position, Side, Timestamp, tree::Notes};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::Stamp;
use crate::{
    context::Context,
    features::stats::BotResult,
    game::{Finish, GameId, Origin, PastGame, Tags},
};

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
            Self::Two(names) => &names[side],
            Self::Computer { .. } => self.bot_on(side).map_or("You", Bot::name),
        }
    }
}

/// Why a game does not count for the rating or for badges.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unrated {
    /// It carries on a game that had ended. It is in neither Games nor the stats.
    Practice,
    /// The player chose where it began.
    SetUp,
    /// The bot played into the player's repertoire.
    Scripted,
    /// One side gave odds.
    Odds,
    /// The coach sat beside the player.
    Coached,
    /// A hint, a takeback or the evaluation bar was used.
    Aided,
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
    /// The coach, a hint, a takeback or the evaluation bar was used.
    pub aided: bool,
    /// The coach sits beside the player.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_coached: bool,
    /// The player chose where it began, which may favour them.
    #[serde(default)]
    pub is_set_up: bool,
    /// The opening that the bot follows for as long as the player does.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub script: Vec<Move>,
    /// What one side gave up, and the start from which it was taken.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub odds: Option<(Odds, Position)>,
    /// It carries on a game that had ended.
    #[serde(default)]
    pub is_practice: bool,
    /// The side at the bottom of the screen.
    pub bottom: Side,
    /// The local day on which it began.
    pub date: Date,
    /// The local time at which it began, in seconds. It tells apart two games with the same moves.
    #[serde(default)]
    pub time: Option<u32>,
    /// When it last changed or else when it ended, by the wall clock.
    pub touched: Timestamp,
}

impl Session {
    /// The one value behind the rating, the badges and all that the screens say of them.
    pub fn unrated(&self) -> Option<Unrated> {
        if self.is_practice {
            Some(Unrated::Practice)
        } else if self.is_set_up {
            Some(Unrated::SetUp)
        } else if !self.script.is_empty() {
            Some(Unrated::Scripted)
        } else if self.odds.is_some() {
            Some(Unrated::Odds)
        } else if self.is_coached {
            Some(Unrated::Coached)
        } else {
            self.aided.then_some(Unrated::Aided)
        }
    }

    /// The script's next move, while the game has kept to it.
    pub(crate) fn scripted_move(&self) -> Option<Move> {
        let plies = self.game.plies();
        let has_kept_to_it = plies.iter().zip(&self.script).all(|(ply, &mv)| ply.mv == mv);
        let next = self.script.get(plies.len()).copied();
        next.filter(|&mv| has_kept_to_it && self.game.position().is_legal(mv))
    }

    /// Its number, if it began from a shuffled position.
    pub fn chess960(&self) -> Option<u32> {
        let start = self.full_start();
        start.chess960_number().filter(|_| *start != Position::default())
    }

    /// Where it began, with any piece that was given as odds.
    pub(crate) fn full_start(&self) -> &Position {
        self.odds.as_ref().map_or(self.game.position_at(0), |(_, start)| start)
    }

    /// Whether a person has moved in it. Until then it can be dropped, and leaves no trace.
    pub fn has_begun(&self) -> bool {
        self.last_human_ply().is_some()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// Whether it belongs in Games once it is no longer open.
    pub(crate) fn is_worth_keeping(&self) -> bool {
        !self.is_practice && (self.is_over() || self.has_begun())
    }

    pub(crate) fn is_under_way(&self) -> bool {
        !self.is_over() && self.is_worth_keeping()
    }

    /// Of two copies of a game, the first finish stands, and else the one with more moves.
    pub(crate) fn is_ahead_of(&self, other: &Self) -> bool {
        let progress = |game: &Self| {
            let finish = game.is_over().then(|| Reverse((game.touched, game.finish())));
            (finish, game.game.plies().len(), game.touched)
        };
        progress(self) > progress(other)
    }

    pub(crate) fn stamp(&self) -> Stamp {
        (self.id, self.touched, self.game.plies().len(), self.is_over())
    }

    /// A copy under a name of its own, which nothing that counts can be mistaken for.
    pub(crate) fn as_practice(&self, cx: &mut Context) -> Self {
        Self { id: GameId::from_random(cx.rng.random()), is_practice: true, ..self.clone() }
    }

    /// How it went for the player, once a game against a bot has ended.
    pub fn finish(&self) -> Option<Finish> {
        Finish::of(self.game.outcome().into(), self.players.human())
    }

    /// The game in PGN.
    pub fn pgn(&self) -> String {
        PastGame::from(self).pgn()
    }

    fn tags(&self) -> Vec<(String, String)> {
        let mut more = Vec::new();
        if let Players::Computer { bot: bot @ Bot::Custom(_), human } = self.players {
            let tag = if human == Side::White { "BlackElo" } else { "WhiteElo" };
            more.push((tag, bot.rating().to_string()));
        }
        more.extend(self.time.map(|time| {
            ("Time", format!("{:02}:{:02}:{:02}", time / 3600, time / 60 % 60, time % 60))
        }));
        let names = BySide::from_fn(|side| self.players.pgn_name(side));
        let control = self.clock.as_ref().map(Clock::control);
        Tags { is_rated: false, date: self.date, names, more, control }.of(&self.game)
    }

    /// The index of the last ply that a person played.
    pub(crate) fn last_human_ply(&self) -> Option<usize> {
        self.game.plies().iter().rposition(|ply| self.players.bot_on(ply.mover()).is_none())
    }

    pub(crate) fn bot_result(&self) -> Option<BotResult> {
        let Players::Computer { bot, .. } = self.players else { return None };
        let (at, is_rated) = (self.touched, self.unrated().is_none());
        Some(BotResult { at, finish: self.finish()?, is_rated, game: self.id, bot })
    }
}

impl From<&Session> for PastGame {
    fn from(session: &Session) -> Self {
        let origin = match session.players {
            Players::Computer { bot, .. } => Origin::Computer(bot),
            Players::Two(_) => Origin::TwoPlayers,
        };
        let (plies, history) = (session.game.plies(), session.clock.as_ref().map(Clock::history));
        let history = history.filter(|it| it.len() == plies.len()).into_iter().flatten();
        Self {
            you: session.players.human(),
            tags: session.tags(),
            notes: Notes::of_clocks(history.zip(plies).map(|(left, ply)| left[ply.mover()])),
            ..Self::new(session.id, origin, session.game.clone(), session.touched)
        }
    }
}
