//! The message from the app.

use bisaat_app::{Action, Notice, board::Refusal};
use bisaat_rules::Obstacle;
use yew::prelude::*;

use super::{Button, Icon, Meter};
use crate::{dispatch::Dispatch, words};

/// `done` is how far the work that it may stand for has got. A `far` one that passes faces across the table.
pub fn notice(notice: &Notice, done: Option<f64>, far: bool, send: &Dispatch) -> Html {
    // Whoever sees the board has only put the piece down, or missed its square.
    if let Notice::Refused(Refusal { obstacle: Obstacle::OutOfReach, .. }) = notice {
        return html! { <p class="announcer">{ words::notices::notice(notice) }</p> };
    }
    let trouble = notice.is_trouble();
    let (retry, dismiss) = (Action::Retry(notice.clone()), Action::Dismiss(notice.clone()));
    let kind = if trouble { Some("trouble") } else { notice.is_passing().then_some("passing") };
    html! {
        <div class={classes!("notice", kind, (far && notice.is_passing()).then_some("far"))}>
            if trouble { { Icon::Warning.view() } }
            <p>{ words::notices::notice(notice) }</p>
            if let Some(filled) = done.filter(|_| notice.is_progress()) { <Meter {filled} /> }
            if trouble {
                <div class="notice-buttons">
                    if notice.can_retry() { { Button::new(t!("try-again"), send.on(retry)).plain() } }
                    { Button::new(t!("dismiss"), send.on(dismiss)).icon(Icon::Close).round() }
                </div>
            }
        </div>
    }
}
