//! The code, the QR code, and the ways to send them.

use std::fmt::Write;

use bisaat_app::features::rooms::view::AppLinks;
use bisaat_rooms::{Invite, Server};
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

use super::words;
use crate::{page, prelude::*};

/// The white border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

/// An address that works only on this network is never offered to a chat app.
pub fn card(invite: &Invite, is_hosted: bool, send: &Dispatch) -> Html {
    let (link, server) = (link(invite), invite.server.as_ref());
    let is_local = server.is_some_and(Server::is_local);
    let message = words::invite(&link, &invite.code.to_string());
    let about = match (is_hosted, server.is_some_and(Server::is_this_device), is_local) {
        (true, ..) => t!("invite-nearby"),
        (_, true, _) => t!("invite-this-device"),
        (_, _, true) => t!("invite-local"),
        _ if words::needs_app(&link) => t!("invite-app-only"),
        _ => t!("invite-about"),
    };
    let chat =
        format!("https://wa.me/?text={}", String::from(js_sys::encode_uri_component(&message)));
    let whatsapp = Button::new(t!("invite-whatsapp"), send.on(AnyAction::Visit(chat)));
    let share = Button::new(t!("share"), send.on(AnyAction::Share(message)));
    html! {
        <>
            <div class={classes!("invite", is_local.then_some("local"))}>
                <div class="invite-words">{ code(invite) }<p>{ about }</p></div>
                { memo(link.clone(), |link, _| qr(link), send) }
                if is_local { <p class="invite-link" dir="ltr">{ link }</p> }
            </div>
            if is_local {
                { copy_link(invite, send).plain() }
            } else {
                <div class="button-stack">
                    { whatsapp.icon(Icon::Chat).primary() }
                    <div class="button-pair">
                        { copy_link(invite, send).plain() }
                        { share.icon(Icon::Share).plain() }
                    </div>
                </div>
            }
        </>
    }
}

pub fn code(invite: &Invite) -> Html {
    let code = invite.code.to_string();
    html! {
        <p class="room-code">
            <small>{ t!("room-code") }</small>
            <strong data-room-code={code.clone()} data-invite={link(invite)} dir="ltr">{ code }</strong>
        </p>
    }
}

pub fn copy_link(invite: &Invite, send: &Dispatch) -> Button {
    Button::new(t!("copy-link"), send.on(AnyAction::Copy(link(invite)))).icon(Icon::Copy)
}

pub fn nudge(invite: &Invite, send: &Dispatch) -> Button {
    Button::new(t!("nudge"), send.on(AnyAction::Share(words::nudge(&link(invite)))))
}

fn link(invite: &Invite) -> String {
    invite.link(page::site().as_deref())
}

pub fn app_links(links: &AppLinks) -> Html {
    html! {
        <p class="app-links">
            <small>{ t!("have-the-app") }</small>
            <a href={links.open.clone()}>{ t!("open-in-app") }</a>
            if let Some(url) = links.get.clone() {
                <a href={url} target="_blank" rel="noopener">{ t!("get-the-app") }</a>
            }
        </p>
    }
}

fn qr(link: &str) -> Html {
    let segments = [QrSegment::make_bytes(link.as_bytes())];
    let Ok(qr) = QrCode::encode_segments(&segments, QrCodeEcc::Medium) else { return html! {} };
    let mut path = String::new();
    for (x, y) in (0..qr.size()).flat_map(|y| (0..qr.size()).map(move |x| (x, y))) {
        if qr.get_module(x, y) {
            let _ = write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = qr.size() + 2 * QUIET_ZONE;
    html! {
        <svg class="qr" viewBox={format!("0 0 {side} {side}")} role="img" aria-label={t!("invite-qr")}>
            <path d={path} />
        </svg>
    }
}
