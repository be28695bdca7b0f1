//! Controls that hold a value: one of several, on or off, or more and less.

use yew::prelude::*;

use super::{Button, Icon};

/// One of several options.
pub struct Choice {
    pub content: Html,
    pub chosen: bool,
    pub choose: Callback<MouseEvent>,
}

impl Choice {
    pub fn new(picture: Html, label: String, chosen: bool, choose: Callback<MouseEvent>) -> Self {
        Self { content: html! { <>{ picture }<span>{ label }</span></> }, chosen, choose }
    }
}

pub fn choices(class: &'static str, label: String, all: impl IntoIterator<Item = Choice>) -> Html {
    let button = |choice: Choice| {
        html! {
            <button type="button" aria-pressed={choice.chosen.to_string()} onclick={choice.choose}>
                { choice.content }
            </button>
        }
    };
    html! {
        <div class={classes!("choices", class)} role="group" aria-label={label}>
            { for all.into_iter().map(button) }
        </div>
    }
}

/// A chip for each value of one part of a filter. A tap on the chosen one lets all through again.
pub fn chips<Filter: Clone + 'static, T: Copy + PartialEq>(
    filter: &Filter,
    part: fn(&mut Filter) -> &mut Option<T>,
    values: impl IntoIterator<Item = (T, String)>,
    set: &Callback<Filter>,
) -> Vec<Choice> {
    let chip = |(value, label)| {
        let mut toggled = filter.clone();
        let is_chosen = *part(&mut toggled) == Some(value);
        *part(&mut toggled) = (!is_chosen).then_some(value);
        Choice::new(Html::default(), label, is_chosen, set.reform(move |_| toggled.clone()))
    };
    values.into_iter().map(chip).collect()
}

pub fn switch(
    label: String,
    about: Option<String>,
    on: bool,
    toggle: Callback<MouseEvent>,
) -> Html {
    html! {
        <button type="button" class="row" role="switch" aria-checked={on.to_string()} onclick={toggle}>
            <span class="row-words">
                <span>{ label }</span>
                if let Some(about) = about { <small>{ about }</small> }
            </span>
            <span class="switch" aria-hidden="true">{ Icon::Check.view() }</span>
        </button>
    }
}

/// Steps through `steps`, which are in rising order.
pub fn stepper(
    label: String,
    shown: String,
    value: u32,
    steps: &[u32],
    set: Callback<u32>,
) -> Html {
    let step = |name, icon, to: Option<&u32>| {
        let onclick = to.map_or_else(Callback::noop, |&to| set.reform(move |_| to));
        Button::new(name, onclick).icon(icon).enabled(to.is_some()).round()
    };
    let (less, more) = (t!("less", what = label.as_str()), t!("more", what = label.as_str()));
    html! {
        <div class="stepper">
            <span>{ label }</span>
            { step(less, Icon::Minus, steps.iter().rfind(|&&step| step < value)) }
            <output>{ shown }</output>
            { step(more, Icon::Plus, steps.iter().find(|&&step| step > value)) }
        </div>
    }
}

/// What now stands in the field that `event` came from.
pub fn typed(event: &InputEvent) -> String {
    event.target_unchecked_into::<web_sys::HtmlInputElement>().value()
}
