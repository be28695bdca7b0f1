//! A room's menu and its questions.

use bisaat_app::features::{
    online::{self, Person},
    rooms::{
        Action, SheetView,
        view::{MenuView, TermsView},
    },
    settings,
};
use bisaat_rooms::Action as Command;

use super::{chat, control, invite, leave, lobby, result};
use crate::{
    features::online::person_name,
    prelude::*,
    words::chess::{name, side_name},
};

impl DrawSheet for SheetView {
    fn content(&self, send: &Dispatch) -> SheetContent {
        let button = |label, action: Action| Button::new(label, send.on(action));
        let (title, about, yes, is_playing) = match self {
            Self::Menu(view) => return menu(view, send),
            Self::Result(view) => return result::card(view, send),
            Self::Terms(view) => return terms(view, send),
            Self::Conduct(id) => return super::conduct::sheet(*id, send),
            Self::Public(yes) => {
                let yes = control(t!("room-public-yes"), yes, send).primary();
                (t!("room-public-title"), t!("room-public-warning"), yes, false)
            }
            Self::Forget(id, who) => {
                let yes = button(t!("friend-forget"), Action::Forget(*id)).grave();
                (t!("friend-forget-title", name = name(who)), t!("friend-forget-about"), yes, false)
            }
            Self::NewLink(id) => {
                let yes = button(t!("room-new-link"), Action::NewLink(*id)).primary();
                (t!("room-new-link-title"), t!("room-new-link-about"), yes, false)
            }
            Self::Resign { id, opponent } => {
                let yes = button(t!("resign"), id.command(Command::Resign)).grave();
                (
                    t!("resign-title", you = "yes"),
                    t!("resign-about", name = name(opponent)),
                    yes,
                    true,
                )
            }
            &Self::Leave { id, is_playing, would_resign } => {
                let about =
                    if would_resign { t!("room-leave-resigns") } else { t!("room-leave-closes") };
                let yes = button(t!("room-leave"), id.command(Command::Leave)).grave();
                (t!("room-leave-title"), about, yes, is_playing)
            }
            &Self::Switch { is_playing } => {
                let yes = button(t!("room-switch"), Action::EnterAnyway).grave();
                (t!("replace-title"), t!("room-switch-about"), yes, is_playing)
            }
        };
        let no = if is_playing { t!("keep-playing") } else { t!("cancel") };
        SheetContent::question(title, about, no, yes, send)
    }
}

pub fn copy_pgn(pgn: &str, send: &Dispatch) -> Button {
    Button::new(t!("copy-pgn"), send.on(AnyAction::Copy(pgn.to_owned()))).icon(Icon::Copy)
}

/// The way to block or report someone.
pub fn conduct(person: &Person, send: &Dispatch) -> Button {
    let label = t!("conduct-named", name = person_name(person));
    Button::new(label, send.on(online::Action::Consider(person.clone()))).icon(Icon::Block)
}

fn terms(view: &TermsView, send: &Dispatch) -> SheetContent {
    let about = t!("room-terms-about", side = side_name(view.side));
    let yes = control(t!("accept"), &view.accept, send).primary();
    let question = SheetContent::question(t!("room-terms-title"), about, t!("cancel"), yes, send);
    let casual = (!view.terms.rated).then(|| lobby::lead(Icon::Stats, t!("casual")));
    let named = view.gives_name.then(|| lobby::lead(Icon::Edit, t!("room-terms-name")));
    let body = html! { <>{ lobby::terms(view.terms, view.giver.as_ref()) }{ casual }{ named }{ question.body }</> };
    SheetContent { body, ..question }
}

fn menu(view: &MenuView, send: &Dispatch) -> SheetContent {
    let link = invite::copy_link(&view.invite, send).icon(Icon::Eye);
    let mut items = vec![flip(send), link, chat::mute(view.is_muted, send)];
    if view.may_nudge {
        items.insert(0, invite::nudge(&view.invite, send).icon(Icon::Share));
    }
    if view.may_forbid_text {
        items.push(chat::allow_text(t!("chat-forbid"), view.id, false, send).icon(Icon::Chat));
    }
    if let Some((player, who)) = &view.profile {
        let open = send.on(online::Screen::Profile(Some(*player)));
        items.push(Button::new(t!("room-profile", name = name(who)), open).icon(Icon::Stats));
    }
    view.others.iter().for_each(|person| items.push(conduct(person, send)));
    items.extend(view.pgn.as_ref().map(|pgn| copy_pgn(pgn, send)));
    items.push(
        Button::new(t!("settings"), send.on(settings::Screen::Settings)).icon(Icon::Settings),
    );
    items.push(leave(view.id, send));
    let body = html! {
        <>
            if let Some(host) = &view.next_terms {
                { section(t!("room-next-clock"), lobby::clocks(host, send)) }
                { lobby::odds(host, send) }
                { lobby::switches(host, send) }
            }
            <div class="menu">{ for items.into_iter().map(Button::item) }</div>
            { view.app_links.as_ref().map(invite::app_links) }
        </>
    };
    let title = t!("room-named", code = view.invite.code.to_string());
    SheetContent::new(title, body).about(t!("room-menu-about"))
}
