//! What a screen shows when it has nothing yet, is at work, or has failed.

use bisaat_app::{AnyAction, GeneralNotice};
use yew::prelude::*;

use super::{Button, Icon, Meter};
use crate::dispatch::Dispatch;

pub fn empty_state(icon: Icon, title: String, about: String, buttons: Html) -> Html {
    html! {
        <div class="empty-state">
            <span class="portrait">{ icon.view() }</span>
            <h2>{ title }</h2>
            <p>{ about }</p>
            <div class="button-stack">{ buttons }</div>
        </div>
    }
}

/// Why something did not work, where it was tried.
pub fn alert(words: String) -> Html {
    html! { <p class="room-trouble" role="alert">{ Icon::Warning.view() }{ words }</p> }
}

/// `done` is from 0 to 1.
pub fn progress(label: String, done: f64, stop: Html) -> Html {
    let percent = ((done * 100.0) as u32).to_string();
    html! {
        <div class="working">
            <div class="progress" role="progressbar" aria-label={label.clone()} aria-valuenow={percent}>
                <span>{ label }</span>
                <Meter filled={done} />
            </div>
            { stop }
        </div>
    }
}

/// The notice of the engine's failure has this too, but the player may have put that away.
pub fn retry_engine(send: &Dispatch) -> Html {
    let retry = AnyAction::Retry(GeneralNotice::EngineFailed(String::new()).into());
    Button::new(t!("try-again"), send.on(retry)).primary()
}
