//! The `puzzles` subcommand: one line of JSON for each puzzle that is offered.

use std::{
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use anyhow::{Context, Result};
use bisaat_puzzles::{Catalogue, Puzzle, Set};
use serde_json::{Value, json};

/// Prints the course, the dailies and the tactics, each in order.
pub fn run() -> Result<ExitCode> {
    let puzzles = Set::ALL.into_iter().flat_map(|set| Catalogue::shipped().offered(set));
    let lines = puzzles.map(|puzzle| Ok(format!("{}\n", describe(&puzzle?)?)));
    match io::stdout().write_all(lines.collect::<Result<String>>()?.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(error).context("cannot write the puzzles")
        }
        _ => Ok(ExitCode::SUCCESS),
    }
}

fn describe(puzzle: &Puzzle) -> Result<Value> {
    let (mut position, mut moves) = (puzzle.position().clone(), Vec::new());
    for &mv in puzzle.solution() {
        moves.push(position.standard_uci(mv));
        position = position.after(mv)?;
    }
    Ok(json!({
        "id": puzzle.id,
        "set": puzzle.id.set,
        "fen": puzzle.position().to_string(),
        "moves": moves,
        "mate_in": puzzle.mate_in(),
        "themes": puzzle.themes,
        "idea": puzzle.idea,
        "rating": puzzle.rating,
    }))
}
