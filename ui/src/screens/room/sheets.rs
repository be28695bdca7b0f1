//! A room's menu and its questions.

use bisaat_app::{App, Room, RoomAction, RoomSheet, Screen, Wish, world::WorldAction};
use bisaat_rooms::{Action, Offer, Player, Terms};
use yew::prelude::*;

use super::{chat, command, invite, leave, lobby, result};
use crate::{
    dispatch::Dispatch,
    screens::{online::person_name, sheets::Content},
    widgets::{Button, Icon, section},
    words::{chess::side_name, rooms::opponent},
};

pub fn content(app: &App, sheet: RoomSheet, send: &Dispatch) -> Option<Content> {
    let room = app.room()?;
    let would_resign = room.is_playing() && !room.can(&Action::Abort, app.now());
    let grave = |label, action: RoomAction| Button::new(label, send.on(action)).grave();
    let (title, about, yes) = match sheet {
        RoomSheet::Menu => return menu(app, room, send),
        RoomSheet::Result => return result::card(app, room, send),
        RoomSheet::Terms => return terms(app, room, send),
        RoomSheet::Public => {
            let terms = Terms { public: true, ..room.view()?.terms };
            let yes = command(t!("room-public-yes"), Action::SetTerms { terms }, app, send);
            (t!("room-public-title"), t!("room-public-warning"), yes.primary())
        }
        RoomSheet::NewLink => {
            let wish = if room.is_hosted() { Wish::CreateNearby } else { Wish::Create };
            let yes = Button::new(t!("room-new-link"), send.on(RoomAction::Enter(wish)));
            (t!("room-new-link-title"), t!("room-new-link-about"), yes.primary())
        }
        RoomSheet::Resign => (
            t!("resign-title", you = "yes"),
            t!("resign-about", name = opponent(room)),
            grave(t!("resign"), RoomAction::Do(Action::Resign)),
        ),
        RoomSheet::Leave => (
            t!("room-leave-title"),
            if would_resign { t!("room-leave-resigns") } else { t!("room-leave-closes") },
            grave(t!("room-leave"), RoomAction::Do(Action::Leave)),
        ),
        RoomSheet::Switch => (
            t!("replace-title"),
            t!("room-switch-about"),
            grave(t!("room-switch"), RoomAction::EnterAnyway),
        ),
    };
    let no = if room.is_playing() { t!("keep-playing") } else { t!("cancel") };
    Some(Content::question(title, about, no, yes, send))
}

fn terms(app: &App, room: &Room, send: &Dispatch) -> Option<Content> {
    let (view, rematch) = (room.view()?, Action::Offer { offer: Offer::Rematch });
    let about = t!("room-terms-about", side = side_name(view.terms.side_of(view.seat?)));
    let named =
        app.would_be_named(&rematch).then(|| lobby::lead(Icon::Edit, t!("room-terms-name")));
    let yes = command(t!("accept"), rematch, app, send).enabled(!app.world().is_busy()).primary();
    let question = Content::question(t!("room-terms-title"), about, t!("cancel"), yes, send);
    let casual = (!view.terms.rated).then(|| lobby::lead(Icon::Stats, t!("casual")));
    let body = html! { <>{ lobby::terms(view.terms) }{ casual }{ named }{ question.body }</> };
    Some(Content { body, ..question })
}

pub fn copy_pgn(app: &App, room: &Room, send: &Dispatch) -> Option<Button> {
    let pgn = room.game_so_far(app.now())?.pgn();
    Some(Button::new(t!("copy-pgn"), send.on(RoomAction::Copy(pgn))).icon(Icon::Copy))
}

/// A way to block or report each of the others.
pub fn conduct(room: &Room, send: &Dispatch) -> Vec<Button> {
    let button = |person| {
        let label = t!("conduct-named", name = person_name(&person));
        Button::new(label, send.on(WorldAction::Consider(person))).icon(Icon::Block)
    };
    room.others().into_iter().map(button).collect()
}

fn menu(app: &App, room: &Room, send: &Dispatch) -> Option<Content> {
    let view = room.view()?;
    let is_host = view.seat == Some(Player::Host) && !view.terms.matched;
    let sets_terms = is_host && !room.is_playing() && !room.is_closed();
    let known = room.opponent().and_then(|it| it.player);
    let profile = known.filter(|_| app.server() == Some(&view.invite.server)).map(|player| {
        let label = t!("room-profile", name = opponent(room));
        Button::new(label, send.on(Screen::Profile(Some(player)))).icon(Icon::Stats)
    });
    let forbid = (view.among_strangers && view.allows_text)
        .then(|| chat::allow_text(t!("chat-forbid"), false, send).icon(Icon::Chat));
    let mut items = vec![
        Button::new(t!("flip"), send.on(RoomAction::Flip)).icon(Icon::Flip),
        invite::copy_link(&view.invite, send).icon(Icon::Eye),
        chat::mute(app, send),
    ];
    items.extend(forbid);
    items.extend(profile);
    items.append(&mut conduct(room, send));
    items.extend(copy_pgn(app, room, send));
    items.push(Button::new(t!("settings"), send.on(Screen::Settings)).icon(Icon::Settings));
    items.push(leave(send));
    let body = html! {
        <>
            if sets_terms { { section(t!("room-next-clock"), lobby::clocks(app, view, send)) } }
            if sets_terms { { lobby::switches(room, view, send) } }
            <div class="menu">{ for items.into_iter().map(Button::item) }</div>
            { invite::app_links(app, room, view) }
        </>
    };
    let title = t!("room-named", code = view.invite.code.to_string());
    Some(Content { title, about: Some(t!("room-menu-about")), body, ..Content::default() })
}
