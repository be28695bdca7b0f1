//! Loads the shipped lessons from disk, so that editing one needs no rebuild.

use std::{fs, path::PathBuf};

use bisaat_lessons::{Attempt, Exercise, Path, Question, Try, Unit, UnitError, UnitPlan};

pub const INDEX: &str = "unit demo\npicture rook\nlessons one\nbot Bilal\n\
                         game pawns Bilal 4k3/p7/8/8/8/8/P7/4K3 w - - 0 1\n";

pub fn assets() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../assets")
}

pub fn asset(name: &str) -> String {
    fs::read_to_string(assets().join(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

pub fn path() -> Path {
    Path::read(&asset("lessons/path.txt")).unwrap_or_else(|error| panic!("{error}"))
}

/// Each exercise of a unit, with a name such as `fork 2`.
pub fn exercises_of(plan: &UnitPlan) -> Vec<(String, Exercise)> {
    let text = asset(&format!("lessons/{}.pgn", plan.name));
    let unit = Unit::read(plan, &text).unwrap_or_else(|error| panic!("{error}"));
    let named = unit.lessons().iter().flat_map(|lesson| {
        (1..).zip(&lesson.exercises).map(|(n, it)| (format!("{} {n}", lesson.name), it.clone()))
    });
    named.collect()
}

pub fn exercises() -> Vec<(String, Exercise)> {
    path().units().iter().flat_map(exercises_of).collect()
}

/// `first`, and every turn that can follow it.
pub fn turns(first: &Question) -> Vec<&Question> {
    let later = first.answers.iter().filter_map(|answer| answer.next.as_ref()).flat_map(turns);
    [first].into_iter().chain(later).collect()
}

/// Reads `pgn` as the file of a unit whose only lesson is `one`.
pub fn read(pgn: &str) -> Result<Unit, UnitError> {
    Unit::read(&Path::read(INDEX).expect("a sound index").units()[0], pgn)
}

pub fn attempt(tags: &str, moves: &str) -> Attempt {
    let unit = read(&format!("[Lesson \"one\"]\n{tags}\n\n{moves} *"));
    let unit = unit.unwrap_or_else(|error| panic!("{error}"));
    Attempt::new(unit.lessons()[0].exercises[0].clone())
}

pub fn problem(goal: &str, fen: &str, moves: &str) -> Attempt {
    attempt(&format!("[Goal \"{goal}\"]\n[FEN \"{fen}\"]"), moves)
}

pub fn play(attempt: &mut Attempt, uci: &str) -> Try {
    attempt.play(uci.parse().expect("a move in UCI"))
}
