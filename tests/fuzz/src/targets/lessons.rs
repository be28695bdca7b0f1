//! A teacher's files. Whatever is read as an exercise can be solved by its hints, and a drill begun.

use bisaat_endgames::{Endgames, Playout};
use bisaat_lessons::{Attempt, Exercise, Hint, Level, Path, Phase, Unit, UnitPlan, shipped};

/// More than the longest exercise takes.
const MAX_STEPS: usize = 200;

pub fn check(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    if let Ok(path) = Path::read(&text) {
        assert!(Level::ALL.into_iter().all(|level| path.start_for(level) < path.units().len()));
    }
    if let Ok(unit) = Unit::read(&plan_for(&text), &text) {
        unit.lessons().iter().flat_map(|lesson| &lesson.exercises).for_each(solve);
    }
    for drill in Endgames::read(&text).unwrap_or_default().all() {
        let mut playout = Playout::new(drill.clone(), input.len() as u64);
        assert!(playout.play(playout.game().position().legal_moves()[0]));
    }
}

/// A unit of the one lesson that `text` names first.
fn plan_for(text: &str) -> UnitPlan {
    let mut plan = Path::read(shipped::PATH).expect("the path is sound").units()[0].clone();
    let name = text.split_once("[Lesson \"").and_then(|(_, rest)| rest.split('"').next());
    plan.lessons = vec![name.unwrap_or_default().to_owned()];
    plan
}

fn solve(exercise: &Exercise) {
    for mv in Attempt::new(exercise.clone()).offers() {
        let mut attempt = Attempt::new(exercise.clone());
        attempt.play(mv);
        attempt.advance();
    }
    let mut attempt = Attempt::new(exercise.clone());
    for _ in 0..MAX_STEPS {
        match attempt.phase() {
            Phase::Solved => return,
            Phase::Asking => {
                (0..2).for_each(|_| attempt.ask_hint());
                let Some(Hint::Move(mv)) = attempt.hint() else { panic!("there is no hint") };
                attempt.play(mv);
            }
            _ => drop(attempt.advance()),
        }
    }
    panic!("its hints lead nowhere");
}

/// The first and the last game of each file.
pub fn seeds() -> Vec<String> {
    let path = Path::read(shipped::PATH).expect("the path is sound");
    let names = path.units().iter().map(|unit| unit.name.as_str()).chain(["endgames"]);
    let ends = |file: &'static str| {
        let mut games = file.split_inclusive("*\n").filter(|game| !game.trim().is_empty());
        [games.next(), games.last()]
    };
    let games = names.filter_map(shipped::pgn).flat_map(ends).flatten();
    games.chain([shipped::PATH]).map(String::from).collect()
}
