//! What each goal accepts, and what it says of the rest.

use bisaat_lessons::Try;

use crate::support::{play, problem};

/// Each try is a move and `solved`, or the reason and any reply that shows it.
fn judges(goal: &str, fen: &str, answer: &str, tries: &[(&str, &str)]) {
    for &(uci, expected) in tries {
        let said = match play(&mut problem(goal, fen, &format!("{{path-a}} {answer}")), uci) {
            Try::Solved => "solved".into(),
            Try::Wrong(miss) => {
                let reply = miss.reply.map(|mv| format!(" {mv}")).unwrap_or_default();
                miss.id.replace("path-miss-", "") + &reply
            }
            other => format!("{other:?}"),
        };
        assert_eq!(said, expected, "{goal}: {uci}");
    }
}

#[test]
fn any_mate_is_right_and_a_near_miss_shows_the_way_out() {
    let tries = [
        ("a7a8", "solved"),
        ("a7e7", "solved"),
        ("a7a4", "king-escapes e8d8"),
        ("a7a1", "no-check"),
    ];
    judges("mate", "4k3/Q7/4K3/8/8/8/8/8 w", "Qb8#", &tries);
    judges("mate", "7k/5K2/8/8/8/8/8/1Q6 w", "Qh1#", &[("b1g6", "stalemate")]);
    let tries = [("c1c8", "checker-taken b6c8")];
    judges("mate", "6k1/5ppp/1n6/8/8/8/8/2R1R1K1 w", "Re8#", &tries);
    let tries = [("a1a8", "check-blocked d1d8")];
    judges("mate", "6k1/5ppp/8/8/8/8/4R1K1/R2r4 w", "Re8#", &tries);
}

#[test]
fn a_capture_must_gain_something() {
    let tries = [("d4f5", "solved"), ("d4c6", "only-trades b7c6"), ("g1f1", "no-capture")];
    judges("capture", "6k1/1p6/2b5/5n2/3N4/8/8/6K1 w", "Nxf5", &tries);
    judges("capture", "6k1/8/4p3/p2n4/8/8/8/R2R2K1 w", "Rxa5", &[("d1d5", "loses e6d5")]);
}

#[test]
fn safety_counts_guards_mates_and_checks_that_only_delay() {
    let fen = "3r4/6k1/8/8/3N4/8/2P5/R5K1 w";
    let tries = [("d4b3", "solved"), ("g1g2", "loses d8d4"), ("a1a7", "delays")];
    judges("safe", fen, "c3", &tries);
    judges("protect d4", fen, "c3", &[("a1a4", "solved"), ("d4b3", "no-guard")]);
    let tries = [("g2g3", "solved"), ("a2a3", "allows-mate e8e1")];
    judges("safe", "4r1k1/8/8/8/8/8/P4PPP/6K1 w", "h3", &tries);
}

#[test]
fn an_attack_or_a_safe_check_may_not_lose_the_piece() {
    let tries = [("f3e5", "loses d6e5"), ("f3h4", "no-attack")];
    judges("attack c6", "6k1/8/2rp4/8/8/5N2/8/6K1 w", "Nd4", &tries);
    judges("attack f6", "8/6k1/5n2/8/8/8/1B6/3R2K1 w", "Rd6", &[("b2c3", "no-attack")]);
    let fen = "4k3/8/2b5/8/8/8/8/R5K1 w";
    judges("check", fen, "Re1+", &[("a1a8", "solved"), ("a1a2", "no-check")]);
    judges("safe-check", fen, "Re1+", &[("a1a8", "loses c6a8")]);
}

#[test]
fn each_way_out_of_check_refuses_the_other_two() {
    let fen = "4r1k1/8/8/1B6/8/8/P7/4K3 w";
    let (flee, block, take) = ("e1d2", "b5e2", "b5e8");
    judges("flee", fen, "Kf2", &[(flee, "solved"), (block, "no-flight"), (take, "no-flight")]);
    judges("block", fen, "Be2", &[(flee, "no-block"), (take, "no-block")]);
    judges("take-checker", fen, "Bxe8", &[(flee, "checker-stays"), (block, "checker-stays")]);
}

#[test]
fn special_moves_are_right_in_any_form() {
    let fen = "8/1P4k1/8/3pP3/8/8/8/R3K2R w KQ d6";
    judges(
        "castle",
        fen,
        "O-O",
        &[("e1c1", "solved"), ("e1h1", "solved"), ("e1f1", "no-castling")],
    );
    judges("en-passant", fen, "exd6", &[("e5d6", "solved"), ("e5e6", "no-en-passant")]);
    judges("promote", fen, "b8=Q", &[("b7b8n", "solved"), ("e5e6", "no-promotion")]);
    let tries = [("b1h1", "mate-instead"), ("b1b3", "can-move h8h7"), ("b1c2", "solved")];
    judges("stalemate", "7k/5K2/8/8/8/8/8/1Q6 w", "Qg6", &tries);
}

#[test]
fn developing_takes_a_new_piece_to_a_useful_square() {
    let fen = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq";
    let tries =
        [("f1c4", "solved"), ("g1h3", "rim"), ("d1f3", "no-development"), ("f1a6", "loses b7a6")];
    judges("develop", fen, "Nf3", &tries);
    judges("play", fen, "Nf3", &[("b1c3", "not-asked"), ("f1a6", "loses b7a6")]);
}
