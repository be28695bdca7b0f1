//! The board on which a puzzle is solved.

use bisaat_app::features::puzzles::{Action, DailyShare, PuzzleView};
use bisaat_puzzles::{COURSE_LENGTH, Hint, Phase, Set, course_place};
use bisaat_rules::{Role, Side};

use super::{aim, rating, task, theme_name, verdict};
use crate::{
    prelude::*,
    words::{
        chess::{side_name, spoken_latest, spoken_move},
        time,
    },
};

pub fn draw(view: &PuzzleView, send: &Dispatch) -> Html {
    let (title, subtitle) = match view.id.set {
        Set::Course => (
            t!("course"),
            Some(t!("course-place", number = course_place(view.id.number), all = COURSE_LENGTH)),
        ),
        Set::Daily => (t!("daily-puzzle"), view.date.map(time::day)),
        Set::Tactics => (
            view.theme.map_or_else(|| t!("tactics"), theme_name),
            Some(t!("your-rating", rating = rating(view.rating))),
        ),
    };
    let share = view.share.as_ref().map(|it| share(it, view, send)).unwrap_or_default();
    let is_finished = matches!(view.phase, Phase::Finished(_));
    let change = verdict::rating_change(view.rating_change);
    BoardScreen {
        class: "puzzle",
        top_bar: top_bar(title, subtitle, share, send),
        above: task_strip(view.task.side, aim(view.task), change),
        board: board(&view.board, &view.id.to_string(), send),
        below: verdict::draw(view, send),
        moves: Html::default(),
        tools: tools(view, is_finished, send),
    }
    .view()
}

/// Who moves, and what they must find.
pub fn task_strip(side: Side, aim: String, end: Option<Html>) -> Html {
    html! {
        <div class="strip task">
            <span class="portrait">{ piece(side, Role::King) }</span>
            <p class="strip-words">
                <strong>{ t!("side-to-move", side = side_name(side)) }</strong>
                <span>{ aim }</span>
            </p>
            { end }
            { keep_focus() }
        </div>
    }
}

pub fn announcement(view: &PuzzleView) -> String {
    match view.hint {
        Some(Hint::Piece(square)) => t!("spoken-hint-piece", square = square.to_string()),
        Some(Hint::Arrow(mv)) => t!("spoken-hint", moved = spoken_move(&view.position, mv)),
        None if view.steps.plies == 0 => task(view.task),
        None => spoken_latest(&view.latest),
    }
}

fn share(share: &DailyShare, view: &PuzzleView, send: &Dispatch) -> Html {
    let text = t!(
        "daily-share",
        day = time::day(share.date),
        aim = aim(view.task),
        squares = share.squares.as_str(),
        streak = share.streak,
    );
    Button::new(t!("share"), send.on(AnyAction::Share(text))).icon(Icon::Share).plain()
}

fn tools(view: &PuzzleView, is_finished: bool, send: &Dispatch) -> Html {
    let button = |label, action: Action| Button::new(label, send.on(action));
    if is_finished {
        return html! {
            <>
                { button(t!("again"), Action::Again).icon(Icon::Rematch).tool() }
                { button(t!("analyse"), Action::Analyse).icon(Icon::Analyse).tool() }
                { steps(view.steps, send) }
                { button(t!("next-puzzle"), Action::Next).primary() }
            </>
        };
    }
    let solution = button(t!("show-solution"), Action::ShowSolution).icon(Icon::Eye);
    html! {
        <>
            { button(t!("hint"), Action::Hint).icon(Icon::Hint).enabled(view.can_hint).plain() }
            { solution.enabled(view.phase == Phase::Solving).plain() }
        </>
    }
}
