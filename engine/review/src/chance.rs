//! Scores: how much of one matters, and how it looks from a move earlier.

use bisaat_protocol::{Score, Variation};
use bisaat_rules::Move;

/// Lichess's curve is flat from this many hundredths of a pawn.
const DECIDED: i32 = 1000;

/// `score` in hundredths of a pawn, as far as they matter.
pub fn capped(score: Score) -> i32 {
    match score {
        Score::Centipawns(worth) => worth.clamp(-DECIDED, DECIDED),
        Score::Mate(1..) => DECIDED,
        Score::Mate(_) => -DECIDED,
    }
}

/// What a move is worth to its player, counted from before it, if it leaves the opponent `reply`.
pub fn for_mover(reply: Score) -> Score {
    match reply {
        Score::Mate(moves @ ..=0) => Score::Mate(1 - moves),
        score => -score,
    }
}

/// The line that `played` begins, where `reply` is the best answer to it.
pub fn onward(played: Move, reply: &Variation) -> Variation {
    let moves = [&[played], &reply.moves[..]].concat();
    Variation { moves, score: for_mover(reply.score), depth: reply.depth }
}
