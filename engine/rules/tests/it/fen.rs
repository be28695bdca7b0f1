//! FEN as people paste it, and as it is written back.

use bisaat_rules::{FenError, Position, Rank, Side, Square};

use crate::support::{START, game, position};

#[test]
fn loose_fens_are_tidied() {
    for (pasted, tidy) in [
        ("w", "w - - 0 1"),
        ("w KQ -", "w KQ - 0 1"),
        ("W QK - 3", "w KQ - 3 1"),
        ("w HA - 0 0", "w KQ - 0 1"),
        ("b KQkq - 0 1", "b KQ - 0 1"),
        ("w – — 130 99", "w - - 130 99"),
        ("w - e6 0 1", "w - - 0 1"),
        ("w K - 5 9;", "w K - 5 9"),
        ("w K -  bm Ra8+ O-O; id \"x\";", "w K - 0 1"),
        ("w K - c0 \"no; hmvc 9;\"; fmvn 40; hmvc 7;", "w K - 7 40"),
        ("w K - 5 9 ;D1 26 ;D2 112", "w K - 5 9"),
        ("w K - 5 9 bm O-O;", "w K - 5 9"),
        ("\t w\u{a0}K  -\n5 9\r\n", "w K - 5 9"),
    ] {
        let board = "4k3/8/8/8/8/8/8/R3K2R";
        assert_eq!(position(&format!("{board} {pasted}")).to_string(), format!("{board} {tidy}"));
    }
}

#[test]
fn the_en_passant_square_is_written_only_when_the_capture_is_legal() {
    assert!(game(START, "e4").position().to_string().ends_with(" b KQkq - 0 1"));
    assert!(game(START, "e4 a6 e5 f5").position().to_string().ends_with(" w KQkq f6 0 3"));
}

#[test]
fn only_an_inner_rook_is_named_by_its_file() {
    let board = "1r2k1rr/8/8/8/8/8/8/1R2K1RR";
    let position = position(&format!("{board} w GBhb - 0 1"));
    assert_eq!(position.to_string(), format!("{board} w GQkq - 0 1"));
    assert!(position.needs_chess960() && !Position::default().needs_chess960());
}

#[test]
fn stale_rights_do_not_turn_a_standard_position_into_chess960() {
    for (fen, rights) in [
        ("r3k2r/8/8/8/8/8/8/R4RK1 w KQkq", "kq"),
        ("r2k3r/8/8/8/8/8/8/R3K1R1 w KQkq", "Q"),
        ("2r1k1r1/8/8/8/8/8/PP6/K7 b kq - 0 1", "-"),
        ("2r1k1r1/8/8/8/8/8/PP6/K7 b kq;acd 3;", "-"),
        ("r2k3r/8/8/8/8/8/8/R3K1R1 w GAha", "KQkq"),
        ("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq", "KQkq"),
    ] {
        let written = Position::from_standard_fen(fen).unwrap().to_string();
        assert_eq!(written.split(' ').nth(2), Some(rights), "{fen}");
    }
}

#[test]
fn true_chess960_rights_are_written_so_that_they_are_not_taken_for_stale() {
    for (fen, written) in [
        ("2r1k1r1/8/8/8/8/8/8/RK6 b Qkq - 0 1", "2r1k1r1/8/8/8/8/8/8/RK6 b Agc - 0 1"),
        ("rr2k3/8/8/8/8/8/8/7K b b - 0 1", "rr2k3/8/8/8/8/8/8/7K b b - 0 1"),
        (START, START),
    ] {
        assert_eq!(position(fen).unmistakable_fen(), written);
        assert_eq!(Position::from_standard_fen(written), Ok(position(fen)));
    }
}

#[test]
fn a_bad_fen_names_its_fault() {
    use FenError::*;
    for (fen, error) in [
        (" ", Empty),
        ("8/8/8 w", RankCount(3)),
        ("k7/8/8/8/8/8/7/K7 w", RankLength(Rank::Second)),
        ("k8/8/8/8/8/8/8/K7 w", RankLength(Rank::Eighth)),
        ("k7/8/8/8/8/8/8/K6X w", Symbol('X')),
        ("k7/8/8/8/8/8/8/K7", NoTurn),
        ("k7/8/8/8/8/8/8/K7 x", Turn("x".into())),
        ("k7/8/8/8/8/8/8/K7 w 0 1", Castling("0".into())),
        ("k7/8/8/8/8/8/8/K7 w - e9", EnPassant("e9".into())),
        ("k7/8/8/8/8/8/8/K7 w - - -1", Counter("-1".into())),
        ("k7/8/8/8/8/8/8/K7 w - - 0 1 +0+0", Trailing("+0+0".into())),
        ("8/8/8/8/8/8/8/K7 w", KingCount(Side::Black, 0)),
        ("k7/8/8/8/8/8/8/K6K w", KingCount(Side::White, 2)),
        ("k7/8/8/8/8/P7/PPPPPPPP/K7 w", TooManyPawns(Side::White)),
        ("k7/8/8/8/8/NNNNNNNN/NNNNNNNN/K7 w", TooManyPieces(Side::White)),
        ("k6P/8/8/8/8/8/8/K7 w", PawnOnBackRank(Square::H8)),
        ("kK6/8/8/8/8/8/8/8 w", KingsTouch),
        ("k6R/8/8/8/8/8/8/K7 w", WaitingSideInCheck(Side::Black)),
        ("k6R/8/1N6/8/8/8/8/R6K b", TooManyCheckers(Side::Black)),
    ] {
        assert_eq!(fen.parse::<Position>(), Err(error), "{fen}");
    }
}

#[test]
fn a_fen_is_found_however_it_is_pasted() {
    let board = "6k1/5ppp/8/8/8/8/8/R3K3";
    for pasted in [
        "@_w_-_-_0_1",
        "https://lichess.org/editor/@_w_-_-_0_1",
        "lichess.org/analysis/standard/@_w_-_-_0_1?color=white",
        "https://www.chess.com/analysis?flip=true&fen=%+w+-+-+0+1&tab=analysis",
        "https://example.org/?fen=%%20w%20-%20-%200%201",
        "@ w - - bm Ra8#; id \"x\";",
        "@ w - - bm Ra8",
        "@ w - - hmvc 0; fmvn 1;",
        "@ w - - 0 1;",
        "[FEN \"@ w - - 0 1\"]",
        "FEN: @ w - - 0 1",
        "FEN:@ w",
        "Can you win `@ w - - 0 1`? I won 1/2 of them.",
        "Try @ w - - 0 1 and tell me",
    ] {
        let text =
            pasted.replace('@', board).replace("=%", &format!("={}", board.replace('/', "%2F")));
        let found = bisaat_rules::fen_in(&text).map(|fen| position(&fen).to_string());
        assert_eq!(found, Some(format!("{board} w - - 0 1")), "{text}");
    }
    for text in ["", "https://example.org/a/b/c/d/e/f/g/h/i", "1. e4 1/2-1/2"] {
        assert_eq!(bisaat_rules::fen_in(text), None, "{text}");
    }
    let nine_ranks = bisaat_rules::fen_in(&format!("FEN: 8/{board} w")).unwrap();
    assert_eq!(
        nine_ranks.parse::<bisaat_rules::Position>(),
        Err(bisaat_rules::FenError::RankCount(9))
    );
}
