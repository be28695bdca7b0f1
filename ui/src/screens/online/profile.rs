//! A player's record online: ratings, their graph, and recent games.

use std::time::Duration;

use bisaat_app::{
    App, Now,
    world::{Person, WorldAction},
};
use bisaat_rooms::online::{Played, PlayerId, Profile, Skill, Speed};
use bisaat_rules::Timestamp;
use yew::prelude::*;

use super::{account, arrived, avatar, profile_of, serverless};
use crate::{
    dispatch::Dispatch,
    widgets::{Button, Choice, Icon, choices, figure, page, section},
    words::{
        online::{name_and_rating, rated, rating, speed},
        signed, time,
    },
};

/// The graph's height stands for at least this many points, so that noise does not look like drama.
const LEAST_SPAN: i32 = 60;

pub fn view(app: &App, player: Option<PlayerId>, send: &Dispatch) -> Html {
    let is_own = player.is_none_or(|player| app.is_oneself(player));
    let title = if is_own { t!("profile-own") } else { t!("profile") };
    if is_own && app.identity().is_none() {
        let body = serverless(app, send).unwrap_or_else(|| account::nameless(app, send));
        return page(title, body, None, send);
    }
    let body = match arrived(&app.world().profile, app, send) {
        Ok(profile) => record(app, profile, is_own, send),
        Err(absent) => absent,
    };
    page(title, body, None, send)
}

fn record(app: &App, profile: &Profile, is_own: bool, send: &Dispatch) -> Html {
    let name = app.identity().filter(|_| is_own).map_or(&profile.name, |me| &me.name);
    let playtime = time::duration(Duration::from_secs(profile.seconds_played));
    let conduct = app.server().filter(|_| !is_own).map(|server| {
        let (server, name, player) = (server.clone(), name.clone(), Some(profile.id));
        let person = Person { server, name, player, member: None };
        Button::new(t!("conduct"), send.on(WorldAction::Consider(person))).icon(Icon::Block).plain()
    });
    let games = profile.recent.iter().map(|it| game(app, it, send));
    html! {
        <>
            <div class="profile-head">
                { avatar(name) }
                <div class="row-words">
                    <h2><bdi>{ name }</bdi></h2>
                    <small>{ t!("profile-since", date = date(app, profile.since), time = playtime) }</small>
                </div>
            </div>
            { ratings(app, &profile.skills, send) }
            <div class="figures">
                { figure(profile.wins.to_string(), t!("won")) }
                { figure(profile.draws.to_string(), t!("drawn")) }
                { figure(profile.losses.to_string(), t!("lost")) }
            </div>
            if is_own { { account::view(app, send) } }
            if !profile.recent.is_empty() {
                { section(t!("profile-recent"), html! { <div class="list">{ for games }</div> }) }
            }
            { conduct }
        </>
    }
}

fn ratings(app: &App, skills: &[Skill], send: &Dispatch) -> Html {
    let all = || Speed::ALL.into_iter().zip(skills);
    let sought = Speed::of(app.preferences().sought_clock);
    let most_played = all().max_by_key(|&(it, skill)| (skill.games, it == sought));
    let shown = app.world().charted.or(most_played.map(|(it, _)| it));
    let choice = |(it, skill): (Speed, &Skill)| {
        let points = if skill.games > 0 { rating(skill.rating) } else { "–".to_owned() };
        Choice {
            content: html! { <><small>{ speed(it) }</small>{ " " }<strong>{ points }</strong></> },
            chosen: Some(it) == shown,
            choose: send.on(WorldAction::Chart(it)),
        }
    };
    html! {
        <div class="section">
            { choices("speeds ratings", t!("profile-ratings"), all().map(choice)) }
            { shown.and_then(|it| skills.get(it as usize)).map(graph) }
        </div>
    }
}

fn graph(skill: &Skill) -> Html {
    let points = || skill.history.iter().map(|&(_, points)| points.clamp(0, 9999));
    let (Some(low), Some(high), 2..) = (points().min(), points().max(), skill.history.len()) else {
        return html! { <p class="list chart footnote">{ t!("profile-no-graph") }</p> };
    };
    let span = (high - low).max(LEAST_SPAN);
    let line: String =
        points().enumerate().map(|(x, points)| format!(" {x},{}", high - points)).collect();
    let width = skill.history.len() - 1;
    let (top, height) = (-(span - (high - low)) / 2 - span / 10, span + span / 5);
    let about = t!("profile-graph", games = skill.history.len(), low = low, high = high);
    html! {
        <div class="list chart rating-graph">
            <svg viewBox={format!("0 {top} {width} {height}")} preserveAspectRatio="none" aria-hidden="true">
                <path d={format!("M0,{0}{line}V{0}", top + height)} />
                <path d={format!("M{line}")} />
            </svg>
            <small>{ about }</small>
        </div>
    }
}

fn game(app: &App, game: &Played, send: &Dispatch) -> Html {
    let (class, result) = match game.ending.winner {
        None => ("badge", t!("drawn")),
        Some(winner) if winner == game.side => ("badge gain", t!("won")),
        Some(_) => ("badge loss", t!("lost")),
    };
    let name = game.opponent.as_ref().map_or_else(|| t!("profile-gone"), name_and_rating);
    let clock = game.clock.map_or_else(|| t!("room-untimed"), |it| it.to_string());
    let open = game.opponent.as_ref().map(|it| send.on(profile_of(app, it.id)));
    html! {
        <button type="button" class="row listing" onclick={open}>
            <span {class}>{ result }</span>
            { " " }
            <span class="row-words">
                <strong>{ name }</strong>
                <small>{ t!("pair", first = clock, second = date(app, game.at)) }</small>
            </span>
            <small dir="ltr">{ game.change.map_or_else(|| rated(false), signed) }</small>
        </button>
    }
}

fn date(app: &App, wall: Timestamp) -> String {
    time::short_date(Now { wall, ..app.now() }.local().date())
}
