//! The puzzle screens: the ways in, and the board on which one is solved.

mod calendar;
mod course;
mod hub;
mod solve;
mod verdict;

use bisaat_puzzles::{Progress, Puzzle, Theme};

pub use self::{
    calendar::past_days,
    course::course,
    hub::{daily_card, hub},
    solve::{announcement, solve, task_strip},
    verdict::Verdict,
};
use crate::words::chess::side_name;

/// The puzzle rating, with a tilde while it is still a guess.
pub fn rating(progress: &Progress) -> String {
    let rating = progress.tactics().rating();
    crate::words::ltr(&format!(
        "{}{}",
        if rating.is_provisional() { "~" } else { "" },
        rating.points()
    ))
}

pub fn theme_name(theme: Theme) -> String {
    t!(format!("theme-{}", theme.name()))
}

/// Who moves, and what they must find.
fn task(puzzle: &Puzzle) -> (String, String) {
    let aim = match puzzle.mate_in() {
        Some(moves) => t!("find-mate", moves = moves),
        None => t!("find-best-move"),
    };
    (t!("side-to-move", side = side_name(puzzle.player())), aim)
}
