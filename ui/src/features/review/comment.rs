//! What the coach says under the board about the move on screen.

use bisaat_app::features::review::{Action, Comment, Detour, Moment};
use bisaat_review::MoveReview;

use crate::{
    prelude::*,
    words::{
        chess::{numbered, score},
        openings,
    },
};

pub fn draw(comment: &Comment, send: &Dispatch) -> Html {
    let played = |moment: &Moment| numbered(&moment.before, &[moment.mv]);
    let speech = match comment {
        Comment::Start(None) => Speech::new("", t!("review-begin"), t!("review-begin-about")),
        Comment::Start(Some(0)) => Speech::new("praised", t!("no-lessons"), t!("no-lessons-about")),
        Comment::Start(Some(count)) => {
            Speech::new("", t!("lessons-ready", count = *count), t!("lessons-ready-about"))
        }
        Comment::Parting(best, [sound, all]) => {
            let tally = t!("sound-moves", sound = *sound, all = *all);
            match best {
                Some((moment, why)) => {
                    let words = html! { <>{ phrase(why, send) }{ " " }{ tally }</> };
                    Speech::new("praised", t!("best-moment", played = played(moment)), words)
                }
                None => Speech::new("praised", t!("lessons-over"), tally),
            }
        }
        Comment::Pending(it) => Speech::new("", played(it), t!("not-reviewed")),
        Comment::Reviewed { played: moment, review, detour: Some(detour), .. } => {
            let best = review.best.map(|it| moment.before.san(it)).unwrap_or_default();
            let title = match detour {
                Detour::Refutation => t!("following-refutation", played = played(moment)),
                Detour::Better => t!("following-better", best = best),
            };
            Speech::new("detour", title, t!("following-about"))
        }
        Comment::Reviewed { played: moment, review, why, opening, leaves_book, .. } => {
            let title = t!(format!("label-{}-move", review.label.name()), played = played(moment));
            let book = opening.map(openings::name).or(leaves_book.then(|| t!("leaves-the-book")));
            let words = why.as_ref().map(|why| phrase(why, send));
            Speech::new(moment.mark, title, words.or(book.map(Into::into)).unwrap_or_default())
        }
    };
    html! { <div class="comment">{ speech.view() }</div> }
}

/// What stands beside the moves: the ways on from the comment, or else the score.
pub fn offers(comment: &Comment, send: &Dispatch) -> Html {
    let button = |label, action: Action| Button::new(label, send.on(action));
    match comment {
        Comment::Start(Some(1..)) => button(t!("begin-lessons"), Action::Lessons).primary(),
        Comment::Reviewed { played, detour: Some(_), .. } => {
            button(t!("back-to-game"), Action::ViewGame(played.ply + 1)).plain()
        }
        Comment::Reviewed { review, .. } if review.label.is_fault() => html! {
            <>
                { button(t!("show-better"), Action::Follow(Detour::Better)).plain() }
                if !review.refutation.is_empty() {
                    { button(t!("ask-why"), Action::Follow(Detour::Refutation)).plain() }
                }
            </>
        },
        Comment::Reviewed { review, .. } => evaluation(review),
        _ => Html::default(),
    }
}

fn evaluation(review: &MoveReview) -> Html {
    let figure = |white| html! { <span class="evaluation" dir="ltr">{ score(white) }</span> };
    review.score.map(figure).unwrap_or_default()
}
