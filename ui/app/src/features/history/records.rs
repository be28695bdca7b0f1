//! The keys of kept games and of their index, and reading a game that may still wait to be saved.

use bisaat_protocol::{Key, Slots};
use serde_json::json;

use super::{History, Notice};

use crate::{
    features::registry::Registered,
    game::{GameId, PastGame},
    prelude::*,
    storage::{Fault, Queue, Stored, decode, key, read_copies},
};

const GAME_PREFIX: &str = "finished-";

pub(crate) fn game_key(id: GameId) -> Key {
    key(format!("{GAME_PREFIX}{id}"))
}

pub(super) fn shard_key(shard: u64) -> Key {
    key(format!("history-{shard}"))
}

/// The game that `key` names, if it names one.
pub(crate) fn game_id(key: &Key) -> Option<GameId> {
    key.as_str().strip_prefix(GAME_PREFIX)?.parse().ok().filter(|&id| game_key(id) == *key)
}

/// The game in a queued record, if it is one.
pub(super) fn game_of(record: &Stored) -> Option<PastGame> {
    game_id(record.key())?;
    decode(json!(record.export())).ok()?.0
}

/// The game that was read as `slots`, or a later copy that still waits to be saved.
pub(crate) fn game_in(key: &Key, slots: Slots, queue: &Queue) -> Result<PastGame, Fault> {
    let game = match queue.iter().rfind(|record| record.key() == key) {
        Some(queued) => game_of(queued),
        None => read_copies(slots)?,
    };
    let game = game.filter(|game| game_key(game.id) == *key);
    game.ok_or_else(|| Fault::Damaged("the game is not there".to_owned()))
}

/// The game that `event` says was joined with the store's copy, as it now stands.
pub(crate) fn merged_game(event: &Event, cx: &Context) -> Option<PastGame> {
    let Event::Merged(key) = event else { return None };
    cx.queue.iter().find(|record| record.key() == key).and_then(game_of)
}

/// Reads a kept game for the screen that is showing, and gives `None` if the store has no such game.
/// If it cannot be read, the player is told. If they have gone elsewhere, nothing happens.
pub(crate) fn fetch_game<F: Registered>(
    id: GameId,
    cx: &mut Context,
    then: impl Fn(&mut F, Option<PastGame>, &mut Scope<F>) + 'static,
) {
    let screen = cx.screen();
    cx.fetch(vec![game_key(id)], move |feature, mut read: Vec<(Key, Slots)>, cx: &mut Scope<F>| {
        let Some((key, slots)) = read.pop().filter(|_| cx.is_on(screen)) else { return };
        let is_missing = slots == Slots::default();
        match game_in(&key, slots, &cx.queue) {
            Ok(past) => then(feature, Some(past), cx),
            Err(_) if is_missing => then(feature, None, cx),
            Err(Fault::Damaged(cause)) => cx.tell(Notice::GameUnreadable(cause)),
            Err(Fault::Newer) => cx.tell(GeneralNotice::Newer(Subject::GAME)),
        }
    });
}

/// Deletes a record about a game. It does not wait in the queue, so a full disk can be cleared.
pub(crate) fn remove(key: Key, cx: &mut Context) {
    cx.queue.withdraw(&key);
    cx.remove(key, |_: &mut History, end: Result<(), String>, cx: &mut Scope<_>| {
        end.unwrap_or_else(|cause| cx.tell(Notice::DeleteFailed(cause)));
    });
}
