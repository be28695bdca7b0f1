//! The files that ship, drills from text, and a quick engine to play them with.

use std::fs;

use bisaat_endgames::{Endgame, Endgames, Playout, Spoiler, Standing};
use bisaat_engine::{Untimed, answer};
use bisaat_protocol::Question;

pub const MATE: &str = r#"[Goal "win"] [Until "mate"] [Par "2"]"#;
pub const PROMOTE: &str = r#"[Goal "win"] [Until "promotion"] [Par "9"]"#;
pub const HOLD: &str = r#"[Goal "draw"] [Hold "3"]"#;

/// Read when the test runs, so that editing content needs no rebuild.
pub fn asset(path: &str) -> String {
    fs::read_to_string(format!("{}/../../assets/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn shipped() -> Endgames {
    Endgames::read(&asset("lessons/endgames.pgn")).unwrap()
}

pub fn pgn(fen: &str, tags: &str, moves: &str) -> String {
    format!("[Group \"some\"] [Name \"one\"] [FEN \"{fen}\"] {tags}\n\n{moves} *\n")
}

pub fn drill(fen: &str, tags: &str, moves: &str) -> Endgame {
    Endgames::read(&pgn(fen, tags, moves)).unwrap().get("one").unwrap().clone()
}

pub fn start(fen: &str, tags: &str) -> Playout {
    Playout::new(drill(fen, tags, ""), 0)
}

/// Answers each question with the real engine, from a search that is `haste` times smaller.
pub fn settle(playout: &mut Playout, haste: u64) {
    while let Some(question) = playout.question() {
        let Question::Lines { line, count, nodes } = question else { panic!("{question:?}") };
        let unanswered = playout.clone();
        let question = Question::Lines { line, count, nodes: nodes.div_ceil(haste) };
        playout.hear(answer(&question, &Untimed).unwrap());
        assert!(*playout != unanswered, "an answer was ignored");
    }
}

pub fn play(playout: &mut Playout, sans: &str) -> Standing {
    for san in sans.split_whitespace() {
        assert!(playout.play(playout.game().position().parse_san(san).unwrap()), "{san}");
        settle(playout, 20);
    }
    playout.standing()
}

pub fn spoiler(standing: Standing) -> Spoiler {
    let Standing::Spoilt(spoiler) = standing else { panic!("{standing:?}") };
    spoiler
}

pub fn sans(playout: &Playout) -> String {
    playout.game().plies().iter().map(|ply| ply.san.as_str()).collect::<Vec<_>>().join(" ")
}
