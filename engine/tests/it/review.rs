//! The `review` subcommand, and the question that reviews are made of.

use bisaat_engine::{Untimed, answer};
use bisaat_protocol::{Answer, MAX_LINES, MAX_NODES, Question, Score, ThinkError, Variation};
use serde_json::{Value, json};

use crate::{
    program::{lines, run},
    support::{CHECKMATED, Device, MIDDLEGAME, line},
};

fn question(fen: &str, count: u8, nodes: u64) -> Question {
    Question::Lines { line: line(fen, ""), count, nodes }
}

fn variations(fen: &str, count: u8) -> Vec<Variation> {
    match answer(&question(fen, count, 5000), &Untimed).unwrap() {
        Answer::Lines(lines) => lines,
        other => panic!("{other:?} holds no lines"),
    }
}

#[test]
fn lines_come_best_first_and_the_same_on_any_device() {
    let found = variations("6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", 3);
    assert_eq!((found[0].moves[0].to_string(), found[0].score), ("a1a8".into(), Score::Mate(1)));
    assert_eq!(found.len(), 3);
    assert!(found.is_sorted_by(|a, b| a.score.win_percent() >= b.score.win_percent()));
    let slow = answer(&question(MIDDLEGAME, 2, 5000), &Device::new(100));
    assert_eq!(slow, Ok(Answer::Lines(variations(MIDDLEGAME, 2))));
}

#[test]
fn there_are_no_more_lines_than_legal_moves() {
    assert_eq!(variations(CHECKMATED, 1), []);
    assert_eq!(variations("k7/8/8/8/8/8/8/1R4K1 b - - 0 1", MAX_LINES).len(), 1);
}

#[test]
fn lines_have_limits_and_can_be_cancelled() {
    for (count, nodes) in [(0, 1), (MAX_LINES + 1, 1), (1, 0), (1, MAX_NODES + 1)] {
        let refusal = answer(&question(MIDDLEGAME, count, nodes), &Untimed).unwrap_err();
        assert_eq!(refusal.to_string(), "ask for 1 to 5 lines and 1 to 100000000 nodes");
    }
    let impatient = Device::new(1000).cancelling_at(1000);
    assert_eq!(answer(&question(MIDDLEGAME, 1, MAX_NODES), &impatient), Err(ThinkError::Cancelled));
    assert!(impatient.nodes() < 2000);
}

#[test]
fn each_game_is_reviewed_in_english_and_a_bad_one_is_an_error() {
    let pgn =
        "1. e4 e5 2. Ke3 *\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n[Event \"?\"]\n\n*\n";
    let output = run(&["review", "-"], pgn.as_bytes());
    let games: Vec<Value> =
        lines(&output.stdout).iter().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((games.len(), output.status.code()), (3, Some(1)));
    assert!(games[0]["error"].as_str().unwrap().contains("Ke3"));

    let (moves, accuracy) = (&games[1]["moves"], &games[1]["accuracy"]);
    let fields = |ply: usize| json!(["san", "label", "why"].map(|field| &moves[ply][field]));
    assert_eq!(fields(0), json!(["e4", "book", ""]));
    assert_eq!(
        fields(5),
        json!(["Nf6", "blunder", "This does not stop the threat. Now Qxf7# is checkmate."])
    );
    assert_eq!((fields(6), &moves[6]["best"]), (json!(["Qxf7#", "best", ""]), &json!("Qxf7#")));
    assert!(accuracy["white"].as_f64().unwrap() > accuracy["black"].as_f64().unwrap());

    assert_eq!(games[2]["accuracy"], json!({ "white": null, "black": null }));
}

/// The review of `moves` from `fen`.
fn reviewed(fen: &str, moves: &str) -> Value {
    let output = run(&["review", "-"], format!("[FEN \"{fen}\"]\n\n{moves} *\n").as_bytes());
    serde_json::from_slice::<Value>(&output.stdout).unwrap()["moves"].take()
}

#[test]
fn a_fault_is_told_by_the_first_thing_that_a_person_would_see() {
    let cases = [
        (
            "2r2b2/3n1k2/5p2/3p1N2/1q1P1BR1/p3P2P/3NKP1P/8 w - - 0 31",
            "Rg7+",
            "The rook is not safe on g7. Now Bxg7",
        ),
        (
            "2kr1b1r/ppp3pp/8/3N1p2/8/3Q4/Pq3PKP/6R1 w - - 0 23",
            "Qd4",
            "The queen is not safe on d4",
        ),
        (
            "r1bqkb1r/ppp3pp/5pn1/4p3/2BnP2B/2N2N2/PPP2PPP/R2QK2R w KQkq - 4 9",
            "Nd5",
            "Nxf3+ removes the knight on f3, the guard of the bishop on h4",
        ),
        ("8/5p2/8/4k3/6K1/8/8/8 b - - 0 77", "Kf6", "turns a won ending into a draw"),
        (
            "r1b1kb2/pp3p2/2P5/4q1p1/1n6/1QN3P1/PP1B2BR/2KR4 b q - 0 20",
            "Qxg3",
            "cxb7 forks the rook on a8 and the bishop on c8",
        ),
    ];
    for (fen, san, words) in cases {
        let judged = &reviewed(fen, san)[0];
        assert!(judged["why"].as_str().unwrap().contains(words), "{judged}");
        assert!(["mistake", "blunder"].contains(&judged["label"].as_str().unwrap()), "{judged}");
    }
}

#[test]
fn a_mate_stays_a_mate_and_a_trap_is_a_fault_where_it_is_entered() {
    let mate = reviewed("6r1/1p1n3p/pp1p1p2/3PpPk1/PP4P1/2P2P2/2B2KP1/R7 b - - 2 32", "Rc8 Rh1");
    assert_eq!([&mate[0]["win_chance"], &mate[1]["win_chance"]], [100.0; 2]);
    let start = "r1bqkbnr/pppp1ppp/8/4p3/2BnP3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4";
    let trap = reviewed(start, "Nxe5 Qg5 Nxf7 Qxg2 Rf1 Qxe4+ Be2 Nf3#");
    assert!(trap[0]["loss"].as_f64().unwrap() >= 5.0, "{trap}");
    assert!(
        [0, 2].iter().all(|&ply| trap[ply]["why"].as_str().unwrap().contains(" on ")),
        "{trap}"
    );
}

#[test]
fn people_are_likeliest_to_take_a_free_queen() {
    let line = line("rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3", "");
    let Ok(Answer::Likelihood(all)) =
        answer(&Question::Likelihood { line, rating: 1200 }, &Untimed)
    else {
        panic!("no likelihoods");
    };
    let likeliest = all.iter().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
    assert_eq!(likeliest.0.to_string(), "f3h4");
    assert!((all.iter().map(|it| it.1).sum::<f32>() - 1.0).abs() < 1e-4);
}
