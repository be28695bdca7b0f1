//! Games on their way into the store, and out of it for good.

use std::time::Duration;

use bisaat_rules::{Side, pgn::GameResult};

use super::{Entry, History, game_key, remove};
use crate::{
    game::{Change, GameId, Origin, PastGame},
    prelude::*,
};

/// How long a deletion can be undone.
const UNDO_TIME: Duration = Duration::from_secs(10);

/// What became of a game from a file or a site.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Taken {
    /// The game, or the one that was here already.
    pub id: GameId,
    pub is_new: bool,
}

impl History {
    /// If the store has another finish of the game, the first stands.
    pub(crate) fn keep(&mut self, game: PastGame, cx: &mut Context) {
        self.change(Change::Copy, game, cx);
    }

    /// Saves what is new in this copy of a game.
    pub(crate) fn change(&mut self, change: Change, game: PastGame, cx: &mut Context) {
        let is_behind = game.result == GameResult::Unknown && self.list.has_finished(game.id);
        if !is_behind {
            self.list.amend(game.id, Some(Entry::from(&game)));
        }
        if let Change::Edit(_) = change {
            self.put_off_index(cx);
            cx.announce(Event::GameEdited(game.clone().into()));
        }
        cx.queue.change::<Option<PastGame>>(&game_key(game.id), Subject::GAME, (change, game));
    }

    /// Saves an imported game of which the player has said which side was theirs, if either.
    pub(crate) fn claim_side(&mut self, game: PastGame, cx: &mut Context) {
        // The player's own side comes last, in case both have one name.
        for side in game.you.into_iter().flat_map(|own| [!own, own]) {
            self.own_name(game.name(side), Some(side) == game.you, cx);
        }
        self.change(Change::Owner, game, cx);
    }

    pub(crate) fn own_name(&mut self, name: &str, is_own: bool, cx: &mut Context) {
        if !name.is_empty() && self.records.own_names.get().has(name) != is_own {
            self.records.own_names.change((name.to_owned(), is_own));
            cx.announce(Event::NameClaimed(name.to_owned()));
        }
    }

    /// Keeps a game from a file or a site, once every game is listed. One that is here already only
    /// gains its notes.
    pub(crate) fn take_in(&mut self, game: PastGame, cx: &mut Context) -> Taken {
        let entry = Entry::from(&game);
        let known =
            self.list.with_identity(entry.identity).next().or(self.list.entries.get(&game.id));
        let Some(known) = known.cloned() else {
            let id = game.id;
            self.list.amend(id, Some(entry));
            cx.queue.change::<Option<PastGame>>(&game_key(id), Subject::GAME, (Change::Copy, game));
            return Taken { id, is_new: true };
        };
        self.list.hidden.retain(|&hidden| hidden != known.id);
        self.list.is_stale = true;
        let may_add = !game.notes.is_empty() || known.identity != entry.identity;
        if known.print != entry.print && may_add || known.study.is_some() {
            let at = if known.study.is_some() { game.at } else { known.at };
            let copy = PastGame { id: known.id, origin: known.origin, you: known.you, at, ..game };
            self.change(Change::Notes, copy, cx);
        }
        Taken { id: known.id, is_new: false }
    }

    /// Keeps a backup's game, once every game is listed. One that is also here from a PGN file is
    /// still one game: this gives that copy, to be deleted when the other is saved.
    pub(crate) fn restore(&mut self, game: PastGame, cx: &mut Context) -> Option<GameId> {
        let is_twin = |it: &&std::rc::Rc<Entry>| it.origin == Origin::Imported && !it.has_notes;
        let twin = match game.origin {
            Origin::Imported if !self.list.entries.contains_key(&game.id) => {
                self.take_in(game, cx);
                return None;
            }
            Origin::Imported | Origin::Analysis => None,
            _ => self.list.with_identity(game.identity()).find(is_twin).map(|entry| entry.id),
        };
        self.keep(game, cx);
        twin
    }

    /// Hides games, and deletes them once the chance to undo that has passed.
    pub(super) fn begin_deleting(&mut self, ids: Vec<GameId>, cx: &mut Context) {
        let is_there =
            |id: &GameId| self.list.entries.contains_key(id) && !self.list.hidden.contains(id);
        let ids: Vec<_> = ids.into_iter().filter(is_there).collect();
        if !ids.is_empty() {
            self.finish_deleting(cx);
            (self.list.hidden, self.list.is_stale) = (ids, true);
            self.delete_at = Some(cx.now.steady + UNDO_TIME);
        }
    }

    pub(super) fn finish_deleting(&mut self, cx: &mut Context) {
        std::mem::take(&mut self.list.hidden).into_iter().for_each(|id| self.delete(id, cx));
        self.delete_at = None;
    }

    pub(super) fn undo_deleting(&mut self) {
        self.list.hidden.clear();
        (self.list.is_stale, self.delete_at) = (true, None);
    }

    pub(crate) fn delete(&mut self, id: GameId, cx: &mut Context) {
        self.list.amend(id, None);
        cx.announce(Event::GameDeleted(id));
        // The game goes last, so that a kill cannot leave its review with no way to delete it.
        cx.call_app(move |app| remove(game_key(id), &mut app.cx));
    }

    /// The game, with the player's side filled in if only their name tells it.
    pub(crate) fn claim(&self, past: PastGame) -> PastGame {
        let names = Side::BOTH.map(|side| past.name(side));
        let by_name = self.records.own_names.get().side_in(past.origin, past.is_disowned, names);
        PastGame { you: past.you.or(by_name), ..past }
    }
}
