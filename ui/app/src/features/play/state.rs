//! Where an open game stands.

use bisaat_protocol::Bot;
use bisaat_rules::{Outcome, Position, Side};

use super::{Mode, OpenGame, Session, Unrated};
use crate::{
    board::BoardView,
    features::settings::{Choices, Seating},
    live::Turn,
};

impl OpenGame {
    /// The game as it is stored.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.session.is_over()
    }

    /// Whether it waits for a person's first move.
    pub fn is_unplayed(&self) -> bool {
        !self.is_over() && !self.session.has_begun()
    }

    /// Whether the clocks are stopped until the player resumes.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Whether there are running clocks to stop.
    pub fn can_pause(&self) -> bool {
        self.clock_should_run() && !self.paused
    }

    /// Whether a person has a move to take back.
    pub fn can_take_back(&self) -> bool {
        self.session.has_begun()
    }

    /// The bot whose turn it is.
    pub fn bot_to_move(&self) -> Option<Bot> {
        self.session.players.bot_on(self.session.game.position().turn()).filter(|_| !self.is_over())
    }

    /// How many plies lead to the position on screen.
    pub fn shown_plies(&self) -> usize {
        self.live.shown_plies(&self.session.game)
    }

    /// Whether the position on screen is an earlier one.
    pub fn is_looking_back(&self) -> bool {
        self.live.is_looking_back()
    }

    /// The position on screen.
    pub fn shown_position(&self) -> &Position {
        self.session.game.position_at(self.shown_plies())
    }

    /// How the two players sit, if there are two.
    pub fn seating(&self, settings: &Choices) -> Option<Seating> {
        (self.session.players.mode() == Mode::TwoPlayers).then_some(settings.seating)
    }

    /// The side that sits across the table, and so sees the screen upside down.
    pub fn far_side(&self, settings: &Choices) -> Option<Side> {
        (self.seating(settings) == Some(Seating::Tabletop)).then_some(!self.session.bottom)
    }

    /// Whether the evaluation bar is on for this game.
    pub fn shows_evaluation(&self, settings: &Choices) -> bool {
        settings.evaluation_bar && self.session.players.mode() == Mode::Computer
    }

    /// The board as the player sees it.
    pub fn board(&self, settings: &Choices) -> BoardView {
        let mut view =
            self.live.view(&self.session.game, self.session.bottom, self.turn(), settings);
        view.far = self.far_side(settings);
        view.show_hint(self.shown_position(), self.hint());
        self.show_counsel(&mut view);
        view
    }

    /// The next bot up, once the player has beaten this one from a fair start.
    pub fn next_opponent(&self) -> Option<Bot> {
        let beaten = self.session.players.bot_on(!self.session.players.human()?)?;
        let is_fair =
            matches!(self.session.unrated(), None | Some(Unrated::Aided | Unrated::Coached));
        let mut stronger = Bot::ALL.into_iter().filter(|bot| bot.rating() > beaten.rating());
        stronger.next().filter(|_| self.is_won() && is_fair)
    }

    /// Whether it is neither over nor paused.
    pub(crate) fn is_running(&self) -> bool {
        !self.is_over() && !self.paused
    }

    /// Whether a person won it.
    pub(super) fn is_won(&self) -> bool {
        let winner = self.session.game.outcome().and_then(Outcome::winner);
        winner.is_some_and(|side| self.session.players.bot_on(side).is_none())
    }

    pub(super) fn turn(&self) -> Turn {
        match self.bot_to_move() {
            _ if !self.is_running() || self.is_questioned() => Turn::Nobody,
            Some(_) => Turn::Opponent,
            None => Turn::Own,
        }
    }
}
