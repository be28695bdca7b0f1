//! Brings a file back in: it is checked, the player is asked, and it is joined with their data.

use std::{collections::BTreeSet, time::Duration};

use bisaat_protocol::{Key, OpenedFile};

use super::{
    Backup, ImportError, Notice, Sheet,
    file::{File, Games, Step},
};
use crate::{
    AnyNotice,
    features::{
        history::{self, History},
        play::Play,
        review::{restore_review, reviewed_id},
    },
    files::FileReader,
    game::GameId,
    prelude::*,
};

pub(super) struct Import {
    pub file: File,
    pub stage: Stage,
    /// When to read on, if nothing else will say. A few records are read at a time.
    pub due: Option<Instant>,
    /// Games from PGN of which the file brings the original.
    twins: Vec<GameId>,
    /// The games that have a review here, once the store has said.
    reviewed: Option<BTreeSet<GameId>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    /// It was picked on this screen.
    Checking(AnyScreen),
    Asking,
    /// It waits until it is known which games are here already.
    Confirmed,
    Restoring,
    Saving,
}

impl Import {
    pub fn is_confirmed(&self) -> bool {
        matches!(self.stage, Stage::Confirmed | Stage::Restoring | Stage::Saving)
    }

    /// Takes it as far as it can go now. Gives whether there is more to do.
    fn step(&mut self, cx: &mut Scope<Backup>) -> Result<bool, ImportError> {
        cx.is_due(&mut self.due);
        let soon = cx.now.steady + Duration::from_millis(1);
        match self.stage {
            // Its question must not spring up over a game, so leaving the screen calls it off.
            Stage::Checking(picked_on) if !cx.is_on(picked_on) => return Ok(false),
            Stage::Asking if !cx.shows(Sheet::Import) => return Ok(false),
            _ if self.due.is_some() => {}
            Stage::Checking(_) => match self.file.check_more(&cx.records(), cx)? {
                Step::Paused => self.due = Some(soon),
                Step::Waiting => {}
                Step::Done => {
                    self.stage = Stage::Asking;
                    cx.show(Sheet::Import);
                }
            },
            Stage::Confirmed
                if self.reviewed.is_some() && cx.get::<History>().list().is_ready() =>
            {
                let play = cx.get::<Play>();
                let own: Vec<_> =
                    self.file.records.extract_if(.., |it| !play.joins(&it.0)).collect();
                cx.call_app(|app| own.into_iter().for_each(|(key, copy)| app.import(&key, copy)));
                self.stage = Stage::Restoring;
            }
            Stage::Restoring if cx.queue.is_empty() => self.restore_more(soon, cx)?,
            Stage::Saving if cx.is_saved => {
                let twins = std::mem::take(&mut self.twins);
                cx.call(|history: &mut History, cx| {
                    twins.into_iter().for_each(|id| history.delete(id, cx));
                });
                cx.dismiss(history::Notice::ImportCutOff);
                cx.tell(Notice::Imported);
                return Ok(false);
            }
            Stage::Asking | Stage::Confirmed | Stage::Restoring | Stage::Saving => {}
        }
        Ok(true)
    }

    /// The open games come last, once it is known which of them have ended.
    fn restore_more(&mut self, soon: Instant, cx: &mut Context) -> Result<(), ImportError> {
        let (Games { games, mut reviews }, step) = self.file.read_games(cx)?;
        if games.is_empty() && reviews.is_empty() && step == Step::Waiting {
            return Ok(());
        }
        reviews.retain(|(id, _)| self.reviewed.as_ref().is_some_and(|it| !it.contains(id)));
        cx.call(move |history: &mut History, cx| {
            let twins: Vec<_> =
                games.into_iter().filter_map(|game| history.restore(game, cx)).collect();
            for (id, review) in reviews.into_iter().filter(|it| history.lists(it.0)) {
                restore_review(id, review, cx);
            }
            cx.call(move |backup: &mut Backup, cx| {
                let Some(import) = &mut backup.import else { return };
                import.twins.extend(twins);
                import.due = Some(soon).filter(|_| step != Step::Done && cx.queue.is_empty());
            });
        });
        if step == Step::Done {
            let open = std::mem::take(&mut self.file.records);
            cx.call(move |play: &mut Play, cx| play.join_open_games(&open, cx));
            cx.announce(Event::Imported);
            self.stage = Stage::Saving;
        }
        Ok(())
    }
}

impl Backup {
    /// Whether the list of games must be read, for a file that is about to join it.
    pub(crate) fn needs_history(&self) -> bool {
        matches!(self.stage(), Some(Stage::Asking | Stage::Confirmed | Stage::Restoring))
    }

    /// Whether its games are coming in.
    pub(crate) fn is_restoring(&self) -> bool {
        self.stage() == Some(Stage::Restoring)
    }

    pub(super) fn stage(&self) -> Option<Stage> {
        Some(self.import.as_ref()?.stage)
    }

    pub(super) fn take_picked(
        &mut self,
        file: Result<Option<OpenedFile>, String>,
        cx: &mut Scope<Self>,
    ) {
        match file {
            Ok(Some(file)) => self.take_file(FileReader::new(file, cx), cx),
            Ok(None) => {}
            Err(cause) => cx.tell(Notice::ImportFailed(ImportError::Unreadable(cause))),
        }
    }

    pub(crate) fn take_file(&mut self, file: FileReader, cx: &mut Context) {
        if !self.is_importing() {
            let (file, stage) = (File::new(file), Stage::Checking(cx.screen()));
            let (twins, reviewed) = Default::default();
            self.import = Some(Import { file, stage, due: None, twins, reviewed });
            cx.notices.remove(|it| matches!(it, AnyNotice::Backup(Notice::ImportFailed(_))));
        }
    }

    pub(super) fn confirm_import(&mut self, cx: &mut Context) {
        if let Some(import) = self.import.as_mut().filter(|it| it.stage == Stage::Asking) {
            import.stage = Stage::Confirmed;
            cx.close_sheet();
            cx.list_keys(|it: &mut Self, keys: Result<Vec<Key>, String>, _: &mut Scope<_>| {
                if let Some(import) = &mut it.import {
                    import.reviewed = Some(keys.iter().flatten().filter_map(reviewed_id).collect());
                }
            });
        }
    }

    /// In fiftieths, since each step is drawn.
    pub(super) fn import_progress(&self) -> Option<f64> {
        let import = self.import.as_ref().filter(|it| it.stage != Stage::Asking)?;
        Some((import.file.progress() * 50.0).floor() / 50.0)
    }

    pub(super) fn settle_import(&mut self, cx: &mut Scope<Self>) {
        self.import.take_if(|import| {
            let has_more = import.step(cx).map_err(|error| cx.tell(Notice::ImportFailed(error)));
            has_more != Ok(true)
        });
        cx.tell_while(matches!(self.stage(), Some(Stage::Checking(_))), Notice::Checking);
        cx.tell_while(self.is_importing(), Notice::Importing);
    }
}
