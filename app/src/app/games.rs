//! The two offline games that can be open: starting, replacing, saving and counting them.

use bisaat_rules::{BySide, Clock, DrawRule, Game, Position, Side, TimeControl};
use rand::RngExt;

use super::App;
use crate::{
    GameId, Mode, PlayAction, Players, Screen, Session, Sheet, Table, history::PastGame,
    stats::StatsChange,
};

/// The open game of each mode.
#[derive(Debug, Default)]
pub(super) struct Tables([Option<Table>; Mode::ALL.len()]);

impl Tables {
    pub fn get(&self, mode: Mode) -> Option<&Table> {
        self.0[mode as usize].as_ref()
    }

    pub fn get_mut(&mut self, mode: Mode) -> Option<&mut Table> {
        self.0[mode as usize].as_mut()
    }

    pub fn all(&self) -> impl Iterator<Item = &Table> {
        self.0.iter().flatten()
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Table> {
        self.0.iter_mut().flatten()
    }
}

impl App {
    pub(super) fn start_or_ask(&mut self, mode: Mode) {
        if self.tables.get(mode).is_some_and(|table| table.session().is_under_way()) {
            self.navigation.sheet = Some(Sheet::Replace(mode));
        } else {
            self.start_as_set_up(mode);
        }
    }

    pub(super) fn start_as_set_up(&mut self, mode: Mode) {
        let setup = self.records.setup.get();
        let players = match mode {
            Mode::Computer => {
                let tossed = if self.cx.rng.random() { Side::White } else { Side::Black };
                Players::Computer { bot: setup.bot, human: setup.side.unwrap_or(tossed) }
            }
            Mode::TwoPlayers => {
                Players::Two(BySide::from_fn(|side| setup.names[side].trim().into()))
            }
        };
        let (control, shuffled) = (setup.time_control(mode), setup.chess960);
        let start = self.start_from.take().unwrap_or_else(|| {
            let number = shuffled.then(|| self.cx.draw_chess960());
            number.and_then(Position::chess960).unwrap_or_default()
        });
        self.begin(players, control, start, None);
    }

    pub(super) fn rematch(&mut self) {
        let Some(table) = self.table_on_screen().filter(|table| table.is_over()) else { return };
        let session = table.session();
        // Across a table the people stay where they sit, so it is the board that turns.
        let bottom = table.far_side(&self.cx.settings);
        let (control, start) =
            (session.clock.as_ref().map(Clock::control), session.game.position_at(0));
        self.begin(session.players.swapped(), control, start.clone(), bottom);
    }

    pub(super) fn show(&mut self, sheet: Sheet) {
        if sheet == Sheet::Rules {
            self.play(PlayAction::Pause);
        }
        self.navigation.sheet = Some(sheet);
    }

    pub(super) fn play(&mut self, action: PlayAction) {
        let Screen::Game(mode) = self.navigation.screen() else { return };
        let Some(table) = self.tables.get_mut(mode) else { return };
        let sheet = &mut self.navigation.sheet;
        match action {
            PlayAction::Resign(side)
                if self.cx.settings.confirm_resign && *sheet != Some(Sheet::Resign(side)) =>
            {
                *sheet = Some(Sheet::Resign(side));
                return;
            }
            PlayAction::CopyPgn | PlayAction::SharePgn if *sheet == Some(Sheet::Result) => {}
            _ => *sheet = None,
        }
        table.act(action, &mut self.cx);
    }

    pub(super) fn settle_games(&mut self) {
        for mode in Mode::ALL {
            let on_screen = self.navigation.screen() == Screen::Game(mode);
            // A bot that may not think must not lose on time for it.
            let barred = mode == Mode::Computer && self.engine_is_barred();
            let Some(table) = self.tables.get_mut(mode) else {
                if on_screen {
                    self.navigation.open(Screen::Home);
                }
                continue;
            };
            table.attend(on_screen && self.visible && !barred, &mut self.cx);
            let news = table.settle(&mut self.cx);
            let session = (news.changed || news.ended).then(|| table.session().clone());
            if let Some(session) = session {
                if news.ended {
                    self.keep(&session);
                }
                self.records.game(mode).replace(Some(session));
            }
            if news.show_result && on_screen {
                self.navigation.sheet = Some(Sheet::Result);
            }
        }
    }

    /// Puts the stored game of `mode` on its table, in place of whatever was there.
    pub(super) fn reopen(&mut self, mode: Mode) {
        let stored = self.records.game(mode).get().clone();
        self.seat(mode, stored.filter(|session| session.players.mode() == mode));
    }

    /// The game on screen, if it has ended.
    pub(super) fn ended_game(&self) -> Option<PastGame> {
        if self.screen() == Screen::Room {
            return self.room()?.ended_game(self.cx.now);
        }
        self.table_on_screen().filter(|table| table.is_over()).map(|table| table.session().into())
    }

    /// Counts a game that is finished. A second time is harmless.
    pub(super) fn count(&mut self, session: &Session) {
        self.credit_session(session);
        let uncounted = |result: &_| !self.records.stats.get().has_counted(result);
        if let Some(result) = session.bot_result().filter(uncounted) {
            self.records.stats.change(StatsChange::Finished(result));
        }
    }

    fn keep(&mut self, session: &Session) {
        self.count(session);
        self.history.keep(session.into(), &mut self.records);
    }

    fn begin(
        &mut self,
        players: Players,
        control: Option<TimeControl>,
        start: Position,
        bottom: Option<Side>,
    ) {
        let mode = players.mode();
        let open = self.tables.get(mode).map(Table::session);
        if let Some(mut abandoned) = open.filter(|session| session.is_under_way()).cloned() {
            if let Some(human) = abandoned.players.human() {
                abandoned.game.resign(human);
            }
            self.count(&abandoned);
            // Under its own name it could replace an ending that was taken back.
            abandoned.id = GameId::from_random(self.cx.rng.random());
            self.history.keep((&abandoned).into(), &mut self.records);
        }
        let by_claim = self.cx.settings.draws_by_claim;
        let draw_rule = if by_claim { DrawRule::ByClaim } else { DrawRule::Automatic };
        let session = Session {
            id: GameId::from_random(self.cx.rng.random()),
            bottom: bottom.or(players.human()).unwrap_or(Side::White),
            players,
            // A position that was set up may favour the player.
            aided: start.chess960_number().is_none(),
            game: Game::new(start, draw_rule),
            clock: control.map(Clock::new),
            date: self.cx.now.local().date(),
            touched: self.cx.now.wall,
        };
        self.records.game(mode).replace(Some(session.clone()));
        self.seat(mode, Some(session));
        self.navigation.open(Screen::Game(mode));
    }

    fn seat(&mut self, mode: Mode, session: Option<Session>) {
        let seat = &mut self.tables.0[mode as usize];
        if let Some(mut old) = std::mem::replace(seat, session.map(Table::new)) {
            old.stop_thinking(&mut self.cx);
        }
    }
}
