//! Spots the rarest motifs by their shape. That needs no search, so every sensible move is tried.

use bisaat_puzzles::Theme;
use cozy_chess::{BitBoard, Board, Move, Piece, Square};

use super::tactics::MIN_GAIN;
use crate::{
    geometry::{
        after, attackers, attacks, best_gain, exchange, gain_on, moves_between, non_pawn_pieces,
        victim, worth,
    },
    tag::is_trapped,
};

/// Gives the first move of a motif that may follow a move, from the position after it.
type Spotter = fn(&Board, Move) -> Option<Move>;

pub const SPOTTERS: [(Theme, Spotter); 2] =
    [(Theme::TrappedPiece, trap), (Theme::RemoveDefender, guard_capture)];

/// One move seldom takes more safe squares than this from a piece.
const MAX_ESCAPES: usize = 2;

/// A move that traps the piece that has just moved.
fn trap(start: &Board, lead_in: Move) -> Option<Move> {
    let prey = Some(lead_in.to).filter(|&at| non_pawn_pieces(start).has(at))?;
    let passed = start.null_move()?;
    let escapes = moves_between(&passed, prey.bitboard(), BitBoard::FULL).into_iter();
    if escapes.filter(|&mv| exchange(&passed, mv) >= 0).nth(MAX_ESCAPES).is_some() {
        return None;
    }
    moves_between(start, BitBoard::FULL, !prey.bitboard()).into_iter().find(|&mv| {
        let next = after(start, mv);
        !attackers(&next, prey, start.side_to_move()).is_empty()
            && next.checkers().is_empty()
            && exchange(start, mv) >= 0
            && is_trapped(&next, prey)
    })
}

/// A capture of the only guard of a piece, which falls however the capture is answered.
fn guard_capture(start: &Board, _: Move) -> Option<Move> {
    let us = start.side_to_move();
    let targets = start.colors(!us) & non_pawn_pieces(start);
    targets.iter().filter(|&at| !attackers(start, at, us).is_empty()).find_map(|target| {
        let guard = attackers(start, target, !us) - start.pieces(Piece::King);
        let captures = (guard.len() == 1).then(|| moves_between(start, BitBoard::FULL, guard))?;
        captures.into_iter().find(|&mv| wins(start, mv, target) && best_gain(start) < MIN_GAIN)
    })
}

fn wins(start: &Board, capture: Move, target: Square) -> bool {
    let next = after(start, capture);
    let traded = victim(start, capture).map_or(0, worth);
    let still_falls = |reply: Move| {
        let board = after(&next, reply);
        traded - victim(&next, reply).map_or(0, worth) + gain_on(&board, target) >= MIN_GAIN
            && !attacks(&board, reply.to).has(target)
    };
    let recaptures = moves_between(&next, BitBoard::FULL, capture.to.bitboard());
    next.checkers().is_empty() && !recaptures.is_empty() && recaptures.into_iter().all(still_falls)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_motif_is_spotted_only_where_it_works() {
        let (raid, guard) = (
            "r4rk1/ppp2p1p/1q6/3p4/6p1/P1PQ2P1/1P4PP/R3RK2",
            "6k1/pp4pp/4p1n1/2p1P3/2Pr4/6B1/PP2K1PP/3R4",
        );
        for (pieces, lead_in, expected) in [
            (raid, "b6b2", [Some("e1b1"), None]),
            (raid, "b6c6", [None, None]),
            (guard, "g6h4", [None, Some("d1d4")]),
            (guard, "g6e7", [None, None]),
        ] {
            let lead_in = lead_in.parse().unwrap();
            let start = after(&format!("{pieces} b - - 0 20").parse().unwrap(), lead_in);
            let spotted = SPOTTERS.map(|(_, spot)| spot(&start, lead_in));
            assert_eq!(spotted, expected.map(|mv| mv.map(|mv| mv.parse().unwrap())), "{lead_in}");
        }
    }
}
