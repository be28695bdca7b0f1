//! One of the player's own mistakes, replayed as a puzzle.

use bisaat_app::{
    board::Hint,
    features::review::{Action, DrillView, Outcome, Source},
};
use bisaat_review::Exercise;

use crate::{
    features::puzzles::task_strip,
    prelude::*,
    words::chess::{side_name, spoken_move},
};

pub fn draw(drill: &DrillView, send: &Dispatch) -> Html {
    let (exercise, (number, all)) = (&drill.exercise, drill.place);
    let place = t!("mistake-place", number = number, all = all);
    let (title, place) = match drill.source {
        Source::Deck => (t!("my-mistakes"), place),
        Source::Game => (t!("try-again"), place),
        Source::Lessons => (t!("lessons"), t!("place-in-lessons", number = number, all = all)),
    };
    let aim = t!("find-better", played = exercise.position.san(exercise.played));
    let remove = Button::new(t!("remove-card"), send.on(Action::RemoveCard)).icon(Icon::Delete);
    let remove = (drill.source == Source::Deck).then(|| remove.round());
    BoardScreen {
        class: "puzzle",
        top_bar: top_bar(title, Some(place), remove.unwrap_or_default(), send),
        above: task_strip(exercise.position.turn(), aim, None),
        board: board(&drill.board, &number.to_string(), send),
        below: speech(drill, send).view(),
        moves: Html::default(),
        tools: tools(drill, send),
    }
    .view()
}

pub fn announcement(drill: &DrillView) -> String {
    let Exercise { position, played, .. } = &drill.exercise;
    match drill.hint {
        Some(Hint::Piece(square)) => t!("spoken-hint-piece", square = square.to_string()),
        Some(Hint::Move(best)) => t!("spoken-hint", moved = spoken_move(position, best)),
        Some(Hint::Idea(_)) | None => {
            let side = t!("side-to-move", side = side_name(position.turn()));
            let aim = t!("find-better", played = spoken_move(position, *played));
            t!("pair", first = side, second = aim)
        }
    }
}

fn tools(drill: &DrillView, send: &Dispatch) -> Html {
    let button = |label, action: Action| Button::new(label, send.on(action));
    let (number, all) = drill.place;
    let next = match drill.source {
        _ if number == all => t!("done"),
        Source::Lessons => t!("next-lesson"),
        Source::Deck | Source::Game => t!("next-mistake"),
    };
    let can_hint = !matches!(drill.hint, Some(Hint::Move(_)));
    html! {
        if drill.is_finished {
            { button(t!("replay"), Action::Replay).icon(Icon::Play).tool() }
            if drill.can_analyse { { button(t!("analyse"), Action::Analyse).icon(Icon::Analyse).tool() } }
            { button(next, Action::Next).primary() }
        } else {
            { button(t!("hint"), Action::Hint).icon(Icon::Hint).enabled(can_hint).plain() }
            { button(t!("show-solution"), Action::ShowSolution).icon(Icon::Eye).plain() }
        }
    }
}

fn speech(drill: &DrillView, send: &Dispatch) -> Speech {
    let Exercise { position, played, best, reason, .. } = &drill.exercise;
    let [played_name, best_name] = [played, best].map(|&mv| position.san(mv));
    let lesson = || match reason {
        Some(why) => html! {
            <>{ t!("why-not", played = played_name.as_str()) }{ " " }{ phrase(&why.phrase(position, *played), send) }</>
        },
        None => t!("played-worse", played = played_name.as_str()).into(),
    };
    if let Some(wrong) = &drill.wrong_try {
        return Speech::rebuttal((wrong.mv == *played).then(|| t!("same-mistake")), wrong, send);
    }
    match (drill.outcome, drill.hint) {
        (Outcome::Solved(mv), _) if mv == *best => Speech::new("praised", t!("right"), lesson()),
        (Outcome::Solved(_), _) => {
            Speech::new("praised", t!("as-good", best = best_name), lesson())
        }
        (Outcome::Shown, _) => Speech::new("", t!("following-better", best = best_name), lesson()),
        (Outcome::Judging(_), _) => Speech::new("", t!("judging"), t!("engine-thinking")),
        (_, Some(Hint::Idea(clue))) => Speech::new("", t!("hint"), phrase(&clue.phrase(), send)),
        (_, Some(Hint::Piece(_))) => Speech::new("", t!("hint"), t!("hint-piece")),
        (_, Some(Hint::Move(_))) => Speech::new("", t!("hint"), t!("hint-arrow")),
        (_, None) => {
            let note = drill.note.as_ref().map(|note| {
                html! { <>{ t!("you-played", played = played_name.as_str()) }{ " " }{ phrase(note, send) }</> }
            });
            Speech::new(
                "",
                t!("what-would-you-play"),
                note.unwrap_or_else(|| t!("any-good-move").into()),
            )
        }
    }
}
