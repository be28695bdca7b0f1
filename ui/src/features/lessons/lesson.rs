//! An exercise: the coach sets it above the board, and what came of the last try is below.

use bisaat_app::features::lessons::{Action, LessonView};
use bisaat_lessons::{Hint, PATH_STRINGS, Phase, SHARED_STRINGS, lesson_title};
use bisaat_rules::Square;

use crate::{
    prelude::*,
    words::{
        chess::{side_name, spoken_latest},
        list,
    },
};

pub fn draw(view: &LessonView, send: &Dispatch) -> Html {
    let (index, all) = view.place;
    let name = view.step.lesson().unwrap_or_default();
    let is_solved = view.phase == Phase::Solved;
    let done = html! { <Meter filled={(index + usize::from(is_solved)) as f64 / all as f64} /> };
    let title = content(PATH_STRINGS, &lesson_title(name), &[], send);
    let subtitle = t!("exercise-place", number = index + 1, all = all);
    let prompt = Speech { mark: "", title: None, words: said(view, &view.prompt, &[], send) };
    let tools = if is_solved {
        let label = if index + 1 < all { t!("exercise-next") } else { t!("exercise-finish") };
        Button::new(label, send.on(Action::Next)).primary()
    } else {
        let can_hint = view.phase != Phase::Replying && !matches!(view.hint, Some(Hint::Move(_)));
        Button::new(t!("hint"), send.on(Action::Hint)).icon(Icon::Hint).enabled(can_hint).plain()
    };
    BoardScreen {
        class: "puzzle exercise",
        top_bar: bar_with(title, Some(subtitle), done, send),
        above: prompt.view(),
        board: board(&view.board, &format!("{name}-{index}"), send),
        below: html! { <>{ verdict(view, send).view() }{ keep_focus() }</> },
        moves: Html::default(),
        tools,
    }
    .view()
}

/// A sentence of the unit's, or one that all units share.
fn said(view: &LessonView, id: &str, squares: &[(&'static str, Square)], send: &Dispatch) -> Html {
    let squares = Vec::from_iter(squares.iter().map(|(name, it)| (*name, it.to_string().into())));
    with_strings(SHARED_STRINGS, content(&view.step.plan().strings(), id, &squares, send))
}

fn verdict(view: &LessonView, send: &Dispatch) -> Verdict {
    let praise = view.praise.as_ref().map(|id| said(view, id, &[], send));
    let aloud = |words: String| html! { <span class="announcer">{ " " }{ words }</span> };
    match (view.phase, &view.miss, view.hint) {
        (Phase::Solved, ..) => {
            let over_par = view.par.filter(|&par| view.moves > par);
            let slow = over_par.map(|par| t!("exercise-over-par", par = par).into());
            Verdict::new("right", Icon::Check, t!("right"), slow.or(praise).unwrap_or_default())
        }
        (Phase::Replying, ..) => {
            Verdict::new("right", Icon::Check, t!("right"), praise.unwrap_or_default())
        }
        (_, Some(miss), _) => {
            let why = match view.wrong_try.as_ref().and_then(|it| it.why.as_ref()) {
                Some(why) => phrase(why, send),
                None => said(view, &miss.id, &[("from", miss.from), ("to", miss.to)], send),
            };
            Verdict::new("wrong", Icon::Close, t!("exercise-wrong"), why)
        }
        (.., Some(Hint::Piece(square))) => Verdict::new(
            "plain",
            Icon::Hint,
            t!("hint"),
            t!("exercise-hint-piece", square = square.to_string()),
        ),
        (.., Some(Hint::Move(mv))) => {
            let words =
                t!("exercise-hint-move", from = mv.from.to_string(), to = mv.to.to_string());
            Verdict::new("plain", Icon::Hint, t!("hint"), words)
        }
        _ => {
            let stars = view.board.stars.iter().map(Square::to_string);
            let about = html! {
                <>
                    { view.par.map(|par| t!("exercise-par", moves = view.moves, par = par)) }
                    { view.latest.as_ref().map(|latest| aloud(spoken_latest(latest))) }
                    if !view.board.stars.is_empty() { { aloud(t!("exercise-stars", squares = list(stars))) } }
                </>
            };
            let title = t!("side-to-move", side = side_name(view.board.bottom));
            Verdict::new("plain", Icon::Target, title, about)
        }
    }
}
