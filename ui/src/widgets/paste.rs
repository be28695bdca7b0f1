//! A box for pasted text, beside a way to pick a file, and a list of what could not be read.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{Button, Icon};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub hidden: bool,
    /// No report is beside it.
    pub is_first: bool,
    pub paste: Callback<String>,
    pub pick: Callback<MouseEvent>,
}

/// The text stays in its box and not in the app, since a paste may be large.
#[component]
pub fn PasteBox(Props { label, hidden, is_first, paste, pick }: &Props) -> Html {
    let area = use_node_ref();
    let pasted = area.clone();
    let import = paste.reform(move |_| {
        pasted.cast::<HtmlTextAreaElement>().map(|area| area.value()).unwrap_or_default()
    });
    let import = Button::new(t!("import"), import).icon(Icon::Import);
    html! {
        <>
            <textarea
                hidden={*hidden}
                ref={area}
                class="paste"
                dir="ltr"
                rows={if *is_first { "5" } else { "3" }}
                spellcheck="false"
                autocapitalize="off"
                aria-label={label}
                placeholder={label}
            />
            if !hidden {
                <div class="button-pair">
                    { Button::new(t!("choose-file"), pick.clone()).plain() }
                    { if *is_first { import.primary() } else { import.plain() } }
                </div>
            }
        </>
    }
}

/// Nothing, unless there are any `lines`.
pub fn failures(heading: String, lines: Vec<String>) -> Html {
    html! {
        if !lines.is_empty() {
            <p role="status">{ heading }</p>
            <p class="failures" tabindex="0">{ lines.join("\n") }</p>
        }
    }
}
