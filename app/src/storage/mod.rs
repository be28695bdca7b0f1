//! Everything that is stored: the records, how each is read and written safely, and the export file.

mod document;
mod export;
mod games;
mod kept;

use std::collections::VecDeque;

use bisaat_protocol::{Key, SaveError};
use bisaat_puzzles::Progress;
use bisaat_review::Deck;

pub use self::export::{ImportError, MAX_IMPORT_BYTES};
use self::kept::Stored;
pub(crate) use self::{
    document::{Document, Fault, read_copies},
    export::{Backup, Import},
    games::{game_id, game_key, review_key, shard_key},
    kept::Kept,
};
use crate::{
    Context, Mode, Notice, Preferences, Session, Settings, Setup, Stats,
    achievements::Cabinet,
    coach::Record,
    history::OwnNames,
    puzzles::OpenPuzzles,
    room::{SEAT_KEY, Seats},
    world::{IDENTITIES_KEY, Identities},
};

/// What a record holds, as the player would name it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// A game.
    Game,
    /// Settings, or the choices before a game.
    Settings,
    /// Results and playtime.
    Stats,
    /// Puzzle progress.
    Puzzles,
    /// Who the player is online.
    Identity,
}

/// The small records that are read at start-up, and the others on their way out.
pub(crate) struct Records {
    pub settings: Kept<Settings>,
    pub setup: Kept<Setup>,
    pub stats: Kept<Stats>,
    pub progress: Kept<Progress>,
    pub puzzles: Kept<OpenPuzzles>,
    pub rooms: Kept<Preferences>,
    pub seat: Kept<Seats>,
    pub identities: Kept<Identities>,
    pub reviewed: Kept<Record>,
    pub deck: Kept<Deck>,
    pub cabinet: Kept<Cabinet>,
    pub own_names: Kept<OwnNames>,
    bot_game: Kept<Option<Session>>,
    two_player_game: Kept<Option<Session>>,
    /// Written one at a time, oldest first, so that a large import does not flood the host.
    queue: VecDeque<Box<dyn Stored>>,
}

impl Records {
    pub fn new() -> Self {
        Self {
            settings: Kept::new("settings", Subject::Settings),
            setup: Kept::new("setup", Subject::Settings),
            stats: Kept::new("stats", Subject::Stats),
            progress: Kept::new("puzzle-progress", Subject::Puzzles),
            puzzles: Kept::new("open-puzzles", Subject::Puzzles),
            rooms: Kept::new("rooms", Subject::Settings),
            seat: Kept::new(SEAT_KEY, Subject::Game),
            identities: Kept::new(IDENTITIES_KEY, Subject::Identity),
            reviewed: Kept::new("reviewed-games", Subject::Stats),
            deck: Kept::new("mistakes", Subject::Puzzles),
            cabinet: Kept::new("achievements", Subject::Stats),
            own_names: Kept::new("own-names", Subject::Settings),
            bot_game: Kept::new("bot-game", Subject::Game),
            two_player_game: Kept::new("two-player-game", Subject::Game),
            queue: VecDeque::new(),
        }
    }

    pub fn game(&mut self, mode: Mode) -> &mut Kept<Option<Session>> {
        match mode {
            Mode::Computer => &mut self.bot_game,
            Mode::TwoPlayers => &mut self.two_player_game,
        }
    }

    pub fn startup_keys(&mut self) -> Vec<Key> {
        self.small().map(|record| record.key().clone()).collect()
    }

    pub fn find(&mut self, key: &Key) -> Option<&mut dyn Stored> {
        self.writable().find(|record| record.key() == key)
    }

    pub fn saved(&mut self, key: &Key, result: Result<(), SaveError>, cx: &mut Context) {
        if let Some(record) = self.find(key) {
            record.saved(result, cx);
        }
        if !self.writable().any(|record| record.has_failed()) {
            cx.notices.remove(|notice| matches!(notice, Notice::SaveFailed(_)));
        }
    }

    pub fn was_set_aside(&mut self, key: &Key, result: Result<(), String>, cx: &mut Context) {
        if let Some(record) = self.find(key) {
            record.was_set_aside(result, cx);
        }
    }

    /// Whether nothing at all could be read at start-up.
    pub fn is_unreadable(&mut self) -> bool {
        self.small().all(|record| record.is_locked())
    }

    /// Whether nothing is left that could be saved.
    pub fn is_saved(&mut self) -> bool {
        self.queue.iter().all(|record| record.is_done())
            && self.small().all(|record| record.is_done())
    }

    pub fn retry(&mut self) {
        self.writable().for_each(|record| record.retry());
    }

    /// Starts a save of each record that has changed. Whenever one starts, storage gets
    /// another chance with those that failed.
    pub fn flush(&mut self, cx: &mut Context) {
        self.queue.pop_front_if(|record| record.is_done());
        if self.writable().any(|record| record.wants_saving()) {
            self.retry();
            self.writable().for_each(|record| record.flush(cx));
        }
    }

    fn small(&mut self) -> impl Iterator<Item = &mut dyn Stored> {
        self.writable().take(Self::SMALL)
    }

    const SMALL: usize = 14;

    fn writable(&mut self) -> impl Iterator<Item = &mut dyn Stored> {
        let small: [&mut dyn Stored; Self::SMALL] = [
            &mut self.bot_game,
            &mut self.two_player_game,
            &mut self.settings,
            &mut self.setup,
            &mut self.stats,
            &mut self.progress,
            &mut self.puzzles,
            &mut self.rooms,
            &mut self.seat,
            &mut self.identities,
            &mut self.reviewed,
            &mut self.deck,
            &mut self.cabinet,
            &mut self.own_names,
        ];
        small
            .into_iter()
            .chain(self.queue.front_mut().map(|record| &mut **record as &mut dyn Stored))
    }
}
