//! One node of the main search, up to the point where its moves must be tried.

use cozy_chess::{Board, Piece};

use super::{
    MAX_PLY,
    budget::Stopped,
    exchange,
    movepick::MovePicker,
    moves::Task,
    threats::Threats,
    transposition::{Bound, Entry},
    tree::{Node, Tree},
    tuning,
};
use crate::value::{self, DRAW, Value};

/// From this depth a null move cutoff is verified by a real search, in case of zugzwang.
const VERIFIED_PASS_DEPTH: i32 = 12;
/// From this count of quiet plies, a stored value may have overlooked the fifty-move rule.
const NEAR_FIFTY_MOVES: u8 = 90;

impl Tree<'_> {
    /// The value of `board`, or a bound on it outside the node's window.
    pub fn search(&mut self, board: &Board, mut node: Node) -> Result<Value, Stopped> {
        let (ply, in_check) = (node.ply, !board.checkers().is_empty());
        // Check extension.
        node.depth += i32::from(in_check);
        if node.depth <= 0 || ply >= MAX_PLY {
            return self.quiesce(board, node);
        }
        self.budget.spend()?;
        if self.is_draw(board, ply) {
            return Ok(DRAW);
        }
        let principal = node.is_principal();

        // Mate distance pruning.
        if value::mated_in(ply) >= node.beta {
            return Ok(value::mated_in(ply));
        } else if -value::mated_in(ply + 1) <= node.alpha {
            return Ok(-value::mated_in(ply + 1));
        }

        // Computed before the probe, while the prefetched table entry is still loading.
        let (eval, threats) = ((!in_check).then(|| self.evaluate(board)), Threats::of(board));
        let entry = self.table.probe(self.frames[ply].key, ply);
        if let Some(entry) = entry
            && !principal
            && entry.depth >= node.depth
            && entry.settles(node)
            && board.halfmove_clock() < NEAR_FIFTY_MOVES
        {
            return Ok(entry.value);
        }

        self.note(ply, eval);
        let tt_move = entry.and_then(|entry| entry.mv).filter(|&mv| board.is_legal(mv));
        let task = Task {
            tt_move,
            stored_captures: tt_move.is_some_and(|mv| !exchange::is_quiet(board, mv)),
            entry,
            threats,
            was_principal: principal || entry.is_some_and(|entry| entry.was_principal),
            excluded: None,
        };
        if let Some(eval) = eval.filter(|_| !principal && !value::is_mate(node.beta)) {
            let estimate = entry.map_or(eval, |entry| entry.refine(eval));
            if let Some(value) = self.cut_early(board, node, &task, estimate)? {
                return Ok(value);
            }
        }

        // Internal iterative reduction: with no TT move, a deep search would be badly ordered.
        node.depth -= i32::from(
            task.tt_move.is_none()
                && node.depth >= tuning::INTERNAL_REDUCTION_DEPTH
                && (principal || node.expects_cut),
        );
        self.search_moves(board, node, &task)
    }

    /// Records a node's evaluation. A quiet move that improved it gains history.
    fn note(&mut self, ply: usize, eval: Option<Value>) {
        self.frames[ply].eval = eval;
        self.frames[ply + 1].killer = None;
        self.frames[ply + 2].refutations = 0;
        if let (Some(route), Some(before), Some(after)) =
            (self.frames[ply].quiet_route, self.frames[ply - 1].eval, eval)
        {
            let gain = -(before + after);
            self.searcher.history.reward_route(route, (8 * (gain + 20)).clamp(-700, 900));
        }
    }

    /// Tries to show that the node is too good, or too bad, to need its moves searched.
    fn cut_early(
        &mut self,
        board: &Board,
        node: Node,
        task: &Task,
        estimate: Value,
    ) -> Result<Option<Value>, Stopped> {
        let Node { ply, depth, alpha, beta, .. } = node;
        // With pawns alone, zugzwang and stalemate are too common to trust the static evaluation.
        if !has_pieces(board) {
            return Ok(None);
        }

        // Razoring.
        if depth <= 3 && estimate + tuning::RAZOR_MARGIN * depth <= alpha {
            let value = self.quiesce(board, node)?;
            if value <= alpha {
                return Ok(Some(value));
            }
        }

        // Reverse futility pruning.
        let safe = self.improving(ply) && !task.threats.are_pressing(board);
        let margin = (tuning::REVERSE_FUTILITY_MARGIN * (depth - i32::from(safe)))
            .max(tuning::REVERSE_FUTILITY_MIN_MARGIN);
        if depth <= tuning::REVERSE_FUTILITY_DEPTH[usize::from(node.is_decided())]
            && estimate - margin >= beta
            && !task.was_principal
        {
            return Ok(Some((estimate + beta) / 2));
        }

        // Null move pruning.
        if depth >= 3
            && estimate >= beta
            && self.frames[ply].eval
                >= Some(beta + tuning::NULL_MOVE_MARGIN - tuning::NULL_MOVE_MARGIN_PER_PLY * depth)
            && let Some(child) = self.pass(board, ply)
        {
            let reduced = depth
                - 4
                - depth / 3
                - ((estimate - beta) / tuning::NULL_MOVE_REDUCTION_STEP).min(3);
            let value = -self.search(&child, node.child(reduced, false))?;
            let check = Node { depth: reduced.max(1), ..node };
            if value >= beta
                && (depth < VERIFIED_PASS_DEPTH || self.search_moves(board, check, task)? >= beta)
            {
                return Ok(Some(if value::is_mate(value) { beta } else { value }));
            }
        }
        self.cut_by_capture(board, node, task)
    }

    /// ProbCut: a capture that wins by far in a shallow search will hardly fail in a full one.
    fn cut_by_capture(
        &mut self,
        board: &Board,
        node: Node,
        task: &Task,
    ) -> Result<Option<Value>, Stopped> {
        let Node { ply, depth, .. } = node;
        let test = node.testing(node.beta + tuning::PROBCUT_MARGIN);
        let refuted = task.entry.is_some_and(|entry| entry.value < test.beta);
        let (Some(eval), 5.., false) = (self.frames[ply].eval, depth, refuted) else {
            return Ok(None);
        };
        let mut picker = MovePicker::new(task.tt_move.filter(|&mv| !exchange::is_quiet(board, mv)));
        while let Some(mv) = picker.next_sound(board, &self.searcher.history) {
            if !exchange::gains(board, mv, (test.beta - eval) * 3 / 4) {
                continue;
            }
            let child = self.descend(board, ply, mv, None);
            let mut value = -self.quiesce(&child, test.child(0, false))?;
            if value >= test.beta {
                value = -self.search(&child, test.child(depth - 4, !node.expects_cut))?;
            }
            if value >= test.beta {
                let (bound, was_principal) = (Bound::Lower, task.was_principal);
                let entry = Entry { mv: Some(mv), value, depth: depth - 3, bound, was_principal };
                self.table.store(self.frames[ply].key, ply, entry);
                return Ok(Some(value));
            }
        }
        Ok(None)
    }
}

fn has_pieces(board: &Board) -> bool {
    let army = board.colors(board.side_to_move());
    !army.is_subset(board.pieces(Piece::Pawn) | board.pieces(Piece::King))
}
