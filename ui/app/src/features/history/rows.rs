//! The rows of the list: games, and each study with its chapters under it.

use std::{collections::BTreeMap, rc::Rc};

use super::Entry;
use crate::game::GameId;

/// A longer study starts folded, so that it does not bury the games.
const OPEN_CHAPTERS: usize = 8;

/// One row of the list.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Row {
    /// A game or a chapter.
    Game(Rc<Entry>),
    /// The heading of a study.
    Study {
        /// Its name.
        name: String,
        /// Its first chapter, which stands for it.
        first: GameId,
        /// How many of its chapters are listed.
        chapters: usize,
        /// Whether they follow.
        is_open: bool,
    },
}

/// Puts `latest_first` in groups: a game alone, or a study's chapters in the order of their file.
pub(super) fn groups(
    latest_first: &[Rc<Entry>],
) -> impl DoubleEndedIterator<Item = Vec<Rc<Entry>>> {
    let mut studies = BTreeMap::<_, Vec<_>>::new();
    let leaders = latest_first.iter().filter(|&entry| {
        entry.study.as_ref().is_none_or(|study| {
            let chapters = studies.entry(study).or_default();
            chapters.push(Rc::clone(entry));
            chapters.len() == 1
        })
    });
    let leaders: Vec<_> = leaders.collect();
    leaders.into_iter().map(move |entry| {
        let chapters = entry.study.as_ref().and_then(|study| studies.remove(study));
        let mut group = chapters.unwrap_or_else(|| vec![Rc::clone(entry)]);
        group.sort_by_key(|chapter| chapter.at);
        group
    })
}

/// `unfolded` has the studies that the player has opened or folded.
pub(super) fn rows(latest_first: &[Rc<Entry>], unfolded: &BTreeMap<String, bool>) -> Rc<[Row]> {
    let mut rows = Vec::new();
    for group in groups(latest_first) {
        if let Some(name) = group[0].study.clone() {
            let (first, chapters) = (group[0].id, group.len());
            let is_open = unfolded.get(&name).copied().unwrap_or(chapters <= OPEN_CHAPTERS);
            rows.push(Row::Study { name, first, chapters, is_open });
            if !is_open {
                continue;
            }
        }
        rows.extend(group.into_iter().map(Row::Game));
    }
    rows.into()
}
