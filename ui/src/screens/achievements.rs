//! The badges: all of them, one of them, and the moment of earning one.

use bisaat_app::{
    App, Screen, Sheet,
    achievements::{Achievement, Group, Measure},
};
use yew::prelude::*;

use super::sheets::Content;
use crate::{
    dispatch::Dispatch,
    widgets::{Meter, page, portrait, progress, row, section},
    words::chess::bot_name,
};

/// More would crowd the words out on a small phone.
const MOST_CELEBRATED: usize = 3;

pub fn view(app: &App, send: &Dispatch) -> Html {
    let group = |group: &Group| {
        let tiles = group.achievements.iter().map(|it| tile(app, it, send));
        let tiles = html! { <div class="medals">{ for tiles }</div> };
        section(t!(format!("badges-{}", group.name)), tiles)
    };
    let done = earned(app).count() as f64 / Achievement::all().count() as f64;
    let body = html! {
        <>{ progress(tally(app), done, Html::default()) }{ for Group::ALL.iter().map(group) }</>
    };
    page(t!("achievements"), body, None, send)
}

/// The way to the badges, from the stats.
pub fn shelf(app: &App, send: &Dispatch) -> Html {
    let shown = earned(app).last().or(Achievement::all().next());
    let picture = shown.map(|it| medal(it, is_earned(app, it))).unwrap_or_default();
    let open = send.on(Screen::Achievements);
    html! { <div class="list">{ row(picture, t!("achievements"), tally(app), open) }</div> }
}

pub fn sheet(app: &App, achievement: &Achievement) -> Content {
    let (count, goal) = (app.progress_in(achievement), achievement.goal);
    let (title, about) = words(achievement);
    let body = html! {
        <div class="medal-card">
            { medal(achievement, count == goal) }
            if count < goal && goal > 1 {
                { progress(state(count, goal), f64::from(count) / f64::from(goal), Html::default()) }
            } else {
                <strong>{ state(count, goal) }</strong>
            }
            if Group::ON_THE_BOARD.contains(achievement) {
                <p class="footnote">{ t!("badge-fair-games") }</p>
            } else if achievement.needs_full_games() {
                <p class="footnote">{ t!("badge-full-games") }</p>
            } else if matches!(achievement.measure, Measure::Beaten(_) | Measure::BotRun | Measure::BotWins) {
                <p class="footnote">{ t!("badge-rated-games") }</p>
            }
        </div>
    };
    Content { title, about: Some(about), body, ..Content::default() }
}

pub fn celebration(app: &App) -> Option<Html> {
    let all = app.celebrated();
    let names: Vec<_> = all.iter().take(MOST_CELEBRATED).map(|it| words(it).0).collect();
    let (title, about) = match all {
        [] => return None,
        [one] => (t!("badge-new", name = &names[0]), words(one).1),
        _ if all.len() > names.len() => (t!("badges-new", count = all.len()), t!("badges-where")),
        _ => (t!("badges-new", count = all.len()), names.join(", ")),
    };
    Some(html! {
        <div class="celebration passing">
            { for all.iter().take(MOST_CELEBRATED).map(|it| medal(it, true)) }
            <p class="row-words"><strong>{ title }</strong><small>{ about }</small></p>
        </div>
    })
}

fn tile(app: &App, achievement: &'static Achievement, send: &Dispatch) -> Html {
    let (count, goal) = (app.progress_in(achievement), achievement.goal);
    let title = words(achievement).0;
    let label = t!("pair", first = &title, second = state(count, goal));
    html! {
        <button type="button" aria-label={label} onclick={send.on(Sheet::Badge(achievement))}>
            { medal(achievement, count == goal) }
            <span>{ title }</span>
            if (1..goal).contains(&count) { <Meter filled={f64::from(count) / f64::from(goal)} /> }
        </button>
    }
}

/// A bot's badge is its portrait behind a frame.
fn medal(achievement: &Achievement, is_earned: bool) -> Html {
    let (face, name) = match achievement.measure {
        Measure::Beaten(bot) => (portrait(Some(bot)), "frame"),
        _ => (Html::default(), achievement.name),
    };
    html! {
        <span class={if is_earned { "medal" } else { "medal unearned" }}>
            { face }
            <img src={format!("badges/{name}.svg")} alt="" draggable="false" />
        </span>
    }
}

/// Its title, and what it takes.
fn words(achievement: &Achievement) -> (String, String) {
    let Achievement { name, measure, goal } = *achievement;
    match measure {
        Measure::Beaten(bot) => {
            (t!("badge-beat", name = bot_name(bot)), t!("badge-beat-about", name = bot_name(bot)))
        }
        _ => (t!(format!("badge-{name}")), t!(format!("badge-{name}-about"), goal = goal)),
    }
}

fn state(count: u32, goal: u32) -> String {
    match goal {
        _ if count == goal => t!("badge-earned"),
        1 => t!("badge-unearned"),
        _ => t!("badge-progress", count = count, goal = goal),
    }
}

fn is_earned(app: &App, achievement: &Achievement) -> bool {
    app.progress_in(achievement) == achievement.goal
}

fn earned(app: &App) -> impl Iterator<Item = &'static Achievement> {
    Achievement::all().filter(|it| is_earned(app, it))
}

fn tally(app: &App) -> String {
    t!("badges-earned", count = earned(app).count(), all = Achievement::all().count())
}
