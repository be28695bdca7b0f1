//! Counts the material along a line.

use bisaat_rules::Position;

use super::{board::lead, play::Play};
use crate::Trade;

/// The plies of a line that are kept to play through. Material must be won within them.
pub const SHOWN_PLIES: usize = 10;
/// The least, in pawns, that counts as more than a pawn: a rook for a knight, or a knight for a pawn.
pub const PIECE: i32 = 2;

/// What the attacker has won after each answer of the defender's: a *step*.
pub struct Tally<'a> {
    base: &'a Position,
    play: &'a Play,
    /// Never empty.
    ends: Vec<Position>,
    counts: Vec<i32>,
}

impl<'a> Tally<'a> {
    /// Counts from `base`, which may lie before the line's start, so that a trade is no gain.
    pub fn new(play: &'a Play, base: &'a Position) -> Self {
        let (side, steps) = (play.attacker(), play.moves.len().min(SHOWN_PLIES).div_ceil(2));
        let ends: Vec<_> = (1..=steps).map(|step| play.settled(2 * step)).collect();
        let mut counts: Vec<_> =
            ends.iter().map(|end| lead(end, side) - lead(base, side)).collect();
        // A piece that has been kept for three moves was won, whatever is given back later.
        let kept = counts.iter().take_while(|&&count| count >= PIECE).count();
        if kept >= 3 {
            counts.truncate(kept);
        }
        Self { base, play, ends, counts }
    }

    /// What is won in the end, in pawns. The far end of a line is its least certain part, so the
    /// last two steps must agree.
    pub fn lasting(&self) -> i32 {
        match self.counts[..] {
            [_, .., one, other] => 0.clamp(one.min(other), one.max(other)),
            // A line too short for that is taken at its word.
            _ => self.counts[self.counts.len() - 1],
        }
    }

    /// Whether a piece is won at once, and the attacker still has that much in the end.
    pub fn is_outright(&self) -> bool {
        self.counts[0] >= PIECE && self.lasting() >= PIECE
    }

    /// The first step from which on at least `pawns` stay won.
    pub fn first_with(&self, pawns: i32) -> Option<usize> {
        let kept = self.counts.iter().rev().take_while(|&&count| count >= pawns).count();
        (kept > 0).then(|| self.counts.len() - kept)
    }

    /// What is won at `step`, or at the last of a shorter line.
    pub fn at(&self, step: usize) -> i32 {
        self.counts[step.min(self.counts.len() - 1)]
    }

    /// What has changed hands at `step`, or at the next if more than a pawn of it goes back then.
    pub fn trade(&self, step: usize) -> Option<Trade> {
        let lowest = (step..self.counts.len().min(step + 2)).min_by_key(|&it| self.counts[it])?;
        let step = if self.counts[step] - self.counts[lowest] > 1 { lowest } else { step };
        Trade::between(self.base, &self.ends[step], self.play.attacker())
    }
}
