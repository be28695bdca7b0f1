//! The sheet that takes any pasted thing, shows how far an import has got, and reports on each game.

use bisaat_app::{
    features::{
        accounts,
        inbox::{Action, Report, SheetView},
    },
    game::Site,
};
use web_sys::HtmlTextAreaElement;

use crate::{features::accounts::ownership, prelude::*, words::faults};

impl DrawSheet for SheetView {
    fn content(&self, send: &Dispatch) -> SheetContent {
        // What failed stays in its box, to be put right.
        let has_failed = |it: &Report| it.failed > 0 || it.added + it.duplicates == 0;
        let hidden =
            self.report.as_ref().is_some_and(|it| it.progress.is_some() || !has_failed(it));
        let by_name = send.on(accounts::Action::Offer(Site::Lichess, String::new()));
        let rest = match &self.report {
            Some(it) => report(it, &self.owners, send),
            None => html! {
                <div class="list">{ row(Icon::Globe.view(), t!("import-by-name"), t!("import-by-name-about"), by_name) }</div>
            },
        };
        // Yew pairs children from the end, so the form survives only if the rest keeps its place.
        let body = html! { <><Form {hidden} is_first={self.report.is_none()} send={send.clone()} />{ rest }</> };
        SheetContent::new(t!("import-games"), body)
    }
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
        Action::Paste(text.unwrap_or_default())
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
                    { Button::new(t!("choose-file"), send.on(Action::PickFile)).plain() }
                    { if *is_first { import.primary() } else { import.plain() } }
                </div>
            }
        </>
    }
}

fn report(report: &Report, owners: &[(String, bool)], send: &Dispatch) -> Html {
    let added = t!("import-added", games = report.added);
    if let Some(done) = report.progress {
        return progress(added, done, Button::new(t!("stop"), send.on(Action::Stop)).plain());
    }
    let faults = |heading: String, lines: Vec<String>| {
        html! {
            if !lines.is_empty() {
                <p role="status">{ heading }</p>
                <p class="failures" tabindex="0">{ lines.join("\n") }</p>
            }
        }
    };
    html! {
        <>
            <div role="status">
                <p><strong>{ added }</strong></p>
                if report.was_stopped { <p>{ t!("import-stopped") }</p> }
                if report.duplicates > 0 { <p>{ t!("import-duplicates", games = report.duplicates) }</p> }
            </div>
            { faults(t!("import-failures", games = report.failed), report.failures.iter().map(faults::pgn).collect()) }
            { faults(t!("import-slips", lines = report.slipped), report.slips.iter().map(faults::game).collect()) }
            if !owners.is_empty() {
                <div class="list">{ for owners.iter().map(|(name, is_own)| ownership(name, *is_own, send)) }</div>
                <p class="footnote">{ t!("import-own-about") }</p>
            }
            { Button::new(t!("done"), send.on(AnyAction::Back)).primary() }
        </>
    }
}
