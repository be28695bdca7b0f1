//! Opens the list: the keys, then the index, then any game that the index lacks.

use std::collections::BTreeSet;

use bisaat_protocol::{Key, RequestId, Slots};

use super::{
    Entry, GameList, History, READ_BATCH,
    index::{SHARDS, Shard},
    records::{game_id, game_in, game_key, game_of, shard_key},
};
use crate::{game::GameId, prelude::*, storage::read_copies};

/// About as many lines of the index are read in one go: few enough for between two frames.
const LINES_AT_ONCE: u64 = 600;

/// Each step has the request that it waits for, so that the answer to an earlier opening is dropped.
#[derive(Debug, Default)]
pub(super) enum Loading {
    #[default]
    Closed,
    Keys(RequestId),
    /// The index is being read, up to this shard. These games are stored, and not yet listed.
    Index(RequestId, u64, BTreeSet<GameId>),
    /// These games are not in the index, and are read one batch at a time.
    Games(RequestId, BTreeSet<GameId>),
    Ready,
}

impl GameList {
    pub(super) fn begin_loading(&mut self, cx: &mut Context) {
        if let Loading::Closed = self.loading {
            let then = |it: &mut History, keys, cx: &mut Scope<_>| it.list.take_keys(keys, cx);
            self.loading = Loading::Keys(cx.list_keys(then));
        }
    }

    pub(super) fn stop_loading(&self, cx: &mut Context) {
        if let Loading::Keys(id) | Loading::Index(id, ..) | Loading::Games(id, _) = self.loading {
            cx.forget(id);
        }
    }

    pub(super) fn is_loading(&self) -> bool {
        !matches!(self.loading, Loading::Closed | Loading::Ready)
    }

    fn take_keys(&mut self, keys: Result<Vec<Key>, String>, cx: &mut Context) {
        // The line of a game that has been amended is already newer than its queued copy.
        for game in cx.queue.iter().filter_map(game_of) {
            if !self.entries.contains_key(&game.id) {
                self.list(game.id, Some(Entry::from(&game).into()));
            }
        }
        match keys {
            Ok(keys) => {
                let stored: BTreeSet<_> = keys.iter().filter_map(game_id).collect();
                let step = (SHARDS * LINES_AT_ONCE / (stored.len() as u64).max(1)).max(1);
                self.read_index(0, step, stored, cx);
            }
            Err(cause) => {
                self.loading = Loading::Ready;
                cx.tell(GeneralNotice::Unreadable(cause));
            }
        }
    }

    fn read_index(&mut self, from: u64, step: u64, unlisted: BTreeSet<GameId>, cx: &mut Context) {
        if from >= SHARDS {
            return self.read_on(unlisted, cx);
        }
        let to = (from + step).min(SHARDS);
        let then =
            move |it: &mut History, read, cx: &mut Scope<_>| it.list.take_index(read, step, cx);
        self.loading =
            Loading::Index(cx.fetch((from..to).map(shard_key).collect(), then), to, unlisted);
    }

    fn take_index(&mut self, shards: Vec<(Key, Slots)>, step: u64, cx: &mut Context) {
        let Loading::Index(_, to, mut unlisted) = std::mem::take(&mut self.loading) else { return };
        let shards = shards.into_iter().filter_map(|(_, slots)| read_copies::<Shard>(slots).ok());
        for entry in shards.flat_map(|shard| shard.0) {
            match (unlisted.remove(&entry.id), self.entries.contains_key(&entry.id)) {
                (_, true) => {}
                (true, false) => self.list(entry.id, Some(entry.into())),
                (false, false) => self.amend(entry.id, None),
            }
        }
        self.read_index(to, step, unlisted, cx);
    }

    fn take_unindexed(&mut self, games: Vec<(Key, Slots)>, cx: &mut Context) {
        let Loading::Games(_, unlisted) = std::mem::take(&mut self.loading) else { return };
        for (key, slots) in games {
            match game_in(&key, slots, &cx.queue) {
                Ok(game) => self.amend(game.id, Some(Entry::from(&game))),
                Err(_) => self.unreadable += 1,
            }
        }
        self.read_on(unlisted, cx);
    }

    fn read_on(&mut self, mut unlisted: BTreeSet<GameId>, cx: &mut Context) {
        let batch = std::iter::from_fn(|| unlisted.pop_first()).take(READ_BATCH);
        let keys: Vec<_> = batch.map(game_key).collect();
        let then = |it: &mut History, read, cx: &mut Scope<_>| it.list.take_unindexed(read, cx);
        self.loading = if keys.is_empty() {
            Loading::Ready
        } else {
            Loading::Games(cx.fetch(keys, then), unlisted)
        };
    }
}
