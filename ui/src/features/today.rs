//! The Play tab's question for a new player, and its one step for today.

use bisaat_app::features::{
    lessons, puzzles as tactics,
    today::{Answer, NextStep, Plan},
};
use bisaat_lessons::Level;
use bisaat_rules::{Role, Side};

use super::{insights, openings, puzzles, review};
use crate::prelude::*;

pub fn level_card(send: &Dispatch) -> Html {
    let all = [
        (Level::New, Role::Pawn, t!("level-new")),
        (Level::Beginner, Role::Knight, t!("level-beginner")),
        (Level::Casual, Role::Rook, t!("level-casual")),
        (Level::Club, Role::Queen, t!("level-club")),
    ];
    let answer = |(level, role, label)| {
        html! {
            <button type="button" onclick={send.on(Answer(Some(level)))}>
                { piece(Side::White, role) }<span>{ label }</span>
            </button>
        }
    };
    html! {
        <section class="level-card" aria-labelledby="level-title">
            <h2 id="level-title">{ t!("level-title") }</h2>
            { Button::new(t!("level-later"), send.on(Answer(None))).icon(Icon::Close).round() }
            <div class="choices stacked">{ for all.map(answer) }</div>
        </section>
    }
}

pub fn next_step(plan: &Plan, send: &Dispatch) -> Html {
    let step = match plan.step {
        NextStep::Daily(ref daily) => puzzles::daily_card(daily, send),
        NextStep::Lesson => {
            let go_on = send.on(lessons::Action::Continue);
            let (title, about) = match plan.has_begun {
                true => (t!("today-lesson"), t!("today-lesson-about")),
                false => (t!("today-first"), t!("today-first-about")),
            };
            list(row(art("ways/path"), title, about, go_on))
        }
        NextStep::Mistakes(due) => list(review::due_row(due, send)),
        NextStep::Openings(due) => list(openings::due_row(due, send)),
        NextStep::Weakness(theme) => {
            let picture = art(&format!("themes/{}", theme.name()));
            let open = send.on(tactics::Action::Tactics(Some(theme)));
            list(row(picture, puzzles::theme_name(theme), t!("today-weakness"), open))
        }
        NextStep::Insights(invitation) => list(insights::invitation(invitation, send)),
        NextStep::Done => {
            let more = send.on(lessons::Screen::Path);
            list(row(art("ways/path"), t!("today-more"), t!("today-more-about"), more))
        }
    };
    // The daily puzzle's card has the streak already.
    let has_streak = !matches!(plan.step, NextStep::Daily(_)) && plan.streak > 0;
    html! {
        <>
            if let Some(minutes) = plan.minutes {
                <p class="today-head">
                    <strong>{ t!("today-left", minutes = minutes) }</strong>
                    if has_streak { { streak(plan.streak) } }
                </p>
            }
            { step }
        </>
    }
}

pub fn streak(days: u32) -> Html {
    html! {
        <small class={classes!("streak", (days > 0).then_some("lit"))}>
            { Icon::Flame.view() }{ t!("streak", days = days) }
        </small>
    }
}

fn list(row: Html) -> Html {
    html! { <div class="list step">{ row }</div> }
}
