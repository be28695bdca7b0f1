//! Offline games: one against a bot and one between two people can be open at once.

mod advice;
mod bot_turn;
mod counsel;
mod keeping;
mod open_game;
mod remark;
mod session;
mod slot;
mod state;
mod timing;
mod view;

use bisaat_protocol::Bot;
use bisaat_rules::{Clock, DrawRule, Game, Move, Odds, Position, Side, TimeControl, Timestamp};
use rand::RngExt;

use self::slot::{GameSlot, SlotChange, Stamp};
pub use self::{
    advice::DrawRefusal,
    counsel::Speech,
    open_game::OpenGame,
    remark::Moment,
    session::{Mode, Players, Session, Unrated},
    view::{Counted, Cover, Evaluation, GameCard, Heading, ScreenView, SheetView, Tools},
};
use super::{learn, setup};
use crate::{game::GameId, prelude::*};

records! {
    bot_game: GameSlot = Kept::portable("bot-game", Subject::GAME),
    two_player_game: GameSlot = Kept::portable("two-player-game", Subject::GAME),
}

/// The feature.
#[derive(Default)]
pub struct Play {
    pub(super) records: Records,
    games: [Option<OpenGame>; Mode::ALL.len()],
    /// The games that have been handed to the history, and whose saves are under way.
    filing: Vec<(Mode, Stamp)>,
}

/// What the player can do, other than on the board. All but the first are about the game on screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Go back to the open game of this mode.
    Continue(Mode),
    /// Undo the last move by a person, and the bot's reply.
    Takeback,
    /// Tell more of the best move: its idea, its piece, and then the move.
    Hint,
    /// Ask the coach why it questions the last move.
    AskWhy,
    /// Stand by that move.
    Overrule,
    /// Stop the clocks.
    Pause,
    /// Start them again.
    Resume,
    /// Stop them, and show the special moves.
    ShowRules,
    /// This side gives up.
    Resign(Side),
    /// Offer the bot a draw.
    OfferDraw,
    /// Two players agree to a draw.
    AgreeDraw,
    /// Claim a draw by repetition or fifty moves.
    ClaimDraw,
    /// Play the finished game's opponent again, with colours swapped.
    Rematch,
    /// Play the next bot up from one that was just beaten.
    NextOpponent,
    /// Copy the game as PGN.
    CopyPgn,
    /// Share the game as PGN.
    SharePgn,
}

/// Its screens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// The open game of this mode.
    Game(Mode),
}

/// Its sheets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    /// The game's further actions.
    Menu,
    /// Asks whether this side really resigns, or else which side does.
    Resign(Option<Side>),
    /// This side offers the other a draw, or else asks both whether they agree.
    DrawOffer(Option<Side>),
    /// How the game ended.
    Result,
}

/// Its notices.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Notice {
    /// The bot's move is overdue, and its clock waits.
    EngineLate,
    /// The open game has ended in another window, and that end stands.
    EndedBefore,
    /// A bot turned down a draw.
    DrawRefused(Bot, DrawRefusal),
}

impl Message for Notice {
    fn style(&self) -> Style {
        match self {
            Self::EngineLate => Style::PROGRESS,
            Self::EndedBefore => Style::TROUBLE.about_screen(),
            Self::DrawRefused(..) => Style::PASSING.about_screen(),
        }
    }
}

/// A game that is about to begin.
pub(super) struct NewGame {
    pub players: Players,
    pub control: Option<TimeControl>,
    /// Before any piece is taken off for odds.
    pub start: Position,
    pub odds: Option<Odds>,
    /// The player chose that position.
    pub is_set_up: bool,
    /// The opening that the bot is to follow.
    pub script: Vec<Move>,
    pub is_coached: bool,
    /// The side at the bottom, if it is not the usual one.
    pub bottom: Option<Side>,
}

impl Feature for Play {
    type Action = Action;
    type Screen = Screen;
    type Sheet = Sheet;
    type Notice = Notice;
    type Banner = NoBanners<Self>;

    fn advance(&mut self, cx: &mut Context) {
        self.games.iter_mut().flatten().for_each(|game| game.advance(cx));
    }

