//! The privacy page, and the licences of what the app is made of.

use bisaat_app::{App, Screen};
use yew::prelude::*;

use crate::{
    dispatch::Dispatch,
    page,
    widgets::{Button, Icon, alert, page, row, section},
};

/// Too long to be in the first download. `./x licences` writes it.
const LICENCES: &str = "licences.txt";

/// The end of Settings.
pub fn entries(send: &Dispatch) -> Html {
    let rows = html! {
        <div class="list">
            { row(Icon::Lock.view(), t!("privacy"), t!("privacy-about"), send.on(Screen::Privacy)) }
            { row(Icon::Learn.view(), t!("licences"), t!("licences-about"), send.on(Screen::Licences)) }
        </div>
    };
    html! { <>{ section(t!("about"), rows) }{ colophon() }</> }
}

fn colophon() -> Html {
    html! { <p class="footnote">{ t!("colophon", version = env!("CARGO_PKG_VERSION")) }</p> }
}

pub fn privacy(app: &App, send: &Dispatch) -> Html {
    let topic = |(title, text): (String, String)| {
        html! { <section class="lesson"><h2>{ title }</h2><p>{ text }</p></section> }
    };
    let topics = [
        (t!("privacy-device"), t!("privacy-device-text")),
        (t!("privacy-rooms"), t!("privacy-rooms-text")),
        (t!("privacy-online"), t!("privacy-online-text")),
        (t!("privacy-server"), t!("privacy-server-text")),
        (t!("privacy-deleting"), t!("privacy-deleting-text")),
    ];
    let profile = app
        .identity()
        .map(|_| Button::new(t!("profile-settings"), send.on(Screen::Profile(None))).plain());
    page(t!("privacy"), html! { <>{ for topics.map(topic) }{ profile }</> }, None, send)
}

pub fn licences(send: &Dispatch) -> Html {
    page(t!("licences"), html! { <>{ colophon() }<Licences /></> }, None, send)
}

enum Licences {
    Fetching,
    Failed,
    Fetched(String),
}

impl Component for Licences {
    type Message = Self;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        ctx.link().send_message(Self::Fetching);
        Self::Fetching
    }

    fn update(&mut self, ctx: &Context<Self>, state: Self) -> bool {
        if let Self::Fetching = state {
            ctx.link().send_future(async {
                page::fetch_text(LICENCES).await.map_or(Self::Failed, Self::Fetched)
            });
        }
        *self = state;
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        match self {
            Self::Fetching => Html::default(),
            Self::Failed => {
                let again = ctx.link().callback(|_| Self::Fetching);
                html! { <>{ alert(t!("licences-failed")) }{ Button::new(t!("try-again"), again).plain() }</> }
            }
            // Licences are not translated.
            Self::Fetched(text) => {
                html! { <div class="list licences" lang="en" dir="ltr">{ for text.split("\n# ").map(part) }</div> }
            }
        }
    }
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
