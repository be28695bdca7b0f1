//! The units, with the one that the player is in unfolded.

use bisaat_app::{
    AnyScreen,
    features::{
        coordinates, endgames, learn,
        lessons::{Action, PathView, Step, UnitView, units},
    },
};
use bisaat_lessons::PATH_STRINGS;
use bisaat_rules::Side;

use super::title;
use crate::prelude::*;

pub fn draw(view: &PathView, send: &Dispatch) -> Html {
    page(t!("learn"), with_strings(PATH_STRINGS, memo(view.clone(), body, send)), None, send)
}

fn body(view: &PathView, send: &Dispatch) -> Html {
    let aside = |picture, title, screen: AnyScreen| {
        tile(art(picture), title, Html::default(), send.on(screen))
    };
    html! {
        <>
            { lead(view, send) }
            <div class="tiles">
                { aside("ways/endgames", t!("endgames"), endgames::Screen::List.into()) }
                { aside("ways/coordinates", t!("coordinates-title"), coordinates::Screen::Board.into()) }
                { aside("ways/reference", t!("reference"), learn::Screen::Contents.into()) }
            </div>
            <ul class="list units">
                { for view.units.iter().enumerate().map(|(index, it)| unit(index, it, view.next, send)) }
            </ul>
        </>
    }
}

fn lead(view: &PathView, send: &Dispatch) -> Html {
    let Some(next) = view.next else {
        return html! {
            <div class="up-next">
                { art("ways/path") }
                <span class="row-words"><strong>{ t!("unit-all-done") }</strong><small>{ t!("unit-all-done-about") }</small></span>
            </div>
        };
    };
    let unit = t!("unit-named", number = next.unit + 1, title = t!(next.plan().title()));
    html! {
        <button type="button" class="up-next" onclick={send.on(Action::Continue)}>
            { art("ways/path") }
            <span class="row-words">
                <small>{ if view.has_begun { t!("unit-continue") } else { t!("unit-start") } }</small>
                <strong>{ title(next) }</strong>
                <small>{ unit }</small>
            </span>
            <span class="onward">{ Icon::Next.view() }</span>
        </button>
    }
}

fn unit(index: usize, view: &UnitView, next: Option<Step>, send: &Dispatch) -> Html {
    let plan = &units()[index];
    let (done, all) = (view.steps.iter().filter(|it| it.1 > 0).count(), view.steps.len());
    let toggle = Action::Unfold((!view.is_unfolded).then_some(index));
    let step = |&(step, won): &(Step, u8)| {
        let is_next = next == Some(step);
        let stone = match step.bot() {
            Some(bot) => portrait(Some(bot)),
            None if won > 0 => Icon::Check.view(),
            None if is_next => Icon::Play.view(),
            None => Html::default(),
        };
        html! {
            <li class={classes!((won > 0).then_some("done"))}>
                <button
                    type="button"
                    class="row"
                    aria-current={is_next.then_some("step")}
                    onclick={send.on(Action::Open(step))}
                >
                    <span class="stone">{ stone }</span>
                    <span class="row-words">{ title(step) }</span>
                    if won > 0 { { stars(won) } }
                </button>
            </li>
        }
    };
    html! {
        <li>
            <button
                type="button"
                class="row unit"
                aria-expanded={view.is_unfolded.to_string()}
                onclick={send.on(toggle)}
            >
                <span class="portrait">{ piece(Side::White, plan.picture) }</span>
                <span class="row-words">
                    <strong>{ t!("unit-numbered", number = index + 1, title = t!(plan.title())) }</strong>
                    <small>{ t!(plan.about()) }</small>
                    if done > 0 { <Meter filled={done as f64 / all as f64} /> }
                    <span class="announcer">{ t!("unit-progress", done = done, all = all) }</span>
                </span>
                <span class="onward">{ Icon::Next.view() }</span>
            </button>
            if view.is_unfolded { <ul class="trail">{ for view.steps.iter().map(step) }</ul> }
        </li>
    }
}
