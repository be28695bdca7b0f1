//! The stretches of time from which every game of an account is here. A fetch asks for the gaps
//! between them, so it can stop anywhere and go on later.

use serde::{Deserialize, Serialize};

/// Milliseconds, with both ends included. They are in order, and no two touch.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Spans(Vec<(u64, u64)>);

impl Spans {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether they reach back to the account's first game.
    pub fn reach_the_start(&self) -> bool {
        self.has(0, 0)
    }

    /// Whether nothing is missing before the latest game.
    pub fn are_whole(&self) -> bool {
        self.reach_the_start() && self.0.len() == 1
    }

    pub fn has(&self, from: u64, to: u64) -> bool {
        self.0.iter().any(|span| span.0 <= from && to <= span.1)
    }

    /// Whether a game at `at` is here. Another may share the moment at which a fetch stopped.
    pub fn has_game(&self, at: u64) -> bool {
        self.has(at.saturating_sub(1), at)
    }

    pub fn add(&mut self, mut from: u64, mut to: u64) {
        self.0.retain(|span| {
            let touches = span.0 <= to.saturating_add(1) && from <= span.1.saturating_add(1);
            if touches {
                (from, to) = (from.min(span.0), to.max(span.1));
            }
            !touches
        });
        self.0.insert(self.0.partition_point(|span| span.0 < from), (from, to));
    }

    /// The latest gap that begins before `limit`, as the moments on either side. The first has no end.
    pub fn gap_before(&self, limit: Option<u64>) -> Option<(u64, Option<u64>)> {
        let around = |at| self.0.iter().find(|span| span.0 <= at && at <= span.1);
        let end = limit.map(|at| around(at).map_or(at, |span| span.0));
        let below = self.0.iter().rfind(|span| end.is_none_or(|end| span.1 < end));
        (end != Some(0)).then(|| (below.map_or(0, |span| span.1), end))
    }
}
