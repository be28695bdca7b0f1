//! The coach's part in a game. A person's move is played at once, but until the coach has passed
//! it the bot does not answer and the clocks stand still.

use std::time::Duration;

use bisaat_review::{Mood, Phrase, Remark, Topic};
use bisaat_rules::{DrawReason, Move, Outcome};

use super::OpenGame;
use crate::prelude::*;

/// A coach who has not answered by then is missing, and the game goes on.
const PATIENCE: Duration = Duration::from_secs(5);
/// A draw is questioned for a player who is this many pawns' worth ahead.
const WINNING_LEAD: u32 = 3;

#[derive(Debug, Default)]
pub(super) struct Counsel {
    /// The coach has had its say about the last move.
    is_heard: bool,
    /// It stands until the player moves, or answers it.
    remark: Option<Remark>,
    /// The player has asked why the coach warns.
    is_explained: bool,
    /// A move that is questioned before it is played, since it would end the game.
    unplayed: Option<Move>,
    gives_up_at: Option<Instant>,
    overruled_at: Option<usize>,
    /// The last such move, and how long the game was. It is not questioned twice.
    last_unplayed: Option<(usize, Move)>,
}

/// What the coach says on the screen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Speech {
    /// It asks whether the player is sure, and says why once they have asked.
    Warning(Option<Phrase>),
    /// It remarks on something.
    Remark(Mood, Phrase),
}

impl Counsel {
    pub fn deadline(&self) -> Option<Instant> {
        self.gives_up_at
    }

    /// A move has been made, or taken back. Praise outlasts the bot's answer to it.
    pub fn moved(&mut self, is_by_bot: bool) {
        let remark = self.remark.take().filter(|_| is_by_bot);
        let Self { overruled_at, last_unplayed, .. } = *self;
        *self = Self { remark, overruled_at, last_unplayed, ..Self::default() };
    }

    /// There is nothing more to say of this position.
    pub fn hush(&mut self) {
        self.moved(false);
        self.is_heard = true;
    }
}

impl OpenGame {
    /// Whether the coach waits for the player to stand by their move or take it back.
    pub fn is_questioned(&self) -> bool {
        self.counsel.remark.as_ref().is_some_and(|remark| remark.mood == Mood::Warning)
    }

    /// What the coach says now.
    pub fn speech(&self) -> Option<Speech> {
        let Remark { mood, words, .. } = self.counsel.remark.as_ref()?;
        match mood {
            Mood::Warning => {
                Some(Speech::Warning(self.counsel.is_explained.then(|| words.clone())))
            }
            _ => (!self.is_looking_back()).then(|| Speech::Remark(*mood, words.clone())),
        }
    }

    /// Whether the bot and the clocks wait for the coach, or for the player's answer to it.
    pub fn is_held(&self) -> bool {
        self.is_questioned() || (self.is_unheard() && self.bot_to_move().is_some())
    }

    pub(crate) fn needs_coach(&self) -> bool {
        self.session.is_coached || self.advice.is_hint_wanted()
    }

    /// Whose move the coach should look at now.
    pub(crate) fn unstudied(&self) -> Option<Topic> {
        let topic = if self.bot_to_move().is_some() { Topic::OwnMove } else { Topic::TheirMove };
        (self.is_unheard() && self.attended && !self.paused).then_some(topic)
    }

    /// The length of the game when the player last stood by a move against the coach's advice.
    pub(crate) fn overruled_at(&self) -> Option<usize> {
        self.counsel.overruled_at
    }

    pub(crate) fn hear_coach(&mut self, remark: Option<Remark>, cx: &mut Context) {
        if self.is_unheard() {
            self.counsel.is_heard = true;
            self.counsel.remark = remark.or(self.counsel.remark.take());
        }
        if self.is_questioned() {
            self.live.reset();
            cx.cue(Cue::Wrong);
        }
    }

    /// Questions `mv` if it would throw a won game away at once. Gives whether it did.
    pub(super) fn question_draw(&mut self, mv: Move, cx: &mut Context) -> bool {
        let game = &self.session.game;
        let (position, this) = (game.position(), Some((game.plies().len(), mv)));
        if !self.session.is_coached
            || game.material_at(usize::MAX).lead(position.turn()) < WINNING_LEAD
            || self.counsel.last_unplayed == this
            || position.checked_king().is_some()
        {
            return false;
        }
        let mut next = game.clone();
        let id = match next.play(mv).ok().and(next.outcome()) {
            Some(Outcome::Draw(DrawReason::Stalemate)) => "coach-stalemate",
            // A perpetual check is as a rule meant.
            Some(Outcome::Draw(DrawReason::Repetition))
                if next.position().checked_king().is_none() =>
            {
                "coach-repetition"
            }
            _ => return false,
        };
        self.counsel.hush();
        (self.counsel.unplayed, self.counsel.last_unplayed) = (Some(mv), this);
        self.counsel.remark = Some(Remark::new(Mood::Warning, Phrase::plain(id)));
        self.advice.hide_hint();
        cx.cue(Cue::Wrong);
        true
    }

    pub(super) fn explain_warning(&mut self) {
        self.counsel.is_explained = self.is_questioned();
    }

    /// The player stands by the move.
    pub(super) fn overrule(&mut self, cx: &mut Context) {
        if self.is_questioned() {
            let unplayed = self.counsel.unplayed;
            self.counsel.hush();
            self.counsel.overruled_at = Some(self.session.game.plies().len());
            unplayed.into_iter().for_each(|mv| self.play(mv, cx));
        }
    }

    /// Calls off a move that was questioned before it was played. Gives whether there was one.
    pub(super) fn withdraw_unplayed(&mut self) -> bool {
        let had_one = self.counsel.unplayed.is_some();
        if had_one {
            self.counsel.hush();
        }
        had_one
    }

    pub(super) fn advance_counsel(&mut self, cx: &Context) {
        self.counsel.is_heard |= cx.is_due(&mut self.counsel.gives_up_at);
    }

    pub(super) fn settle_counsel(&mut self, cx: &Context) {
        let waits = self.unstudied() == Some(Topic::OwnMove);
        let until = self.counsel.gives_up_at.unwrap_or(cx.now.steady + PATIENCE);
        self.counsel.gives_up_at = waits.then_some(until);
    }

    /// Adds to `view` what the coach points to.
    pub(super) fn show_counsel(&self, view: &mut BoardView) {
        let Some(remark) = self.counsel.remark.as_ref().filter(|_| !self.is_looking_back()) else {
            return;
        };
        let unplayed = self.counsel.unplayed;
        if let Some(after) = unplayed.and_then(|mv| BoardView::after(self.shown_position(), mv)) {
            (view.pieces, view.last_move, view.check) =
                (after.pieces, after.last_move, after.check);
        }
        view.marks.extend(remark.square);
        if self.counsel.is_explained {
            let reply = remark.reply.map(|mv| [mv.from, mv.to]);
            view.show_threats(reply.into_iter().chain(remark.attacks.iter().copied()));
        }
    }

    fn is_unheard(&self) -> bool {
        let has_move = !self.session.game.plies().is_empty();
        self.session.is_coached && has_move && !self.counsel.is_heard && !self.is_over()
    }
}
