//! One of the player's own mistakes, replayed as a puzzle.

use bisaat_app::features::review::{Action, DrillView, Outcome};
use bisaat_review::Exercise;

use super::reasons;
use crate::{
    features::puzzles::{Verdict, task_strip},
    prelude::*,
    words::chess::{side_name, spoken_move},
};

pub fn draw(drill: &DrillView, send: &Dispatch) -> Html {
    let (exercise, (number, all)) = (&drill.exercise, drill.place);
    let title = if drill.is_from_deck { t!("my-mistakes") } else { t!("try-again") };
    let aim = t!("find-better", played = exercise.position.san(exercise.played));
    let button = |label, action: Action| Button::new(label, send.on(action));
    let tools = match drill.is_finished {
        true if number < all => button(t!("next-mistake"), Action::Next).primary(),
        true => button(t!("done"), Action::Next).primary(),
        false => html! {
            <>
                { button(t!("hint"), Action::Hint).icon(Icon::Hint).enabled(!drill.is_hinted).plain() }
                { button(t!("show-solution"), Action::ShowSolution).icon(Icon::Eye).plain() }
            </>
        },
    };
    let place = t!("mistake-place", number = number, all = all);
    let remove = drill
        .is_from_deck
        .then(|| button(t!("remove-card"), Action::RemoveCard).icon(Icon::Delete).round());
    BoardScreen {
        class: "puzzle",
        top_bar: top_bar(title, Some(place), remove.unwrap_or_default(), send),
        above: task_strip(exercise.position.turn(), aim, None),
        board: board(&drill.board, &number.to_string(), send),
        below: verdict(drill).view(),
        moves: Html::default(),
        tools,
    }
    .view()
}

pub fn announcement(drill: &DrillView) -> String {
    let Exercise { position, played, best, .. } = &drill.exercise;
    if drill.is_hinted {
        return t!("spoken-hint-piece", square = best.from.to_string());
    }
    let side = t!("side-to-move", side = side_name(position.turn()));
    t!("pair", first = side, second = t!("find-better", played = spoken_move(position, *played)))
}

fn verdict(drill: &DrillView) -> Verdict {
    let exercise = &drill.exercise;
    let [played, best] = [exercise.played, exercise.best].map(|mv| exercise.position.san(mv));
    let lesson = || match reasons::exercise_reason(exercise) {
        Some(why) => t!("why-not", played = played.as_str(), why = why),
        None => t!("played-worse", played = played.as_str()),
    };
    let (tone, icon, title, about) = match drill.outcome {
        Outcome::Solved(mv) if mv == exercise.best => ("right", Icon::Star, t!("right"), lesson()),
        Outcome::Solved(_) => ("right", Icon::Check, t!("as-good", best = best.as_str()), lesson()),
        Outcome::Shown => {
            ("plain", Icon::Eye, t!("following-better", best = best.as_str()), lesson())
        }
        Outcome::Judging(_) => ("plain", Icon::Engine, t!("judging"), t!("engine-thinking")),
        Outcome::Wrong(mv) if mv == exercise.played => {
            ("wrong", Icon::Close, t!("same-mistake"), t!("wrong-about"))
        }
        Outcome::Wrong(_) => ("wrong", Icon::Close, t!("wrong"), t!("wrong-about")),
        Outcome::Open if drill.is_hinted => ("plain", Icon::Hint, t!("hint"), t!("hint-piece")),
        Outcome::Open => ("plain", Icon::Target, t!("your-move"), t!("any-good-move")),
    };
    Verdict { tone, icon, title, about }
}
