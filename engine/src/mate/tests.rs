//! The solver against a plain search, on special moves, and on every mate that ships.

use bisaat_puzzles::{Catalogue, Set};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::*;

const BACK_RANK: &str = "3r2k1/5ppp/8/8/8/8/4R3/4R1K1 w - - 0 1";

fn query(mv: &str, moves_left: u8) -> MateQuery {
    MateQuery { position: BACK_RANK.parse().unwrap(), mv: mv.parse().unwrap(), moves_left }
}

fn words(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// The definition of a mating move, with none of the solver's short cuts.
fn plainly_mates(board: &Board, mv: cozy_chess::Move, limit: u8) -> bool {
    let board = after(board, mv);
    let loses = |reply| {
        let board = after(&board, reply);
        legal_moves(&board).any(|mv| plainly_mates(&board, mv, limit - 1))
    };
    match legal_moves(&board).next() {
        None => !board.checkers().is_empty(),
        Some(_) => limit > 1 && legal_moves(&board).all(loses),
    }
}

#[test]
fn it_agrees_with_a_plain_search_through_random_games() {
    let (mut rng, mut mates) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for _ in 0..20 {
        let mut position = Position::default();
        for _ in 0..150 {
            let mut expected = position.legal_moves();
            let Some(&mv) = expected.choose(&mut rng) else { break };
            expected.retain(|&mv| plainly_mates(position.board(), mv.into(), 2));
            assert_eq!(keys(&position, 2), expected, "{position}");
            assert_eq!(shortest(&position, 2).is_some(), !expected.is_empty(), "{position}");
            mates += usize::from(!expected.is_empty());
            position = position.after(mv).unwrap();
        }
    }
    assert!(mates > 50, "only {mates} positions had a mate");
}

#[test]
fn every_kind_of_move_can_mate() {
    for (fen, key, kind) in [
        ("4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1", "e1h1 h1f1", "castling"),
        ("6nb/5Ppk/6pp/8/8/8/8/K7 w - - 0 1", "f7f8n", "under-promotion"),
        ("6rk/7p/8/3Ppp2/8/8/8/B6K w - e6 0 1", "", "en passant that opens no mate"),
        ("6bk/7p/8/3Pp3/8/8/8/B6K w - e6 0 1", "a1e5 d5e6", "en passant"),
        ("6bk/7p/8/8/8/8/1K6/B7 w - - 0 1", "b2a3 b2b1 b2c1 b2c2", "a king's discovery"),
        ("7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "", "stalemate"),
    ] {
        let position: Position = fen.parse().unwrap();
        let mut found: Vec<_> = keys(&position, 1).iter().map(Move::to_string).collect();
        found.sort();
        assert_eq!(found.join(" "), key, "{kind}");
        assert_eq!(by_checks(&position, 1), !key.is_empty(), "{kind}");
    }
}

#[test]
fn a_move_that_mates_in_time_comes_with_the_best_defence() {
    let Ok(MateRuling::Mates { continuation }) = rule(&query("e2e8", 2), &|| false) else {
        panic!("Re8+ mates");
    };
    assert_eq!(words(&continuation), "d8e8 e1e8");
    assert_eq!(rule(&query("e2e8", 1), &|| false), Ok(MateRuling::Escapes));
    assert_eq!(rule(&query("e2e7", 2), &|| false), Ok(MateRuling::Escapes));
}

#[test]
fn an_impossible_or_cancelled_query_gets_no_ruling() {
    for (query, cause) in
        [(query("e2e8", 0), "not 0"), (query("e2e8", 200), "not 200"), (query("e2d3", 2), "e2d3")]
    {
        let error = rule(&query, &|| false).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(rule(&query("e2e8", 3), &|| true), Err(ThinkError::Cancelled));
}

/// Proves each mate of `set`: its exact length at every step, and its only first move.
fn prove_shipped(set: Set) -> usize {
    let puzzles = Catalogue::shipped().puzzles(set).map(Result::unwrap);
    let mates: Vec<_> = puzzles.filter_map(|puzzle| Some((puzzle.mate_in()?, puzzle))).collect();
    for (length, puzzle) in &mates {
        let mut position = puzzle.position().clone();
        assert_eq!(keys(&position, *length), puzzle.solution()[..1], "{}", puzzle.id);
        for (moves, left) in puzzle.solution().chunks(2).zip((1..=*length).rev()) {
            assert_eq!(shortest(&position, left - 1), None, "{}", puzzle.id);
            assert!(rule_is_mate(&position, moves[0], left), "{}", puzzle.id);
            position = moves.iter().fold(position, |position, &mv| position.after(mv).unwrap());
        }
    }
    mates.len()
}

fn rule_is_mate(position: &Position, mv: Move, moves_left: u8) -> bool {
    let query = MateQuery { position: position.clone(), mv, moves_left };
    matches!(rule(&query, &|| false), Ok(MateRuling::Mates { .. }))
}

#[test]
fn every_course_and_daily_puzzle_is_a_proven_mate() {
    assert_eq!([Set::Course, Set::Daily].map(prove_shipped), [36, 735]);
}

#[test]
fn every_mate_among_the_tactics_is_proven() {
    assert!(prove_shipped(Set::Tactics) >= 1600);
}
