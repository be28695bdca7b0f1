//! Brings in PGN a few games at a time, and no faster than the store saves them. So the screen stays
//! alive, progress is true, and a kill loses nothing.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use bisaat_rules::{
    Side, Timestamp,
    pgn::{Advance, GameError, Pieces, ReadError, RecordedGame},
};

use super::{Inbox, Notice};
use crate::{
    features::{
        analysis::Spot,
        history::{History, Taken},
    },
    files::FileReader,
    game::{GameId, PastGame},
    prelude::*,
    storage::BATCH,
};

/// About as much text is read in one go: little enough for between two frames.
const BATCH_BYTES: usize = 64 << 10;
/// Drawing the report costs more than reading a batch, so it is not done for each.
const SHOWN_EVERY: Duration = Duration::from_millis(250);
/// More faults than anyone reads. The rest are only counted.
const NAMED_FAULTS: usize = 200;
const OFFERED_NAMES: usize = 4;

/// How an import has gone so far.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Report {
    /// How much of the file is read, from 0 to 1, until it ends.
    pub progress: Option<f64>,
    /// How many games were new.
    pub added: usize,
    /// How many were there already.
    pub duplicates: usize,
    /// How many could not be read.
    pub failed: usize,
    /// Why not, for the first of them.
    pub failures: Vec<ReadError>,
    /// How many variations are kept only as text.
    pub slipped: usize,
    /// Why, for the first of them.
    pub slips: Vec<GameError>,
    /// Whether the player stopped it.
    pub was_stopped: bool,
}

/// An import that is under way, or has ended and waits to be read.
pub struct PgnImport {
    /// The first is being read.
    files: VecDeque<FileReader>,
    pieces: Option<Pieces>,
    /// When the latest game came. Each comes a moment after the last, which keeps the file's order.
    latest_at: Timestamp,
    latest: Option<GameId>,
    /// Where to open a game that comes alone.
    spot: Option<Spot>,
    /// A batch is with the history, which has yet to say what became of it.
    is_counting: bool,
    /// A batch that saved nothing leaves nothing else to wait for.
    read_on_at: Option<Instant>,
    /// How many of the games each name is in.
    appearances: BTreeMap<String, usize>,
    report: Report,
    /// The report as it is shown, and until when.
    shown: (Report, Instant),
}

impl PgnImport {
    pub(super) fn new(file: FileReader, spot: Option<Spot>, cx: &Context) -> Self {
        let report = Report { progress: Some(0.0), ..Report::default() };
        let (pieces, latest, is_counting, read_on_at, appearances) = Default::default();
        let (files, latest_at, shown) =
            ([file].into(), cx.now.wall, (report.clone(), cx.now.steady));
        Self {
            files,
            pieces,
            latest_at,
            latest,
            spot,
            is_counting,
            read_on_at,
            appearances,
            report,
            shown,
        }
    }

    /// How it has gone so far.
    pub fn report(&self) -> &Report {
        &self.report
    }

    pub(super) fn shown(&self) -> &Report {
        if self.is_running() { &self.shown.0 } else { &self.report }
    }

    pub(super) fn is_running(&self) -> bool {
        self.report.progress.is_some()
    }

    pub(super) fn add(&mut self, file: FileReader) {
        self.files.push_back(file);
    }

    pub(super) fn stop(&mut self) {
        self.report.was_stopped |= self.report.progress.take().is_some();
        (self.files, self.pieces, self.read_on_at) = Default::default();
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        self.read_on_at
    }

    /// The names that are in many of the games, as a player's own are. The commonest comes first.
    pub(super) fn regulars(&self) -> Vec<&str> {
        let least = ((self.report.added + self.report.duplicates) / 20).max(2);
        let mut names: Vec<_> = self.appearances.iter().filter(|it| *it.1 >= least).collect();
        names.sort_by_key(|&(_, count)| Reverse(count));
        names.into_iter().take(OFFERED_NAMES).map(|(name, _)| name.as_str()).collect()
    }

