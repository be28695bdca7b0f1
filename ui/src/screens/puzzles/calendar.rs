//! Past daily puzzles, a month at a time.

use bisaat_app::{App, PuzzleAction};
use bisaat_puzzles::{Dailies, Date, FIRST_DAILY, Weekday};
use yew::prelude::*;

use crate::{
    dispatch::Dispatch,
    widgets::{Button, Icon, figure, page},
    words::time,
};

pub fn past_days(app: &App, send: &Dispatch) -> Html {
    let (now, dailies) = (app.now().local(), app.progress().dailies());
    let body = html! {
        <>
            <div class="figures">
                { figure(dailies.streak(now).to_string(), t!("current-streak")) }
                { figure(dailies.best_streak().to_string(), t!("best-streak")) }
                { figure(dailies.solved().to_string(), t!("solved-count")) }
            </div>
            { calendar(app.month(), now.date(), dailies, send) }
            <p class="footnote">{ t!("past-days-note") }</p>
        </>
    };
    page(t!("past-days"), body, None, send)
}

fn calendar(first: Date, today: Date, dailies: &Dailies, send: &Dispatch) -> Html {
    let length = i32::from(first.days_in_month());
    let turn = |label, icon, into: Date, allowed| {
        Button::new(label, send.on(PuzzleAction::Month(into))).icon(icon).enabled(allowed).round()
    };
    let (before, after) = (first.plus_days(-1), first.plus_days(length));
    let initial = |day: Weekday| {
        html! { <small aria-hidden="true">{ t!(format!("weekday-{}-short", day.name())) }</small> }
    };
    html! {
        <div>
            <div class="calendar-head">
                { turn(t!("previous-month"), Icon::Previous, before, before >= FIRST_DAILY) }
                <h2 aria-live="polite">{ time::month(first) }</h2>
                { turn(t!("next-month"), Icon::Next, after, after <= today) }
            </div>
            <div class="calendar">
                { for Weekday::ALL.map(initial) }
                { for (0..first.weekday() as usize).map(|_| html! { <span /> }) }
                { for (0..length).map(|days| day(first.plus_days(days), today, dailies, send)) }
            </div>
        </div>
    }
}

fn day(date: Date, today: Date, dailies: &Dailies, send: &Dispatch) -> Html {
    let solved = dailies.is_solved(date);
    let icon = if dailies.in_streak(date) { Icon::Flame } else { Icon::Check };
    let state = if solved { t!("step-solved") } else { t!("step-open") };
    html! {
        <button
            type="button"
            class={classes!("cell", solved.then_some("solved"), (date == today).then_some("next"))}
            aria-label={t!("calendar-day", day = time::day(date), state = state)}
            aria-current={(date == today).then_some("date")}
            disabled={date > today || date < FIRST_DAILY.min(today)}
            onclick={send.on(PuzzleAction::Daily(date))}
        >
            { date.ymd().2 }
            if solved { { icon.view() } }
        </button>
    }
}
