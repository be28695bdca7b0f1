//! Changes a copy of a repertoire, which is then joined with the one that is stored.

use bisaat_puzzles::Date;
use bisaat_review::Memory;
use bisaat_rules::{Move, Position, Side, Timestamp, tree::Note};

use crate::{Entry, Key, Repertoire};

/// The most moves in one repertoire, replies included. It is read at each start.
pub const MAX_MOVES: usize = 5_000;

/// The repertoire would have more than [`MAX_MOVES`] moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a repertoire holds at most {MAX_MOVES} moves")]
pub struct TooLarge;

/// A repertoire that is being changed.
#[derive(Debug, Clone)]
pub struct Editor {
    pub(crate) repertoire: Repertoire,
    pub(crate) side: Side,
    now: Timestamp,
    size: usize,
    added: usize,
}

impl Editor {
    /// Begins on a copy of the player's `repertoire` for `side`.
    pub fn new(repertoire: &Repertoire, side: Side, now: Timestamp) -> Self {
        let size = repertoire.live().count();
        Self { repertoire: repertoire.clone(), side, now, size, added: 0 }
    }

    /// How many of the player's moves are new.
    pub fn added(&self) -> usize {
        self.added
    }

    /// The repertoire as changed.
    pub fn finish(mut self) -> Repertoire {
        self.repertoire.prune();
        self.repertoire
    }

    /// Adds the legal `moves` from the start, as far as they are new.
    pub fn add_line(&mut self, moves: &[Move]) -> Result<(), TooLarge> {
        let mut position = Position::default();
        for &mv in moves {
            let Ok(after) = position.after(mv) else { break };
            self.add(&position, mv, &after, &Note::default())?;
            position = after;
        }
        Ok(())
    }

    /// Removes a move, and all that can be reached only through it.
    pub fn remove(&mut self, position: &Position, mv: Move) {
        self.edit(position, mv, |entry| (entry.is_removed, entry.note) = (true, Note::default()));
    }

    /// Removes every move.
    pub fn clear(&mut self) {
        let start = Position::default();
        start.legal_moves().into_iter().for_each(|mv| self.remove(&start, mv));
    }

    /// Replaces the words about a move.
    pub fn set_text(&mut self, position: &Position, mv: Move, text: &str) {
        self.edit(position, mv, |entry| {
            entry.note.set_lead_text("");
            entry.note.set_text(text);
        });
    }

    /// Notes how the player did when they were asked for `mv`.
    pub fn answer(&mut self, position: &Position, mv: Move, right: bool, day: Date) {
        if let Some(entry) = self.entry(position, mv) {
            entry.memory = Memory::after(entry.memory, right, day).or(entry.memory);
        }
    }

    pub(crate) fn add(
        &mut self,
        position: &Position,
        mv: Move,
        after: &Position,
        note: &Note,
    ) -> Result<(), TooLarge> {
        if let Some(known) = self.repertoire.entry(position, mv) {
            let mut joined = known.note.clone();
            joined.merge(note);
            if joined != known.note {
                self.edit(position, mv, |entry| entry.note = joined);
            }
            return Ok(());
        } else if self.size >= MAX_MOVES {
            return Err(TooLarge);
        }
        let (from, to, is_own) = (Key::of(position), Key::of(after), position.turn() == self.side);
        let ranks = self.repertoire.after(from).map(|entry| entry.rank);
        let rank = ranks.max().map_or(0, |last| last.saturating_add(1));
        let (note, edited) = (note.clone(), self.now);
        let entry =
            Entry { from, to, mv, is_own, rank, note, memory: None, edited, is_removed: false };
        match self.repertoire.place_of(from, to) {
            Err(place) => self.repertoire.entries.insert(place, entry),
            Ok(place) => {
                let removed = &mut self.repertoire.entries[place];
                *removed = Entry { edited: later(removed.edited, edited), ..entry };
            }
        }
        (self.size, self.added) = (self.size + 1, self.added + usize::from(is_own));
        Ok(())
    }

    fn edit(&mut self, position: &Position, mv: Move, change: impl FnOnce(&mut Entry)) {
        let now = self.now;
        if let Some(entry) = self.entry(position, mv) {
            entry.edited = later(entry.edited, now);
            change(entry);
        }
    }

    fn entry(&mut self, position: &Position, mv: Move) -> Option<&mut Entry> {
        let places = self.repertoire.places_after(Key::of(position));
        self.repertoire.entries[places].iter_mut().find(|entry| entry.mv == mv && !entry.is_removed)
    }
}

/// An edit must outweigh the last one, even if the phone's clock has been put back.
fn later(last: Timestamp, now: Timestamp) -> Timestamp {
    now.max(Timestamp(last.0.saturating_add(1)))
}
