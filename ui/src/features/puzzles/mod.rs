//! The puzzle screens: the ways in, and the board on which one is solved.

mod calendar;
mod course;
mod hub;
mod solve;
mod verdict;

use bisaat_app::features::puzzles::{PuzzleRating, ScreenView, Task};
use bisaat_puzzles::Theme;

pub use self::{hub::daily_card, solve::task_strip};
use crate::{
    prelude::*,
    words::{chess::side_name, ltr},
};

impl DrawScreen for ScreenView {
    const STRINGS: &str = screen_strings!("puzzles");

    fn draw(&self, send: &Dispatch) -> Html {
        match self {
            Self::Hub(view) => hub::draw(view, send),
            Self::Course(view) => course::draw(view, send),
            Self::PastDays(view) => calendar::draw(view, send),
            Self::Puzzle(view) => solve::draw(view, send),
            Self::Fetching { has_failed } => {
                let words = if *has_failed { t!("puzzle-failed") } else { t!("puzzle-coming") };
                page(
                    t!("puzzles"),
                    html! { <p class="waiting">{ words }{ keep_focus() }</p> },
                    has_failed.then(|| retry_engine(send)),
                    send,
                )
            }
        }
    }

    fn announcement(&self) -> Option<String> {
        if let Self::Puzzle(view) = self { Some(solve::announcement(view)) } else { None }
    }
}

/// With a tilde while it is still a guess.
pub fn rating(rating: PuzzleRating) -> String {
    ltr(&format!("{}{}", if rating.is_provisional { "~" } else { "" }, rating.points))
}

pub fn theme_name(theme: Theme) -> String {
    t!(format!("theme-{}", theme.name()))
}

/// What must be found.
pub fn aim(task: Task) -> String {
    match task.mate_in {
        Some(moves) => t!("find-mate", moves = moves),
        None if task.is_defence => t!("find-defence"),
        None => t!("find-best-move"),
    }
}

/// The same, and who moves.
pub fn task(task: Task) -> String {
    t!("pair", first = t!("side-to-move", side = side_name(task.side)), second = aim(task))
}
