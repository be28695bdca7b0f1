//! An offline game in progress: the stored session, and all that goes on around it on screen.

use std::time::Duration;

use bisaat_protocol::{Question, RequestId, ThinkError};
use bisaat_rules::{Clock, Game, Move, Side};

use super::{
    Action, Mode, NewGame, Play, Session, advice::Advice, bot_turn::BotTurn, counsel::Counsel,
};
use crate::{
    AnyNotice,
    features::settings::Seating,
    live::{Intent, LiveBoard},
    prelude::*,
    requests::Answered,
};

/// The 150 ms slide, and then long enough to see where the piece landed.
const FLIP_DELAY: Duration = Duration::from_millis(550);

/// What the rest of the app must act on.
#[derive(Debug, Default)]
pub(crate) struct Changes {
    pub changed: bool,
    pub ended: bool,
    /// How many plies the store had before this change.
    pub stored_plies: usize,
    pub show_result: bool,
}

/// An open game.
#[derive(Debug)]
pub struct OpenGame {
    pub(super) session: Session,
    /// On screen, in an app that is visible.
    pub(super) attended: bool,
    /// It has been on this window's screen.
    was_attended: bool,
    pub(super) paused: bool,
    pub(super) live: LiveBoard,
    pub(super) bot: BotTurn,
    pub(super) advice: Advice,
    pub(super) counsel: Counsel,
    /// The engine failed, and is not asked again until the player answers the notice.
    engine_failed: bool,
    flip_at: Option<Instant>,
    flip_is_held: bool,

    pub(super) checkpoint_at: Option<Instant>,
    stored_plies: usize,
    pub(super) changes: Changes,
}

impl OpenGame {
    pub(crate) fn new(session: Session) -> Self {
        let mut game = Self {
            stored_plies: session.game.plies().len(),
            session,
            attended: false,
            was_attended: false,
            paused: false,
            live: LiveBoard::default(),
            bot: BotTurn::Idle,
            advice: Advice::default(),
            counsel: Counsel::default(),
            engine_failed: false,
            flip_at: None,
            flip_is_held: false,

            checkpoint_at: None,
            changes: Changes::default(),
        };
        game.paused = game.clock_should_run();
        game
    }

