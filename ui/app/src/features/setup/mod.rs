//! The choices before an offline game, and starting it.

mod next_game;
mod odds;
mod view;

use bisaat_rules::{BySide, Move, Position, Side};
use rand::RngExt;

pub use self::{
    next_game::{
        CUSTOM_BASES, CUSTOM_INCREMENTS, Choice, ClockChoice, ClockPicker, MAX_NAME_CHARS,
        NextGame, PRESET_CLOCKS,
    },
    odds::{Giver, OddsPicker, TIME_ODDS_CLOCK},
    view::{Opponent, Opponents, ScreenView, SheetView, Sides},
};
use super::play::{Mode, NewGame, Play, Players};
use crate::{prelude::*, storage::Chosen};

records! {
    next_game: Chosen<NextGame> = Kept::portable("setup", Subject::SETTINGS),
}

/// The feature.
#[derive(Default)]
pub struct Setup {
    pub(super) records: Records,
    /// The position that the player brought from the analysis board.
    start: Option<Position>,
    /// Their side in a game from there, which says nothing of the side that they like.
    start_side: Option<Side>,
    /// The line of their repertoire that the bot is to follow from there.
    script: Vec<Move>,
    /// A game that another feature has set up, while the player is asked about the open one.
    proposed: Option<NewGame>,
}

/// What the player can do.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    /// Change how the next game is set up.
    Choose(Choice),
    /// Start a game as set up, asking first if that would end an open one.
    Start(Mode),
    /// End the open game, and start one as set up.
    StartAnyway(Mode),
}

/// Its screens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// The choices for a game of this mode.
    Setup(Mode),
}

/// Its sheets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    /// Asks before a new game ends the open one.
    Replace(Mode),
}

impl From<Choice> for crate::AnyAction {
    fn from(choice: Choice) -> Self {
        Action::Choose(choice).into()
    }
}

impl Setup {
    /// The choices for the next game.
    pub fn next_game(&self) -> &NextGame {
        self.records.next_game.get()
    }

    /// Opens the choices for a game that begins at `start`.
    pub(super) fn open_from(&mut self, start: Option<Position>, mode: Mode, cx: &mut Context) {
        (self.start_side, self.start) = (start.as_ref().map(Position::turn), start);
        self.script.clear();
        cx.open(Screen::Setup(mode));
    }

    /// The same against a bot, in which the player has `side` and the bot follows any `script`.
    pub(super) fn open_as(
        &mut self,
        side: Side,
        start: Position,
        script: Vec<Move>,
        cx: &mut Context,
    ) {
        self.open_from(Some(start), Mode::Computer, cx);
        (self.start_side, self.script) = (Some(side), script);
    }

    /// Starts a game against a bot with no choices to make, asking first if that would end an open one.
    pub(super) fn propose(&mut self, game: NewGame, cx: &mut Scope<Self>) {
        self.proposed = Some(game);
        self.handle(Action::Start(Mode::Computer), cx);
    }

    /// The player's side against a bot, or `None` for a random one.
    fn side(&self) -> Option<Side> {
        if self.start.is_some() { self.start_side } else { self.next_game().side }
    }

    fn start(&mut self, mode: Mode, cx: &mut Context) {
        if let Some(game) = self.proposed.take().filter(|_| mode == Mode::Computer) {
            return cx.call(|play: &mut Play, cx| play.begin(game, cx));
        }
        let script = std::mem::take(&mut self.script);
        let (side, chosen, next) = (self.side(), self.start.take(), self.next_game());
        let players = match mode {
            Mode::Computer => {
                let tossed = if cx.rng.random() { Side::White } else { Side::Black };
                Players::Computer { bot: next.bot, human: side.unwrap_or(tossed) }
            }
            Mode::TwoPlayers => {
                Players::Two(BySide::from_fn(|side| next.names[side].trim().into()))
            }
        };
        let is_set_up = chosen.is_some();
        let start = chosen.unwrap_or_else(|| {
            let number = next.chess960(mode).then(|| cx.draw_chess960());
            number.and_then(Position::chess960).unwrap_or_default()
        });
        let control = next.time_control(mode);
        let first = players.human().map_or(Side::White, |human| !human);
        let side_of = |giver| if giver == Giver::First { first } else { !first };
        let odds = next.odds(mode).filter(|_| !is_set_up).map(|odds| odds.given_by(side_of));
        let is_coached = next.is_coached && mode == Mode::Computer;
        let (is_set_up, bottom) = (is_set_up && script.is_empty(), None);
        let game = NewGame { players, control, start, odds, is_set_up, script, is_coached, bottom };
        cx.call(|play: &mut Play, cx| play.begin(game, cx));
    }
}

impl Feature for Setup {
    type Action = Action;
    type Screen = Screen;
    type Sheet = Sheet;
    type Notice = NoNotices<Self>;
    type Banner = NoBanners<Self>;

    fn handle(&mut self, action: Action, cx: &mut Scope<Self>) {
        let is_open =
            |mode| cx.get::<Play>().game(mode).is_some_and(|it| it.session().is_under_way());
        match action {
            // The repertoire is for one colour.
            Action::Choose(Choice::Side(_)) if !self.script.is_empty() => {}
            Action::Choose(Choice::Side(side)) if self.start.is_some() => self.start_side = side,
            Action::Choose(choice) => self.records.next_game.change(choice),
            Action::Start(mode) if is_open(mode) => cx.show(Sheet::Replace(mode)),
            Action::Start(mode) | Action::StartAnyway(mode) => self.start(mode, cx),
        }
    }

    fn settle(&mut self, cx: &mut Scope<Self>) {
        self.proposed.take_if(|_| !cx.shows(Sheet::Replace(Mode::Computer)));
        if !matches!(cx.screen(), AnyScreen::Setup(_)) {
            (self.start, self.script) = Default::default();
        }
    }

    fn hides_tabs(_: Screen) -> bool {
        true
    }
}
