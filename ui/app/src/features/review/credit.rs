//! Keeps the player's form and their deck in step with which games are theirs.

use bisaat_protocol::{Key, RequestId, Slots};
use bisaat_review::{DeckChange, Exercise, MAX_CARDS};
use bisaat_rules::{BySide, Side};
use serde_json::Value;

use super::{Review, Reviewed, record::Cached};
use crate::{
    features::{
        history::{self, History},
        registry::Registered,
    },
    game::{Change, GameId, Origin, PastGame},
    prelude::*,
    storage::{decode, key, read_copies},
};

const REVIEW_PREFIX: &str = "review-";
/// Reviews read from the store in one go: few enough for between two frames.
const READ_BATCH: usize = 8;
/// Reviews that the player has not looked at add to My mistakes only while fewer than this are due.
const DUE_AT_ONCE: usize = 15;

/// A kept game with the player's side filled in, and its review if that is stored and up to date.
pub(crate) type Fetched = (PastGame, Option<bisaat_review::Review>);

/// Reads games and their reviews. One that cannot be read is left out.
pub(crate) fn fetch_reviewed<F: Registered>(
    ids: impl IntoIterator<Item = GameId>,
    cx: &mut Context,
    then: impl Fn(&mut F, Vec<Fetched>, &mut Scope<F>) + 'static,
) -> RequestId {
    cx.fetch(keys_of(ids), move |feature, read: Vec<(Key, Slots)>, cx: &mut Scope<F>| {
        let fresh = |(past, cached): (PastGame, Option<Cached>)| {
            let cached = cached.filter(|it| !it.is_outdated && it.judges(past.you));
            (past, cached.map(|it| it.review))
        };
        then(feature, games_in(read, cx.get(), cx).into_iter().map(fresh).collect(), cx);
    })
}

fn keys_of(ids: impl IntoIterator<Item = GameId>) -> Vec<Key> {
    ids.into_iter().flat_map(|id| [history::game_key(id), review_key(id)]).collect()
}

fn games_in(
    read: Vec<(Key, Slots)>,
    history: &History,
    cx: &Context,
) -> Vec<(PastGame, Option<Cached>)> {
    let (mut read, mut games) = (read.into_iter(), Vec::new());
    while let Some(((key, game), (_, review))) = read.next().zip(read.next()) {
        let Ok(past) = history::game_in(&key, game, &cx.queue) else { continue };
        let cached = read_copies::<Option<Cached>>(review).ok().flatten();
        let cached = cached.filter(|cached| cached.fits(&past));
        games.push((history.claim(past), cached));
    }
    games
}

/// Saves each side's accuracy with a kept game, or `only` one's, and gives it.
pub(super) fn note_accuracy(
    past: &PastGame,
    review: &bisaat_review::Review,
    only: Option<Side>,
    cx: &mut Context,
) -> Option<BySide<Option<u8>>> {
    let found = review.accuracy();
    let judged = |side| found[side].filter(|_| only.is_none_or(|only| only == side));
    let accuracy = Some(BySide::from_fn(|side| judged(side).map(|it| it.round() as u8)));
    if past.accuracy != accuracy {
        let past = PastGame { accuracy, ..past.clone() };
        cx.call(|history: &mut History, cx| history.change(Change::Accuracy, past, cx));
    }
    accuracy
}

pub(super) fn review_key(id: GameId) -> Key {
    key(format!("{REVIEW_PREFIX}{id}"))
}

/// The game whose review is kept under this key.
pub(crate) fn reviewed_id(key: &Key) -> Option<GameId> {
    key.as_str().strip_prefix(REVIEW_PREFIX)?.parse().ok()
}

/// Keeps a review from a backup. One that is damaged or outdated can be made again.
pub(crate) fn restore_review(id: GameId, record: Value, cx: &mut Context) {
    if let Ok((Some(cached @ Cached { is_outdated: false, .. }), _)) = decode(record) {
        cx.queue.write(&review_key(id), Subject::GAME, Some(cached));
    }
}

impl Review {
    /// Counts a finished review as the player's if one side was theirs, and takes it back if neither was.
    pub(super) fn credit(
        &mut self,
        past: &PastGame,
        review: &bisaat_review::Review,
        is_on_screen: bool,
        cx: &Context,
    ) {
        let clear = |side| review.exercises(&past.game, side).into_iter().filter(|it| it.is_clear);
        let others = Side::BOTH.into_iter().filter(|&side| Some(side) != past.you).flat_map(clear);
        let mut own: Vec<_> = past.you.into_iter().flat_map(clear).collect();
        let (deck, today) = (self.deck(), cx.now.today());
        if !is_on_screen && (deck.due(today).count() >= DUE_AT_ONCE || deck.len() >= MAX_CARDS) {
            own.retain(|exercise| deck.contains(exercise.id()));
        }
        self.count(past.id, Reviewed::of(past, review), own, others.collect(), cx);
    }

    /// Keeps a review of the player's faults, which was made in the background.
    pub(crate) fn file(
        &mut self,
        past: &PastGame,
        review: bisaat_review::Review,
        cx: &mut Context,
    ) {
        self.credit(past, &review, false, cx);
        note_accuracy(past, &review, past.you, cx);
        let cached = Cached { only: past.you, ..Cached::of(past, review) };
        cx.queue.write(&review_key(past.id), Subject::GAME, Some(cached));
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
            Self::read_on(
                name.clone(),
                keys.iter().flatten().filter_map(reviewed_id).collect(),
                cx,
            );
        });
    }

    fn read_on(name: String, mut unread: Vec<GameId>, cx: &mut Context) {
        let batch = unread.split_off(unread.len().saturating_sub(READ_BATCH));
        if batch.is_empty() {
            return;
        }
        cx.fetch(keys_of(batch), move |it: &mut Self, read, cx: &mut Scope<Self>| {
            for (past, cached) in games_in(read, cx.get(), cx) {
                let is_it = |side| {
                    past.name(side).to_ascii_lowercase().starts_with(&name.to_ascii_lowercase())
                };
                let has_name = past.origin == Origin::Imported && Side::BOTH.into_iter().any(is_it);
                match cached.filter(|_| has_name) {
                    Some(cached) if cached.judges(past.you) => {
                        it.credit(&past, &cached.review, false, cx);
                    }
                    Some(cached) => {
                        it.credit(&PastGame { you: None, ..past }, &cached.review, false, cx);
                    }
                    None => {}
                }
            }
            Self::read_on(name.clone(), unread.clone(), cx);
        });
    }
}
