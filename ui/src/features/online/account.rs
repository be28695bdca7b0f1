//! What a player can do about their own identity and about other people, and the sheets for it.

use bisaat_app::features::online::{
    Action, Person, Sheet, SheetView,
    view::{Missing, Remote, Topic},
};
use bisaat_rooms::online::{Complaint, Named};

use super::{avatar, failed, trouble};
use crate::{prelude::*, words::isolate};

pub fn nameless(is_busy: bool, send: &Dispatch) -> Html {
    let register = Button::new(t!("name-get"), send.on(Action::Register));
    let buttons = html! {
        <>
            { register.enabled(!is_busy).primary() }
            { opener(t!("recover"), Sheet::Recover, send).plain() }
        </>
    };
    empty_state(Icon::Globe, t!("name-none"), t!("name-none-about"), buttons)
}

pub fn view(blocked: &[Named], send: &Dispatch) -> Html {
    let items = [
        opener(t!("rename"), Sheet::Rename, send).icon(Icon::Edit),
        opener(t!("code"), Sheet::Code, send).icon(Icon::Key),
        opener(t!("recover"), Sheet::Recover, send).icon(Icon::Import),
        opener(t!("erase"), Sheet::Delete, send).icon(Icon::Delete),
    ];

    let line = |it: &Named| {
        html! {
            <div class="row leader">
                { avatar(&it.name) }
                <span class="leader-name"><bdi>{ &it.name }</bdi></span>
                { Button::new(t!("unblock"), send.on(Action::Unblock(it.id))).plain() }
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

fn opener(label: String, sheet: Sheet, send: &Dispatch) -> Button {
    Button::new(label, send.on(sheet))
}

impl DrawSheet for SheetView {
    fn content(&self, send: &Dispatch) -> SheetContent {
        let entry = |kind, label, placeholder, finish| {
            Field { kind, label, placeholder, initial: String::new(), finish }.view()
        };
        let content = |title, about, body| SheetContent::new(title, body).about(about);
        let mut content = match &self.topic {
            Topic::Rename(name) => {
                let field = entry(
                    FieldKind::Player,
                    t!("your-name"),
                    name.clone(),
                    send.with(Action::Rename),
                );
                content(t!("rename"), t!("rename-about"), field)
            }
            Topic::Recover(replaced) => {
                let about = match replaced {
                    Some(name) => t!("recover-replaces", name = isolate(name)),
                    None => t!("recover-about"),
                };
                let field =
                    entry(FieldKind::Code, t!("code"), t!("code"), send.with(Action::Recover));
                content(t!("recover"), about, field)
            }
            Topic::Code { code: it, awaits_new } => {
                content(t!("code"), t!("code-about"), code(it, *awaits_new, send))
            }
            Topic::RenewCode { is_ready } => {
                let yes = Button::new(t!("code-renew-confirm"), send.on(Action::RenewCode));
                let (no, yes) = (
                    opener(t!("cancel"), Sheet::Code, send).plain(),
                    yes.enabled(*is_ready).grave(),
                );
                content(
                    t!("code-renew-title"),
                    t!("code-renew-about"),
                    html! { <div class="button-pair">{ no }{ yes }</div> },
                )
            }
            Topic::Delete(server) => {
                let about = t!("erase-about", server = server.authority());
                let yes = Button::new(t!("erase-confirm"), send.on(Action::Delete))
                    .enabled(!self.is_busy)
                    .grave();
                SheetContent::question(t!("erase-title"), about, t!("cancel"), yes, send)
            }
            Topic::Conduct(person) => {
                let title = t!("conduct-named", name = person_name(person));
                content(title, t!("conduct-about"), conduct(person, self.is_busy, send))
            }
        };
        content.body =
            html! { <>{ self.refusal.as_ref().map(trouble).map(alert) }{ content.body }</> };
        content
    }
}

pub fn person_name(person: &Person) -> String {
    if person.name.is_empty() { t!("conduct-nameless") } else { isolate(&person.name) }
}

fn code(code: &Remote<String>, awaits_new: bool, send: &Dispatch) -> Html {
    let code = match code {
        Remote::Here(code) => code,
        Remote::Missing(Missing::Failed(cause)) if awaits_new => {
            return failed(t!("code-unsure", cause = trouble(cause)), send);
        }
        Remote::Missing(Missing::Failed(cause) | Missing::NoServer(cause, _)) => {
            return failed(trouble(cause), send);
        }
        Remote::Missing(Missing::Awaited) => {
            return html! { <p class="code-awaited" role="status">{ t!("online-loading") }</p> };
        }
    };
    let copy = Button::new(t!("code-copy"), send.on(AnyAction::Copy(code.clone())));
    html! {
        <>
            <p class="recovery-code" dir="ltr">{ code }</p>
            <div class="button-pair">
                { copy.icon(Icon::Copy).plain() }
                { Button::new(t!("code-kept"), send.on(Action::KeepCode)).primary() }
            </div>
            { opener(t!("code-renew"), Sheet::RenewCode, send).icon(Icon::Rematch).item() }
        </>
    }
}

fn conduct(person: &Person, is_busy: bool, send: &Dispatch) -> Html {
    let request = |label, action: Action| Button::new(label, send.on(action)).enabled(!is_busy);
    let complaints = [
        (t!("report-abuse"), Complaint::Abuse),
        (t!("report-cheating"), Complaint::Cheating),
        (t!("report-stalling"), Complaint::Stalling),
        (t!("report-name"), Complaint::Name),
        (t!("report-other"), Complaint::Other),
    ];
    let report =
        |(label, complaint)| request(label, Action::Report(complaint)).icon(Icon::Warning).item();
    html! {
        <>
            { request(t!("block"), Action::Block).icon(Icon::Block).grave() }
            if person.server.as_ref().is_some_and(|it| it.may_hold_identity()) { <div class="menu">{ for complaints.map(report) }</div> }
        </>
    }
}
