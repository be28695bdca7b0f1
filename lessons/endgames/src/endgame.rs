//! One drill, as its file describes it.

use bisaat_rules::{Move, Position, Side};

use crate::{Task, fresh::Fresh};

/// The result that the player must reach.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// The position is won.
    Win,
    /// It can be held.
    Draw,
}

/// A drill. [`Playout`](crate::Playout) plays it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Endgame {
    /// Its lasting name, in lower-case ASCII and hyphens. Players' progress is kept under it.
    pub name: String,
    /// What the player must reach.
    pub goal: Goal,
    pub(crate) start: Position,
    pub(crate) task: Task,
    pub(crate) fresh: Option<Fresh>,
    /// The most moves that earn three stars.
    pub(crate) par: u32,
    /// The engine's score, in centipawns, from which the stronger side is taken to be winning.
    pub(crate) edge: i32,
    /// The teacher's moves for both sides, main line first.
    pub(crate) book: Vec<(Position, Move)>,
}

impl Endgame {
    /// Its position, with the player to move. If it [starts afresh](Self::is_fresh), this is a sample.
    pub fn position(&self) -> &Position {
        &self.start
    }

    /// Whether each seed gives another start.
    pub fn is_fresh(&self) -> bool {
        self.fresh.is_some()
    }

    /// The id of its title.
    pub fn title(&self) -> String {
        format!("endgame-{}", self.name)
    }

    /// The id of a sentence that gives the method.
    pub fn advice(&self) -> String {
        format!("endgame-{}-advice", self.name)
    }

    pub(crate) fn player(&self) -> Side {
        self.start.turn()
    }

    /// The side that plays for a win.
    pub(crate) fn attacker(&self) -> Side {
        if self.goal == Goal::Win { self.player() } else { !self.player() }
    }

    pub(crate) fn book_moves(&self, position: &Position) -> Vec<Move> {
        self.book.iter().filter(|(at, _)| at.repeats(position)).map(|&(_, mv)| mv).collect()
    }
}