    pub(crate) fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Takeback if self.withdraw_unplayed() => {}
            Action::Takeback => self.take_back(cx),
            Action::AskWhy => self.explain_warning(),
            Action::Overrule => self.overrule(cx),
            Action::Hint if cx.is_guarded(self.session.game.position()) => {
                cx.tell(GeneralNotice::PositionGuarded);
            }
            Action::Hint => {
                self.retry_engine();
                self.ask_hint();
            }
            Action::Pause | Action::ShowRules => self.pause(cx),
            Action::Resume => self.paused = false,
            Action::Resign(side) => self.end_by(|game| game.resign(side), cx),
            Action::OfferDraw => self.offer_draw(),
            Action::AgreeDraw if self.session.players.mode() == Mode::TwoPlayers => {
                self.end_by(Game::agree_draw, cx);
            }
            Action::AgreeDraw | Action::Continue(_) | Action::Rematch | Action::NextOpponent => {}
            Action::ClaimDraw => self.end_by(Game::claim_draw, cx),
            Action::CopyPgn => cx.push(Effect::Copy(self.session.pgn())),
            Action::SharePgn => cx.push(Effect::Share(self.session.pgn())),
        }
    }

    pub(super) fn use_board(&mut self, action: BoardAction, cx: &mut Context) {
        match self.live.act(action, &self.session.game, self.turn(), cx) {
            Some(Intent::Play(mv)) => self.play_human(mv, cx),
            Some(Intent::Flip) => self.face(!self.session.bottom),
            None => {}
        }
        match action {
            // The board must not turn under a piece in the hand.
            BoardAction::Touch(BoardEvent::PickedUp) => {
                self.flip_is_held |= self.flip_at.take().is_some();
            }
            BoardAction::Touch(BoardEvent::Refused(_) | BoardEvent::Cleared)
                if self.flip_is_held =>
            {
                self.face_mover(cx);
            }
            _ => {}
        }
    }

    /// The same game again, with the colours swapped. In a position that was set up against a bot
    /// they stay, since the player chose to try that side of it.
    pub(super) fn rematch(&self, cx: &Context) -> NewGame {
        let players = &self.session.players;
        let stays = self.session.is_set_up && players.human().is_some();
        NewGame {
            players: if stays { players.clone() } else { players.swapped() },
            control: self.session.clock.as_ref().map(Clock::control),
            start: self.session.full_start().clone(),
            // The odds stay with the person.
            odds: self.session.odds.as_ref().map(|(odds, _)| odds.given_by(|side| !side)),
            is_set_up: self.session.is_set_up,
            script: Vec::new(),
            is_coached: self.session.is_coached,
            // Across a table the people stay where they sit, so it is the board that turns.
            bottom: self.far_side(&cx.settings),
        }
    }

    /// Asks the engine, and has this game `take` the answer.
    pub(super) fn ask(
        &self,
        question: Question,
        take: fn(&mut Self, &Answered, &mut Context),
        cx: &mut Context,
    ) -> RequestId {
        let mode = self.session.players.mode();
        cx.ask(question, move |play: &mut Play, answer, cx: &mut Scope<_>| {
            let Some(game) = play.game_mut(mode) else { return };
            take(game, &answer, cx);
            if let Err(ThinkError::Failed(cause)) = answer {
                game.fail(cause, cx);
            }
        })
    }

    /// The player has come back to it, so it is the game that a restart opens.
    pub(crate) fn take_up(&mut self) {
        self.changes.changed |= !self.is_over();
    }

    pub(crate) fn retry_engine(&mut self) {
        self.engine_failed = false;
    }

    /// A game with clocks that is left, for another screen or app, waits paused.
    pub(crate) fn attend(&mut self, attended: bool, cx: &mut Context) {
        if self.attended && !attended {
            self.pause(cx);
            self.stop_thinking(cx);
            self.live.call_off_result();
        }
        if attended && !self.attended {
            self.retry_engine();
            self.face_mover(cx);
        }
        self.attended = attended;
        self.was_attended |= attended;
    }

    /// Whether the player has seen it here and made no move. Another tab's new game is left alone.
    pub(crate) fn is_left_unplayed(&self) -> bool {
        self.was_attended && self.is_unplayed()
    }

    /// Does whatever has fallen due. It runs before each action, so no move beats a fallen flag.
    pub(crate) fn advance(&mut self, cx: &mut Context) {
        self.advance_clock(cx);
        self.advance_counsel(cx);
        if let Some(mv) = self.bot.take_due_move(cx) {
            self.play_bot(mv, cx);
        }
        if cx.is_due(&mut self.flip_at) {
            self.face_mover(cx);
        }
        self.show_result_if_due(cx);
    }

    /// Starts whatever the present state calls for. It runs after each action.
    pub(crate) fn settle(&mut self, cx: &mut Context) -> Changes {
        // With the notice gone, nothing else would ever make the bot move.
        if self.bot_to_move().is_some() {
            self.engine_failed &= cx
                .notices
                .any(|it| matches!(it, AnyNotice::General(GeneralNotice::EngineFailed(_))));
        }
        if self.attended && !self.paused && !self.engine_failed {
            self.settle_bot(cx);
            self.settle_advice(cx);
        }
        self.settle_counsel(cx);
        self.settle_clock(cx);
        self.live.settle(self.own_time(cx.now.steady), cx);
        if self.changes.changed {
            self.bank_time(cx);
            // The time of its end orders a game among the others, and decides which finish was first.
            if self.changes.ended || !self.is_over() {
                self.session.touched = cx.now.wall;
            }
        }
        self.changes.stored_plies =
            std::mem::replace(&mut self.stored_plies, self.session.game.plies().len());
        std::mem::take(&mut self.changes)
    }

    pub(crate) fn deadline(&self, now: Instant) -> Option<Instant> {
        let timers =
            [self.flip_at, self.live.deadline(), self.checkpoint_at, self.counsel.deadline()];
        timers.into_iter().chain([self.bot.deadline(now), self.flag_falls_at(now)]).flatten().min()
    }

    pub(crate) fn face_mover(&mut self, cx: &Context) {
        if self.seating(&cx.settings) == Some(Seating::AutoFlip) && !self.is_over() {
            self.face(self.session.game.position().turn());
        }
    }

    fn face(&mut self, bottom: Side) {
        (self.flip_at, self.flip_is_held) = (None, false);
        self.changes.changed |= self.session.bottom != bottom;
        self.session.bottom = bottom;
    }

    fn play_human(&mut self, mv: Move, cx: &mut Context) {
        self.advice.withdraw_offer();
        if !self.question_draw(mv, cx) {
            self.play(mv, cx);
        }
    }

    fn play_bot(&mut self, mv: Move, cx: &mut Context) {
        if !self.session.game.position().is_legal(mv) {
            return self.fail(format!("{mv} is not a legal move"), cx);
        }
        self.play(mv, cx);
        if let Some(premove) = self.live.take_premove(&self.session.game) {
            self.play_human(premove, cx);
        }
    }

    pub(super) fn play(&mut self, mv: Move, cx: &mut Context) {
        self.counsel.moved(self.bot_to_move().is_some());
        let Session { game, clock, .. } = &mut self.session;
        let (Ok(()), Some(ply)) = (game.play(mv), game.plies().last()) else { return };
        self.live.moved(game, cx);
        if let Some(clock) = clock {
            clock.press(ply.mover(), cx.now.steady);
        }
        self.position_changed(cx);
        if self.is_over() {
            self.ended(true, cx);
        }
    }

    fn take_back(&mut self, cx: &mut Context) {
        let Some(plies) = self.session.last_human_ply() else { return };
        if self.is_over() {
            // A flag that fell as the button was pressed has yet to be reported.
            if self.changes.ended {
                return;
            }
            self.session = self.session.as_practice(cx);
        }
        self.session.game.take_back_to(plies);
        if let Some(clock) = &mut self.session.clock {
            clock.take_back_to(plies);
        }
        self.session.aided = true;
        self.advice.forget_after(plies);
        self.counsel.hush();
        self.live.reset();
        self.paused &= self.clock_should_run();
        self.position_changed(cx);
        cx.cue(Cue::Move);
    }

    fn position_changed(&mut self, cx: &mut Context) {
        self.stop_thinking(cx);
        self.retry_engine();
        self.advice.hide_hint();

        self.changes.changed = true;
        if self.seating(&cx.settings) == Some(Seating::AutoFlip) {
            self.flip_at = Some(cx.now.steady + FLIP_DELAY);
        }
    }

    /// Ends the game off the board, if `ending` does end it.
    pub(super) fn end_by(&mut self, ending: impl FnOnce(&mut Game), cx: &mut Context) {
        if self.is_over() {
            return;
        }
        ending(&mut self.session.game);
        if self.is_over() {
            self.ended(false, cx);
        }
    }

    fn ended(&mut self, by_move: bool, cx: &mut Context) {
        self.stop_thinking(cx);
        self.advice.hide_hint();
        self.advice.withdraw_offer();
        self.counsel.hush();
        self.live.end(by_move, cx);
        self.paused = false;
        self.changes.changed = true;
        self.changes.ended = true;
        self.show_result_if_due(cx);
    }

    fn show_result_if_due(&mut self, cx: &mut Context) {
        self.changes.show_result |= self.live.result_is_due(self.is_won(), cx);
    }

    fn pause(&mut self, cx: &mut Context) {
        if self.clock_should_run() {
            self.paused = true;
            self.live.drop_premove();
            self.stop_thinking(cx);
        }
    }

    pub(crate) fn stop_thinking(&mut self, cx: &mut Context) {
        self.bot.stop(cx);
        self.advice.stop(cx);
    }

    fn fail(&mut self, cause: String, cx: &mut Context) {
        self.engine_failed = true;
        self.pause(cx);
        cx.tell(GeneralNotice::EngineFailed(cause));
    }
}
