//! What is known of one position: from its own searches, and from its neighbours'.

use bisaat_protocol::{Score, Variation};
use bisaat_rules::Move;

use super::{CAREFUL_NODES, turn::Margin};
use crate::{Label, chance::onward};

/// Lines are cut to this, so that a change far ahead does not count as a change.
const KEPT_PLIES: usize = 12;
/// Two searches often differ by fewer points of win chance than this, which proves nothing.
const NOISE: f64 = 3.0;

#[derive(Debug, Clone, PartialEq)]
pub struct Look {
    /// The best line, all things considered. It has no moves where the game is over.
    pub line: Variation,
    /// The last search for one line, and its size.
    pub own: Variation,
    pub nodes: u64,
    /// The size of the last search for two, and those.
    pub rivals: (u64, Vec<Variation>),
    /// The size of the search that `line` ends in.
    weight: u64,
}

impl Look {
    pub fn new(own: Variation, nodes: u64) -> Self {
        Self { line: own.clone(), own, nodes, rivals: (0, Vec::new()), weight: nodes }
    }

    /// How `played` compares with the next best move, if that was asked and it came first.
    pub fn margin(&self, played: Move) -> Option<Margin> {
        match &self.rivals.1[..] {
            [first, second, ..] if first.moves[0] == played => {
                Some(Margin { first: first.score, second: second.score })
            }
            _ => None,
        }
    }

    /// Keeps a mate that was proved in the `earlier` line, which `played` has not escaped.
    pub fn inherit(&mut self, earlier: &Variation, played: Move) {
        let Score::Mate(moves) = earlier.score else { return };
        if matches!(self.own.score, Score::Mate(_)) || self.own.moves.is_empty() {
            return;
        }
        let score = Score::Mate(if moves > 0 { 1 - moves } else { -moves });
        match &earlier.moves[..] {
            [first, rest @ ..] if *first == played && !rest.is_empty() => {
                self.own = Variation { moves: rest.to_vec(), score, ..*earlier };
            }
            // Every defence loses, though this one's line is not known.
            _ if moves < 0 => self.own.score = score,
            _ => {}
        }
    }

    /// Chooses the line, given the move that was played and the look that it led to.
    /// Returns whether that changed it.
    pub fn settle(&mut self, next: Option<(Move, &Self)>) -> bool {
        let next = next.filter(|(played, _)| *played != Move::NULL);
        let (mut line, weight) = (next.and_then(|(played, next)| self.revised(played, next)))
            .unwrap_or_else(|| (self.own.clone(), self.nodes));
        line.moves.truncate(KEPT_PLIES);
        self.weight = weight;
        std::mem::replace(&mut self.line, line) != self.line
    }

    /// A line that is surer than the position's own.
    fn revised(&self, played: Move, next: &Self) -> Option<(Variation, u64)> {
        let onward = onward(played, &next.line);
        let gain = onward.score.win_percent() - self.own.score.win_percent();
        let mates = matches!(onward.score, Score::Mate(1..));
        if matches!(self.own.score, Score::Mate(1..)) {
            return None;
        } else if mates {
            return Some((onward, u64::MAX));
        } else if next.weight < CAREFUL_NODES {
            return None;
        }
        let is_expected = self.own.moves.first() == Some(&played);
        if gain >= NOISE || (is_expected && !Label::for_loss(-gain).is_fault()) {
            return Some((onward, next.weight));
        }
        // The engine's own choice has turned out badly, so the next best may be the best.
        let (nodes, rivals) = &self.rivals;
        let other = rivals.iter().find(|line| line.moves[0] != played);
        (is_expected && *nodes >= CAREFUL_NODES).then(|| match other {
            Some(other) if other.score.win_percent() > onward.score.win_percent() => {
                (other.clone(), *nodes)
            }
            _ => (onward, next.weight),
        })
    }
}
