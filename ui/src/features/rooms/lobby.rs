//! A room before its first game: who is there, the terms, and Ready and Start.

use bisaat_app::{
    features::{
        play::Mode,
        rooms::{
            Screen, TermsChange,
            view::{HostTerms, LobbyButton, LobbyStatus, LobbyView, Presence, SeatView},
        },
        setup::Screen::Setup,
    },
    game::Name,
};
use bisaat_rooms::{Action as Command, Terms, limits};
use bisaat_rules::Role;

use super::{chat, control, friend, invite, leave, problem, sheets, words::days_a_move};
use crate::{
    features::setup,
    prelude::*,
    words::{
        chess::{name, rating, side_name},
        pairs,
    },
};

pub fn draw(view: &LobbyView, send: &Dispatch) -> Html {
    let (id, is_960) = (view.id, view.terms.chess960.is_some());
    let (bot, about) = (send.on(Setup(Mode::Computer)), t!("room-meanwhile-about"));
    let meanwhile = row(Icon::Computer.view(), t!("room-meanwhile"), about, bot);
    let body = html! {
        <>
            if view.is_alone && !view.is_closed {
                { invite::card(&view.invite, view.is_hosted, send) }
            } else {
                <div class="room-head">
                    { invite::code(&view.invite) }
                    { invite::copy_link(&view.invite, send).round() }
                </div>
            }
            if let Some(number) = view.check { { lead(Icon::Lock, t!("room-check", number = format!("{number:04}"))) } }
            <div class="list">
                { for view.seats.iter().map(seat) }
                if let Some(free) = &view.free_seat {
                    { control(t!("room-free-seat"), free, send).icon(Icon::Leave).item() }
                }
                if let Some((_, swap)) = &view.host {
                    { control(t!("room-swap"), swap, send).icon(Icon::Flip).item() }
                }
            </div>
            if let Some((host, _)) = &view.host {
                { section(t!("clock"), clocks(host, send)) }
                { odds(host, send) }
                { setup::chess960(is_960, send.on(id.change(TermsChange::Chess960(!is_960)))) }
                { switches(host, send) }
            } else {
                { terms(view.terms, view.giver.as_ref()) }
            }
            if let Some(name) = &view.name { { friend::name_field(name, send) } }
            if view.is_alone { <div class="list">{ meanwhile }</div> }
            if let Some(chat) = &view.chat { { section(t!("chat"), chat::in_lobby(chat, send)) } }
            { view.app_links.as_ref().map(invite::app_links) }
            { for view.others.iter().map(|it| sheets::conduct(it, send).item()) }
            { leave(id, send).plain() }
        </>
    };
    // Whoever came by a link may not know what it was for.
    let title = if view.host.is_some() { t!("room") } else { t!("room-invited") };
    page(title, body, Some(footer(view, send)), send)
}

/// All that a guest agrees to, but for the colours.
pub fn terms(terms: Terms, giver: Option<&Name>) -> Html {
    let runs_on = terms.clock.is_some() && !terms.stop_clocks && !terms.rated;
    let lines = [
        (Icon::Clock, terms.clock.map(setup::explain)),
        (Icon::Calendar, terms.days.map(|days| t!("room-days-explained", days = days))),
        (Icon::Clock, (terms.is_slow() && terms.days.is_none()).then(|| t!("room-no-clock"))),
        (
            Icon::Pawn,
            terms.odds.zip(giver).map(|(odds, giver)| setup::explain_odds(odds.handicap, giver)),
        ),
        (Icon::Clock, runs_on.then(|| t!("room-clock-runs"))),
        (Icon::Random, terms.chess960.map(|_| t!("chess960"))),
        (Icon::Stats, terms.rated.then(|| t!("room-is-rated"))),
        (Icon::Globe, terms.public.then(|| t!("room-is-public"))),
    ];
    lines.into_iter().filter_map(|(icon, words)| Some(lead(icon, words?))).collect()
}

pub fn lead(icon: Icon, words: String) -> Html {
    html! { <p class="room-lead">{ icon.view() }{ words }</p> }
}

