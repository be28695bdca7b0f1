//! The Learn tab: the path, a lesson, and the cards that end one or begin a game.

mod lesson;
mod path;
mod sheets;

use bisaat_app::features::lessons::{Kind, ScreenView, Step};
use bisaat_lessons::lesson_title;

use crate::{prelude::*, words::chess::bot_name};

impl DrawScreen for ScreenView {
    const STRINGS: &str = screen_strings!("lessons");

    fn draw(&self, send: &Dispatch) -> Html {
        match self {
            Self::Path(view) => path::draw(view, send),
            Self::Lesson(view) => lesson::draw(view, send),
        }
    }
}

/// It needs the path's strings.
fn title(step: Step) -> String {
    match step.lesson() {
        Some(lesson) => t!(lesson_title(lesson)),
        None if step.kind == Kind::SmallGame => t!(step.plan().small_game.title()),
        None => t!("unit-game", name = bot_name(step.plan().bot)),
    }
}
