//! What the puzzle screen says under the board: a nudge, or the idea that was found.

use bisaat_app::{App, Feedback, Solver};
use bisaat_puzzles::{Grade, Hint, Phase, Puzzle};
use yew::prelude::*;

use crate::{widgets::Icon, words::signed};

pub struct Verdict {
    pub tone: &'static str,
    pub icon: Icon,
    pub title: String,
    pub about: String,
}

pub fn of(app: &App, solver: &Solver) -> Verdict {
    let attempt = solver.attempt();
    let was_shown = attempt.date().is_some_and(|date| app.progress().dailies().was_shown(date));
    let left = attempt.puzzle().mate_in().map_or(0, |_| attempt.moves_left());
    let (tone, icon, title, about) = match (attempt.phase(), solver.feedback(), attempt.hint()) {
        (Phase::Finished(Grade::Clean | Grade::Helped), ..) if was_shown => {
            return Verdict {
                about: t!("daily-shown-first"),
                ..finished(attempt.puzzle(), Grade::Helped)
            };
        }
        (Phase::Finished(grade), ..) => return finished(attempt.puzzle(), grade),
        (Phase::Showing, ..) => ("plain", Icon::Eye, t!("showing"), t!("showing-about")),
        (_, Feedback::Wrong, _) => ("wrong", Icon::Close, t!("wrong"), t!("wrong-about")),
        (.., Some(Hint::Piece(_))) => ("plain", Icon::Hint, t!("hint"), t!("hint-piece")),
        (.., Some(Hint::Arrow(_))) => ("plain", Icon::Hint, t!("hint"), t!("hint-arrow")),
        (_, Feedback::Right, _) => {
            ("right", Icon::Check, t!("right"), t!("right-about", left = left))
        }
        (_, Feedback::None, None) => {
            ("plain", Icon::Target, t!("your-move"), t!("your-move-about"))
        }
    };
    Verdict { tone, icon, title, about }
}

fn finished(puzzle: &Puzzle, grade: Grade) -> Verdict {
    let idea = puzzle.idea.map(|idea| format!("idea-{}", idea.name()));
    let id = idea.or_else(|| puzzle.themes.first().map(|theme| format!("theme-{}", theme.name())));
    let (name, about) = match id {
        Some(id) => (t!(id), t!(format!("{id}-about"))),
        None => (t!("idea-unnamed"), t!("idea-unnamed-about")),
    };
    let (tone, icon, title) = match grade {
        Grade::Clean => ("right", Icon::Star, t!("solved", idea = name)),
        Grade::Helped => ("right", Icon::Check, t!("solved", idea = name)),
        Grade::Shown => ("plain", Icon::Eye, name),
    };
    Verdict { tone, icon, title, about }
}

impl Verdict {
    pub fn view(self) -> Html {
        html! {
            <div class={classes!("verdict", self.tone)} role="status">
                { self.icon.view() }
                <p><strong>{ self.title }</strong><span>{ self.about }</span></p>
            </div>
        }
    }
}

/// What this puzzle did to the rating, once it has done anything.
pub fn rating_change(solver: &Solver) -> Option<Html> {
    let change = i32::from(solver.rating_change());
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
