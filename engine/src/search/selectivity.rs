//! Pruning, reductions and extensions: how deep each move is searched, if at all.

use cozy_chess::{Board, Move};

use super::{
    budget::Stopped,
    exchange,
    movepick::MovePicker,
    moves::Task,
    transposition::Bound,
    tree::{Node, Tree},
    tuning,
};
use crate::value::{self, Value};

/// Reductions are summed in these parts of a ply.
const PLY: i32 = 256;
/// 16 × log₂(n), in whole numbers so that every platform agrees.
const LOGS: [u8; 64] = {
    let (mut logs, mut n) = ([0; 64], 1);
    while n < logs.len() {
        logs[n] = (n as u128).pow(16).ilog2() as u8;
        n += 1;
    }
    logs
};

/// The move that is about to be searched.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub mv: Move,
    /// Its place in the order, from 1.
    pub count: i32,
    /// How many of the moves so far gave check.
    pub checks_tried: i32,
    pub quiet: bool,
    pub checks: bool,
    pub history: i32,
    /// Its [`late_move_reduction`].
    pub base_reduction: i32,
}

pub enum Singularity {
    /// Extend by this many plies. Zero or a negative number is possible.
    Extend(i32),
    /// Other moves reach beta too, so the node is worth at least this.
    ManyRefute(Value),
}

impl Tree<'_> {
    /// Whether to prune a move. It may also tell the picker to skip all later quiet moves.
    #[inline]
    pub fn prunes(
        &self,
        board: &Board,
        node: Node,
        task: &Task,
        candidate: Candidate,
        picker: &mut MovePicker,
    ) -> bool {
        let (Node { ply, depth, alpha, .. }, Candidate { mv, count, quiet, history, .. }) =
            (node, candidate);
        let Some(eval) = self.frames[ply].eval else { return false };
        // Late move pruning. Checks do not count, or bad ones could crowd out every sound move.
        if count - candidate.checks_tried
            >= (tuning::LATE_MOVE_BASE + depth * depth) / (2 - i32::from(self.improving(ply)))
        {
            picker.skip_quiets();
        }
        // A check that gives nothing away is always tried, and so is any that may begin a mate.
        if candidate.checks && (node.is_decided() || exchange::gains(board, mv, 0)) {
            return false;
        } else if !quiet {
            // Exchange pruning.
            return picker.is_late()
                && !exchange::gains(
                    board,
                    mv,
                    -tuning::CAPTURE_LOSS_PER_PLY * depth - history / 64,
                );
        }
        let left =
            (depth - candidate.base_reduction / PLY + history / tuning::HISTORY_PER_PLY).max(0);
        // Futility and history pruning.
        let futile =
            left <= 7 && eval + tuning::FUTILITY_MARGIN + tuning::FUTILITY_PER_PLY * left <= alpha;
        let discredited = depth <= 4 && history < -tuning::HISTORY_PRUNING_PER_PLY * depth;
        if futile || discredited {
            return true;
        }
        task.threats.all.has(mv.to)
            && !exchange::gains(board, mv, -tuning::QUIET_LOSS * left * left)
    }

    /// Late move reductions, in plies.
    #[inline]
    pub fn reduction(&self, node: Node, task: &Task, candidate: Candidate) -> i32 {
        let Candidate { quiet, history, base_reduction, .. } = candidate;
        let signs = [
            (!node.is_principal(), tuning::NON_PV),
            (task.was_principal, -tuning::WAS_PV),
            (node.expects_cut, tuning::CUT_NODE),
            (self.improving(node.ply), -tuning::IMPROVING),
            (task.stored_captures, tuning::TT_MOVE_IS_CAPTURE),
            (self.frames[node.ply + 1].refutations > 2, tuning::MANY_CUTOFFS),
            (!quiet, -tuning::CAPTURE),
        ];
        let leaning: i32 = signs.into_iter().map(|(holds, weight)| i32::from(holds) * weight).sum();
        (base_reduction + leaning - history / tuning::HISTORY_PER_PART) / PLY
    }

    /// Singular extension: a TT move that alone keeps the node's value is searched deeper.
    #[inline]
    pub fn singularity(
        &mut self,
        board: &Board,
        node: Node,
        task: &Task,
        mv: Move,
    ) -> Result<Singularity, Stopped> {
        let Node { ply, depth, beta, .. } = node;
        let trusted = task.entry.filter(|entry| {
            entry.depth >= depth - 3 && entry.bound != Bound::Upper && !value::is_mate(entry.value)
        });
        // Extensions end at twice the iteration's depth, so that no line runs away.
        let wanted =
            depth >= tuning::SINGULAR_DEPTH && Some(mv) == task.tt_move && ply < 2 * self.iteration;
        let Some(entry) = trusted.filter(|_| wanted) else { return Ok(Singularity::Extend(0)) };

        let test = Node {
            depth: (depth - 1) / 2,
            ..node.testing(entry.value - depth * tuning::SINGULAR_MARGIN / 16)
        };
        let rest = self.search_moves(board, test, &Task { excluded: Some(mv), ..*task })?;
        Ok(if rest < test.beta {
            let by_far = !node.is_principal() && rest < test.beta - tuning::DOUBLE_EXTENSION_MARGIN;
            Singularity::Extend(1 + i32::from(by_far))
        } else if rest >= beta && !node.is_principal() && !value::is_mate(rest) {
            Singularity::ManyRefute(rest)
        } else if entry.value >= beta || node.expects_cut {
            Singularity::Extend(-2)
        } else {
            Singularity::Extend(0)
        })
    }
}

/// The same for one of the root's moves.
pub fn root_reduction(board: &Board, mv: Move, node: Node, index: usize) -> i32 {
    let allowance = tuning::AT_THE_ROOT[usize::from(node.is_decided())];
    let reduction = late_move_reduction(node.depth, index as i32) - allowance;
    if exchange::is_quiet(board, mv) { reduction / PLY } else { reduction / PLY - 1 }
}

/// About 0.8 + ln(depth) × ln(count) / 2.4 plies.
#[inline]
pub fn late_move_reduction(depth: i32, count: i32) -> i32 {
    let log = |n: i32| i32::from(LOGS[(n as usize).min(LOGS.len() - 1)]);
    tuning::BASE_REDUCTION + log(depth) * log(count) * tuning::REDUCTION_GROWTH / 64
}
