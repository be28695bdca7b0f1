//! The clocks of an open game: when they run, fall and are saved.

use std::time::Duration;

use bisaat_rules::Clock;

use super::OpenGame;
use crate::prelude::*;

/// A kill gives no warning, so a running clock is saved this often.
const CHECKPOINT: Duration = Duration::from_secs(2);

impl OpenGame {
    /// The first move by a person is free, so that nobody loses a game that they never began.
    pub(super) fn clock_should_run(&self) -> bool {
        self.session.clock.is_some() && self.session.has_begun() && !self.is_over()
    }

    pub(super) fn advance_clock(&mut self, cx: &mut Context) {
        if let Some(side) = self.timing_clock().and_then(|clock| clock.flagged(cx.now.steady)) {
            return self.end_by(|game| game.flag(side), cx);
        }

        self.changes.changed |= cx.is_due(&mut self.checkpoint_at);
    }

    pub(super) fn settle_clock(&mut self, cx: &Context) {
        let now = cx.now.steady;
        let waits = self.paused || self.is_held() || self.awaits_engine(now);
        let runs = self.clock_should_run() && self.attended && !waits;
        let (bot_to_move, plies) = (self.bot_to_move().is_some(), self.session.game.plies().len());
        let side = self.session.game.position().turn();
        let Some(clock) = &mut self.session.clock else { return };
        if !runs {
            self.changes.changed |= clock.running().is_some();
            // A bot pays only for a search that gave a move.
            if bot_to_move {
                clock.take_back_to(plies);
            } else {
                clock.stop(now);
            }
            self.checkpoint_at = None;
            return;
        }
        if clock.running() != Some(side) {
            clock.start(side, now);
        }
        self.checkpoint_at.get_or_insert(now + CHECKPOINT);
    }

    /// What a person has left, while their clock runs.
    pub(super) fn own_time(&self, now: Instant) -> Option<Duration> {
        let clock = self.session.clock.as_ref().filter(|_| self.bot_to_move().is_none())?;
        Some(clock.left(clock.running()?, now))
    }

    /// Writes the running side's spent time into the clock, since only that much is stored.
    pub(super) fn bank_time(&mut self, cx: &Context) {
        if let Some(clock) = &mut self.session.clock
            && let Some(side) = clock.running()
        {
            clock.start(side, cx.now.steady);
            self.checkpoint_at = Some(cx.now.steady + CHECKPOINT);
        }
    }

    pub(super) fn flag_falls_at(&self, now: Instant) -> Option<Instant> {
        let clock = self.timing_clock()?;
        Some(now + clock.left(clock.running()?, now))
    }

    /// The clock, unless a bot's flag must wait for the engine to show that it was only slow.
    fn timing_clock(&self) -> Option<&Clock> {
        self.session.clock.as_ref().filter(|_| !self.bot.is_thinking())
    }
}
