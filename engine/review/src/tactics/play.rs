//! An engine's line, played out on the board.

use bisaat_rules::{Move, Position, Side, Square};

use super::board::{best_capture, exchanged_on, lead, victim};
use crate::Placed;

/// A line of at least one legal move. The attacker is the side that begins it.
pub struct Play {
    pub moves: Vec<Move>,
    /// The position before each move, and the one after the last.
    pub positions: Vec<Position>,
}

impl Play {
    /// Plays `moves` for as long as they are legal.
    pub fn new(start: &Position, moves: &[Move]) -> Option<Self> {
        let mut play = Self { moves: Vec::new(), positions: vec![start.clone()] };
        for &mv in moves {
            let Ok(next) = play.end().after(mv) else { break };
            play.moves.push(mv);
            play.positions.push(next);
        }
        (!play.moves.is_empty()).then_some(play)
    }

    pub fn end(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    pub fn attacker(&self) -> Side {
        self.positions[0].turn()
    }

    /// The rest of the line after its first `plies`.
    pub fn from(&self, plies: usize) -> Option<Self> {
        let moves = self.moves.get(plies..).filter(|rest| !rest.is_empty())?.to_vec();
        Some(Self { moves, positions: self.positions[plies..].to_vec() })
    }

    /// The position after `plies` plies, or at the end of a shorter line.
    /// That may be in mid-exchange, so the exchange is played out.
    pub fn settled(&self, plies: usize) -> Position {
        let plies = plies.clamp(1, self.moves.len());
        let end = &self.positions[plies];
        let square = match end.turn() == self.attacker() {
            true => self.captured_on(plies - 1),
            false => best_capture(end).map(|mv| mv.to),
        };
        square.map_or_else(|| end.clone(), |square| exchanged_on(end, square))
    }

    /// What the attacker has won by then.
    pub fn material_won(&self, plies: usize) -> i32 {
        lead(&self.settled(plies), self.attacker()) - lead(&self.positions[0], self.attacker())
    }

    /// Where the move at index `ply` lands, if it captures or promotes.
    pub fn captured_on(&self, ply: usize) -> Option<Square> {
        let mv = *self.moves.get(ply)?;
        (mv.promotion.is_some() || victim(&self.positions[ply], mv).is_some()).then_some(mv.to)
    }

    /// Whether the move at index `ply` gives check.
    pub fn checks(&self, ply: usize) -> bool {
        self.positions.get(ply + 1).is_some_and(|after| after.checked_king().is_some())
    }

    /// Where the defender's `piece`, as it stands after `plies`, stood after `earlier` plies.
    pub fn origin(&self, piece: Placed, plies: usize, earlier: usize) -> Placed {
        let theirs = (earlier..plies).rev().filter(|ply| ply % 2 == 1).map(|ply| self.moves[ply]);
        let square = theirs.fold(piece.square, |at, mv| if mv.to == at { mv.from } else { at });
        Placed { square, ..piece }
    }

    /// Whether the defender's first move takes `piece`.
    pub fn takes_later(&self, piece: Placed) -> bool {
        self.moves.get(1).is_some_and(|&mv| victim(&self.positions[1], mv) == Some(piece))
    }

    /// The attacker's move, among its second and third, that takes the piece that stands on
    /// `square` after its first, with its index. The piece must have stayed there.
    pub fn collects(&self, square: Square) -> Option<(usize, Move)> {
        let touches = |&(_, mv): &(usize, Move)| mv.from == square || mv.to == square;
        let (ply, mv) = self.moves.iter().copied().enumerate().take(5).skip(1).find(touches)?;
        (ply.is_multiple_of(2) && victim(&self.positions[ply], mv).is_some()).then_some((ply, mv))
    }

    /// Whether the piece on `square` is collected by the one on `by`, which has stayed there too.
    pub fn collects_with(&self, square: Square, by: Square) -> bool {
        self.collects(square).is_some_and(|(ply, mv)| {
            mv.from == by && self.moves[1..ply].iter().all(|earlier| earlier.to != by)
        })
    }

    /// Whether the piece on `square` is collected there, or on the square that it flees to.
    pub fn captures_there_or_after_flight(&self, square: Square) -> bool {
        let caught = |pair: &[Move]| pair[0].from == square && pair[1].to == pair[0].to;
        self.collects(square).is_some() || self.moves[1..].chunks_exact(2).take(2).any(caught)
    }
}
