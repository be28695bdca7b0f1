//! Keeps the player's form and their deck in step with which games are theirs.

use bisaat_protocol::{Key, Slots};
use bisaat_review::{DeckChange, Exercise};
use bisaat_rules::Side;

use super::{Review, Reviewed, record::Cached};
use crate::{
    features::history::{self, History},
    game::{GameId, Origin, PastGame},
    prelude::*,
    storage::{key, read_copies},
};

const REVIEW_PREFIX: &str = "review-";
/// Reviews read from the store in one go: few enough for between two frames.
const READ_BATCH: usize = 8;

pub(super) fn review_key(id: GameId) -> Key {
    key(format!("{REVIEW_PREFIX}{id}"))
}

impl Review {
    /// Counts a finished review as the player's if one side was theirs, and takes it back if neither was.
    pub(super) fn credit(&mut self, past: &PastGame, review: &bisaat_review::Review, cx: &Context) {
        let clear = |side| review.exercises(&past.game, side).into_iter().filter(|it| it.is_clear);
        let others = Side::BOTH.into_iter().filter(|&side| Some(side) != past.you).flat_map(clear);
        let own = past.you.into_iter().flat_map(clear).collect();
        self.count(past.id, Reviewed::of(past, review), own, others.collect(), cx);
    }

    pub(super) fn forget(&mut self, id: GameId, cx: &mut Context) {
        self.count(id, None, Vec::new(), Vec::new(), cx);
        history::remove(review_key(id), cx);
    }

    /// A review is credited each time that it is opened, so only a real change is saved.
    fn count(
        &mut self,
        id: GameId,
        form: Option<Reviewed>,
        own: Vec<Exercise>,
        others: Vec<Exercise>,
        cx: &Context,
    ) {
        let others = others.iter().map(Exercise::id).collect();
        let change = DeckChange::Game { game: id.number(), own, others, day: cx.now.today() };
        self.records.deck.change_if_new(change);
        self.records.form.change_if_new((id, form));
    }

    /// Credits anew each reviewed game in which `name` played.
    pub(super) fn credit_name(name: String, cx: &mut Context) {
        cx.list_keys(move |_: &mut Self, keys: Result<Vec<Key>, String>, cx: &mut Scope<_>| {
            let id_in = |key: &Key| key.as_str().strip_prefix(REVIEW_PREFIX)?.parse().ok();
            Self::read_on(name.clone(), keys.iter().flatten().filter_map(id_in).collect(), cx);
        });
    }

    fn read_on(name: String, mut unread: Vec<GameId>, cx: &mut Context) {
        let batch = unread.split_off(unread.len().saturating_sub(READ_BATCH));
        let keys: Vec<_> =
            batch.into_iter().flat_map(|id| [history::game_key(id), review_key(id)]).collect();
        if keys.is_empty() {
            return;
        }
        cx.fetch(keys, move |it: &mut Self, read: Vec<(Key, Slots)>, cx: &mut Scope<Self>| {
            let mut read = read.into_iter();
            while let Some(((key, game), (_, review))) = read.next().zip(read.next()) {
                let has_name = |past: &PastGame| {
                    let is_it = |side| {
                        past.name(side).to_ascii_lowercase().starts_with(&name.to_ascii_lowercase())
                    };
                    past.origin == Origin::Imported && Side::BOTH.into_iter().any(is_it)
                };
                let past = history::game_in(&key, game, &cx.queue).ok().filter(has_name);
                if let Some(past) = past.map(|past| cx.get::<History>().claim(past))
                    && let Ok(Some(cached)) = read_copies::<Option<Cached>>(review)
                    && cached.fits(&past)
                {
                    it.credit(&past, &cached.review, cx);
                }
            }
            Self::read_on(name.clone(), unread.clone(), cx);
        });
    }
}
