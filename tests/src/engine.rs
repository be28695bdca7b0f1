//! `bisaat-engine`, as the player's adviser.

use std::{process::Command, sync::LazyLock};

use bisaat_rules::{Game, Position};
use bisaat_uci::Program;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, from_value, json};

use crate::paths;

/// A shipped puzzle, as `bisaat-engine puzzles` lists it.
#[derive(Debug, Deserialize)]
pub struct Puzzle {
    /// `course`, `daily` or `tactics`.
    pub set: String,
    /// The position, with the solver to move.
    pub fen: Position,
    /// The solution and the replies, in UCI.
    pub moves: Vec<String>,
}

/// Every shipped puzzle.
pub fn puzzles() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| listed("puzzles"));
    &PUZZLES
}

/// The position of a lesson's first exercise, and the moves that it accepts.
pub fn first_exercise(lesson: &str) -> (Position, Vec<String>) {
    let exercise = listed::<Value>("lessons").into_iter().find(|it| it["lesson"] == lesson);
    let exercise = exercise.expect("there is such a lesson");
    from_value(json!([exercise["fen"], exercise["moves"]])).expect("it has a position")
}

fn listed<T: DeserializeOwned>(subcommand: &str) -> Vec<T> {
    let listed = Command::new(paths::program("bisaat-engine")).arg(subcommand).output();
    let listed = listed.expect("the engine starts").stdout;
    let lines = serde_json::Deserializer::from_slice(&listed).into_iter();
    lines.collect::<Result<_, _>>().expect("each line is JSON of that kind")
}

/// A strong move in UCI, found in a few hundredths of a second.
pub fn best_move(game: &Game) -> String {
    let engine = Program::start(&paths::program("bisaat-engine").to_string_lossy(), &[]);
    let reply = engine.and_then(|mut engine| engine.go(game, "nodes 50000"));
    game.position().standard_uci(reply.expect("the engine names a move").mv)
}
