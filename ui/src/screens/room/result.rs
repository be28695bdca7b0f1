//! The card that says how a room's game ended, what it did to the rating, and what to do next.

use bisaat_app::{App, Room, RoomAction, coach::StudyAction, world::WorldAction};
use bisaat_rooms::{Offer, Reason, online::Speed};
use yew::prelude::*;

use super::{game, leave, sheets::copy_pgn};
use crate::{
    dispatch::Dispatch,
    screens::sheets::Content,
    widgets::{Button, Icon, emblem},
    words::{
        chess::outcome,
        online::{rating, speed},
        rooms::{name_in, players, score, with_new_terms},
        signed,
    },
};

pub fn card(app: &App, room: &Room, send: &Dispatch) -> Option<Content> {
    let (view, play, players) = (room.view()?, room.play()?, players(room));
    let ending = play.ending?;
    let (title, why) = outcome(play.game.outcome()?, &players);
    let title = if room.was_aborted() { t!("aborted") } else { title };
    let why = match (ending.reason, ending.by, ending.winner) {
        (Reason::Abandonment, Some(side), Some(_)) => players[side].say("room-abandoned"),
        (Reason::Abandonment, Some(side), None) => players[side].say("room-abandoned-draw"),
        (Reason::Aborted, ..) => t!("aborted-about"),
        _ => why,
    };
    let next = match (view.closed_by, view.offers.by(Offer::Rematch)) {
        (Some(by), _) => Some(t!("room-closed", name = name_in(view, by))),
        (_, by @ Some(_)) if by == view.seat => Some(t!("room-rematch-sent")),
        (_, Some(by)) => Some(t!("room-rematch-asked", name = name_in(view, by))),
        (None, None) => score(view),
    };
    let next = next.map(|words| with_new_terms(words, view));
    let button = |label, icon, action: RoomAction| Button::new(label, send.on(action)).icon(icon);
    let body = html! {
        <>
            { rating_change(room) }
            if next.is_some() { <p class="result-rating" role="status">{ next }</p> }
            <div class="button-pair">
                if view.terms.matched && view.seat.is_some() {
                    { Button::new(t!("new-game"), send.on(WorldAction::Find)).plain() }
                } else {
                    { leave(send).plain() }
                }
                if view.seat.is_some() { { game::rematch(app, send).primary() } }
            </div>
            <div class="tool-row">
                if let Some(copy) = copy_pgn(app, room, send) {
                    { Button::new(t!("review-game"), send.on(StudyAction::Begin)).icon(Icon::Review).tool() }
                    { copy.tool() }
                }
                { button(t!("chat"), Icon::Chat, RoomAction::Chat(true)).tool() }
            </div>
        </>
    };
    let sign = if room.was_aborted() { Icon::Block } else { Icon::Draw };
    let is_won = ending.winner.is_some() && ending.winner == play.my_side;
    let picture = emblem(ending.winner.map(game::picture), sign, is_won);
    Some(Content { title, about: Some(why), picture, body, ..Content::default() })
}

fn rating_change(room: &Room) -> Option<Html> {
    let (play, own) = room.play().zip(room.own_seat())?;
    let clock = play.control.filter(|_| play.rated && !room.was_aborted())?;
    let content = match (own.rating, own.change.map(|change| change.points)) {
        (Some(now), Some(Some(points))) => html! {
            <>
                { t!("result-rating", speed = speed(Speed::of(clock))) }
                { " " }
                <strong>{ rating(now) }</strong>
                { " " }
                <span class={if points < 0 { "badge loss" } else { "badge gain" }} dir="ltr">
                    { signed(points) }
                </span>
            </>
        },
        (_, Some(_)) => t!("result-rating-capped").into(),
        (_, None) => t!("result-rating-awaited").into(),
    };
    Some(html! { <p class="rating-change" role="status">{ content }</p> })
}
