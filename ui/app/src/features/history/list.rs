//! The list of kept games. None of it is read until it is opened.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use bisaat_rules::pgn::GameResult;

use super::{
    Entry, Filter, OwnNames, Row,
    index::{Amendments, SHARDS, Shard},
    loading::Loading,
    records::shard_key,
    rows,
    search::Search,
};
use crate::{game::GameId, prelude::*};

/// The list of games.
#[derive(Debug, Default)]
pub struct GameList {
    pub(super) loading: Loading,
    pub(super) entries: BTreeMap<GameId, Rc<Entry>>,
    /// The same games, by their [identity](crate::game::PastGame::identity).
    identities: BTreeSet<(u64, GameId)>,
    pub(super) unreadable: usize,
    filter: Filter,
    pub(super) search: Option<Search>,
    /// Games that are deleted unless the player thinks better of it.
    pub(super) hidden: Vec<GameId>,
    /// The studies that the player has opened or folded.
    unfolded: BTreeMap<String, bool>,
    listed: Rc<[Rc<Entry>]>,
    pub(super) rows: Rc<[Row]>,
    /// How many games there were when those two were made.
    total: usize,
    /// They must be made again.
    pub(super) is_stale: bool,
    /// Those by which they were made.
    own_names: OwnNames,
    /// Changes that the stored index does not have yet.
    amendments: Amendments,
    /// Counts the changes to its games.
    pub(crate) edition: u64,
    /// Where the list is taken up again.
    pub(super) last_opened: Option<GameId>,
}

impl GameList {
    /// Whether every game is in the list.
    pub fn is_ready(&self) -> bool {
        matches!(self.loading, Loading::Ready)
    }

    /// The games that pass the filter, latest first.
    pub fn listed(&self) -> &Rc<[Rc<Entry>]> {
        &self.listed
    }

    /// How many games are kept.
    pub fn total(&self) -> usize {
        self.total
    }

    /// How many more are damaged or from a newer version, and so are left alone.
    pub fn unreadable(&self) -> usize {
        self.unreadable
    }

    /// The filter.
    pub fn filter(&self) -> &Filter {
        &self.filter
    }

    pub(super) fn set_filter(&mut self, filter: Filter) {
        self.search.take_if(|search| Some(&search.position) != filter.position.as_ref());
        (self.filter, self.is_stale) = (filter, true);
    }

    pub(super) fn unfold(&mut self, study: String, is_open: bool) {
        self.unfolded.insert(study, is_open);
        self.is_stale = true;
    }

    pub(crate) fn has_finished(&self, id: GameId) -> bool {
        self.entries.get(&id).is_some_and(|entry| entry.result != GameResult::Unknown)
    }

    pub(super) fn with_identity(&self, identity: u64) -> impl Iterator<Item = &Rc<Entry>> {
        let from = self.identities.range((identity, GameId::from_random(0))..);
        from.take_while(move |it| it.0 == identity).filter_map(|it| self.entries.get(&it.1))
    }

    /// Every chapter of the study that `chapter` is in.
    pub(super) fn study_of(&self, chapter: GameId) -> Vec<Rc<Entry>> {
        let study = self.entries.get(&chapter).and_then(|entry| entry.study.as_ref());
        let is_in = |entry: &&Rc<Entry>| study.is_some() && entry.study.as_ref() == study;
        self.entries.values().filter(is_in).cloned().collect()
    }

    /// Makes the rows again, if anything has changed.
    pub(super) fn refresh(&mut self, own_names: &OwnNames, cx: &mut Context) {
        if let Some(position) = self.filter.position.as_ref().filter(|_| self.is_ready()) {
            let entries = self.entries.values().map(|entry| &**entry);
            self.search.get_or_insert_with(|| Search::new(position.clone(), entries)).read_on(cx);
        }
        if !std::mem::take(&mut self.is_stale) && self.own_names == *own_names {
            return;
        }
        self.own_names = own_names.clone();
        let (passes, search) = (self.filter.test(), self.search.as_ref());
        let is_found = |id| {
            self.filter.position.is_none() || search.is_some_and(|it| it.found.contains_key(id))
        };
        let shown =
            self.entries.iter().filter(|(id, _)| !self.hidden.contains(id) && is_found(*id));
        let claimed = shown.map(|(_, entry)| own_names.claim_entry(entry));
        let mut listed: Vec<_> = claimed.filter(|entry| passes(entry)).collect();
        listed.sort_unstable_by_key(|entry| Reverse(entry.order()));
        self.rows = rows::rows(&listed, &self.unfolded);
        (self.listed, self.total) =
            (listed.into(), self.entries.len().saturating_sub(self.hidden.len()));
    }

    /// Lists a game, or with `None` takes it off the list.
    pub(super) fn list(&mut self, id: GameId, entry: Option<Rc<Entry>>) {
        if let Some(old) = self.entries.remove(&id) {
            self.identities.remove(&(old.identity, id));
        }
        self.identities.extend(entry.as_ref().map(|entry| (entry.identity, id)));
        self.entries.extend(entry.map(|entry| (id, entry)));
        self.edition += 1;
        self.is_stale = true;
    }

    /// The same, in the stored index too.
    pub(super) fn amend(&mut self, id: GameId, entry: Option<Entry>) {
        let entry = entry.map(Rc::new);
        self.list(id, entry.clone());
        self.amendments.insert(id, entry);
    }

    pub(super) fn has_amendments(&self) -> bool {
        !self.amendments.is_empty()
    }

    pub(super) fn save_index(&mut self, cx: &mut Context) {
        for (shard, amendments) in GameId::share_out(std::mem::take(&mut self.amendments), SHARDS) {
            cx.queue.change::<Shard>(&shard_key(shard), Subject::GAME, amendments);
        }
    }

    /// Forgets all but what the stored index still lacks.
    pub(super) fn close(&mut self) {
        let mut closed = Self::default();
        for (id, entry) in std::mem::take(&mut self.amendments) {
            closed.list(id, entry.clone());
            closed.amendments.insert(id, entry);
        }
        *self = closed;
    }
}
