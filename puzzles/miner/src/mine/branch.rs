//! The moves that a person might play. Most puzzles follow one that the bot did not.

use bisaat_engine::{Root, bot::policy};
use cozy_chess::Move;

/// The rating of the people whose moves the policy predicts.
const RATING: u16 = 1300;

/// A move is tried if people play it at least this often, and it is among this many likeliest.
const MIN_CHANCE: f32 = 0.01;
const MAX_MOVES: usize = 7;

/// The likely moves with their chances, the likeliest first.
pub fn likely(root: &Root) -> Vec<(Move, f32)> {
    let moves: Vec<_> = root.position().legal_moves().into_iter().collect();
    let logits = policy::logits(root, &moves, RATING);
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = logits.iter().map(|logit| (logit - top).exp()).sum();
    let chances = logits.iter().map(|logit| (logit - top).exp() / total);
    let mut likely: Vec<_> = moves.into_iter().map(Move::from).zip(chances).collect();
    likely.retain(|&(_, chance)| chance >= MIN_CHANCE);
    likely.sort_by(|a, b| b.1.total_cmp(&a.1));
    likely.truncate(MAX_MOVES);
    likely
}
