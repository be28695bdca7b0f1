//! The sheet that takes any pasted thing, shows how far an import has got, and reports on each game.

use bisaat_app::{
    features::{
        accounts,
        inbox::{Action, Report, SheetView},
    },
    game::Site,
};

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
        let (paste, pick) = (send.with(Action::Paste), send.on(Action::PickFile));
        let body = html! {
            <><PasteBox label={t!("paste-pgn")} {hidden} is_first={self.report.is_none()} {paste} {pick} />{ rest }</>
        };
        SheetContent::new(t!("import-games"), body)
    }
}

fn report(report: &Report, owners: &[(String, bool)], send: &Dispatch) -> Html {
    let added = t!("import-added", games = report.added);
    if let Some(done) = report.progress {
        return progress(added, done, Button::new(t!("stop"), send.on(Action::Stop)).plain());
    }
    html! {
        <>
            <div role="status">
                <p><strong>{ added }</strong></p>
                if report.was_stopped { <p>{ t!("import-stopped") }</p> }
                if report.duplicates > 0 { <p>{ t!("import-duplicates", games = report.duplicates) }</p> }
            </div>
            { failures(t!("import-failures", games = report.failed), report.failures.iter().map(faults::pgn).collect()) }
            { failures(t!("import-slips", lines = report.slipped), report.slips.iter().map(faults::game).collect()) }
            if !owners.is_empty() {
                <div class="list">{ for owners.iter().map(|(name, is_own)| ownership(name, *is_own, send)) }</div>
                <p class="footnote">{ t!("import-own-about") }</p>
            }
            { Button::new(t!("done"), send.on(AnyAction::Back)).primary() }
        </>
    }
}
