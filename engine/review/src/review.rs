//! The review of one game, as it is shown and cached.

use std::cmp::Reverse;

use bisaat_protocol::Score;
use bisaat_rules::{BySide, Game, Move, Side};
use serde::{Deserialize, Serialize};

use crate::{Exercise, Idea, Label, Praise, Reason, accuracy, packed};

/// How many moves [`Review::moments`] picks.
const MOMENTS: usize = 3;

/// What the engine made of a game, or of its first moves while the rest are still to come.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// Who made the first move.
    pub(crate) first: Side,
    /// The length of the game.
    pub(crate) plies: usize,
    /// White's score in the first position, once it is known.
    #[serde(with = "packed")]
    pub(crate) start: Option<Score>,
    pub(crate) moves: Vec<MoveReview>,
}

/// What the engine made of one move.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MoveReview {
    /// How good it was.
    pub label: Label,
    /// The move to play, which is the one played if that is labelled book or best.
    /// Only a passed turn has none: it is labelled good, and counts for nothing.
    pub best: Option<Move>,
    /// White's score after the move, or none if it gave checkmate.
    #[serde(with = "packed")]
    pub score: Option<Score>,
    /// The win chance lost, in tenths of a point.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) lost: u16,
    /// For a fault, the line that begins with `best`, from the position before the move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub better: Vec<Move>,
    /// For a fault, the line that punishes it, from the position after the move.
    /// It is empty if the move ended the game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub refutation: Vec<Move>,
    /// For a fault, what is wrong with it, if the board bears that out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// Why it stands out, if it does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub praise: Option<Praise>,
    /// For a move that stands out or punishes a mistake, what it does, if that is plain. For a
    /// fault that loses something, a great capture that it also passed over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub idea: Option<Idea>,
}

fn is_zero(tenths: &u16) -> bool {
    *tenths == 0
}

impl MoveReview {
    /// The points of win chance, from 0 to 100, that the move gave away.
    pub fn loss(&self) -> f64 {
        f64::from(self.lost) / 10.0
    }
}

impl Review {
    /// Whether every move has been reviewed.
    pub fn is_complete(&self) -> bool {
        self.moves.len() >= self.plies
    }

    /// The moves reviewed so far, indexed like [`Game::plies`]. A later one may change an earlier.
    pub fn moves(&self) -> &[MoveReview] {
        &self.moves
    }

    /// Who played the move at index `ply`.
    pub fn mover(&self, ply: usize) -> Side {
        if ply.is_multiple_of(2) { self.first } else { !self.first }
    }

    /// Each side's accuracy from 0 to 100, if it has made a move.
    pub fn accuracy(&self) -> BySide<Option<f64>> {
        let chances = self.win_chances();
        BySide::from_fn(|side| {
            let played = self.moves_of(side).filter(|(_, reviewed)| reviewed.best.is_some());
            accuracy::of_game(played.map(|(ply, reviewed)| (ply, reviewed.loss())), &chances)
        })
    }

    /// White's chance to win, from 0 to 100, at the start and after each reviewed move.
    /// It is empty until the start has been searched, and for a game of no moves.
    pub fn win_chances(&self) -> Vec<f64> {
        let after = self.moves.iter().enumerate().map(|(ply, reviewed)| {
            let mated = if self.mover(ply) == Side::White { 100.0 } else { 0.0 };
            reviewed.score.map_or(mated, Score::win_percent)
        });
        self.start.map(Score::win_percent).into_iter().chain(after).collect()
    }

    /// How many plies followed the book. The move at this index left it.
    pub fn book_plies(&self) -> usize {
        self.moves.iter().take_while(|reviewed| reviewed.label == Label::Book).count()
    }

    /// The indexes of the faults that cost most, up to three, in the order of the game.
    pub fn moments(&self) -> Vec<usize> {
        let mut left: Vec<_> = (0..self.moves.len())
            .filter(|&ply| Label::for_loss(self.moves[ply].loss()).is_fault())
            .collect();
        // Removing the smallest each time keeps the sorting code out of the download.
        while left.len() > MOMENTS {
            let least = (0..left.len()).max_by_key(|&at| Reverse(self.moves[left[at]].lost));
            left.remove(least.unwrap_or_default());
        }
        left
    }

    /// `side`'s mistakes and blunders as puzzles, in order. `game` is the one that was reviewed.
    pub fn exercises(&self, game: &Game, side: Side) -> Vec<Exercise> {
        self.moves_of(side)
            // Where nothing is at stake, every try would be right.
            .filter(|(_, it)| it.label >= Label::Mistake && Label::for_loss(it.loss()).is_fault())
            .filter_map(|(ply, reviewed)| Exercise::new(game, ply, reviewed))
            .collect()
    }

    /// `side`'s reviewed moves, each with its index.
    pub fn moves_of(&self, side: Side) -> impl Iterator<Item = (usize, &MoveReview)> {
        self.moves.iter().enumerate().filter(move |&(ply, _)| self.mover(ply) == side)
    }
}
