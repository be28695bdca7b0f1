//! The player's accounts on other sites.

mod status;

use bisaat_app::{
    features::{
        accounts::{AccountRow, Action, FetchView, MAX_ACCOUNTS, Refusal, ScreenView},
        history,
    },
    game::Site,
};
use web_sys::HtmlInputElement;

pub use self::status::draw as status;
use crate::{
    prelude::*,
    words::{isolate, ltr, pairs, time},
};

impl DrawScreen for ScreenView {
    const STRINGS: &str = screen_strings!("accounts");

    fn draw(&self, send: &Dispatch) -> Html {
        let refusal = self.refusal.as_ref().map(|refusal| match refusal {
            Refusal::NotAName(word) => t!("accounts-not-a-name", text = isolate(word)),
            Refusal::TooMany => t!("accounts-too-many", most = MAX_ACCOUNTS),
        });
        let toggle = send.on(Action::Automatic(!self.is_automatic));
        let accounts = html! {
            <>
                <div class="list">
                    { for self.accounts.iter().map(|it| account(it, send)) }
                    { switch(t!("accounts-automatic"), Some(t!("accounts-automatic-about")), self.is_automatic, toggle) }
                </div>
                { fetch_button(&self.fetch, send).plain() }
            </>
        };
        let names = self.accounts.iter().map(|it| (&it.account.name, it.is_own));
        let mut names: Vec<_> =
            names.chain(self.own_names.iter().map(|name| (name, true))).collect();
        names.sort();
        names.dedup_by(|one, other| one.0.eq_ignore_ascii_case(other.0));
        let names: Vec<_> =
            names.into_iter().map(|(name, is_own)| ownership(name, is_own, send)).collect();
        // Yew pairs children from the end, so each part keeps its place even while it is empty.
        let body = html! {
            <>
                <Form site={self.site} name={self.name.clone()} send={send.clone()} />
                { refusal.map(alert).unwrap_or_default() }
                if !self.accounts.is_empty() { { section(t!("accounts-yours"), accounts) } }
                if !names.is_empty() {
                    { section(t!("accounts-names"), html! {
                        <><div class="list">{ names }</div><p class="footnote">{ t!("import-own-about") }</p></>
                    }) }
                }
            </>
        };
        let has_games = self
            .fetch
            .running
            .iter()
            .map(|it| it.added)
            .chain(self.fetch.reports.iter().map(|it| it.added));
        let see = Button::new(t!("accounts-see-games"), send.on(history::Screen::Games));
        let see = (has_games.sum::<usize>() > 0).then(|| see.primary());
        let footer = status(&self.fetch, send)
            .map(|status| html! { <>{ status }{ see.unwrap_or_default() }</> });
        page(t!("accounts"), body, footer, send)
    }
}

pub fn fetch_button(fetch: &FetchView, send: &Dispatch) -> Button {
    let is_paused = fetch.is_unfinished && fetch.running.is_none();
    let label = if is_paused { t!("fetch-rest") } else { t!("fetch-new") };
    Button::new(label, send.on(Action::FetchAll))
        .icon(Icon::Rematch)
        .enabled(fetch.running.is_none())
}

/// The switch that says whether the games with this name in them are the player's.
pub fn ownership(name: &str, is_own: bool, send: &Dispatch) -> Html {
    let toggle = send.on(history::Action::Own(name.to_owned(), !is_own));
    switch(t!("import-own", name = isolate(name)), None, is_own, toggle)
}

fn account(AccountRow { account, fetched, .. }: &AccountRow, send: &Dispatch) -> Html {
    let (name, site) = (isolate(&account.name), ltr(account.site.name()));
    let state = fetched.map_or_else(
        || t!("accounts-unfinished"),
        |it| t!("accounts-fetched", date = time::short_date(it)),
    );
    let label = t!("accounts-remove", name = name.as_str(), site = site.as_str());
    html! {
        <div class="row">
            <span class="row-words"><strong>{ name }</strong><small>{ pairs(&[Some(site), Some(state)]) }</small></span>
            { Button::new(label, send.on(Action::Remove(account.clone()))).icon(Icon::Close).round() }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    site: Site,
    name: String,
    send: Dispatch,
}

/// The app hears of the name only when it is sent, so a redraw never disturbs typing.
#[component]
fn Form(Props { site, name, send }: &Props) -> Html {
    let (input, chosen) = (use_node_ref(), use_state(|| *site));
    use_effect_with(
        (input.clone(), chosen.setter(), *site, name.clone()),
        |(input, choose, site, name)| {
            input.cast::<HtmlInputElement>().iter().for_each(|input| input.set_value(name));
            choose.set(*site);
        },
    );
    let choice = |site: Site| {
        let choose = chosen.setter();
        Choice::new(
            Html::default(),
            ltr(site.name()),
            *chosen == site,
            (move |_| choose.set(site)).into(),
        )
    };
    let (typed, site) = (input.clone(), *chosen);
    let onsubmit = send.with(move |event: SubmitEvent| {
        event.prevent_default();
        Action::Add(site, typed.cast::<HtmlInputElement>().map(|it| it.value()).unwrap_or_default())
    });
    html! {
        <div class="section">
            { choices("even", t!("accounts-site"), Site::ALL.map(choice)) }
            <form class="field entry" {onsubmit}>
                <input
                    ref={input}
                    type="text"
                    dir="ltr"
                    required=true
                    autocomplete="off"
                    autocapitalize="none"
                    spellcheck="false"
                    maxlength="500"
                    aria-label={t!("accounts-name")}
                    placeholder={t!("accounts-name")}
                />
                <button class="button primary">{ t!("fetch") }</button>
            </form>
            <p class="footnote">{ t!("accounts-about") }</p>
        </div>
    }
}
