//! Gathers all of the player's data into a file, a few games at a time so that the screen stays alive.

use std::collections::BTreeSet;

use bisaat_protocol::{Key, MAX_FILE_BYTES, Slot, Slots};
use serde_json::{Value, json};

use super::{Backup, Notice, file};
use crate::{
    AnyNotice,
    features::{
        history::{self, Batches, game_id},
        review::reviewed_id,
    },
    files::Draft,
    game::PastGame,
    prelude::*,
    storage::{Fault, decode, parse},
};

/// Reviews can be made again, so they never fill the last of a file.
const ROOM_FOR_REVIEWS: u64 = MAX_FILE_BYTES - (16 << 20);

/// An export that is under way.
pub(super) struct Export {
    draft: Draft,
    /// Games that waited to be saved as it began, and which the store's list may lack.
    queued: BTreeSet<Key>,
    /// `None` until the store has said which games it has.
    games: Option<Batches>,
    /// How many of them could not be read.
    left_out: usize,
}

impl Export {
    /// In fiftieths, since each step is drawn.
    pub fn progress(&self) -> f64 {
        (self.games.as_ref().map_or(0.0, Batches::progress) * 50.0).floor() / 50.0
    }

    /// Each is followed by a comma, since the features' records come last.
    fn write_games(&mut self, stored: Vec<(Key, Slots)>, cx: &mut Context) {
        let mut text = String::new();
        for (key, slots) in stored {
            let was_deleted = slots == Slots::default();
            let queued = cx.queue.iter().rfind(|record| *record.key() == key);
            let queued = queued.map(|record| json!(record.export()));
            if reviewed_id(&key).is_some() {
                let review = queued.or_else(|| records_in(slots).next());
                let review = review.filter(|_| self.draft.bytes < ROOM_FOR_REVIEWS);
                text.extend(review.map(|review| member(&key, &review) + ","));
                continue;
            }
            match queued.or_else(|| records_in(slots).find(is_usable_game)) {
                Some(game) => text.extend([member(&key, &game), ",".to_owned()]),
                None => self.left_out += usize::from(!was_deleted),
            }
        }
        self.draft.write(text, cx);
    }
}

fn member(key: &Key, record: &Value) -> String {
    format!("\"{key}\":{record}")
}

impl Backup {
    pub(super) fn begin_export(&mut self, cx: &mut Context) {
        if self.export.is_some() {
            return;
        }
        let (mut draft, [start, _]) = (Draft::new(cx), file::frame());
        draft.write(start, cx);
        let queued = cx.queue.iter().map(|record| record.key().clone()).collect();
        self.export = Some(Export { draft, queued, games: None, left_out: 0 });
        cx.notices.remove(|notice| {
            matches!(
                notice,
                AnyNotice::General(GeneralNotice::ExportFailed(_))
                    | AnyNotice::History(history::Notice::GamesLeftOut(_))
                    | AnyNotice::Backup(Notice::LeftOut(_))
            )
        });
        cx.tell(Notice::Exporting);
        cx.list_keys(Self::take_keys);
    }

    fn take_keys(&mut self, keys: Result<Vec<Key>, String>, cx: &mut Scope<Self>) {
        let Some(export) = &mut self.export else { return };
        let mut all = std::mem::take(&mut export.queued);
        match keys {
            Ok(keys) => all.extend(keys),
            // With storage blocked, what is in memory is all that there is, and most needs saving.
            Err(_) if cx.records().iter().all(|record| record.is_locked()) => {}
            Err(cause) => {
                self.end_export(cx);
                return cx.tell(GeneralNotice::ExportFailed(cause));
            }
        }
        all.retain(|key| game_id(key).or_else(|| reviewed_id(key)).is_some());
        // By their keys, the games come before their reviews.
        export.games = Some(Batches::new(all.into_iter().rev().collect()));
        self.export_more(Vec::new(), cx);
    }

    fn export_more(&mut self, read: Vec<(Key, Slots)>, cx: &mut Scope<Self>) {
        let Some(export) = &mut self.export else { return };
        export.write_games(read, cx);
        let batch = export.games.as_mut().map(Batches::next_batch).unwrap_or_default();
        if !batch.is_empty() && export.draft.bytes <= MAX_FILE_BYTES {
            cx.fetch(batch, Self::export_more);
            return;
        }
        let Some(mut export) = self.end_export(cx) else { return };
        // What is in memory wins over the store, so an export works when saving does not.
        let mut portable = cx.records();
        portable.retain(|record| record.is_portable());
        let members: Vec<_> =
            portable.iter().map(|it| member(it.key(), &json!(it.export()))).collect();
        let [_, end] = file::frame();
        export.draft.write(members.join(",") + &end, cx);
        if export.draft.bytes > MAX_FILE_BYTES {
            return cx.tell(Notice::TooLarge);
        }
        let unreadable = portable.iter().find(|record| record.is_locked());
        if let Some(record) = unreadable {
            cx.tell(Notice::LeftOut(record.subject()));
        }
        if export.left_out > 0 {
            cx.tell(history::Notice::GamesLeftOut(export.left_out));
        }
        let name = format!("bisaat-{}.json", cx.now.today());
        export.draft.save(name, unreadable.is_none() && export.left_out == 0, cx);
    }

    fn end_export(&mut self, cx: &mut Context) -> Option<Export> {
        cx.dismiss(Notice::Exporting);
        self.export.take()
    }
}

fn records_in(slots: Slots) -> impl Iterator<Item = Value> {
    [slots.current, slots.backup].into_iter().filter_map(|slot| {
        let Slot::Text(text) = slot else { return None };
        parse(&text).ok()
    })
}

/// A damaged game is left out, as it would make the whole file unfit to import.
fn is_usable_game(record: &Value) -> bool {
    !matches!(decode::<Option<PastGame>>(record.clone()), Err(Fault::Damaged(_)))
}
