//! The way into a room: make one, or join one by its code.

use bisaat_app::features::rooms::{
    Action, Destination, Problem,
    view::{FriendRow, FriendView, ServerView},
};
use bisaat_rooms::Failure;

use super::{card, lobby::lead, problem, words::score};
use crate::{prelude::*, words::chess::name};

pub fn draw(view: &FriendView, send: &Dispatch) -> Html {
    let create = |label, destination| Button::new(label, send.on(Action::Enter(destination)));
    let invite = Field {
        kind: FieldKind::Invite,
        label: t!("join-label"),
        placeholder: t!("join-hint"),
        initial: view.invite.clone(),
        finish: send.with(|text| Action::Enter(Destination::Join(text))),
    };
    let entrance = &view.entrance;
    let (latest, earlier) = view.friends.split_at(view.friends.len().min(3));
    // With no internet, the way that needs none comes first.
    let is_cut_off = entrance.problem == Some(Problem::Failed(None, Failure::Unreachable));
    let nearby =
        entrance.server.as_ref().map(|_| html! { <div class="list">{ nearby(send) }</div> });
    let body = html! {
        <>
            { entrance.problem.as_ref().map(problem).map(alert) }
            if view.offers_serverless {
                { lead(Icon::Lock, t!("serverless-offer")) }
                { create(t!("serverless-yes"), Destination::CreateServerless).plain() }
            }
            if is_cut_off { { nearby.clone() } }
            { for entrance.rooms.iter().map(|room| card(room, send)) }
            if view.friends.is_empty() {
                { lead(Icon::TwoPlayers, t!("friend-about")) }
            } else {
                { section(t!("friends"), friends(latest, send)) }
            }
            { name_field(&view.name, send) }
            { section(t!("join-title"), invite.view()) }
            if !earlier.is_empty() { { section(t!("friends-more"), friends(earlier, send)) } }
            if !is_cut_off { { nearby } }
            { entrance.server.as_ref().map(|it| server(it, send)) }
        </>
    };
    page(
        t!("play-a-friend"),
        body,
        Some(create(t!("create-room"), Destination::Create).primary()),
        send,
    )
}

fn friends(all: &[FriendRow], send: &Dispatch) -> Html {
    let friend = |it: &FriendRow| {
        let title = match (it.has_challenged, it.is_challenged) {
            (true, _) => t!("friend-challenges", name = name(&it.name)),
            (_, true) => t!("friend-challenged", name = name(&it.name)),
            _ => t!("friend-challenge", name = name(&it.name)),
        };
        let forget = Button::new(
            t!("friend-forget-named", name = name(&it.name)),
            send.on(Action::Forget(it.id)),
        );
        html! {
            <div class="friend-row">
                { row(Icon::Person.view(), title, score(&it.score), send.on(Action::Play(it.id))) }
                { forget.icon(Icon::Delete).round() }
            </div>
        }
    };
    html! { <div class="list">{ for all.iter().map(friend) }</div> }
}

pub fn name_field(name: &str, send: &Dispatch) -> Html {
    Field {
        kind: FieldKind::Name,
        label: t!("your-name"),
        placeholder: t!("your-name-hint"),
        initial: name.to_owned(),
        finish: send.with(Action::Rename),
    }
    .view()
}

pub fn entering(title: String, send: &Dispatch) -> Html {
    let body = html! { <p class="waiting" role="status">{ t!("room-entering") }</p> };
    let cancel = Button::new(t!("cancel"), send.on(AnyAction::Back));
    page(title, body, Some(cancel.plain()), send)
}

pub fn nearby(send: &Dispatch) -> Html {
    let create = send.on(Action::Enter(Destination::CreateNearby));
    row(Icon::Nearby.view(), t!("nearby"), t!("nearby-about"), create)
}

/// The server's setting.
pub fn server(view: &ServerView, send: &Dispatch) -> Html {
    let address = Field {
        kind: FieldKind::Address,
        label: t!("server-label"),
        placeholder: view.in_use.as_ref().map_or_else(|| t!("server-hint"), |it| it.authority()),
        initial: view.chosen.as_ref().map(ToString::to_string).unwrap_or_default(),
        finish: send.with(Action::SetServer),
    };
    let fault = view.problem.as_ref().map(problem).map(alert);
    let body =
        html! { <>{ address.view() }{ fault }<p class="footnote">{ t!("server-about") }</p></> };
    section(t!("server"), body)
}