/// Public and Rated.
pub fn switches(&HostTerms { id, terms, has_identities, .. }: &HostTerms, send: &Dispatch) -> Html {
    let list =
        send.on(id.command(Command::SetTerms { terms: Terms { public: !terms.public, ..terms } }));
    let rate = send.on(id.change(TermsChange::Rated(!terms.rated)));
    html! {
        if has_identities {
            <div class="list">
                { switch(t!("room-public"), Some(t!("room-public-about")), terms.public, list) }
                { switch(t!("rated"), Some(t!("room-rated-about")), terms.rated, rate) }
            </div>
        }
    }
}

pub fn clocks(&HostTerms { id, clock, terms, .. }: &HostTerms, send: &Dispatch) -> Html {
    let choose = send.with(move |it| id.change(TermsChange::Clock(it)));
    let days = limits::DAYS_A_MOVE.map(|days| {
        let choose = send.on(id.change(TermsChange::Days(days)));
        Choice::new(Html::default(), days_a_move(days), terms.days == Some(days), choose)
    });
    html! {
        <>
            { setup::clocks(clock, &choose, &send.with(move |it| id.change(TermsChange::CustomClock(it)))) }
            { choices("even days", t!("room-days"), days) }
            if let Some(days) = terms.days { <p class="footnote">{ t!("room-days-explained", days = days) }</p> }
        </>
    }
}

pub fn odds(&HostTerms { id, ref odds, .. }: &HostTerms, send: &Dispatch) -> Html {
    setup::odds(odds, &send.with(move |it| id.change(TermsChange::Odds(it))))
}

fn seat(seat: &SeatView) -> Html {
    let name = seat.person.as_ref().map_or_else(|| t!("room-empty-seat"), |(who, _)| name(who));
    let about = pairs(&[Some(side_name(seat.side)), seat.rating.map(rating)]);
    let presence = seat.person.as_ref().map(|(_, presence)| match presence {
        Presence::Away => ("away", t!("room-away")),
        Presence::Ready => ("ready", t!("room-is-ready")),
        Presence::Online => ("online", t!("room-online")),
    });
    html! {
        <div class="row seat">
            <span class="portrait">{ piece(seat.side, Role::King) }</span>
            <span class="row-words"><strong>{ name }</strong><small>{ about }</small></span>
            if let Some((state, words)) = presence { <span class="presence" data-state={state}>{ words }</span> }
        </div>
    }
}

fn footer(view: &LobbyView, send: &Dispatch) -> Html {
    let status = match &view.status {
        LobbyStatus::Closed(host) => t!("room-closed", name = name(host)),
        LobbyStatus::CutOff(cause) => {
            cause.as_ref().map_or_else(|| t!("room-reconnecting"), problem)
        }
        LobbyStatus::SeatPasses(guest) => t!("room-seat-passes", name = name(guest)),
        LobbyStatus::WillWatch => t!("room-will-watch"),
        LobbyStatus::NoGuest { is_public: true } => t!("room-waiting-public"),
        LobbyStatus::NoGuest { is_public: false } => t!("room-waiting"),
        LobbyStatus::Challenged { name: friend, is_sent: true } => {
            t!("room-challenge-sent", name = name(friend))
        }
        LobbyStatus::Challenged { name: friend, .. } => {
            t!("room-challenge-sending", name = name(friend))
        }
        LobbyStatus::Guest { name: guest, is_ready: true } => {
            t!("room-guest-ready", name = name(guest))
        }
        LobbyStatus::Guest { name: guest, .. } => t!("room-guest-not-ready", name = name(guest)),
        LobbyStatus::HostAway(host) => t!("room-host-away", name = name(host)),
        LobbyStatus::HostToStart(host) => t!("room-host-to-start", name = name(host)),
        LobbyStatus::GetReady => t!("room-get-ready"),
    };
    let button = view.button.as_ref().map(|button| match button {
        LobbyButton::AnotherRoom => {
            Button::new(t!("room-another"), send.on(Screen::Friend)).primary()
        }
        LobbyButton::Start(it) => control(t!("room-start"), it, send).primary(),
        LobbyButton::Unready(it) => control(t!("room-unready"), it, send).plain(),
        LobbyButton::Ready(it) => control(t!("room-ready"), it, send).primary(),
    });
    let latest = view.unread.as_ref().map(|line| chat::latest(view.id, line, send));
    html! { <>{ latest }<p class="room-status" role="status">{ status }</p>{ button }</> }
}
