//! Each reason, for a move that deserves it.

use bisaat_endgames::Reason::{self, *};

use crate::support::{HOLD, MATE, PROMOTE, play, spoiler, start};

/// A position, its tags, the move, its reason, and the squares that the reason may name.
const CASES: &[(&str, &str, &str, Reason, &str)] = &[
    ("8/8/8/4k3/8/8/8/3QK3 w", MATE, "Qd5+", QueenLost, "d5"),
    ("8/8/8/4k3/8/8/8/3RK3 w", MATE, "Rd4", RookLost, "d4"),
    ("8/8/8/4k3/8/8/8/2B1KB2 w", MATE, "Bf4+", BishopLost, "f4"),
    ("8/8/8/4k3/8/8/4N3/4KB2 w", MATE, "Nd4", KnightLost, "d4"),
    ("8/8/8/8/4P3/3k4/8/6K1 w", PROMOTE, "Kf2", PawnLost, "e4"),
    ("8/p4K2/P7/8/8/8/1k6/8 w", PROMOTE, "Ke7", Returns, "c3"),
    ("8/8/8/8/1k4P1/8/8/K7 w", PROMOTE, "Ka2", Caught, "c3 c4 c5"),
    ("8/8/8/8/1P4k1/8/8/7K b", HOLD, "Kg5", Outrun, "b8"),
    ("8/8/4k3/8/8/3KP3/8/8 w", PROMOTE, "Kd4", Opposition, "d6"),
    ("8/3k4/8/8/4K3/4P3/8/8 b", HOLD, "Kd6", KeySquare, "f5"),
    ("8/3k4/8/4PK2/8/8/8/8 w", PROMOTE, "Kg4", Blockade, "e6"),
    ("8/8/8/Q1K5/8/8/3pk3/8 w", MATE, "Qa8", Queens, "d1"),
    ("7K/6R1/1k6/p7/8/8/8/8 w", MATE, "Rh7", Escort, "b5 c5"),
    ("1r4k1/R7/6K1/6P1/8/8/8/8 b", HOLD, "Rb1", Mated, ""),
    ("7Q/8/8/8/1k6/8/6K1/1q6 w", MATE, "Qf6", Level, ""),
    ("8/8/8/1k6/3r4/8/4PK2/R7 b", HOLD, "Ra4", Trade, "a4"),
    ("R7/6k1/P1K5/5r2/8/8/8/8 b", HOLD, "Rf4", Freed, "b8 c8 d8 e8"),
    ("8/2P5/8/8/3r4/8/2K5/k7 w", MATE, "c8=Q", StalemateTrick, ""),
];

#[test]
fn the_reason_fits_the_move() {
    let mut wrong = Vec::new();
    for &(fen, tags, san, reason, squares) in CASES {
        let mut playout = start(&format!("{fen} - - 0 1"), tags);
        let spoiler = spoiler(play(&mut playout, san));
        let square = spoiler.square.map(|it| it.to_string()).unwrap_or_default();
        assert!(playout.game().position().is_legal(spoiler.punishment.unwrap()), "{fen}");
        if spoiler.reason != reason || !squares.split(' ').any(|it| it == square) {
            wrong.push((fen, san, spoiler.reason, square));
        }
    }
    assert_eq!(wrong, []);
}
