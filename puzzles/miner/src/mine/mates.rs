//! Finding mates with one first move. The solver proves them, so they need no judge.

use bisaat_engine::mate;
use bisaat_puzzles::MAX_MATE_IN;
use cozy_chess::{Board, Move};

use crate::{
    geometry::after,
    line::{PuzzleLine, position},
};

/// A side that is further ahead in material than this has no need of a puzzle's mate.
pub const MAX_LEAD: i32 = 5;

/// The puzzle after `mv`, if only one move mates in time at the start and at each step but the last.
pub fn prove(board: &Board, mv: Move) -> Option<PuzzleLine> {
    let moves = mate::best_line(&position(&after(board, mv)), MAX_MATE_IN)?;
    let line =
        PuzzleLine::new(board, mv, &moves.into_iter().map(Move::from).collect::<Vec<_>>()).ok()?;
    let length = line.length();
    let is_unique =
        line.own().take((length - 1).max(1)).enumerate().all(|(done, step)| {
            mate::keys(&position(&step.before), (length - done) as u8).len() == 1
        });
    is_unique.then_some(line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mate_with_two_first_moves_is_no_puzzle() {
        let find = |fen: &str| prove(&fen.parse().unwrap(), "h8g8".parse().unwrap());
        let line = find("7k/5ppp/7q/8/8/8/8/R5K1 b - - 0 1").unwrap();
        assert_eq!(line.key().mv.to_string(), "a1a8");
        assert!(find("7k/5ppp/7q/8/8/8/8/R2R2K1 b - - 0 1").is_none());
    }
}
