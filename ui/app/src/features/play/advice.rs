//! One full-strength search serves the hint, the evaluation bar and the answer to a draw offer.
//! It never runs while the bot thinks, so it cannot slow the bot on a phone with few cores.

use std::{collections::BTreeMap, time::Duration};

use bisaat_protocol::{Answer, Question, RequestId, Score, ThinkError, Variation, Verdict};
use bisaat_review::Clue;
use bisaat_rules::{Game, Outcome, Side};

use super::{Notice, OpenGame, Players};
use crate::{
    board::{Hint, Seek},
    prelude::*,
    requests::Answered,
};

/// Short enough that a hint feels prompt, and far stronger than any player who needs one.
const SEARCH_TIME: Duration = Duration::from_millis(500);
/// A bot with a worse chance than this takes a draw at any time. It is about two pawns down.
const LOSING_PERCENT: f64 = 33.0;
/// A bot with a better chance than this always plays on. It is about half a pawn up.
const BETTER_PERCENT: f64 = 55.0;
/// In a level game, a bot agrees once thirty moves are played.
const LEVEL_DRAW_PLIES: usize = 60;

/// Why a bot plays on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DrawRefusal {
    /// The game is level, but young.
    TooEarly,
    /// It likes its position.
    Better,
}

#[derive(Debug, Default)]
pub(super) struct Advice {
    /// By the number of plies played.
    verdicts: BTreeMap<usize, Verdict>,
    asked: Option<(RequestId, usize)>,
    /// How many steps of a hint have been asked for.
    hint_steps: u8,
    clue: Option<Clue>,
    draw_offered: bool,
}

impl Advice {
    fn take_answer(&mut self, answer: &Answered) {
        let Some((_, plies)) = self.asked.take() else { return };
        match answer {
            Ok(Answer::Analysis(verdict)) => drop(self.verdicts.insert(plies, verdict.clone())),
            Err(ThinkError::Failed(_)) => (self.hint_steps, self.draw_offered) = (0, false),
            _ => {}
        }
    }

    pub fn stop(&mut self, cx: &mut Context) {
        cx.cancel(self.asked.take().map(|(id, _)| id));
    }

    pub fn hide_hint(&mut self) {
        (self.hint_steps, self.clue) = (0, None);
    }

    pub fn is_hint_wanted(&self) -> bool {
        self.hint_steps > 0
    }

    pub fn withdraw_offer(&mut self) {
        self.draw_offered = false;
    }

    pub fn forget_after(&mut self, plies: usize) {
        self.verdicts.retain(|&at, _| at <= plies);
        self.withdraw_offer();
    }
}

impl OpenGame {
    /// Whether a hint can be asked for now.
    pub fn can_hint(&self) -> bool {
        let to_move = self.session.game.position().turn();
        self.session.players.human() == Some(to_move) && self.is_running() && !self.is_questioned()
    }

    /// Whether there is a bot to offer a draw to, and a game to end.
    pub fn can_offer_draw(&self) -> bool {
        self.session.players.human().is_some() && self.session.has_begun() && !self.is_over()
    }

    /// The hint for the position on screen.
    pub fn hint(&self) -> Option<Hint> {
        let best = self.live_verdict().filter(|_| !self.is_looking_back())?.best;
        match self.advice.hint_steps {
            0 => None,
            1 => self.advice.clue.map(Hint::Idea),
            2 => Some(Hint::Piece(best.from)),
            _ => Some(Hint::Move(best)),
        }
    }

    /// The best line, while a hint waits for the coach to find its idea.
    pub(crate) fn hint_without_clue(&self) -> Option<Variation> {
        let waits = self.advice.hint_steps == 1 && self.advice.clue.is_none();
        let Verdict { best, replies, score } = self.live_verdict().filter(|_| waits)?;
        Some(Variation { moves: [&[*best], &replies[..]].concat(), score: *score, depth: 0 })
    }

