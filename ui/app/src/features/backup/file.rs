//! The file of all a player's data: its format, and checking it whole before anything changes. It is
//! then read a second time for its games, which are too many to hold.

use bisaat_protocol::Key;
use serde_json::Value;

use super::members::{Member, Members};
use crate::{
    features::{history::game_id, review::reviewed_id},
    files::FileReader,
    game::{GameId, PastGame},
    prelude::*,
    storage::{BATCH, Fault, Stored, decode},
};

/// Checking a game replays it, so only about this much is read between two frames.
const BATCH_BYTES: usize = 64 << 10;
const FORMAT: &str = "bisaat-data";
const VERSION: u64 = 1;

/// Why a file was not imported.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ImportError {
    /// It could not be read, for this reason.
    Unreadable(String),
    /// It is not a file of Bisaat's data.
    NotOurs,
    /// It comes from a newer version.
    Newer,
    /// It is damaged, as described.
    Damaged(String),
}

/// What a file has before its first record, and after its last.
pub(super) fn frame() -> [String; 2] {
    [format!(r#"{{"format":"{FORMAT}","version":{VERSION},"records":{{"#), "}}\n".to_owned()]
}

/// Whether a file that begins so is meant as one, even if it is damaged. PGN may start with a brace too.
pub(crate) fn is_backup(start: &str) -> bool {
    start.trim_start().starts_with('{') && start.contains(FORMAT)
}

/// How far a call has got.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Step {
    /// It has done enough for one frame.
    Paused,
    /// It waits for the next piece.
    Waiting,
    Done,
}

/// Some of a file's games and reviews.
#[derive(Default)]
pub(super) struct Games {
    pub games: Vec<PastGame>,
    pub reviews: Vec<(GameId, Value)>,
}

/// A file that was picked.
pub(super) struct File {
    reader: FileReader,
    members: Members,
    format: Value,
    version: Value,
    has_records: bool,
    /// It is told at the end, since a newer version explains it better.
    fault: Option<ImportError>,
    /// The features' own records.
    pub records: Vec<(Key, Value)>,
    /// How many games it has.
    pub games: usize,
}

impl File {
    pub fn new(reader: FileReader) -> Self {
        let (members, format, version, has_records, fault, records, games) = Default::default();
        Self { reader, members, format, version, has_records, fault, records, games }
    }

    /// How much of it is read, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.reader.share_read(self.members.unread())
    }

    /// Checks some more of its records, each as one of the `known` or as a game.
    pub fn check_more(&mut self, known: &[&Stored], cx: &mut Context) -> Result<Step, ImportError> {
        let (records, step) = self.read_batch(cx)?;
        for (name, record) in records {
            if self.fault.is_none() {
                self.fault = self.check(name, record, known, cx).err();
            }
        }
        if step != Step::Done {
            return Ok(step);
        }
        let damaged = |cause: &str| Err(ImportError::Damaged(cause.to_owned()));
        match self.version.as_u64() {
            _ if self.format != FORMAT => return Err(ImportError::NotOurs),
            Some(VERSION) if self.has_records => self.fault.take().map_or(Ok(()), Err)?,
            Some(VERSION) => return damaged("it has no records"),
            Some(version) if version > VERSION => return Err(ImportError::Newer),
            _ if self.version.is_null() => return damaged("it has no version"),
            _ => return damaged("its version is not a whole number from 1"),
        }
        self.reader.rewind();
        self.members = Members::default();
        Ok(step)
    }

    /// Some more of its games, once it is checked.
    pub fn read_games(&mut self, cx: &mut Context) -> Result<(Games, Step), ImportError> {
        let ((records, step), mut found) = (self.read_batch(cx)?, Games::default());
        for (name, record) in records {
            let Ok(key) = Key::try_from(name) else { continue };
            if let Some(id) = reviewed_id(&key) {
                found.reviews.push((id, record));
            } else if game_id(&key).is_some() {
                found.games.extend(decode::<Option<PastGame>>(record).ok().and_then(|it| it.0));
            }
        }
        Ok((found, step))
    }

    fn read_batch(
        &mut self,
        cx: &mut Context,
    ) -> Result<(Vec<(String, Value)>, Step), ImportError> {
        let (mut records, mut bytes) = (Vec::new(), 0);
        while records.len() < BATCH && bytes < BATCH_BYTES {
            match self.members.advance().map_err(|cause| self.refusal(cause))? {
                Member::Field(name, value) if name == "format" => self.format = value,
                Member::Field(name, value) if name == "version" => self.version = value,
                Member::Field(..) => {}
                Member::Records => self.has_records = true,
                Member::Record(name, record, length) => {
                    records.push((name, record));
                    bytes += length;
                }
                Member::End => return Ok((records, Step::Done)),
                Member::Hungry => {
                    let Some(piece) = self.reader.next(cx) else {
                        return Ok((records, Step::Waiting));
                    };
                    self.members
                        .feed(&piece.map_err(ImportError::Unreadable)?, self.reader.is_read());
                }
            }
        }
        Ok((records, Step::Paused))
    }

    fn refusal(&self, cause: String) -> ImportError {
        match self.version.as_u64() {
            _ if !self.reader.start().contains(FORMAT) => ImportError::NotOurs,
            Some(version) if version > VERSION => ImportError::Newer,
            _ => ImportError::Damaged(cause),
        }
    }

    fn check(
        &mut self,
        name: String,
        record: Value,
        known: &[&Stored],
        cx: &Context,
    ) -> Result<(), ImportError> {
        let key = Key::try_from(name)
            .map_err(|cause| ImportError::Damaged(format!("records: {cause}")))?;
        let name = |fault| match fault {
            Fault::Newer => ImportError::Newer,
            Fault::Damaged(cause) => ImportError::Damaged(format!("{key}: {cause}")),
        };
        if game_id(&key).is_some() {
            self.games += decode::<Option<PastGame>>(record).map_err(name)?.0.iter().count();
            return Ok(());
        } else if reviewed_id(&key).is_some() {
            return Ok(());
        }
        let unknown = || name(Fault::Damaged("no such record".to_owned()));
        let mut known = known.iter().copied().chain([&cx.device as &Stored]);
        let kept = known.find(|kept| *kept.key() == key).ok_or_else(unknown)?;
        if kept.is_portable() {
            kept.check(record.clone()).map_err(name)?;
            self.records.push((key, record));
        }
        Ok(())
    }
}