    fn handle(&mut self, action: Action, cx: &mut Scope<Self>) {
        if let Action::Continue(mode) = action {
            self.game_mut(mode).into_iter().for_each(OpenGame::take_up);
            return cx.open(Screen::Game(mode));
        }
        let AnyScreen::Play(Screen::Game(mode)) = cx.screen() else { return };
        let Some(game) = self.game_mut(mode) else { return };
        match action {
            Action::Rematch if game.is_over() => {
                let next = game.rematch(cx);
                return self.begin(next, cx);
            }
            Action::NextOpponent => {
                let Some((bot, human)) = game.next_opponent().zip(game.session().players.human())
                else {
                    return;
                };
                let next = NewGame {
                    players: Players::Computer { bot, human: !human },
                    ..game.rematch(cx)
                };
                cx.dispatch(setup::Choice::Bot(bot).into());
                return self.begin(next, cx);
            }
            Action::Rematch => {}
            Action::Resign(side)
                if cx.settings.confirm_resign
                    && !cx.shows(Sheet::Resign(Some(side)))
                    && !cx.shows(Sheet::Resign(None)) =>
            {
                return cx.show(Sheet::Resign(Some(side)));
            }
            // Nobody has moved, so there is nothing to lose: leaving drops the game.
            Action::Resign(_) | Action::AgreeDraw if game.is_unplayed() => return cx.go_home(),
            Action::CopyPgn | Action::SharePgn if cx.shows(Sheet::Result) => {}
            Action::ShowRules => cx.show(learn::Sheet::Rules),
            _ => cx.close_sheet(),
        }
        game.act(action, cx);
    }

    fn board(&mut self, Screen::Game(mode): Screen, action: BoardAction, cx: &mut Context) {
        self.game_mut(mode).into_iter().for_each(|game| game.use_board(action, cx));
    }

    fn settle(&mut self, cx: &mut Scope<Self>) {
        self.release_filed(cx);
        for mode in Mode::ALL {
            self.settle_game(mode, cx);
            self.agree_with_store(mode, cx);
            // For a game that has just been opened again.
            self.settle_game(mode, cx);
        }
        let is_late = self.games.iter().flatten().any(|game| game.awaits_engine(cx.now.steady));
        cx.tell_while(is_late, Notice::EngineLate);
        self.file_games(cx);
        if let Some(game) = self.game_on(cx.screen()) {
            cx.frame.keeps_awake |= game.is_running();
            let to_move = game.session().game.position().turn();
            cx.frame.is_for_far_player = game.far_side(&cx.settings) == Some(to_move);
        }
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        self.games.iter().flatten().filter_map(|game| game.deadline(cx.now.steady)).min()
    }

    fn hear(&mut self, event: &Event, cx: &mut Scope<Self>) {
        for mode in Mode::ALL {
            match *event {
                Event::Loaded => self.reopen_at_start(mode, cx),
                Event::Reloaded => self.follow_store(mode, cx),
                Event::GameDeleted(id) => self.forget(mode, id, cx),
                Event::Retry(_) => self.game_mut(mode).into_iter().for_each(OpenGame::retry_engine),
                Event::SeatingChanged => {
                    self.game_mut(mode).into_iter().for_each(|it| it.face_mover(cx));
                }
                _ => {}
            }
        }
    }

    fn tab(_: Screen) -> Option<Tab> {
        Some(Tab::Play)
    }

    fn hides_tabs(_: Screen) -> bool {
        true
    }

    fn stands_on(_: Screen, _: &[AnyScreen]) -> usize {
        0
    }
}

impl Play {
    /// The open game of `mode`.
    pub fn game(&self, mode: Mode) -> Option<&OpenGame> {
        self.games[mode as usize].as_ref()
    }

    /// The game that `screen` shows, if it shows one.
    pub fn game_on(&self, screen: AnyScreen) -> Option<&OpenGame> {
        let AnyScreen::Play(Screen::Game(mode)) = screen else { return None };
        self.game(mode)
    }

    pub(super) fn bot_game_mut(&mut self) -> Option<&mut OpenGame> {
        self.game_mut(Mode::Computer)
    }

