//! What a player can do about their own identity and about other people, and the sheets for it.

use bisaat_app::{
    App, RoomAction, Sheet,
    world::{Fetched, Identity, Person, WorldAction, WorldSheet},
};
use bisaat_rooms::online::{Complaint, Named};
use yew::prelude::*;

use super::{absent, avatar};
use crate::{
    dispatch::Dispatch,
    screens::{
        room::field::{Kind, Props, field},
        sheets::Content,
    },
    widgets::{Button, Icon, alert, empty_state, section},
    words::{isolate, online::trouble},
};

pub fn nameless(app: &App, send: &Dispatch) -> Html {
    let register = Button::new(t!("name-get"), send.on(WorldAction::Register));
    let buttons = html! {
        <>
            { register.enabled(!app.world().is_busy()).primary() }
            { opener(t!("recover"), WorldSheet::Recover, send).plain() }
        </>
    };
    empty_state(Icon::Globe, t!("name-none"), t!("name-none-about"), buttons)
}

pub fn view(app: &App, send: &Dispatch) -> Html {
    let items = [
        opener(t!("rename"), WorldSheet::Rename, send).icon(Icon::Edit),
        opener(t!("code"), WorldSheet::Code, send).icon(Icon::Key),
        opener(t!("recover"), WorldSheet::Recover, send).icon(Icon::Import),
        opener(t!("erase"), WorldSheet::Delete, send).icon(Icon::Delete),
    ];
    let blocked = app.world().me.as_ref().map_or(&[][..], |me| &me.blocked);
    let line = |it: &Named| {
        html! {
            <div class="row leader">
                { avatar(&it.name) }
                <span class="leader-name"><bdi>{ &it.name }</bdi></span>
                { Button::new(t!("unblock"), send.on(WorldAction::Unblock(it.id))).plain() }
            </div>
        }
    };
    html! {
        <>
            <div class="list">{ for items.map(Button::item) }</div>
            if !blocked.is_empty() {
                { section(t!("blocked"), html! { <div class="list">{ for blocked.iter().map(line) }</div> }) }
            }
        </>
    }
}

fn opener(label: String, sheet: WorldSheet, send: &Dispatch) -> Button {
    Button::new(label, send.on(Sheet::World(sheet)))
}

pub fn sheet(app: &App, sheet: WorldSheet, send: &Dispatch) -> Option<Content> {
    let name = app.identity().map(|me| me.name.clone());
    let entry = |kind, label, placeholder, finish| {
        field(Props { kind, label, placeholder, initial: String::new(), finish })
    };
    let content =
        |title, about, body| Content { title, about: Some(about), body, ..Content::default() };
    let mut content = match sheet {
        WorldSheet::Rename => {
            let field = entry(Kind::Player, t!("your-name"), name?, send.with(WorldAction::Rename));
            content(t!("rename"), t!("rename-about"), field)
        }
        WorldSheet::Recover => {
            let about = match name {
                Some(name) => t!("recover-replaces", name = isolate(&name)),
                None => t!("recover-about"),
            };
            let field = entry(Kind::Code, t!("code"), t!("code"), send.with(WorldAction::Recover));
            content(t!("recover"), about, field)
        }
        WorldSheet::Code => content(t!("code"), t!("code-about"), code(app, send)),
        WorldSheet::RenewCode => {
            let yes = Button::new(t!("code-renew-confirm"), send.on(WorldAction::RenewCode));
            let yes = yes.enabled(matches!(app.world().code, Fetched::Here(_))).grave();
            let no = opener(t!("cancel"), WorldSheet::Code, send).plain();
            let body = html! { <div class="button-pair">{ no }{ yes }</div> };
            content(t!("code-renew-title"), t!("code-renew-about"), body)
        }
        WorldSheet::Delete => {
            let about = t!("erase-about", server = app.server()?.authority());
            let yes = errand(t!("erase-confirm"), WorldAction::Delete, app, send).grave();
            Content::question(t!("erase-title"), about, t!("cancel"), yes, send)
        }
        WorldSheet::Conduct => {
            let person = app.world().person.as_ref()?;
            let title = t!("conduct-named", name = person_name(person));
            content(title, t!("conduct-about"), conduct(app, person, send))
        }
    };
    let refusal = app.world().refusal.as_ref().map(trouble).map(alert);
    content.body = html! { <>{ refusal }{ content.body }</> };
    Some(content)
}

pub fn person_name(person: &Person) -> String {
    if person.name.is_empty() { t!("conduct-nameless") } else { isolate(&person.name) }
}

/// A button that asks the server for something, and rests until the answer comes.
fn errand(label: String, action: WorldAction, app: &App, send: &Dispatch) -> Button {
    Button::new(label, send.on(action)).enabled(!app.world().is_busy())
}

fn code(app: &App, send: &Dispatch) -> Html {
    let code = match &app.world().code {
        Fetched::Here(code) => code,
        Fetched::Failed(cause) if app.identity().is_some_and(Identity::awaits_new_code) => {
            return absent(Some(t!("code-unsure", cause = trouble(cause))), send);
        }
        Fetched::Failed(cause) => return absent(Some(trouble(cause)), send),
        Fetched::Unasked | Fetched::Awaited => {
            return html! { <p class="code-awaited" role="status">{ t!("online-loading") }</p> };
        }
    };
    let copy = Button::new(t!("code-copy"), send.on(RoomAction::Copy(code.clone())));
    html! {
        <>
            <p class="recovery-code" dir="ltr">{ code }</p>
            <div class="button-pair">
                { copy.icon(Icon::Copy).plain() }
                { Button::new(t!("code-kept"), send.on(WorldAction::KeepCode)).primary() }
            </div>
            { opener(t!("code-renew"), WorldSheet::RenewCode, send).icon(Icon::Rematch).item() }
        </>
    }
}

fn conduct(app: &App, person: &Person, send: &Dispatch) -> Html {
    let complaints = [
        (t!("report-abuse"), Complaint::Abuse),
        (t!("report-cheating"), Complaint::Cheating),
        (t!("report-stalling"), Complaint::Stalling),
        (t!("report-name"), Complaint::Name),
        (t!("report-other"), Complaint::Other),
    ];
    let report = |(label, complaint)| {
        errand(label, WorldAction::Report(complaint), app, send).icon(Icon::Warning).item()
    };
    html! {
        <>
            { errand(t!("block"), WorldAction::Block, app, send).icon(Icon::Block).grave() }
            if person.server.may_hold_identity() { <div class="menu">{ for complaints.map(report) }</div> }
        </>
    }
}
