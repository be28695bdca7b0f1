//! The setting for reminders, and what they say.

use bisaat_app::features::reminders::{Action, HOURS, Reminder, SettingView, Warning};
use bisaat_protocol::Notification;

use crate::prelude::*;

pub fn setting(view: SettingView, send: &Dispatch) -> Html {
    let is_on = view.hour.is_some();
    let turn = send.on(Action::Turn(!is_on));
    let hour = |hour: u8| {
        let label = t!("reminder-hour", hour = hour);
        Choice::new(Html::default(), label, view.hour == Some(hour), send.on(Action::At(hour)))
    };
    let body = html! {
        <>
            <div class="list">
                { switch(t!("warn-me"), Some(t!("warn-me-about")), view.warns, send.on(Action::Warn(!view.warns))) }
                { switch(t!("remind-me"), Some(t!("remind-me-about")), is_on, turn) }
            </div>
            if view.is_blocked { { alert(t!("reminders-blocked")) } }
            if is_on { { choices("even", t!("reminder-time"), HOURS.map(hour)) } }
        </>
    };
    section(t!("reminders"), body)
}

pub fn notification(
    &Reminder { date, hour, has_daily, mistakes, warning }: &Reminder,
) -> Notification {
    let (title, text) = match (has_daily, mistakes) {
        _ if warning == Some(Warning::YourMove) => (t!("room-your-move"), t!("reminder-your-move")),
        _ if warning.is_some() => (t!("reminder-game"), t!("reminder-may-be-your-move")),
        (true, 0) => (t!("daily-puzzle"), t!("reminder-daily")),
        (true, _) => (t!("daily-puzzle"), t!("reminder-both", due = mistakes)),
        (false, _) => (t!("my-mistakes"), t!("deck-due", due = mistakes)),
    };
    Notification { date, hour, title, text }
}
