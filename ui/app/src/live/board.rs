//! The board of a live game: looking back, premoves, and when its sounds and result come.

use std::time::Duration;

use bisaat_rules::{Game, Move, Side};

use super::LOW_TIME;
use crate::{
    board::{Cursor, Seek},
    features::settings::Choices,
    prelude::*,
};

/// Long enough to take in the final position before the result covers part of it.
const RESULT_DELAY: Duration = Duration::from_millis(800);

/// Whether a person on this device may move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Turn {
    Own,
    /// They may choose a premove.
    Opponent,
    /// The game is over or paused, or they only watch.
    Nobody,
}

/// What the game's owner must do about something that the player did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Intent {
    /// This move is legal.
    Play(Move),
    Flip,
}

#[derive(Debug, Default)]
pub(crate) struct LiveBoard {
    cursor: Cursor,
    premove: Option<Move>,
    result_at: Option<Instant>,
    tick_at: Option<Instant>,
}

impl LiveBoard {
    pub fn shown_plies(&self, game: &Game) -> usize {
        self.cursor.shown(game.plies().len())
    }

    pub fn is_looking_back(&self) -> bool {
        self.cursor.is_looking_back()
    }

    pub fn act(
        &mut self,
        action: BoardAction,
        game: &Game,
        turn: Turn,
        cx: &Context,
    ) -> Option<Intent> {
        match action {
            BoardAction::Flip => return Some(Intent::Flip),
            BoardAction::Seek(seek) => self.seek(seek, game),
            BoardAction::Touch(BoardEvent::Moved(mv)) => match turn {
                _ if self.is_looking_back() => {}
                Turn::Own => return game.position().resolve(mv).map(Intent::Play),
                Turn::Opponent => self.premove = cx.settings.premoves.then_some(mv),
                Turn::Nobody => {}
            },
            BoardAction::Touch(BoardEvent::Refused(_) | BoardEvent::Cleared) => self.drop_premove(),
            BoardAction::Touch(
                BoardEvent::PickedUp | BoardEvent::Painted(_) | BoardEvent::Drew(..),
            ) => {}
        }
        None
    }

    pub fn seek(&mut self, seek: Seek, game: &Game) {
        self.cursor.seek(seek, game.plies().len());
        self.drop_premove();
    }

    /// Sounds the last move of `game`, which has just been made by either side.
    pub fn moved(&mut self, game: &Game, cx: &mut Context) {
        self.tick_at = None;
        if let Some(ply) = game.plies().last() {
            cx.cue(Cue::of_move(ply.kind, &ply.position));
        }
    }

    /// A premove gets this one chance: if it is illegal now, it is dropped.
    pub fn take_premove(&mut self, game: &Game) -> Option<Move> {
        game.position().resolve(self.premove.take()?)
    }

    pub fn drop_premove(&mut self) {
        self.premove = None;
    }

    /// Returns to the latest position, as after a takeback or at the start or end of a game.
    pub fn reset(&mut self) {
        *self = Self::default();
    }

    /// The game has ended. If that was `by_move`, the move is given time to be seen.
    pub fn end(&mut self, by_move: bool, cx: &Context) {
        self.reset();
        self.result_at = Some(cx.now.steady + if by_move { RESULT_DELAY } else { Duration::ZERO });
    }

    pub fn awaits_result(&self) -> bool {
        self.result_at.is_some()
    }

    pub fn call_off_result(&mut self) {
        self.result_at = None;
    }

    /// Whether the result is to be shown now. If so, it sounds.
    pub fn result_is_due(&mut self, is_won: bool, cx: &mut Context) -> bool {
        let is_due = cx.is_due(&mut self.result_at);
        if is_due {
            cx.cue(if is_won { Cue::Victory } else { Cue::End });
        }
        is_due
    }

    /// Ticks at each second of a low clock. `own_time` is what a person here has left, if it runs.
    pub fn settle(&mut self, own_time: Option<Duration>, cx: &mut Context) {
        self.premove.take_if(|_| !cx.settings.premoves);
        let own_time = own_time.filter(|left| !left.is_zero());
        if cx.is_due(&mut self.tick_at) && own_time.is_some_and(|left| left < LOW_TIME) {
            cx.cue(Cue::LowTime);
        }
        self.tick_at = own_time.map(|left| {
            let next = Duration::from_secs(left.as_secs()).min(LOW_TIME);
            cx.now.steady + (left - next + Duration::from_millis(1))
        });
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.result_at.into_iter().chain(self.tick_at).min()
    }

    pub fn view(&self, game: &Game, bottom: Side, turn: Turn, settings: &Choices) -> BoardView {
        let mut view = BoardView::of_game(game, self.shown_plies(game), bottom).styled(settings);
        (view.premove, view.auto_queen) = (self.premove, settings.auto_queen);
        let position = game.position();
        match turn {
            _ if self.is_looking_back() => {}
            Turn::Own => view.offer_moves(position),
            Turn::Opponent if settings.premoves => view.offer_premoves(position, !position.turn()),
            Turn::Opponent | Turn::Nobody => {}
        }
        view
    }
}
