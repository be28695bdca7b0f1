//! The `lessons` subcommand: one line of JSON for each exercise and endgame drill that ships.

use std::{
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use anyhow::{Context, Result};
use bisaat_endgames::Endgames;
use bisaat_lessons::{Exercise, Goal, Path, Problem, Unit, shipped};
use serde_json::{Value, json};

/// Prints the exercises in the order of the path, and then the drills.
pub fn run() -> Result<ExitCode> {
    let file = |name: &str| shipped::pgn(name).with_context(|| format!("there is no {name}.pgn"));
    let mut lines = Vec::new();
    for plan in Path::read(shipped::PATH)?.units() {
        for lesson in Unit::read(plan, file(&plan.name)?)?.lessons() {
            lines.extend(lesson.exercises.iter().map(|exercise| describe(&lesson.name, exercise)));
        }
    }
    for drill in Endgames::read(file("endgames")?)?.all() {
        let goal = match drill.goal {
            bisaat_endgames::Goal::Win => "win",
            bisaat_endgames::Goal::Draw => "draw",
        };
        lines.push(line(&drill.name, drill.position().to_string(), goal, Vec::new()));
    }
    let text: String = lines.iter().map(|line| format!("{line}\n")).collect();
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(error).context("cannot write the lessons")
        }
        _ => Ok(ExitCode::SUCCESS),
    }
}

fn describe(lesson: &str, exercise: &Exercise) -> Value {
    match exercise {
        Exercise::Walk(walk) => {
            let first = walk.field.route().into_iter().flatten().take(1);
            line(lesson, walk.field.fen(), "task", first.map(|mv| mv.to_string()).collect())
        }
        Exercise::Problem(Problem { goal, question }) => {
            let position = &question.position;
            let moves = question.accepted(*goal).into_iter().map(|mv| position.standard_uci(mv));
            let goal = if matches!(goal, Goal::Best | Goal::Mate) { "best" } else { "task" };
            line(lesson, position.to_string(), goal, moves.collect())
        }
    }
}

fn line(lesson: &str, fen: String, goal: &str, moves: Vec<String>) -> Value {
    json!({ "lesson": lesson, "fen": fen, "goal": goal, "moves": moves })
}
