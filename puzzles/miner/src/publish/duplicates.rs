//! Telling when two puzzles are the same, mirrored, recoloured, or different only in idle pieces.

use std::collections::{HashMap, HashSet};

use bisaat_puzzles::Puzzle;
use bisaat_rules::{Role, Side, Square};

/// With the same solution, two boards must differ on this many squares, or on half of a sparse one.
const MIN_DIFFERENCE: usize = 12;

/// Each square's piece, and whether it is the player's.
type Placement = [Option<(Role, bool)>; Square::NUM];

/// The puzzles so far.
#[derive(Default)]
pub struct SeenPuzzles {
    placements: HashSet<Placement>,
    by_first_and_last_move: HashMap<[Square; 4], Vec<Placement>>,
}

impl SeenPuzzles {
    /// Adds `puzzle` unless it is like one that is there, and says whether it did.
    pub fn admit(&mut self, puzzle: &Puzzle) -> bool {
        let views = [view(puzzle, false), view(puzzle, true)];
        let is_known = |(moves, placement): &([Square; 4], Placement)| {
            let mut others = self.by_first_and_last_move.get(moves).into_iter().flatten();
            self.placements.contains(placement) || others.any(|other| is_alike(placement, other))
        };
        if views.iter().any(is_known) {
            return false;
        }
        let [(moves, placement), _] = views;
        self.placements.insert(placement);
        self.by_first_and_last_move.entry(moves).or_default().push(placement);
        true
    }
}

fn is_alike(a: &Placement, b: &Placement) -> bool {
    let differences = a.iter().zip(b).filter(|(a, b)| a != b).count();
    let [a, b] = [a, b].map(|placement| placement.iter().flatten().count());
    differences < MIN_DIFFERENCE.min(a.min(b) / 2 + 1)
}

/// The puzzle from the player's side of the board.
fn view(puzzle: &Puzzle, mirrored: bool) -> ([Square; 4], Placement) {
    let turn = |square: Square| {
        let square = if puzzle.player() == Side::Black { square.flip_rank() } else { square };
        if mirrored { square.flip_file() } else { square }
    };
    let mut placement = [None; Square::NUM];
    for (square, piece) in puzzle.position().pieces() {
        placement[turn(square) as usize] = Some((piece.role, piece.side == puzzle.player()));
    }
    let (first, last) = (puzzle.solution()[0], puzzle.solution()[puzzle.solution().len() - 1]);
    ([first.from, first.to, last.from, last.to].map(turn), placement)
}

#[cfg(test)]
mod tests {
    use bisaat_puzzles::{Catalogue, Set};

    use super::*;

    #[test]
    fn copies_mirrors_and_near_copies_are_refused() {
        let mut seen = SeenPuzzles::default();
        let admitted = [
            "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1\ta1a8",
            "6k1/5ppp/8/8/8/8/8/R5K1 w - - 4 9\ta1a7",
            "1k6/ppp5/8/8/8/8/8/1K5R w - - 0 1\th1h8",
            "r5k1/8/8/8/8/8/5PPP/6K1 b - - 0 1\ta8a1",
            "6k1/5ppp/8/8/8/7P/8/R5K1 w - - 0 1\ta1a8",
            "7k/8/6K1/8/8/8/8/R7 w - - 0 1\ta1a8",
        ]
        .map(|end| seen.admit(&format!("daily-1\t0\t-\t-\t-\t{end}").parse().unwrap()));
        assert_eq!(admitted, [true, false, false, false, false, true]);
    }

    #[test]
    fn no_shipped_puzzle_is_like_another() {
        let mut seen = SeenPuzzles::default();
        for puzzle in Set::ALL.into_iter().flat_map(|set| Catalogue::shipped().puzzles(set)) {
            let puzzle = puzzle.unwrap();
            assert!(seen.admit(&puzzle), "{} is a copy", puzzle.id);
        }
    }
}
