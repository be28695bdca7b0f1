//! The sheet that takes PGN, shows how far it has got, and reports on each game.

use bisaat_app::{
    Action, App,
    history::{HistoryAction, PgnImport},
};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::{
    dispatch::Dispatch,
    screens::sheets::Content,
    widgets::{Button, Icon, progress, switch},
    words::{faults, isolate},
};

pub fn sheet(app: &App, send: &Dispatch) -> Content {
    let import = app.history().import();
    // What failed stays in its box, to be put right.
    let has_failed = |it: &PgnImport| !it.failures.is_empty() || it.added + it.duplicates == 0;
    let hidden = import.is_some_and(|it| it.progress().is_some() || !has_failed(it));
    // Yew pairs children from the end, so the form survives only if the report keeps its place.
    let body = html! {
        <>
            <Form {hidden} is_first={import.is_none()} send={send.clone()} />
            { import.map(|import| report(import, app.history().likely_owner(), send)).unwrap_or_default() }
        </>
    };
    Content { title: t!("import-games"), body, ..Content::default() }
}

#[derive(PartialEq, Properties)]
struct Props {
    hidden: bool,
    /// No report is beside it.
    is_first: bool,
    send: Dispatch,
}

/// The text stays in its box and not in the app, since a paste may be large.
#[component]
fn Form(Props { hidden, is_first, send }: &Props) -> Html {
    let area = use_node_ref();
    let pasted = area.clone();
    let import = send.with(move |_| {
        let text = pasted.cast::<HtmlTextAreaElement>().map(|area| area.value());
        HistoryAction::Import(Ok(text.unwrap_or_default().into_bytes()))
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
                aria-label={t!("paste-pgn")}
                placeholder={t!("paste-pgn")}
            />
            if !hidden {
                <div class="button-pair">
                    { Button::new(t!("choose-file"), send.on(HistoryAction::PickFile)).plain() }
                    { if *is_first { import.primary() } else { import.plain() } }
                </div>
            }
        </>
    }
}

fn report(import: &PgnImport, owner: Option<(&str, bool)>, send: &Dispatch) -> Html {
    let added = t!("import-added", games = import.added);
    if let Some(done) = import.progress() {
        return progress(
            added,
            done,
            Button::new(t!("stop"), send.on(HistoryAction::Stop)).plain(),
        );
    }
    let failures: Vec<_> = import.failures.iter().map(faults::pgn).collect();
    html! {
        <>
            <div role="status">
                <p><strong>{ added }</strong></p>
                if import.stopped { <p>{ t!("import-stopped") }</p> }
                if import.duplicates > 0 { <p>{ t!("import-duplicates", games = import.duplicates) }</p> }
                if !failures.is_empty() { <p>{ t!("import-failures", games = failures.len()) }</p> }
            </div>
            if !failures.is_empty() { <p class="failures" tabindex="0">{ failures.join("\n") }</p> }
            { owner.map(|(name, is_own)| ownership(name, is_own, send)) }
            { Button::new(t!("done"), send.on(Action::Back)).primary() }
        </>
    }
}

fn ownership(name: &str, is_own: bool, send: &Dispatch) -> Html {
    let toggle = send.on(HistoryAction::Own(name.to_owned(), !is_own));
    let (label, about) = (t!("import-own", name = isolate(name)), t!("import-own-about"));
    html! { <div class="list">{ switch(label, Some(about), is_own, toggle) }</div> }
}
