//! The state of one running search: the path from the root, and the draws that depend on it.

use cozy_chess::{BitBoard, Board, Move};

use super::{
    MAX_PLY, Searcher, TranspositionTable,
    analysis::Moves,
    budget::Budget,
    history::{Context, FromTo, PieceTo},
};
use crate::{Control, Limits, Root, eval, root::key, value::Value};

pub struct Tree<'a> {
    pub root: &'a Root,
    pub table: &'a TranspositionTable,
    pub searcher: &'a mut Searcher,
    pub budget: Budget<'a>,
    /// One for each ply of the current path.
    pub frames: Vec<Frame>,
    /// The depth of the iteration under way.
    pub iteration: usize,
    pub longest: usize,
}

#[derive(Clone, Default)]
pub struct Frame {
    pub key: u64,
    /// How many plies back a repetition could lie.
    reversible: usize,
    /// The move that led here.
    arrival: PieceTo,
    /// The same move, if it was a quiet one in the main search.
    pub quiet_route: Option<FromTo>,
    /// Absent in check.
    pub eval: Option<Value>,
    /// The last quiet move that refuted something at this ply.
    pub killer: Option<Move>,
    /// How many nodes at this ply found a refutation, since the node two plies up began.
    pub refutations: u32,
    /// The best play from here.
    pub line: Moves,
}

/// Where a node is, and what is asked of it.
#[derive(Clone, Copy)]
pub struct Node {
    pub ply: usize,
    pub depth: i32,
    pub alpha: Value,
    pub beta: Value,
    /// Whether some move will probably reach beta.
    pub expects_cut: bool,
}

impl Node {
    /// Whether the best that is known so far is a clear win for one side.
    pub fn is_decided(self) -> bool {
        self.alpha.abs() >= super::tuning::DECIDED
    }

    /// Whether an exact value is wanted, and not only a bound.
    pub fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub fn child(self, depth: i32, expects_cut: bool) -> Self {
        Self { ply: self.ply + 1, depth, alpha: -self.beta, beta: -self.alpha, expects_cut }
    }

    /// Asks only whether the value is `beta` or more.
    pub fn testing(self, beta: Value) -> Self {
        Self { alpha: beta - 1, beta, ..self }
    }
}

impl<'a> Tree<'a> {
    pub fn new(
        root: &'a Root,
        limits: &'a Limits,
        table: &'a TranspositionTable,
        searcher: &'a mut Searcher,
        control: &'a dyn Control,
    ) -> Self {
        let board = root.position().board();
        let mut frames = vec![Frame::default(); MAX_PLY + 2];
        frames[0].key = key(board);
        frames[0].reversible = root.past().len().min(board.halfmove_clock().into());
        let budget = Budget::new(limits, control);
        let mut tree = Self { root, table, searcher, budget, frames, iteration: 0, longest: 0 };
        tree.frames[0].eval = board.checkers().is_empty().then(|| tree.evaluate(board));
        tree
    }

    /// The static evaluation, corrected by what searches have shown.
    #[inline]
    pub fn evaluate(&mut self, board: &Board) -> Value {
        self.searcher.corrections.apply(board, self.searcher.evaluator.evaluate(board))
    }

    /// Plays `mv` from `ply`. With [`pass`](Self::pass), the only way down the tree.
    #[inline]
    pub fn descend(&mut self, board: &Board, ply: usize, mv: Move, route: Option<FromTo>) -> Board {
        let mut child = board.clone();
        child.play_unchecked(mv);
        let reversible = (self.frames[ply].reversible + 1).min(child.halfmove_clock().into());
        self.enter(&child, ply + 1, (PieceTo::new(board, mv), route), reversible);
        child
    }

    /// Two null moves in a row are not allowed.
    pub fn pass(&mut self, board: &Board, ply: usize) -> Option<Board> {
        let child = (self.frames[ply].arrival != PieceTo::NONE).then(|| board.null_move())??;
        self.enter(&child, ply + 1, (PieceTo::NONE, None), 0);
        Some(child)
    }

    #[inline]
    fn enter(
        &mut self,
        board: &Board,
        ply: usize,
        by: (PieceTo, Option<FromTo>),
        reversible: usize,
    ) {
        let frame = &mut self.frames[ply];
        (frame.key, (frame.arrival, frame.quiet_route), frame.reversible) =
            (key(board), by, reversible);
        self.table.prefetch(frame.key);
        frame.line.clear();
        self.longest = self.longest.max(ply);
    }

    pub fn context(&self, ply: usize, attacked: BitBoard) -> Context {
        Context {
            earlier: [ply, ply.saturating_sub(1)].map(|ply| self.frames[ply].arrival),
            attacked,
        }
    }

    /// Whether the side to move stands better than it did a move ago.
    pub fn improving(&self, ply: usize) -> bool {
        self.frames[ply].eval > ply.checked_sub(2).and_then(|ply| self.frames[ply].eval)
    }

    /// Makes `mv`, and the line just found after it, the best line from `ply`.
    pub fn extend_line(&mut self, ply: usize, mv: Move) {
        let (above, below) = self.frames.split_at_mut(ply + 1);
        let line = &mut above[ply].line;
        line.clear();
        line.push(mv);
        line.extend(below[0].line.iter().copied());
    }

    pub fn is_draw(&self, board: &Board, ply: usize) -> bool {
        if board.halfmove_clock() >= 100 {
            // Mate outranks the fifty-move rule.
            return board.checkers().is_empty() || board.generate_moves(|_| true);
        }
        eval::lacks_mating_material(board) || self.repeats(ply)
    }

    /// One repetition inside the search counts as a draw. The game's positions must come thrice.
    fn repeats(&self, ply: usize) -> bool {
        let Frame { key, reversible, .. } = self.frames[ply];
        let past = self.root.past();
        let mut seen_before = false;
        for back in (4..=reversible).step_by(2) {
            let earlier = match ply.checked_sub(back) {
                Some(ply) => self.frames[ply].key,
                None => past[past.len() + ply - back],
            };
            if earlier == key {
                if back < ply || seen_before {
                    return true;
                }
                seen_before = true;
            }
        }
        false
    }
}
