//! The bot's turn: ask the engine, then wait about as long as a person would have thought.

use std::{ops::Range, time::Duration};

use bisaat_protocol::{Answer, BotClock, Pace, Question, RequestId};
use bisaat_rules::{Game, Move};
use rand::RngExt;

use super::OpenGame;
use crate::{prelude::*, requests::Answered};

/// Pauses never touch this much of the bot's time, so that they cannot flag it.
const RESERVE: Duration = Duration::from_secs(5);
/// A pause takes at most this share of the rest.
const PAUSE_SHARE: u32 = 50;

const SCRIPTED_PAUSE: Duration = Duration::from_millis(400);

/// A search takes two seconds at most, so an answer this late means that the engine is missing.
const PATIENCE: Duration = Duration::from_secs(5);

/// In milliseconds, the search included.
fn pause_for(pace: Pace) -> Range<u64> {
    match pace {
        Pace::Book => 300..550,
        Pace::Obvious => 400..750,
        Pace::Steady => 750..1500,
        Pace::Sharp => 1500..3000,
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum BotTurn {
    Idle,
    Thinking { id: RequestId, since: Instant, longest_pause: Duration },
    Pausing { mv: Move, until: Instant },
}

impl BotTurn {
    fn take_answer(&mut self, answer: &Answered, cx: &mut Context) {
        let Self::Thinking { since, longest_pause, .. } = *self else { return };
        *self = match *answer {
            Ok(Answer::BotMove { mv, pace }) => {
                let pause = Duration::from_millis(cx.rng.random_range(pause_for(pace)));
                Self::Pausing { mv, until: since + pause.min(longest_pause) }
            }
            _ => Self::Idle,
        };
    }

    pub fn take_due_move(&mut self, cx: &Context) -> Option<Move> {
        match *self {
            Self::Pausing { mv, until } if until <= cx.now.steady => {
                *self = Self::Idle;
                Some(mv)
            }
            _ => None,
        }
    }

    pub fn deadline(self, now: Instant) -> Option<Instant> {
        match self {
            Self::Pausing { until, .. } => Some(until),
            Self::Thinking { since, .. } => Some(since + PATIENCE).filter(|&late| late > now),
            Self::Idle => None,
        }
    }

    pub fn is_thinking(self) -> bool {
        matches!(self, Self::Thinking { .. })
    }

    pub fn stop(&mut self, cx: &mut Context) {
        if let Self::Thinking { id, .. } = std::mem::replace(self, Self::Idle) {
            cx.cancel(Some(id));
        }
    }
}

impl OpenGame {
    /// Whether the engine is overdue with the bot's move.
    pub(crate) fn awaits_engine(&self, now: Instant) -> bool {
        self.bot.is_thinking() && self.bot.deadline(now).is_none()
    }

    pub(super) fn settle_bot(&mut self, cx: &mut Context) {
        let (BotTurn::Idle, Some(bot)) = (self.bot, self.bot_to_move().filter(|_| !self.is_held()))
        else {
            return;
        };
        let game = &self.session.game;
        let side = game.position().turn();
        if game.claimable_draw().is_some() && game.material_at(usize::MAX).lead(!side) > 0 {
            return self.end_by(Game::claim_draw, cx);
        }
        if let Some(mv) = self.session.scripted_move() {
            self.bot = BotTurn::Pausing { mv, until: cx.now.steady + SCRIPTED_PAUSE };
            return;
        }
        let clock = self.session.clock.as_ref().map(|clock| BotClock {
            left: clock.left(side, cx.now.steady),
            increment: clock.control().increment(),
        });
        let question = Question::BotMove { line: game.line(), bot, seed: cx.rng.random(), clock };
        self.advice.stop(cx);
        self.bot = BotTurn::Thinking {
            id: self.ask(question, |game, answer, cx| game.bot.take_answer(answer, cx), cx),
            since: cx.now.steady,
            longest_pause: clock
                .map_or(Duration::MAX, |clock| clock.left.saturating_sub(RESERVE) / PAUSE_SHARE),
        };
    }
}
