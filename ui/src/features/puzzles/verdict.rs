//! What the puzzle screen says under the board: a nudge, or the idea that was found.

use bisaat_app::features::puzzles::{Feedback, Nudge, PuzzleView};
use bisaat_puzzles::{Grade, Hint, Phase};

use crate::{prelude::*, words::signed};

pub fn draw(view: &PuzzleView, send: &Dispatch) -> Html {
    let said = match &view.wrong_try {
        Some(wrong) => Speech::rebuttal(None, wrong, send).view(),
        None => of(view).view(),
    };
    // A screen reader tells only of what comes into a region that was there before.
    html! { <div class="verdicts" aria-live="polite">{ said }</div> }
}

fn of(view: &PuzzleView) -> Verdict {
    let (tone, icon, title, about) = match (view.phase, view.feedback, view.hint) {
        (Phase::Finished(Grade::Clean | Grade::Helped), ..) if view.was_shown => {
            return Verdict {
                about: t!("daily-shown-first").into(),
                ..finished(view, Grade::Helped)
            };
        }
        (Phase::Finished(grade), ..) => return finished(view, grade),
        (Phase::Showing, ..) => ("plain", Icon::Eye, t!("showing"), t!("showing-about")),
        (_, Feedback::Idea(nudge), _) => {
            let (title, about) = first_hint(nudge);
            ("plain", Icon::Hint, title, about)
        }
        (.., Some(Hint::Piece(_))) => ("plain", Icon::Hint, t!("hint"), t!("hint-piece")),
        (.., Some(Hint::Arrow(_))) => ("plain", Icon::Hint, t!("hint"), t!("hint-arrow")),
        (_, Feedback::Right, _) => {
            ("right", Icon::Check, t!("right"), t!("right-about", left = view.moves_to_mate))
        }
        (_, Feedback::None | Feedback::Wrong, None) if view.task.is_defence => {
            ("plain", Icon::Target, t!("your-move"), t!("defence-about"))
        }
        (_, Feedback::None | Feedback::Wrong, None) => {
            ("plain", Icon::Target, t!("your-move"), t!("your-move-about"))
        }
    };
    Verdict::new(tone, icon, title, about)
}

fn first_hint(nudge: Nudge) -> (String, String) {
    let named = |id: String| (t!("hint-idea", idea = t!(id)), t!(format!("{id}-about")));
    match nudge {
        Nudge::Idea(idea) => named(format!("idea-{}", idea.name())),
        Nudge::Theme(theme) => named(format!("theme-{}", theme.name())),
        Nudge::Check => (t!("hint"), t!("hint-check")),
        Nudge::Capture => (t!("hint"), t!("hint-capture")),
        Nudge::Quiet => (t!("hint"), t!("hint-quiet")),
    }
}

fn finished(puzzle: &PuzzleView, grade: Grade) -> Verdict {
    let idea = puzzle.idea.map(|idea| format!("idea-{}", idea.name()));
    let id = idea.or_else(|| puzzle.main_theme.map(|theme| format!("theme-{}", theme.name())));
    let (name, about) = match id {
        Some(id) => (t!(id), t!(format!("{id}-about"))),
        None => (t!("idea-unnamed"), t!("idea-unnamed-about")),
    };
    let (tone, icon, title) = match grade {
        Grade::Clean => ("right", Icon::Star, t!("solved", idea = name)),
        Grade::Helped => ("right", Icon::Check, t!("solved", idea = name)),
        Grade::Shown => ("plain", Icon::Eye, name),
    };
    Verdict::new(tone, icon, title, about)
}

/// What this puzzle did to the rating, once it has done anything.
pub fn rating_change(change: i16) -> Option<Html> {
    let change = i32::from(change);
    let (class, label) = (if change > 0 { "gain" } else { "loss" }, signed(change));
    (change != 0).then(|| {
        html! {
            <span
                class={classes!("badge", class)}
                role="img"
                aria-label={t!("rating-change", change = label.as_str())}
                dir="ltr"
            >
                { label.clone() }
            </span>
        }
    })
}