    pub(crate) fn take_clue(&mut self, clue: Clue) {
        self.advice.clue = Some(clue);
    }

    fn live_verdict(&self) -> Option<&Verdict> {
        self.advice.verdicts.get(&self.session.game.plies().len())
    }

    /// White's score at the position on screen, or at the latest before it that has one.
    pub fn evaluation(&self) -> Option<Score> {
        let is_drawn = matches!(self.session.game.outcome(), Some(Outcome::Draw(_)));
        if is_drawn && !self.is_looking_back() {
            return Some(Score::Centipawns(0));
        }
        if self.shown_position().is_checkmate() {
            return Some(Score::Mate(-1).turned(self.shown_position().turn()));
        }
        let (&plies, verdict) = self.advice.verdicts.range(..=self.shown_plies()).next_back()?;
        Some(self.score_for(Side::White, plies, verdict.score))
    }

    pub(super) fn ask_hint(&mut self) {
        if self.can_hint() {
            // A second tap on one that has yet to come does not skip it.
            let steps = if self.live_verdict().is_some() { self.advice.hint_steps } else { 0 };
            self.advice.hint_steps = steps.saturating_add(1);
            self.live.seek(Seek::Last, &self.session.game);
            self.retry_engine();
            self.mark_aided();
        }
    }

    pub(super) fn offer_draw(&mut self) {
        self.advice.draw_offered = self.can_offer_draw();
        self.paused = false;
        self.retry_engine();
    }

    pub(super) fn settle_advice(&mut self, cx: &mut Context) {
        let live = self.session.game.plies().len();
        if let (true, Some(verdict)) = (self.advice.draw_offered, self.live_verdict()) {
            self.answer_draw_offer(verdict.score, cx);
        }
        let bar = self.shows_evaluation(&cx.settings);
        if bar && !self.is_over() {
            self.mark_aided();
        }
        let wanted = [
            (self.advice.is_hint_wanted() || self.advice.draw_offered).then_some(live),
            (bar && !cx.is_guarded(self.shown_position())).then(|| self.shown_plies()),
        ];
        let game = &self.session.game;
        let wanted = wanted.into_iter().flatten().find(|&plies| {
            !self.advice.verdicts.contains_key(&plies) && game.position_at(plies).can_move()
        });
        if wanted == self.advice.asked.map(|(_, plies)| plies) {
            return;
        }
        self.advice.stop(cx);
        if let (Some(plies), false) = (wanted, self.bot.is_thinking()) {
            let mut line = game.line();
            line.moves.truncate(plies);
            let question = Question::Analyse { line, time: SEARCH_TIME };
            let id = self.ask(question, |game, answer, _| game.advice.take_answer(answer), cx);
            self.advice.asked = Some((id, plies));
        }
    }

    fn answer_draw_offer(&mut self, score: Score, cx: &mut Context) {
        self.advice.withdraw_offer();
        let Players::Computer { bot, human } = self.session.players else { return };
        let game = &self.session.game;
        let chance = self.score_for(!human, game.plies().len(), score).win_percent();
        let refusal = if chance < LOSING_PERCENT || !game.position().can_mate(!human) {
            None
        } else if chance > BETTER_PERCENT {
            Some(DrawRefusal::Better)
        } else {
            (game.plies().len() < LEVEL_DRAW_PLIES).then_some(DrawRefusal::TooEarly)
        };
        match refusal {
            Some(refusal) => cx.tell(Notice::DrawRefused(bot, refusal)),
            None => self.end_by(Game::agree_draw, cx),
        }
    }

    fn score_for(&self, side: Side, plies: usize, score: Score) -> Score {
        let to_move = self.session.game.position_at(plies).turn();
        score.turned(to_move).turned(side)
    }

    pub(crate) fn mark_aided(&mut self) {
        self.changes.changed |= !self.session.aided;
        self.session.aided = true;
    }
}
