//! How a fetch is going, and how it went.

use bisaat_app::{
    features::accounts::{Account, Action, FetchView, Report, Running, Trouble},
    game::Site,
};

use crate::{
    prelude::*,
    words::{isolate, ltr},
};

/// Nothing, unless one is under way or has ended unseen.
pub fn draw(fetch: &FetchView, send: &Dispatch) -> Option<Html> {
    let dismiss = Button::new(t!("dismiss"), send.on(Action::Dismiss)).icon(Icon::Close);
    (fetch.running.is_some() || !fetch.reports.is_empty()).then(|| html! {
        <div class="fetching">
            if !fetch.reports.is_empty() {
                <div class="fetch-reports">
                    <div role="status" tabindex="0">{ for fetch.reports.iter().map(report) }</div>
                    { dismiss.round() }
                </div>
            }
            { fetch.running.as_ref().map(|it| running(it, send)) }
        </div>
    })
}

fn running(running: &Running, send: &Dispatch) -> Html {
    let label = match &running.account {
        _ if running.is_slowed => t!("fetch-slowed", site = site_of(running.account.as_ref())),
        Some(it) => t!("fetch-running", name = isolate(&it.name), games = running.added),
        None => t!("fetch-link-running"),
    };
    let stop = Button::new(t!("stop"), send.on(Action::Stop)).plain();
    match running.progress {
        Some(done) => progress(label, done, stop),
        None => {
            html! { <div class="working"><span class="progress" role="status">{ label }</span>{ stop }</div> }
        }
    }
}

fn site_of(account: Option<&Account>) -> String {
    ltr(account.map_or(Site::Lichess, |account| account.site).name())
}

fn report(report: &Report) -> Html {
    let Report { ref account, added, variants, unreadable, missing_months, trouble } = *report;
    let site = site_of(account.as_ref());
    let heading =
        account.as_ref().filter(|_| added > 0 || matches!(trouble, None | Some(Trouble::Stopped)));
    let sentences = [
        heading.map(|it| {
            t!("fetch-added", name = isolate(&it.name), site = site.as_str(), games = added)
        }),
        (variants > 0).then(|| t!("fetch-variants", games = variants)),
        (unreadable > 0).then(|| t!("fetch-unreadable", games = unreadable)),
        (missing_months > 0).then(|| t!("fetch-missing-months", months = missing_months)),
        trouble.map(|trouble| explain(trouble, account.as_ref(), &site)),
    ];
    let words = sentences.into_iter().flatten().collect::<Vec<_>>().join(" ");
    let is_trouble = trouble.is_some_and(|it| it != Trouble::Stopped);
    html! { <p class={is_trouble.then_some("fetch-trouble")}>{ words }</p> }
}

fn explain(trouble: Trouble, account: Option<&Account>, site: &str) -> String {
    match (trouble, account.map(|account| isolate(&account.name))) {
        (Trouble::Unknown, Some(name)) => t!("fetch-unknown", site = site, name = name),
        (Trouble::Unknown, None) => t!("fetch-link-unknown"),
        (Trouble::Closed, name) => t!("fetch-closed", site = site, name = name.unwrap_or_default()),
        (Trouble::Ongoing, _) => t!("fetch-ongoing"),
        (Trouble::Offline | Trouble::Cut, None) => t!("fetch-link-offline"),
        (Trouble::Offline, _) => t!("fetch-offline", site = site),
        (Trouble::Cut, _) => t!("fetch-cut", site = site),
        (Trouble::Busy, _) => t!("fetch-busy", site = site),
        (Trouble::Refused(status), _) => {
            t!("fetch-refused", site = site, status = status.to_string())
        }
        (Trouble::Strange, _) => t!("fetch-strange", site = site),
        (Trouble::Stopped, _) => t!("fetch-stopped"),
    }
}
