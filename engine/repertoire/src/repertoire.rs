//! The moves of a repertoire as they are stored, and how two copies join.

use std::ops::Range;

use bisaat_puzzles::Date;
use bisaat_review::Memory;
use bisaat_rules::{Move, Position, Timestamp, tree::Note};
use serde::{Deserialize, Serialize};

use crate::Key;

/// Both sides' moves in one player's openings with one colour. Each can be reached from the start.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repertoire {
    /// In the order of their two keys.
    pub(crate) entries: Vec<Entry>,
}

/// One move.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub(crate) from: Key,
    pub(crate) to: Key,
    /// The move.
    pub mv: Move,
    /// It is the player's, and not a reply.
    pub is_own: bool,
    /// Its place among the moves of its position.
    pub(crate) rank: u16,
    /// What is said of it.
    #[serde(default, skip_serializing_if = "Note::is_empty")]
    pub note: Note,
    /// How well the player knows it, once they have been drilled on it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub memory: Option<Memory>,
    /// When it was added, removed or given its note.
    pub(crate) edited: Timestamp,
    /// It stays only so that an older copy cannot bring it back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_removed: bool,
}

impl Entry {
    /// Whether it has been learnt, and is to be asked on `today`.
    pub fn is_due(&self, today: Date) -> bool {
        self.memory.is_some_and(|memory| memory.due <= today)
    }

    /// Whether it is the player's, and has yet to be learnt.
    pub fn is_new(&self) -> bool {
        self.is_own && self.memory.is_none()
    }
}

/// How many of the player's own moves there are.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    /// In all.
    pub moves: usize,
    /// That have yet to be learnt.
    pub new: usize,
    /// That are due.
    pub due: usize,
}

impl Repertoire {
    /// The moves in `position`, the main one first.
    pub fn moves(&self, position: &Position) -> Vec<&Entry> {
        let mut moves: Vec<&Entry> = Vec::new();
        // Two positions with one key may differ in a capture en passant.
        for entry in self.after(Key::of(position)).filter(|entry| position.is_legal(entry.mv)) {
            moves.insert(moves.partition_point(|other| other.rank <= entry.rank), entry);
        }
        moves
    }

    /// The entry for `mv` in `position`.
    pub fn entry(&self, position: &Position, mv: Move) -> Option<&Entry> {
        self.after(Key::of(position)).find(|entry| entry.mv == mv)
    }

    /// Counts the player's moves.
    pub fn tally(&self, today: Date) -> Tally {
        let own = || self.live().filter(|entry| entry.is_own);
        Tally {
            moves: own().count(),
            new: own().filter(|entry| entry.is_new()).count(),
            due: own().filter(|entry| entry.is_due(today)).count(),
        }
    }

    /// The first day on which anything is due, which may have passed.
    pub fn next_due(&self) -> Option<Date> {
        self.live().filter_map(|entry| Some(entry.memory?.due)).min()
    }

    /// Whether it has no moves.
    pub fn is_empty(&self) -> bool {
        self.live().next().is_none()
    }

    /// Takes in another copy. For each move, the later edit and the later answer stand.
    pub fn join(&mut self, other: &Self) {
        for theirs in &other.entries {
            match self.place_of(theirs.from, theirs.to) {
                Err(place) => self.entries.insert(place, theirs.clone()),
                Ok(place) => {
                    let ours = &mut self.entries[place];
                    let memory = ours.memory.max(theirs.memory);
                    if (theirs.edited, theirs.is_removed) > (ours.edited, ours.is_removed) {
                        ours.clone_from(theirs);
                    }
                    ours.memory = memory;
                }
            }
        }
        self.prune();
    }

    /// Drops whatever a removal has cut off.
    pub(crate) fn prune(&mut self) {
        let (mut is_reached, mut open) = (vec![false; self.entries.len()], vec![Key::start()]);
        while let Some(key) = open.pop() {
            for place in self.places_after(key) {
                let entry = &self.entries[place];
                if !std::mem::replace(&mut is_reached[place], true) && !entry.is_removed {
                    open.push(entry.to);
                }
            }
        }
        let mut is_reached = is_reached.into_iter();
        self.entries.retain(|_| is_reached.next() == Some(true));
    }

    pub(crate) fn live(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| !entry.is_removed)
    }

    pub(crate) fn after(&self, key: Key) -> impl Iterator<Item = &Entry> {
        self.entries[self.places_after(key)].iter().filter(|entry| !entry.is_removed)
    }

    pub(crate) fn places_after(&self, key: Key) -> Range<usize> {
        let first = self.entries.partition_point(|entry| entry.from < key);
        first..first + self.entries[first..].iter().take_while(|entry| entry.from == key).count()
    }

    pub(crate) fn place_of(&self, from: Key, to: Key) -> Result<usize, usize> {
        self.entries.binary_search_by_key(&(from, to), |entry| (entry.from, entry.to))
    }
}
