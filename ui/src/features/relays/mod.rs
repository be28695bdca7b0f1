//! The setting for the relays that carry rooms with no server.

use bisaat_app::features::relays::{Action, ListError, MAX_RELAYS, Notice, ScreenView};
use web_sys::HtmlTextAreaElement;

use crate::{prelude::*, words::isolate};

impl DrawScreen for ScreenView {
    fn draw(&self, send: &Dispatch) -> Html {
        let list = html! { <List text={self.text.clone()} send={send.clone()} /> };
        let fault = self.fault.as_ref().map(|fault| match fault {
            ListError::Address(entry) => t!("relays-bad-address", entry = isolate(entry)),
            ListError::TooLong => t!("relays-too-many", most = MAX_RELAYS),
        });
        let standard = html! {
            <ul class="relays" dir="ltr">
                { for self.standard.urls().iter().map(|url| html! { <li>{ url }</li> }) }
            </ul>
        };
        let body = html! {
            <>
                <p>{ t!("relays-explained") }</p>
                if self.is_overridden {
                    { section(t!("relays-overridden"), standard) }
                } else {
                    { section(t!("relays-own"), html! { <>{ fault.map(alert) }{ list }</> }) }
                    { section(t!("relays-standard"), standard) }
                }
            </>
        };
        page(t!("relays"), body, None, send)
    }
}

impl Words for Notice {
    fn words(&self) -> String {
        t!("relays-saved")
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    text: String,
    send: Dispatch,
}

/// The app hears of the text only when it is saved, so a redraw never disturbs typing.
#[component]
fn List(Props { text, send }: &Props) -> Html {
    let area = use_node_ref();
    use_effect_with((area.clone(), text.clone()), |(area, text)| {
        area.cast::<HtmlTextAreaElement>().iter().for_each(|area| area.set_value(text));
    });
    let typed = area.clone();
    let save = send.with(move |_| {
        Action::Choose(typed.cast::<HtmlTextAreaElement>().map(|it| it.value()).unwrap_or_default())
    });
    html! {
        <div class="button-stack">
            <textarea
                ref={area}
                class="paste"
                dir="ltr"
                rows="4"
                spellcheck="false"
                autocapitalize="off"
                aria-label={t!("relays-own")}
                placeholder="wss://relay.example.org"
            />
            <p class="footnote">{ t!("relays-own-about") }</p>
            { Button::new(t!("rename-save"), save).primary() }
        </div>
    }
}
