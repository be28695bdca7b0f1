//! The privacy page, and the licences of what the app is made of.

use bisaat_app::features::{
    about::{Screen, ScreenView},
    online,
};

use crate::{page::on_site, prelude::*};

impl DrawScreen for ScreenView {
    fn draw(&self, send: &Dispatch) -> Html {
        match *self {
            Self::Privacy { has_profile } => page(
                t!("privacy"),
                with_strings("about", memo(has_profile, privacy, send)),
                None,
                send,
            ),
            Self::Licences => {
                // `./x licences` writes it.
                let body = html! { <>{ colophon() }{ with_file("licences.txt", licences) }</> };
                page(t!("licences"), body, None, send)
            }
        }
    }
}

/// The end of Settings.
pub fn entries(send: &Dispatch) -> Html {
    let contact = on_site("contact.html").map(|page| {
        row(Icon::Chat.view(), t!("contact"), t!("contact-about"), send.on(AnyAction::Visit(page)))
    });
    let rows = html! {
        <div class="list">
            { row(Icon::Lock.view(), t!("privacy"), t!("privacy-about"), send.on(Screen::Privacy)) }
            { row(Icon::Learn.view(), t!("licences"), t!("licences-about"), send.on(Screen::Licences)) }
            { contact }
        </div>
    };
    html! { <>{ section(t!("about"), rows) }{ colophon() }</> }
}

fn colophon() -> Html {
    html! { <p class="footnote">{ t!("colophon", version = env!("CARGO_PKG_VERSION")) }</p> }
}

fn privacy(has_profile: &bool, send: &Dispatch) -> Html {
    let topic = |(title, text): (String, String)| {
        html! { <section class="lesson"><h2>{ title }</h2><p>{ text }</p></section> }
    };
    let topics = [
        (t!("privacy-device"), t!("privacy-device-text")),
        (t!("privacy-accounts"), t!("privacy-accounts-text")),
        (t!("privacy-rooms"), t!("privacy-rooms-text")),
        (t!("privacy-serverless"), t!("privacy-serverless-text")),
        (t!("privacy-friends"), t!("privacy-friends-text")),
        (t!("privacy-online"), t!("privacy-online-text")),
        (t!("privacy-server"), t!("privacy-server-text")),
        (t!("privacy-deleting"), t!("privacy-deleting-text")),
    ];
    let profile = Button::new(t!("profile-settings"), send.on(online::Screen::Profile(None)));
    html! { <>{ for topics.map(topic) }if *has_profile { { profile.plain() } }</> }
}

/// They are not translated.
fn licences(text: &str) -> Html {
    html! { <div class="list licences" lang="en" dir="ltr">{ for text.split("\n# ").map(part) }</div> }
}

fn part(text: &str) -> Html {
    let (title, body) = text.trim_start_matches("# ").split_once("\n\n").unwrap_or_default();
    html! {
        <details>
            <summary class="row">
                <span class="row-words"><strong>{ title }</strong></span>
                { Icon::Next.view() }
            </summary>
            <p>{ body }</p>
        </details>
    }
}
