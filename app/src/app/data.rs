//! The player's data coming in and going out: start-up, another tab's saves, export and import.

use std::time::Duration;

use bisaat_protocol::{Key, Slots};
use bisaat_rules::Timestamp;

use super::App;
use crate::{
    Effect, Errand, FileKind, ImportError, Mode, Notice, Screen, Sheet, Table,
    storage::{Backup, Import},
};

/// A file of data that is checked a few records at a time, so that the screen stays alive.
#[derive(Debug)]
pub(super) struct Checking {
    import: Import,
    /// Where the player picked it.
    screen: Screen,
    pub due: Timestamp,
}

impl App {
    pub(super) fn take_records(&mut self, records: Vec<(Key, Slots)>) {
        for (key, slots) in records {
            match self.records.find(&key) {
                Some(record) if self.loaded => record.refresh(slots),
                Some(record) => record.load(slots, &mut self.cx),
                None => {}
            }
        }
        if std::mem::replace(&mut self.loaded, true) {
            self.follow_other_tab();
        } else {
            self.carry_on();
            self.return_to_room();
        }
    }

    /// Opens on whatever the player was in the middle of.
    fn carry_on(&mut self) {
        for mode in Mode::ALL {
            self.reopen(mode);
            // A kill may have come between the game's last save and these.
            if let Some(table) = self.tables.get(mode).filter(|table| table.is_over()) {
                let session = table.session().clone();
                self.count(&session);
                self.records.keep_game((&session).into());
            }
        }
        let game = self.unfinished_games().first().map(|game| (game.touched, game.players.mode()));
        let puzzle = self.records.puzzles.get().latest().cloned();
        match (game, puzzle) {
            (_, Some(puzzle))
                if puzzle.is_under_way() && game.is_none_or(|(at, _)| at < puzzle.touched) =>
            {
                self.library.resume(puzzle, &mut self.cx);
                self.navigation.open(Screen::Puzzles);
                self.navigation.open(Screen::Puzzle);
            }
            (Some((_, mode)), _) => self.navigation.open(Screen::Game(mode)),
            (None, _) => {}
        }
    }

    /// Catches up with a game that another tab has played on. A different game under way here stays.
    fn follow_other_tab(&mut self) {
        for mode in Mode::ALL {
            let Some(stored) = self.records.game(mode).get() else { continue };
            let follows = self.tables.get(mode).map(Table::session).is_none_or(|ours| {
                let behind = (ours.id, ours.touched) != (stored.id, stored.touched);
                behind && (ours.id == stored.id || !ours.is_under_way())
            });
            if follows {
                self.reopen(mode);
            }
        }
    }

    /// How far an export or import of the player's data has got, from 0 to 1.
    pub fn transfer_progress(&self) -> Option<f64> {
        let saved =
            |all: usize| all.saturating_sub(self.records.queued()) as f64 / all.max(1) as f64;
        let checked = self.checking.as_ref().and_then(|it| it.import.progress());
        checked.or(self.backup.as_ref().map(Backup::progress)).or(self.restoring.map(saved))
    }

    pub(super) fn begin_backup(&mut self) {
        if self.backup.is_none() {
            self.backup = Some(self.records.begin_backup());
            self.cx.tell(Notice::Exporting);
            self.cx.effects.push(Effect::ListKeys);
        }
    }

    pub(super) fn back_up_games(&mut self, keys: &Result<Vec<Key>, String>) {
        let Some(backup) = self.backup.as_mut().filter(|it| it.awaits_keys()) else { return };
        match keys {
            Ok(keys) => backup.take_keys(keys),
            // With storage blocked, what is in memory is all that there is, and most needs saving.
            Err(_) if self.records.is_unreadable() => {}
            Err(cause) => {
                self.end_backup();
                return self.cx.tell(Notice::ExportFailed(cause.clone()));
            }
        }
        self.back_up_more(Vec::new());
    }

    pub(super) fn back_up_more(&mut self, read: Vec<(Key, Slots)>) {
        let Some(backup) = &mut self.backup else { return };
        backup.take_games(read);
        let batch = backup.next_batch();
        if !batch.is_empty() {
            return self.cx.effects.push(Effect::Fetch(Errand::Backup, batch));
        }
        let Some(text) = self.end_backup().map(|it| self.records.export(it)) else { return };
        if text.len() as u64 > FileKind::Data.max_bytes() {
            return self.cx.tell(Notice::ExportTooLarge);
        }
        let name = format!("bisaat-{}.json", self.cx.now.local().date());
        self.cx.effects.push(Effect::SaveFile { name, text });
    }

    fn end_backup(&mut self) -> Option<Backup> {
        self.cx.notices.remove(|notice| *notice == Notice::Exporting);
        self.backup.take()
    }

    pub(super) fn pick_import(&mut self) {
        self.cx.effects.push(Effect::OpenFile(FileKind::Data));
    }

    pub(super) fn open_import(&mut self, file: Result<Vec<u8>, String>) {
        self.checking = None;
        match file.map_err(ImportError::Unreadable).and_then(|file| Import::open(&file)) {
            Ok(import) => {
                let (screen, due) = (self.screen(), self.cx.now.steady);
                self.checking = Some(Checking { import, screen, due });
                self.cx.tell(Notice::Checking);
            }
            Err(error) => self.cx.tell(Notice::ImportFailed(error)),
        }
    }

    pub(super) fn settle_check(&mut self) {
        // Its question must not spring up over a game, so leaving the screen calls it off.
        let screen = self.screen();
        if let Some(mut checking) = self.checking.take().filter(|it| it.screen == screen) {
            match self.records.check_more(&mut checking.import) {
                Ok(()) if checking.import.progress().is_some() => {
                    let due = self.cx.now.steady + Duration::from_millis(1);
                    self.checking = Some(Checking { due, ..checking });
                    return;
                }
                Ok(()) => {
                    self.import = Some(checking.import);
                    self.navigation.sheet = Some(Sheet::Import);
                }
                Err(error) => self.cx.tell(Notice::ImportFailed(error)),
            }
        }
        self.cx.notices.remove(|notice| *notice == Notice::Checking);
    }

    pub(super) fn confirm_import(&mut self) {
        let Some(import) = self.import.take() else { return };
        let open = self.tables.all().map(Table::session).filter(|session| session.is_under_way());
        let open: Vec<_> = open.cloned().collect();
        let finished = self.records.import(import);
        // These have no other copy, so they are saved first.
        for session in open {
            let stored = self.records.game(session.players.mode()).get();
            if stored.as_ref().is_none_or(|stored| stored.id != session.id) {
                self.history.keep((&session).into(), &mut self.records);
            }
        }
        finished.into_iter().for_each(|game| self.history.keep(game, &mut self.records));
        Mode::ALL.into_iter().for_each(|mode| self.reopen(mode));
        self.library.close(&mut self.cx);
        self.restoring = Some(0);
        self.cx.tell(Notice::Importing);
    }

    /// An import is done only once its last game is in the store.
    pub(super) fn settle_restore(&mut self) {
        // The index joins the queue after the games.
        self.restoring = self.restoring.map(|all| all.max(self.records.queued()));
        if self.restoring.is_some() && self.records.is_saved() {
            self.restoring = None;
            self.cx.notices.remove(|notice| *notice == Notice::Importing);
            self.cx.tell(Notice::Imported);
        }
    }
}