    /// The unfinished game that was played last, and when.
    pub(super) fn latest(&self) -> Option<(Timestamp, Screen)> {
        let open = self.games.iter().flatten().filter(|game| !game.is_over());
        let latest = open.map(OpenGame::session).max_by_key(|session| session.touched)?;
        Some((latest.touched, Screen::Game(latest.players.mode())))
    }

    /// Starts a game in place of the open one of its mode.
    pub(super) fn begin(&mut self, new: NewGame, cx: &mut Context) {
        let mode = new.players.mode();
        let open = self.game(mode).map(OpenGame::session);
        if let Some(mut abandoned) = open.filter(|session| session.is_under_way()).cloned() {
            if let Some(human) = abandoned.players.human() {
                abandoned.game.resign(human);
            }
            abandoned.touched = cx.now.wall;
            self.slot_mut(mode).change(SlotChange::Left(abandoned));
        }
        let draw_rule =
            if cx.settings.draws_by_claim { DrawRule::ByClaim } else { DrawRule::Automatic };
        let session = Session {
            id: GameId::from_random(cx.rng.random()),
            bottom: new.bottom.or(new.players.human()).unwrap_or(Side::White),
            players: new.players,
            aided: new.is_coached,
            is_coached: new.is_coached,
            is_set_up: new.is_set_up,
            script: new.script,
            is_practice: false,
            game: Game::new(
                new.odds.map_or_else(|| new.start.clone(), |it| it.applied_to(&new.start)),
                draw_rule,
            ),
            clock: new.control.map(|control| Clock::at_odds(control, new.odds)),
            odds: new.odds.map(|odds| (odds, new.start)),
            date: cx.now.today(),
            time: Some(cx.now.local().time_of_day().as_secs() as u32),
            touched: cx.now.wall,
        };
        self.open_new(session, cx);
        cx.open(Screen::Game(mode));
    }

    fn open_new(&mut self, session: Session, cx: &mut Context) {
        let mode = session.players.mode();
        self.slot_mut(mode).change(SlotChange::Played(session.clone(), 0));
        self.replace(mode, Some(session), cx);
    }

    fn replace(&mut self, mode: Mode, session: Option<Session>, cx: &mut Context) {
        let open = &mut self.games[mode as usize];
        if let Some(mut old) = std::mem::replace(open, session.map(OpenGame::new)) {
            old.stop_thinking(cx);
        }
    }

    fn settle_game(&mut self, mode: Mode, cx: &mut Context) {
        let is_on_screen = cx.is_on(Screen::Game(mode));
        // A bot that may not think must not lose on time for it.
        let is_barred = mode == Mode::Computer && cx.engine_is_barred();
        let Some(game) = &mut self.games[mode as usize] else {
            if is_on_screen {
                cx.go_home();
            }
            return;
        };
        game.attend(is_on_screen && cx.is_visible && !is_barred, cx);
        let (changes, slot) = (game.settle(cx), self.records.slot(mode));
        if changes.ended {
            slot.change(SlotChange::Finished(game.session().clone()));
        } else if changes.changed {
            slot.change(SlotChange::Played(game.session().clone(), changes.stored_plies));
        }
        if changes.show_result && is_on_screen {
            cx.show(Sheet::Result);
        }
        if game.is_left_unplayed() && !cx.holds(Screen::Game(mode)) {
            slot.change(SlotChange::Left(game.session().clone()));
            self.replace(mode, None, cx);
        }
    }

    fn game_mut(&mut self, mode: Mode) -> Option<&mut OpenGame> {
        self.games[mode as usize].as_mut()
    }

    fn slot(&self, mode: Mode) -> &Kept<GameSlot> {
        match mode {
            Mode::Computer => &self.records.bot_game,
            Mode::TwoPlayers => &self.records.two_player_game,
        }
    }

    fn slot_mut(&mut self, mode: Mode) -> &mut Kept<GameSlot> {
        self.records.slot(mode)
    }
}

impl Records {
    fn slot(&mut self, mode: Mode) -> &mut Kept<GameSlot> {
        match mode {
            Mode::Computer => &mut self.bot_game,
            Mode::TwoPlayers => &mut self.two_player_game,
        }
    }
}
