//! A box for the player's own words, which the app hears as they are typed.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub rows: u8,
    pub longest: usize,
    pub text: String,
    pub write: Callback<String>,
}

/// It is filled once, so a redraw never disturbs typing.
#[component]
pub fn NoteBox(Props { label, rows, longest, text, write }: &Props) -> Html {
    let first = use_memo((), |()| text.clone());
    let typed = |event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value();
    html! {
        <textarea
            class="paste"
            dir="auto"
            rows={rows.to_string()}
            maxlength={longest.to_string()}
            aria-label={label}
            placeholder={label}
            defaultvalue={String::clone(&first)}
            oninput={write.reform(typed)}
        />
    }
}
