//! Writes many games as one PGN file, a batch of them at a time.

use std::rc::Rc;

use bisaat_protocol::{Key, RequestId, Slots};

use super::{Batches, Entry, History, Notice, game_in, game_key, rows};
use crate::{files::Draft, prelude::*};

pub(super) struct PgnExport {
    /// The oldest comes first, so that the file runs in the order of play.
    games: Batches,
    written: usize,
    draft: Draft,
    asked: Option<RequestId>,
}

impl PgnExport {
    pub fn progress(&self) -> f64 {
        self.games.progress()
    }
}

impl History {
    pub(super) fn begin_export(&mut self, latest_first: &[Rc<Entry>], cx: &mut Context) {
        if self.export.is_none() && !latest_first.is_empty() {
            let last_first = rows::groups(latest_first).flat_map(|group| group.into_iter().rev());
            let games = Batches::new(last_first.map(|entry| game_key(entry.id)).collect());
            self.export = Some(PgnExport { games, written: 0, draft: Draft::new(cx), asked: None });
            self.export_more(Vec::new(), cx);
        }
    }

    pub(super) fn stop_export(&mut self, cx: &mut Context) {
        self.export.take().and_then(|it| it.asked).into_iter().for_each(|id| cx.forget(id));
    }

    fn export_more(&mut self, read: Vec<(Key, Slots)>, cx: &mut Context) {
        let Some(export) = &mut self.export else { return };
        let games = read.into_iter().flat_map(|(key, slots)| game_in(&key, slots, &cx.queue));
        let text = games.inspect(|_| export.written += 1).map(|game| game.pgn()).collect();
        export.draft.write(text, cx);
        let batch = export.games.next_batch();
        if !batch.is_empty() {
            let go_on = |it: &mut Self, read, cx: &mut Scope<_>| it.export_more(read, cx);
            export.asked = Some(cx.fetch(batch, go_on));
        } else if let Some(PgnExport { games, written, draft, .. }) = self.export.take() {
            if written < games.all {
                cx.tell(Notice::GamesLeftOut(games.all - written));
            }
            draft.save(format!("bisaat-games-{}.pgn", cx.now.today()), written == games.all, cx);
        }
    }
}
