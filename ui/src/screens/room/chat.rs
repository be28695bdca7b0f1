//! The chat: its lines, its quick phrases, and the field to type in.

use bisaat_app::{App, Room, RoomAction};
use bisaat_rooms::{Action, Message, Phrase, Reaction, View};
use yew::prelude::*;

use super::field::{Kind, Props, field};
use crate::{
    dispatch::Dispatch,
    page,
    widgets::{Button, Icon},
    words::rooms::{opponent, said, speaker},
};

pub fn in_lobby(app: &App, view: &View, send: &Dispatch) -> Html {
    html! { <div class="lobby-chat">{ lines(app, view, send) }{ composer(app, view, send) }</div> }
}

/// The lobby's chat lies far down the page, so its last line shows at the foot and leads there.
pub fn latest(room: &Room, view: &View, send: &Dispatch) -> Option<Html> {
    let line = room.unread()?;
    let onclick = send.with(|_| {
        page::focus(".lobby-chat .chat-log");
        RoomAction::Chat(true)
    });
    Some(html! {
        <button type="button" class="chat-latest" {onclick}>
            { Icon::Chat.view() }
            { unread_mark() }
            <span><b>{ speaker(view, line) }</b>{ " " }<bdi>{ said(&line.message) }</bdi></span>
        </button>
    })
}

pub fn unread_mark() -> Html {
    html! { <span class="unread" role="img" aria-label={t!("chat-unread")} /> }
}

/// What has been said, and then the quick phrases.
pub fn lines(app: &App, view: &View, send: &Dispatch) -> Html {
    if app.preferences().is_muted {
        return html! { <p class="chat footnote">{ t!("chat-muted") }</p> };
    }
    let line = |class: Option<&'static str>, name: String, message| {
        let picture = icon(message).map(Icon::view);
        html! { <p {class}><b>{ name }</b>{ " " }{ picture }<bdi>{ said(message) }</bdi></p> }
    };
    let heard = view
        .chat
        .iter()
        .map(|it| line((it.from == view.me).then_some("own"), speaker(view, it), &it.message));
    let sending = view.sending.iter().map(|message| line(Some("sending"), t!("you"), message));
    let phrases = Phrase::ALL.map(|phrase| Message::Phrase { phrase });
    let reactions = Reaction::ALL.map(|reaction| Message::Reaction { reaction });
    let quick = |message: Message| {
        let (label, icon) = (said(&message), icon(&message));
        let button = Button::new(label, send.on(RoomAction::Do(Action::Say { message })));
        if let Some(icon) = icon { button.icon(icon).round() } else { button.plain() }
    };
    let (first, rest) = phrases.split_at(2);
    let offered = first.iter().chain(&reactions).chain(rest).cloned();
    html! {
        <div class="chat">
            <div class="chat-log" role="log" aria-label={t!("chat-lines")} tabindex="0">
                <div>{ for heard.chain(sending) }</div>
            </div>
            <div class="quick" role="group" aria-label={t!("chat-quick")}>{ for offered.map(quick) }</div>
        </div>
    }
}

pub fn composer(app: &App, view: &View, send: &Dispatch) -> Html {
    if app.preferences().is_muted {
        return mute(app, send).plain();
    } else if !view.may_type && !view.allows_text {
        return allow_text(t!("chat-allow"), true, send).icon(Icon::Edit).plain();
    } else if !view.may_type {
        let name = app.room().map(opponent).unwrap_or_default();
        return html! { <p class="footnote awaited" role="status">{ t!("chat-awaited", name = name) }</p> };
    }
    let (unsaid, refusals) = app.room().map(Room::unsaid).unwrap_or_default();
    field(Props {
        kind: Kind::Chat { refusals },
        label: t!("chat-label"),
        placeholder: t!("chat-label"),
        initial: unsaid.to_owned(),
        finish: send.with(|text| RoomAction::Do(Action::Say { message: Message::Text { text } })),
    })
}

pub fn allow_text(label: String, allow: bool, send: &Dispatch) -> Button {
    Button::new(label, send.on(RoomAction::Do(Action::AllowText { allow })))
}

pub fn mute(app: &App, send: &Dispatch) -> Button {
    let is_muted = app.preferences().is_muted;
    let label = if is_muted { t!("chat-unmute") } else { t!("chat-mute") };
    Button::new(label, send.on(RoomAction::Mute(!is_muted))).icon(Icon::Mute)
}

fn icon(message: &Message) -> Option<Icon> {
    let Message::Reaction { reaction } = message else { return None };
    Some(match reaction {
        Reaction::ThumbsUp => Icon::ThumbsUp,
        Reaction::Clap => Icon::Clap,
        Reaction::Laugh => Icon::Laugh,
        Reaction::Wow => Icon::Wow,
        Reaction::Think => Icon::Think,
        Reaction::Sad => Icon::Sad,
        Reaction::Unknown => return None,
    })
}
