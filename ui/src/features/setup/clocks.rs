//! The control that chooses a clock, for offline games and for rooms.

use bisaat_app::features::setup::{
    CUSTOM_BASES, CUSTOM_INCREMENTS, ClockChoice, ClockPicker, PRESET_CLOCKS,
};
use bisaat_rules::TimeControl;

use crate::{prelude::*, words::time};

pub fn clocks(
    ClockPicker { chosen, custom }: ClockPicker,
    choose: &Callback<ClockChoice>,
    customise: &Callback<TimeControl>,
) -> Html {
    let choice = |clock: ClockChoice| {
        let label = match clock {
            ClockChoice::None => t!("clock-none"),
            ClockChoice::Preset(control) => control.to_string(),
            ClockChoice::Custom => t!("clock-custom"),
        };
        Choice::new(Html::default(), label, Some(clock) == chosen, choose.reform(move |_| clock))
    };
    let presets = PRESET_CLOCKS.map(ClockChoice::Preset);
    let all = [ClockChoice::None].into_iter().chain(presets).chain([ClockChoice::Custom]);
    html! {
        <>
            { choices("clocks", t!("clock"), all.map(choice)) }
            { match chosen {
                None | Some(ClockChoice::None) => Html::default(),
                Some(ClockChoice::Preset(control)) => html! { <p class="footnote">{ explain(control) }</p> },
                Some(ClockChoice::Custom) => custom_clock(custom, customise),
            } }
        </>
    }
}

pub fn explain(control: TimeControl) -> String {
    t!(
        "clock-explained",
        base = time::duration(control.base()),
        seconds = control.increment_seconds
    )
}

fn custom_clock(control: TimeControl, set: &Callback<TimeControl>) -> Html {
    let base = set.reform(move |base_seconds| TimeControl { base_seconds, ..control });
    let increment =
        set.reform(move |increment_seconds| TimeControl { increment_seconds, ..control });
    let (each, added) = (time::duration(control.base()), time::duration(control.increment()));
    html! {
        <div class="list">
            { stepper(t!("clock-base"), each, control.base_seconds, &CUSTOM_BASES, base) }
            { stepper(t!("clock-increment"), added, control.increment_seconds, &CUSTOM_INCREMENTS, increment) }
        </div>
    }
}
