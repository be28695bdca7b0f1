//! How a stored game takes in a change, or another copy of itself. Notes are never dropped, except by
//! an edit of the very notes that are stored.

use std::cmp::Reverse;

use bisaat_rules::{pgn::GameResult, tree::NodeId};
use serde_json::Value;

use super::{Finish, PastGame};
use crate::storage::{Document, Fault};

/// What is new in a copy of a game. If the store has none, the copy is stored whatever this says.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Change {
    /// Anything, since it is from a board, a backup or another window.
    Copy,
    /// Its notes at most, since it is from a file or a site.
    Notes,
    /// A referee's verdict.
    Result,
    /// Which side was the player's.
    Owner,
    /// What its review found.
    Accuracy,
    /// An edit of the moves and notes that had this [print](PastGame::print).
    Edit(u64),
}

impl Document for Option<PastGame> {
    const VERSION: u32 = 2;
    const IS_SMALL: bool = true;
    type Change = (Change, PastGame);

    fn apply(&mut self, (change, copy): &Self::Change) {
        let copy = copy.clone();
        *self = Some(match self.take() {
            Some(kept) => kept.changed(*change, copy),
            None => copy,
        });
    }

    /// Format 1 had no notes.
    fn read(version: u32, data: Value) -> Result<Self, Fault> {
        let past: Self = crate::storage::read_as(version.clamp(1, Self::VERSION), version, data)?;
        let checked = past.as_ref().map_or(Ok(()), |past| past.notes.check(&past.game));
        checked.map(|()| past).map_err(|error| Fault::Damaged(error.to_string()))
    }
}

impl PastGame {
    fn changed(self, change: Change, copy: Self) -> Self {
        match change {
            Change::Owner => Self { you: copy.you, is_disowned: copy.is_disowned, ..self },
            Change::Accuracy if self.game == copy.game => Self { accuracy: copy.accuracy, ..self },
            Change::Accuracy => self,
            // A study's chapters follow the order of its latest file.
            Change::Notes if self.chapter().is_some() => {
                Self { at: copy.at, ..self.continued_by(&copy).with_notes_of(&copy) }
            }
            Change::Notes => self.continued_by(&copy).with_notes_of(&copy),
            Change::Result => copy.with_notes_of(&self),
            Change::Edit(from) => {
                let copy = if self.print() == from { copy } else { copy.with_notes_of(&self) };
                let mut edited = Self { edited: copy.edited, ..self };
                edited.set_tree(&copy.tree());
                edited
            }
            Change::Copy => {
                let owner = if self.you.is_some() || self.is_disowned { &self } else { &copy };
                let (you, is_disowned) = (owner.you, owner.is_disowned);
                let (first, other) =
                    if copy.is_ahead_of(&self) { (copy, self) } else { (self, copy) };
                let accuracy = match first.game == other.game {
                    true => first.accuracy.or(other.accuracy),
                    false => first.accuracy,
                };
                Self { you, is_disowned, accuracy, ..first.with_notes_of(&other) }
            }
        }
    }

    /// With the moves that follow its last in a longer copy.
    fn continued_by(mut self, other: &Self) -> Self {
        let [own, theirs] = [&self, other].map(|it| it.game.line());
        let more = theirs.moves.strip_prefix(&own.moves[..]).filter(|_| own.start == theirs.start);
        if let Some(more @ [_, ..]) = more.filter(|_| !self.is_fixed()) {
            let mut tree = self.tree();
            let _ = more.iter().try_fold(tree.end_of(NodeId::ROOT), |end, &mv| tree.play(end, mv));
            self.set_tree(&tree);
        }
        self
    }

    fn with_notes_of(mut self, other: &Self) -> Self {
        // Another finish of a game that was played here is no line of the player's.
        let has_more = match self.game.line() == other.game.line() {
            true => !other.notes.is_empty() && other.notes != self.notes,
            false => other.notes.are_written() || !other.is_fixed(),
        };
        if has_more {
            let mut tree = self.tree();
            tree.merge(&other.tree());
            self.set_tree(&tree);
        }
        self
    }

    /// Of two copies, the later edit of its moves stands, or else the first finish, or the longer.
    fn is_ahead_of(&self, other: &Self) -> bool {
        let progress = |copy: &Self| {
            let is_over = copy.result != GameResult::Unknown;
            let finish = is_over.then(|| Reverse((copy.at, Finish::of(copy.result, copy.you))));
            let rewritten = Some(copy.edited).filter(|_| !copy.is_fixed());
            (rewritten, finish, copy.game.plies().len(), copy.at, copy.edited)
        };
        progress(self) > progress(other)
    }
}
