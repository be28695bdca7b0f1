//! What is said of a fault: its cause and its price, or else what it does to the position.

use crate::support::{cp, english, game, scripted_review};

/// `lines` is the fault, the best line and the refutation, between bars. The score falls by `fall`.
fn said_for(fall: [i32; 2], fen: &str, lines: &str) -> String {
    let [played, best, reply] = lines.split(" | ").collect::<Vec<_>>()[..] else {
        panic!("{lines}")
    };
    let game = game(&format!("{fen} - 0 12"), played);
    let review = scripted_review(&game, &[(best, cp(fall[0]))], (reply, cp(-fall[1])));
    review.moves()[0].why(game.position_at(0), game.plies()[0].mv).unwrap().written(&english)
}

fn said(fen: &str, lines: &str) -> String {
    said_for([0, -250], fen, lines)
}

#[test]
fn a_lost_piece_has_its_cause() {
    let cases = [
        (
            "3r2k1/8/8/8/8/2N5/7P/6K1 w -",
            "Nd5 | h3 Kf7 | Rxd5 h3",
            "The knight is not safe on d5. Now Rxd5 takes it for nothing.",
        ),
        (
            "6k1/8/4p3/3p4/8/2N5/7P/6K1 w -",
            "Nxd5 | h3 Kf7 | exd5 h3",
            "This takes the pawn on d5, but that was guarded. Now exd5 takes the knight on d5. \
             The mistake costs a knight for a pawn.",
        ),
        (
            "3r2k1/8/8/3N4/8/8/7P/6K1 w -",
            "h3 | Nc3 Kf7 | Rxd5 h4",
            "This leaves the knight on d5 under attack. Now Rxd5 takes it for nothing.",
        ),
        (
            "3r2k1/8/8/3N4/4P3/8/7P/6K1 w -",
            "e5 | h3 Kf7 | Rxd5 h3",
            "This moves the pawn that was guarding the knight on d5. Now Rxd5 takes it for nothing.",
        ),
        (
            "3r2k1/8/8/8/3P4/8/3N3P/6K1 w -",
            "Kh1 | Nf3 Kf7 | Rxd4 Nf3",
            "This leaves the pawn on d4 under attack. Now Rxd4 takes it for nothing.",
        ),
        (
            "6k1/6b1/8/8/8/8/1P5P/R5K1 w -",
            "b3 | Rb1 Kf7 | Bxa1 h3",
            "This moves the pawn that was shielding the rook on a1. Now Bxa1 takes it for nothing.",
        ),
        (
            "3r2k1/8/8/3N4/8/8/4B2P/3R2K1 w -",
            "Bd3 | h3 Kf7 | Rxd5 h3",
            "This blocks the rook that was guarding the knight on d5. Now Rxd5 takes it for nothing.",
        ),
        (
            "3r2k1/8/8/3n4/4P3/8/7P/3Q2K1 w -",
            "Qxd5+ | exd5 Kf7 | Rxd5 exd5 Kf7",
            "This takes with the wrong piece: exd5 was right. Now Rxd5 takes the queen on d5. \
             The mistake costs a queen for a rook and a knight.",
        ),
    ];
    for (fen, lines, sentence) in cases {
        assert_eq!(said(fen, lines), sentence);
    }
}

#[test]
fn a_guard_is_removed_chased_or_overloaded() {
    let cases = [
        (
            "6k1/5ppp/5n2/3b2B1/8/8/7P/3R2K1 w -",
            "h3 | Bxf6 gxf6 Rxd5 Kg7 | h6 h4",
            "Bxf6, which removes the knight on f6, the guard of the bishop on d5. That wins a bishop.",
        ),
        (
            "6k1/5ppp/5n2/3b4/6P1/8/7P/3R2K1 w -",
            "h3 | g5 Ne8 Rxd5 Kf8 | h6 h4",
            "g5, which draws away the knight on f6, the guard of the bishop on d5. That wins a bishop.",
        ),
        (
            "6k1/5ppp/2p5/1n1b4/8/8/4B2P/3R2K1 w -",
            "h3 | Bxb5 cxb5 Rxd5 Kf8 | h6 h4",
            "Bxb5, which overloads the pawn on c6: it cannot take back and still guard the bishop \
             on d5. That wins a bishop.",
        ),
    ];
    for (fen, lines, sentence) in cases {
        assert_eq!(said(fen, lines), format!("This misses {sentence}"));
    }
}

#[test]
fn a_capture_that_was_made_is_never_said_to_be_missed() {
    let fen = "6k1/6pp/8/3n4/8/8/4B2P/3R2K1 w -";
    let early = said("6k1/6pp/8/1p1n4/8/8/4B2P/3R2K1 w -", "Rxd5 | Bxb5 h6 Rxd5 Kh7 | b4 h3");
    assert!(!early.contains("misses Rxd5") && !early.contains("takes the knight"), "{early}");
    assert_eq!(
        said(fen, "h3 | Rxd5 h6 | h6 Rxd5 Kh7"),
        "Rxd5 was better: it takes the knight on d5."
    );
}

#[test]
fn where_no_material_is_lost_the_lines_are_compared() {
    let opening = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq";
    let castled = "r1bq1rk1/pppp1ppp/2n2n2/4p3/4P3/2NP4/PPP2PPP/R1BQ1RK1 w -";
    let cases = [
        (opening, "Ke2 | Nc3 Nf6 | Nf6 d3", "This moves the king, so it can no longer castle."),
        (
            opening,
            "h3 | Nc3 Nf6 | a6 a3",
            "This loses time while the bishop on c1 is still at home.",
        ),
        (opening, "h3 | Nc3 Nf6 | a6 a3", "Nc3 was better: it develops the knight on b1."),
        (opening, "Qg4 | Nc3 Nc6 | Nf6 Qe2", "Nf6, which drives away the queen on g4."),
        (castled, "g4 | a3 a6 | d6 f3 Nd4 Kf2 Nxg4+ fxg4 Qh4+ Kg1 Bxg4", "loosens the pawns"),
        (
            "6k1/8/8/p7/1P6/8/6K1/8 w -",
            "b5 | Kf3 Kf7 | a4 b6 a3",
            "gives the other side a passed pawn",
        ),
        ("4k3/8/8/8/4K3/8/4P3/8 w -", "e3 | Ke5 Kd7 Kf6 | Ke7 Ke5", "Ke5 was better"),
    ];
    for (fen, lines, words) in cases {
        let sentence = said_for([20, -120], fen, lines);
        assert!(sentence.contains(words), "{sentence}");
    }
}

#[test]
fn an_ending_that_was_won_is_said_to_be_drawn() {
    assert_eq!(
        said_for([600, 0], "8/8/4k3/8/3K4/8/4P3/8 w -", "e4 | Ke4 Kd6 Kf5 | Kd6 e5+"),
        "This turns a won ending into a draw. \
         Ke4 was better: it takes the opposition, so the other king must give way."
    );
}

#[test]
fn a_tempo_is_no_reason_for_a_lost_game() {
    let opening = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq";
    assert_eq!(said_for([20, -700], opening, "h3 | Nc3 Nf6 | a6 a3"), "Nc3 was better.");
}
