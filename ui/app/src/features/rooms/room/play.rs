//! A room's game on its board: the player's moves, the countdowns, and when the result shows.

use std::time::Duration;

use bisaat_rooms::{Action as Command, Reason};
use bisaat_rules::Move;

use super::{Alert, Attention, Room};
use crate::{
    live::{Intent, Turn},
    prelude::*,
};

impl Room {
    pub(crate) fn use_board(&mut self, action: BoardAction, cx: &mut Context) {
        let turn = self.turn();
        let Some(play) = self.view.as_ref().and_then(|view| view.play.as_ref()) else { return };
        match self.live.act(action, &play.game, turn, cx) {
            Some(Intent::Play(mv)) => self.make_move(mv, cx),
            Some(Intent::Flip) => self.is_flipped = !self.is_flipped,
            None => {}
        }
    }

    /// Whether the player has yet to see how the game ended.
    pub(crate) fn owes_result(&self) -> bool {
        self.owes_result
    }

    /// Whether the player won the game on the board.
    pub(crate) fn is_won(&self) -> bool {
        self.play().is_some_and(|play| {
            play.my_side.is_some() && play.ending.and_then(|it| it.winner) == play.my_side
        })
    }

    pub(super) fn turn(&self) -> Turn {
        match self.play().filter(|_| self.is_playing()) {
            Some(play) if play.game.outcome().is_some() => Turn::Nobody,
            Some(_) if self.is_my_turn() => Turn::Own,
            Some(_) => Turn::Opponent,
            None => Turn::Nobody,
        }
    }

    pub(super) fn opponent_moved(&mut self, cx: &mut Context) {
        let turn = self.turn();
        let Some(play) = self.view.as_ref().and_then(|view| view.play.as_ref()) else { return };
        self.live.moved(&play.game, cx);
        if let Some(premove) = self.live.take_premove(&play.game).filter(|_| turn == Turn::Own) {
            self.make_move(premove, cx);
        }
    }

    /// Makes again a move that had not gone when the app was closed, if it is still the one to make.
    pub(super) fn send_stored_move(&mut self, cx: &Context) {
        let Some((unsent, play)) = self.place.and_then(|it| it.unsent).zip(self.play()) else {
            return;
        };
        if (play.number, play.game.plies().len()) == (unsent.game, unsent.ply) {
            let _ = self.client.act(Command::Move { mv: unsent.mv }, cx.now.wall);
            self.view = self.client.view();
        }
    }

    fn make_move(&mut self, mv: Move, cx: &mut Context) {
        if self.client.act(Command::Move { mv }, cx.now.wall).is_ok() {
            self.view = self.client.view();
            if let Some(play) = self.view.as_ref().and_then(|view| view.play.as_ref()) {
                self.live.moved(&play.game, cx);
            }
        }
    }

    /// Gives the game whose result is to be shown now. A player is owed it however long they were
    /// away, and a spectator only if they saw the end.
    pub(super) fn settle_result(
        &mut self,
        is_news: bool,
        attention: Attention,
        cx: &mut Context,
    ) -> Option<u32> {
        let ended = self.play().and_then(|play| Some((play.number, play.ending?, play.played_as)));
        let Some((number, ending, side)) = ended else {
            // A verdict that was worked out while the host was away may have been overruled.
            self.last_ended = self.last_ended.min(self.play().map_or(0, |play| play.number - 1));
            self.owes_result = false;
            self.live.call_off_result();
            return None;
        };
        let is_in_sight = attention.on_screen && cx.is_visible;
        if std::mem::replace(&mut self.last_ended, number) != number {
            self.alert = None;
            self.owes_result = number > attention.shown && (is_news || side.is_some());
            self.live.end(is_news && ending.reason == Reason::Board, cx);
        } else if self.owes_result
            && number <= attention.shown
            && (!is_in_sight || !self.live.awaits_result())
        {
            // Another window has shown it.
            self.owes_result = false;
            self.alert.take_if(|alert| *alert == Alert::Ended);
        }
        if !self.owes_result {
            self.live.call_off_result();
        } else if self.live.result_is_due(self.is_won(), cx) {
            self.alert = Some(Alert::Ended);
        }
        let is_due = is_in_sight && !self.live.awaits_result();
        (is_due && std::mem::take(&mut self.owes_result)).then_some(number)
    }

    /// Wakes the app at each second of the player's low clock, and of a countdown.
    pub(super) fn settle_ticks(&mut self, cx: &mut Context) {
        let now = cx.now.wall;
        let own_time = self.play().filter(|_| self.is_playing()).and_then(|play| {
            let (clocks, side) = play.clocks.zip(play.my_side)?;
            (clocks.running == Some(side)).then(|| clocks.left(side, now))
        });
        self.live.settle(own_time, cx);
        let claim_at = self.absence().map(|(_, wait)| wait.claim_at);
        let end = self.play().and_then(|play| play.aborts_at).or(claim_at);
        let left = end.map(|end| end.since(now)).filter(|left| !left.is_zero());
        self.countdown_at = left
            .map(|left| cx.now.steady + Duration::from_millis(u64::from(left.subsec_millis()) + 1));
    }
}