    /// Once it has ended: its game, if it came from outside with one game and no fault.
    pub(super) fn take_game_to_open(&mut self) -> Option<(GameId, Spot)> {
        let Report { progress, added, duplicates, failed, slipped, was_stopped, .. } = self.report;
        let spot = self.spot.take_if(|_| progress.is_none())?;
        let is_alone = added + duplicates == 1 && failed + slipped == 0 && !was_stopped;
        Some((self.latest.filter(|_| is_alone)?, spot))
    }

    pub(super) fn read_on(&mut self, cx: &mut Context) {
        cx.is_due(&mut self.read_on_at);
        if !self.is_running()
            || self.is_counting
            || self.read_on_at.is_some()
            || !cx.queue.is_empty()
        {
            return;
        }
        if self.shown.1 <= cx.now.steady {
            self.shown = (self.report.clone(), cx.now.steady + SHOWN_EVERY);
        }
        let games = self.read_batch(cx);
        if games.is_empty() {
            self.report.progress.take_if(|_| self.files.is_empty());
            return;
        }
        self.is_counting = true;
        cx.call(|history: &mut History, cx| {
            let taken: Vec<_> = games.into_iter().map(|game| history.take_in(game, cx)).collect();
            cx.call(move |inbox: &mut Inbox, cx| {
                inbox.import.iter_mut().for_each(|it| it.count(&taken, cx));
            });
        });
    }

    fn read_batch(&mut self, cx: &mut Context) -> Vec<PastGame> {
        let (mut games, mut bytes, mut count) = (Vec::new(), 0, 0);
        while let Some(file) = self.files.front_mut() {
            if count == BATCH || bytes >= BATCH_BYTES {
                self.read_on_at =
                    games.is_empty().then(|| cx.now.steady + Duration::from_millis(1));
                break;
            }
            let unread = self.pieces.as_ref().map_or(0, Pieces::unread);
            self.report.progress = Some(file.share_read(unread));
            match self.pieces.as_mut().map_or(Advance::Hungry, Pieces::advance) {
                Advance::Game(read) => {
                    (bytes, count) = (
                        bytes + unread - self.pieces.as_ref().map_or(0, Pieces::unread),
                        count + 1,
                    );
                    games.extend(self.take(*read));
                }
                Advance::End => self.end_file(),
                Advance::Hungry => match (file.next(cx), &mut self.pieces) {
                    (None, _) => break,
                    (Some(Ok(piece)), Some(pieces)) => pieces.feed(&piece, file.is_read()),
                    (Some(Ok(piece)), none) => *none = Some(Pieces::new(piece, file.is_read())),
                    (Some(Err(cause)), _) => {
                        cx.tell(Notice::Unreadable(cause));
                        self.end_file();
                    }
                },
            }
        }
        games
    }

    fn end_file(&mut self) {
        self.files.pop_front();
        self.pieces = None;
    }

    fn take(&mut self, read: Result<RecordedGame, ReadError>) -> Option<PastGame> {
        let report = &mut self.report;
        let mut recorded = match read {
            Ok(recorded) => recorded,
            Err(failure) => {
                report.failed += 1;
                report.failures.extend((report.failed <= NAMED_FAULTS).then_some(failure));
                return None;
            }
        };
        report.slipped += recorded.slips.len();
        report.slips.append(&mut recorded.slips);
        report.slips.truncate(NAMED_FAULTS);
        self.latest_at = self.latest_at + Duration::from_millis(1);
        let game = PastGame::imported(recorded, self.latest_at);
        for name in Side::BOTH.map(|side| game.name(side)).into_iter().filter(|it| !it.is_empty()) {
            *self.appearances.entry(name.to_owned()).or_default() += 1;
        }
        Some(game)
    }

    fn count(&mut self, taken: &[Taken], cx: &Context) {
        let added = taken.iter().filter(|it| it.is_new).count();
        self.report.added += added;
        self.report.duplicates += taken.len() - added;
        (self.latest, self.is_counting) = (taken.last().map(|it| it.id), false);
        let has_more = self.is_running() && !self.files.is_empty();
        self.read_on_at =
            (has_more && cx.queue.is_empty()).then(|| cx.now.steady + Duration::from_millis(1));
    }
}
