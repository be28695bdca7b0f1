//! The shipped lessons and drills, as the program lists them.

use std::collections::BTreeSet;

use bisaat_lessons::{Path, shipped};
use bisaat_rules::Position;
use serde_json::{Value, json};

use crate::program;

#[test]
fn every_lesson_is_listed_with_moves_that_can_be_played() {
    let output = program::run(&["lessons"], b"");
    assert_eq!(output.status.code(), Some(0));
    let lines = program::lines(&output.stdout);
    let listed = Vec::from_iter(lines.iter().map(|it| serde_json::from_str::<Value>(it).unwrap()));
    let values = |key| BTreeSet::from_iter(listed.iter().map(|it| it[key].as_str().unwrap()));
    assert_eq!(values("goal"), ["best", "draw", "task", "win"].into());
    let (path, lessons) = (Path::read(shipped::PATH).unwrap(), values("lesson"));
    assert!(path.units().iter().flat_map(|it| &it.lessons).all(|it| lessons.contains(it.as_str())));

    let fen = "8/8/8/8/8/8/4R3/8 w - - 0 1";
    assert_eq!(
        listed[0],
        json!({ "lesson": "rook", "fen": fen, "goal": "task", "moves": ["e2e7"] })
    );
    for line in listed.iter().filter(|it| it["goal"] != "task") {
        let position: Position = line["fen"].as_str().unwrap().parse().unwrap();
        let moves = line["moves"].as_array().unwrap();
        assert_eq!(moves.is_empty(), line["goal"] != "best", "{line}");
        for uci in moves.iter().map(|mv| mv.as_str().unwrap()) {
            assert_eq!(position.standard_uci(position.parse_uci(uci).unwrap()), uci);
        }
    }
}
