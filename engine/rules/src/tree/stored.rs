//! A tree less its main line: the small, flat form in which annotations are stored beside a game.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    NodeId, Note, Tree,
    note::{tenths, time_command},
};
use crate::{Game, Move};

/// All of a game's annotations. Moves are numbered from 1: the main line, and then `branches`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// For each ply of the main line whose only note is a clock time, that in tenths of a second.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    clocks: Vec<Option<u32>>,
    /// Each move of a side line, after the number of the move that it follows.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    branches: Vec<(usize, Move)>,
    /// The other notes, each after the number of its move. The start has 0.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    remarks: Vec<(usize, Note)>,
}

/// The notes are of another game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the notes do not fit the moves")]
pub struct NotesError;

impl Notes {
    /// What the mover's clock showed after each ply.
    pub fn of_clocks(clocks: impl IntoIterator<Item = Duration>) -> Self {
        Self { clocks: clocks.into_iter().map(|it| Some(tenths(it))).collect(), ..Self::default() }
    }

    /// What the mover's clock showed after the main line's move at index `ply`.
    pub fn clock(&self, ply: usize) -> Option<Duration> {
        let plain = self.clocks.get(ply).copied().flatten();
        let noted = || self.remarks.iter().find(|(number, _)| *number == ply + 1)?.1.clock();
        plain.map(|tenths| Duration::from_millis(u64::from(tenths) * 100)).or_else(noted)
    }

    /// How long that move took where each gains `increment`, and what the clock then showed.
    pub fn thought(&self, ply: usize, increment: Duration) -> Option<(Duration, Duration)> {
        let (was, left) = (self.clock(ply.checked_sub(2)?)?, self.clock(ply)?);
        // A clock that gained more than that was given time, so nothing can be told from it.
        Some(((was + increment).checked_sub(left)?, left))
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether they have something for a reader, and not only commands such as clock times.
    pub fn are_written(&self) -> bool {
        !self.branches.is_empty() || self.remarks.iter().any(|(_, note)| note.is_written())
    }

    /// Checks that [`Tree::annotated`] would take them.
    pub fn check(&self, game: &Game) -> Result<(), NotesError> {
        if self.branches.is_empty() && self.remarks.is_empty() {
            return (self.clocks.len() <= game.plies().len()).then_some(()).ok_or(NotesError);
        }
        Tree::annotated(game, self).map(drop)
    }
}

impl Tree {
    /// `game` with its notes.
    pub fn annotated(game: &Game, notes: &Notes) -> Result<Self, NotesError> {
        let (mut tree, plies) = (Self::from(game), game.plies().len());
        for (before, clock) in notes.clocks.iter().enumerate() {
            let node = tree.nodes.get_mut(before + 1).ok_or(NotesError)?;
            node.note = clock.map(clock_note).unwrap_or_default();
        }
        let mut positions = Vec::new();
        for &(parent, mv) in &notes.branches {
            let before = match parent.checked_sub(plies + 1) {
                Some(branch) => positions.get(branch),
                None => (parent < plies).then(|| game.position_at(parent)),
            };
            let added = tree.add(NodeId(parent), before.ok_or(NotesError)?, mv);
            positions.push(added.map_err(|_| NotesError)?.1);
        }
        for (number, note) in &notes.remarks {
            tree.nodes.get_mut(*number).ok_or(NotesError)?.note = note.clone();
        }
        Ok(tree)
    }

    /// All that it holds besides the moves of its main line.
    pub fn notes(&self) -> Notes {
        let mut order = vec![NodeId::ROOT];
        order.extend(self.path_to(self.end_of(NodeId::ROOT)));
        let (main, mut notes, mut number) = (order.len(), Notes::default(), 0);
        while let Some(&id) = order.get(number) {
            for &child in self[id].children.iter().skip(usize::from(number < main)) {
                order.push(child);
                notes.branches.push((number, self[child].mv));
            }
            let note = &self[id].note;
            let clock = note.clock().map(tenths).filter(|_| (1..main).contains(&number));
            if clock.is_some_and(|tenths| *note == clock_note(tenths)) {
                notes.clocks.resize(number - 1, None);
                notes.clocks.push(clock);
            } else if !note.is_empty() {
                notes.remarks.push((number, note.clone()));
            }
            number += 1;
        }
        notes
    }
}

fn clock_note(tenths: u32) -> Note {
    Note { comments: vec![time_command("clk", tenths)], ..Note::default() }
}
