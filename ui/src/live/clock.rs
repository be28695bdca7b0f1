//! One player's clock. It redraws itself alone, and only when its digits change.

use std::time::Duration;

use bisaat_app::live::{ClockView, LOW_TIME, clock_face};
use yew::prelude::*;

use crate::{page, words::time};

/// With more than this left, seconds would only fidget. It is twice the longest live clock.
const IN_WORDS_FROM: Duration = Duration::from_hours(6);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub clock: ClockView,
    pub owner: AttrValue,
}

#[component]
pub fn ClockFace(props: &Props) -> Html {
    let left = props.clock.left(page::now().steady);
    let is_running = matches!(props.clock, ClockView::Running(_));
    let is_days = left >= IN_WORDS_FROM;
    let (text, until_change) = match is_days {
        true => (time::rough(left), Duration::from_millis(left.as_millis() as u64 % 60_000 + 1)),
        false => clock_face(left),
    };

    let redraw = use_force_update();
    let is_ticking = is_running && !left.is_zero();
    use_effect(move || {
        let timer = is_ticking.then(|| page::after(until_change, move || redraw.force_update()));
        move || drop(timer)
    });

    let class = classes!(
        "clock",
        is_running.then_some("running"),
        (left < LOW_TIME).then_some("low"),
        is_days.then_some("days")
    );
    html! {
        <span {class} role="timer" dir="ltr">
            <span class="announcer">{ t!("clock-of", name = props.owner.as_str()) }</span>
            <time dir={is_days.then_some("auto")}>{ text }</time>
        </span>
    }
}
