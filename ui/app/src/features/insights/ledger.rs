//! A line for each of the player's games, so that all can be summed up without reading one.
//!
//! It is only a cache. It is shown as soon as it is read, and then mended against the list of games.

use std::time::Duration;

use bisaat_insights::{Digest, usual_rating};
use bisaat_protocol::{Key, RequestId, Slots};

use super::{
    Insights,
    record::{Amendments, Line, Shard},
};
use crate::{
    features::{
        history::{self, History},
        review::{Fetched, fetch_reviewed},
    },
    game::GameId,
    prelude::*,
    storage::{Stored, key, read_copies},
};

/// With 10,000 games, a review rewrites about 150 lines.
const SHARDS: u64 = 64;
/// Games read in one go, with their reviews: few enough for between two frames.
const READ_BATCH: usize = 16;
/// While many are being read, the lines are saved after so many.
const SAVE_EVERY: usize = 2000;
/// The list of games is slow to read, so the screen is drawn first.
const CHECK_DELAY: Duration = Duration::from_millis(400);

#[derive(Debug, Default)]
pub(crate) struct Ledger {
    /// In the order of play.
    lines: Vec<Line>,
    /// They have been read from the store.
    is_open: bool,
    /// Until when the list of games waits.
    check_at: Option<Instant>,
    rating: Option<u16>,
    /// Counts the changes to the lines.
    edition: u64,
    /// Changes that the store does not have yet.
    amendments: Amendments,
    /// The edition of the list of games that the lines were last compared with.
    checked: Option<u64>,
    /// The games whose lines are missing or stale, each with its stamp. The latest is last.
    unread: Vec<(GameId, u32)>,
    reading: Option<RequestId>,
}

impl Ledger {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub(super) fn needs_history(&self) -> bool {
        self.is_open && self.check_at.is_none()
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        self.check_at
    }

    pub(super) fn advance(&mut self, cx: &Context) {
        cx.is_due(&mut self.check_at);
    }

    /// Whether it agrees with the list of games.
    pub fn is_whole(&self) -> bool {
        self.checked.is_some() && self.unread.is_empty() && self.reading.is_none()
    }

    pub fn games(&self) -> usize {
        self.lines.len()
    }

    pub fn edition(&self) -> u64 {
        self.edition
    }

    /// The player's rating of late, if their games give one.
    pub fn rating(&self) -> Option<u16> {
        self.rating
    }

    pub fn digests(&self) -> impl Iterator<Item = &Digest> {
        self.lines.iter().map(|line| &line.digest)
    }

    /// How much has been read, from 0 to 1, while more than a few games are still to come.
    pub fn progress(&self) -> Option<f64> {
        let (read, unread) = (self.lines.len(), self.unread.len());
        let is_coming = unread > READ_BATCH || read == 0 && !self.is_whole();
        is_coming.then(|| read as f64 / (read + unread).max(1) as f64)
    }

    /// Oldest first.
    pub(super) fn lines(&self) -> impl DoubleEndedIterator<Item = &Line> {
        self.lines.iter()
    }

    /// Latest first.
    pub(super) fn unreviewed(&self) -> impl Iterator<Item = GameId> {
        self.lines().rev().filter(|line| line.digest.judged.is_none()).map(Line::id)
    }

    pub(super) fn since_last_review(&self) -> impl Iterator<Item = GameId> {
        self.lines().rev().take_while(|line| line.digest.judged.is_none()).map(Line::id)
    }

    pub(super) fn check_again(&mut self) {
        self.checked = None;
    }

    /// Has the game read again, whatever its entry in the list says.
    pub(super) fn outdate(&mut self, id: GameId) {
        if let Some(line) = self.lines.iter_mut().rfind(|line| line.id() == id) {
            line.stamp = !line.stamp;
        }
        self.check_again();
    }

