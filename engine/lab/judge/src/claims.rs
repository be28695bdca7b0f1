//! Checks what the review says of mates and material against Stockfish's own lines.
//! It counts for itself, and shares no code with the review.

use anyhow::Result;
use bisaat_protocol::{Score, Variation};
use bisaat_review::{MoveReview, Reason, Tactic};
use bisaat_rules::{Game, Position, Side, pawns_worth};

use crate::stockfish::Judge;

/// A gain must show within this many of the defender's moves.
const ANSWERS: usize = 6;

/// What Stockfish's line makes of a claim.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Verdict {
    /// It mates as soon as was said, or wins material.
    pub holds: bool,
    /// Where a price was named, whether it wins that much, or at most a pawn less.
    pub price_holds: Option<bool>,
}

/// Whether Stockfish bears out the claim of the move at `ply`, if that makes one.
/// `lines` are its own, in each position of `game`.
pub fn check(
    game: &Game,
    ply: usize,
    reviewed: &MoveReview,
    lines: &[Variation],
    stockfish: &mut Judge,
) -> Result<Option<Verdict>> {
    let (blow, at) = match &reviewed.reason {
        Some(Reason::Allowed(blow, _)) => (blow, ply + 1),
        Some(Reason::Missed(blow)) => (blow, ply),
        _ => return Ok(None),
    };
    let (start, first) = (game.position_at(at), blow.first());
    // Where it prefers another move, it is asked for its line after ours.
    let line = if lines[at].moves.first() == Some(&first) {
        lines[at].clone()
    } else {
        let reply = stockfish.line(&start.after(first)?)?;
        let score = match reply.score {
            Score::Mate(moves @ ..=0) => Score::Mate(1 - moves),
            score => -score,
        };
        Variation { moves: [vec![first], reply.moves].concat(), score, ..reply }
    };
    let wins = |pawns| bears_out(blow.tactic, pawns, game.position_at(ply), start, &line);
    let price = blow.trade.as_ref().map(|trade| wins((trade.profit() - 1).max(1)));
    Ok(Some(Verdict { holds: wins(1)?, price_holds: price.transpose()? }))
}

/// A mate must be as near as was said. The `wanted` pawns' worth, counted from `base`, must be won
/// after two of the defender's moves in a row.
fn bears_out(
    tactic: Tactic,
    wanted: i32,
    base: &Position,
    start: &Position,
    line: &Variation,
) -> Result<bool> {
    match (tactic, line.score) {
        (Tactic::Mate { moves, .. }, score) => {
            return Ok(matches!(score, Score::Mate(found) if (1..=moves.into()).contains(&found)));
        }
        (_, Score::Mate(1..)) => return Ok(true),
        _ => {}
    }
    let (side, mut at, mut enough) = (start.turn(), start.clone(), Vec::new());
    for pair in line.moves.chunks(2).take(ANSWERS) {
        at = pair.iter().try_fold(at, |at, &mv| at.after(mv))?;
        enough.push(lead(&at, side) - lead(base, side) >= wanted);
    }
    Ok(enough == [true] || enough.windows(2).any(|pair| pair == [true; 2]))
}

fn lead(position: &Position, side: Side) -> i32 {
    let sign = |owner| if owner == side { 1 } else { -1 };
    position.pieces().map(|(_, piece)| sign(piece.side) * pawns_worth(piece.role) as i32).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judged(tactic: Tactic, pawns: i32, moves: &str, score: Score) -> bool {
        let start: Position = "r3k3/8/8/3N4/8/8/8/6K1 w - - 0 1".parse().unwrap();
        let moves: Vec<_> = moves.split(' ').map(|mv| mv.parse().unwrap()).collect();
        bears_out(tactic, pawns, &start, &start, &Variation { moves, score, depth: 1 }).unwrap()
    }

    #[test]
    fn material_must_be_won_and_kept() {
        let won = |pawns, moves| judged(Tactic::Promotion, pawns, moves, Score::Centipawns(0));
        assert!(won(5, "d5c7 e8f7 c7a8 f7e7 a8b6 e7d6"));
        assert!(!won(9, "d5c7 e8f7 c7a8 f7e7 a8b6 e7d6"));
        assert!(!won(5, "d5c7 e8d7 c7a8 d7c8"));
        assert!(!won(1, "d5c7 e8f7 c7b5 f7e7"));
    }

    #[test]
    fn a_mate_must_be_as_near_as_was_said() {
        let mates = |score| judged(Tactic::Mate { moves: 2, back_rank: false }, 1, "d5c7", score);
        assert!(mates(Score::Mate(2)) && !mates(Score::Mate(3)) && !mates(Score::Centipawns(900)));
    }
}
