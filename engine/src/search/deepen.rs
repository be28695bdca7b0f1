//! The root of the search: iterative deepening, aspiration windows and several variations.

use std::cmp::Reverse;

use super::{
    Analysis, MAX_DEPTH, Variation,
    budget::Stopped,
    selectivity::root_reduction,
    tree::{Node, Tree},
    tuning,
};
use crate::value::{self, INFINITE, Value};

/// Shallower values swing too much to guess a window from.
const ASPIRATION_DEPTH: i32 = 5;

impl Tree<'_> {
    pub fn deepen(mut self, mut analysis: Analysis, report: &mut dyn FnMut(&Analysis)) -> Analysis {
        let mut spare = Vec::new();
        for depth in 1..=MAX_DEPTH {
            self.iteration = depth.into();
            let finished = self.iterate(&mut analysis, &mut spare, depth.into()).is_ok();
            self.budget.settle();
            (analysis.nodes, analysis.longest) = (self.budget.nodes(), self.longest);
            if !finished || analysis.candidates.is_empty() {
                break;
            }
            analysis.depth = depth;
            report(&analysis);
            if !self.budget.allows_deeper(&analysis) {
                break;
            }
        }
        analysis
    }

    fn iterate(
        &mut self,
        analysis: &mut Analysis,
        spare: &mut Vec<Variation>,
        depth: i32,
    ) -> Result<(), Stopped> {
        spare.clone_from(&analysis.candidates);
        for rank in 0..analysis.wanted {
            if let Err(stopped) = self.aspire(&mut analysis.candidates[rank..], depth) {
                salvage(analysis, spare);
                return Err(stopped);
            }
            analysis.candidates[..=rank].sort_unstable_by_key(|line| Reverse(line.value));
        }
        Ok(())
    }

    /// Searches in a narrow window about the last value, and widens it until the value fits.
    fn aspire(&mut self, candidates: &mut [Variation], depth: i32) -> Result<(), Stopped> {
        let guess = candidates[0].value;
        let guessable = depth >= ASPIRATION_DEPTH && !value::is_mate(guess);
        let mut margin =
            if guessable { tuning::ASPIRATION_MARGIN + guess.abs() / 24 } else { 2 * INFINITE };
        let (mut alpha, mut beta) = (guess - margin, guess + margin);
        // A move that keeps beating the window needs less depth to show by how much.
        let mut surprises = 0;
        loop {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            let best = self.rank(candidates, (depth - surprises).max(1), alpha, beta)?;
            margin = if value::is_mate(best) { 2 * INFINITE } else { margin + margin / 2 };
            if best <= alpha {
                (alpha, beta, surprises) = (best - margin, alpha.midpoint(beta), 0);
            } else if best >= beta {
                beta = best + margin;
                surprises = (surprises + 1).min(2) * i32::from(!value::is_mate(best));
            } else {
                return Ok(());
            }
        }
    }

    /// Brings each move that beats `alpha` to the front at once, so that a stop loses nothing.
    fn rank(
        &mut self,
        candidates: &mut [Variation],
        depth: i32,
        mut alpha: Value,
        beta: Value,
    ) -> Result<Value, Stopped> {
        let board = self.root.position().board();
        let mut best = -INFINITE;
        for index in 0..candidates.len() {
            let line = &mut candidates[index];
            let spent = self.budget.nodes();
            let node = Node { ply: 0, depth, alpha, beta, expects_cut: false };
            let child = self.descend(board, 0, line.mv, None);
            let value = match index {
                0 => -self.search(&child, node.child(depth - 1, false))?,
                _ => self.scout(&child, node, root_reduction(board, line.mv, node, index), best)?,
            };
            line.effort += self.budget.nodes() - spent;
            best = best.max(value);
            if value > alpha {
                alpha = value;
                line.value = value;
                line.replies.clone_from(&self.frames[1].line);
                candidates[..=index].rotate_right(1);
                if alpha >= beta {
                    break;
                }
            }
        }
        Ok(best)
    }
}

/// Keeps what an unfinished iteration proved, and takes the rest from the `last` whole one.
fn salvage(analysis: &mut Analysis, last: &mut Vec<Variation>) {
    let best = &mut analysis.candidates[0];
    // A value that fell says little of the position: a move not yet reached may still hold it.
    let fell = analysis.depth > 0 && best.value < last[0].value;
    // Values from two depths do not compare, so several lines are renewed together or not at all.
    if analysis.wanted > 1 || (fell && best.mv == last[0].mv) {
        std::mem::swap(&mut analysis.candidates, last);
    } else if fell {
        best.value = last[0].value;
    } else if best.mv == last[0].mv && best.replies.is_empty() {
        // A move that beat the window was not followed to the end of its line.
        best.replies.clone_from(&last[0].replies);
    }
}