    pub(super) fn settle(&mut self, cx: &mut Scope<Insights>) {
        if self.reading.is_some() {
            return;
        } else if !self.is_open {
            let take = |it: &mut Insights, read, cx: &mut Scope<_>| it.ledger.take_shards(read, cx);
            self.reading = Some(cx.fetch((0..SHARDS).map(shard_key).collect(), take));
            return;
        }
        let history = cx.get::<History>();
        // A review that waits to be saved would be missed. One that cannot be saved is not waited for.
        let is_saving = !cx.queue.is_empty() && !cx.queue.iter().any(Stored::is_failing);
        if !history.list().is_ready() || is_saving {
            return;
        }
        if self.checked.replace(history.list().edition) != self.checked {
            self.compare_with(history);
        }
        if self.unread.is_empty() || self.amendments.len() >= SAVE_EVERY || !cx.is_visible {
            self.save(cx);
        }
        let batch = self.unread.split_off(self.unread.len().saturating_sub(READ_BATCH));
        if !batch.is_empty() {
            let ids: Vec<_> = batch.iter().map(|&(id, _)| id).collect();
            self.reading = Some(fetch_reviewed(ids, cx, move |it: &mut Insights, games, _| {
                it.ledger.take_games(&batch, &games);
            }));
        }
    }

    pub(super) fn save(&mut self, cx: &mut Context) {
        for (shard, amendments) in GameId::share_out(std::mem::take(&mut self.amendments), SHARDS) {
            cx.queue.change::<Shard>(&shard_key(shard), Subject::STATS, amendments);
        }
    }

    /// A deleted game's line goes with it. So does the rest of its record, which is made again
    /// when it is next wanted: to take out one line would bring the format into the first download.
    pub(super) fn forget(&mut self, id: GameId, cx: &mut Context) {
        self.amendments.remove(&id);
        history::remove(shard_key(id.share_of(SHARDS)), cx);
    }

    pub(super) fn close(&mut self, cx: &mut Context) {
        self.save(cx);
        self.reading.into_iter().for_each(|id| cx.forget(id));
        *self = Self { edition: self.edition, ..Self::default() };
    }

    /// The lines of a damaged record are made again from the games.
    fn take_shards(&mut self, read: Vec<(Key, Slots)>, cx: &Context) {
        for (_, slots) in read {
            self.lines.append(&mut read_copies::<Shard>(slots).unwrap_or_default().0);
        }
        (self.is_open, self.reading) = (true, None);
        self.check_at = (!self.lines.is_empty()).then_some(cx.now.steady + CHECK_DELAY);
        self.lines.sort_by_cached_key(Line::order);
        self.note_change();
    }

    fn compare_with(&mut self, history: &History) {
        let mut stamps: Vec<_> = self.lines.iter().map(|it| (it.id(), Some(it.stamp))).collect();
        stamps.sort_unstable_by_key(|&(id, _)| id);
        let mut stale = Vec::new();
        for (entry, side) in history.own_games() {
            let place = stamps.binary_search_by_key(&entry.id, |&(id, _)| id);
            if place.ok().and_then(|place| stamps[place].1.take()) != Some(entry.stamp(side)) {
                stale.push((entry.order(), entry.stamp(side)));
            }
        }
        stale.sort_unstable();
        self.unread = stale.into_iter().map(|((.., id), stamp)| (id, stamp)).collect();
        let gone = stamps.into_iter().filter(|(_, unmatched)| unmatched.is_some());
        self.amend(gone.map(|(id, _)| (id, None)).collect());
    }

    /// A game that cannot be read has no line.
    fn take_games(&mut self, batch: &[(GameId, u32)], games: &[Fetched]) {
        let line = |&(id, stamp): &(GameId, u32)| {
            let game = games.iter().find(|(past, _)| past.id == id);
            (id, game.and_then(|(past, review)| Line::of(past, review.as_ref(), stamp)))
        };
        self.reading = None;
        self.amend(batch.iter().map(line).collect());
    }

    fn amend(&mut self, amendments: Amendments) {
        let before = self.lines.len();
        self.lines.retain(|line| !amendments.contains_key(&line.id()));
        if self.lines.len() == before && amendments.values().all(Option::is_none) {
            return;
        }
        for line in amendments.values().flatten() {
            let place = self.lines.partition_point(|other| other.order() < line.order());
            self.lines.insert(place, line.clone());
        }
        self.amendments.extend(amendments);
        self.note_change();
    }

    fn note_change(&mut self) {
        self.rating = usual_rating(&Vec::from_iter(self.digests()));
        self.edition += 1;
    }
}

fn shard_key(shard: u64) -> Key {
    key(format!("ledger-{shard}"))
}
