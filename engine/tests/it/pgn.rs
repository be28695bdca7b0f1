//! The `pgn` subcommand.

use serde_json::{Value, json};

use crate::program::{lines, run};

fn read(pgn: impl AsRef<[u8]>) -> (Vec<Value>, Option<i32>) {
    let output = run(&["pgn", "-"], pgn.as_ref());
    let games = lines(&output.stdout).into_iter().map(|line| serde_json::from_str(&line).unwrap());
    (games.collect(), output.status.code())
}

#[test]
fn a_game_is_one_line_of_json() {
    let expected = json!({
        "tags": { "White": "زارا \"Z\"" },
        "san": ["f3", "e5", "g4", "Qh4#"],
        "fen": "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3",
        "result": "0-1",
        "status": "checkmate",
        "can_mate": { "white": true, "black": true },
    });
    assert_eq!(read("[White \"زارا \\\"Z\\\"\"]\n\n1. f3 e5 2. g4 Qh4"), (vec![expected], Some(0)));
}

#[test]
fn a_bad_game_is_an_error_and_the_others_still_print() {
    let (games, status) = read("1. e4 e5 2. Ke3 *\n\n1. d4 *\n");
    assert!(games[0]["error"].as_str().unwrap().contains("Ke3"), "{games:?}");
    assert_eq!((&games[1]["san"], games.len(), status), (&json!(["d4"]), 2, Some(1)));
}

#[test]
fn a_file_in_a_legacy_code_page_keeps_its_names() {
    let windows_1251 = b"[White \"\xc8\xe2\xe0\xed\xee\xe2, \xcf\xb8\xf2\xf0\"]\n\n1. e4 *";
    assert_eq!(read(windows_1251).0[0]["tags"]["White"], "Иванов, Пётр");
}

#[test]
fn an_archive_is_named_whatever_its_bytes_decode_to() {
    for (start, name) in [
        (&b"PK\x03\x04"[..], "ZIP"),
        (b"\x1f\x8b\x08", "gzip"),
        (b"\x28\xb5\x2f\xfd", "Zstandard"),
        (b"7z\xbc\xaf\x27\x1c", "7-Zip"),
    ] {
        let (games, status) = read([start, &Vec::from_iter(0..=u8::MAX)].concat());
        assert!(games[0]["error"].as_str().unwrap().contains(name), "{games:?}");
        assert_eq!(status, Some(1));
    }
}

#[test]
fn a_missing_file_is_named() {
    let output = run(&["pgn", "no-such.pgn"], b"");
    assert!(lines(&output.stderr)[0].starts_with("bisaat-engine: cannot read no-such.pgn: "));
    assert_eq!((output.stdout.len(), output.status.code()), (0, Some(1)));
}

#[test]
fn write_prints_pgn_alone_and_names_each_fault_beside_it() {
    let file = "1. e4! {Best} (1. d4 Ke7) e5 *\n\n1. e5 *\n\n1. c4 *";
    let output = run(&["pgn", "--write", "-"], file.as_bytes());
    let mut moves = lines(&output.stdout);
    moves.retain(|line| !line.is_empty() && !line.starts_with('['));
    assert_eq!(moves, ["1. e4 $1 { Best } { (1. d4 Ke7) } 1... e5 *", "1. c4 *"]);
    let faults = lines(&output.stderr);
    assert!(faults[0].contains("Ke7 is illegal") && faults[1].contains("game 2"), "{faults:?}");
    assert_eq!(output.status.code(), Some(1));
    assert!(read(file).0[0]["warnings"][0].as_str().unwrap().contains("Ke7"));
}
