//! What the player's own games say of them.

mod charts;
mod findings;

use bisaat_app::{
    features::{
        accounts, history,
        insights::{Action, Filter, Invitation, Report, Screen, ScreenView, Sheet, Work},
        play::Mode,
        setup,
    },
    game::Site,
};
use bisaat_rules::Side;

use super::history::{pace_name, paces};
use crate::{
    prelude::*,
    words::{chess::side_name, pairs},
};

/// With more games than this, the player is offered only so many at first.
const FIRST_RUN: u32 = 100;
const PERIODS: [u16; 3] = [30, 90, 365];

impl DrawScreen for ScreenView {
    const STRINGS: &str = screen_strings!("insights");

    fn draw(&self, send: &Dispatch) -> Html {
        let body = match (&self.report, self.total, self.reading) {
            (_, 0, None) => nothing(self.has_other_games, send),
            (Some(report), 1.., _) => insights(self, report, send),
            _ => html! { <p class="waiting" role="status">{ t!("games-reading") }</p> },
        };
        page(t!("insights"), body, None, send)
    }

    fn shortcut(send: &Dispatch) -> Option<Html> {
        Some(row(
            Icon::Trend.view(),
            t!("insights"),
            t!("insights-about"),
            send.on(Screen::Insights),
        ))
    }
}

impl DrawSheet for (Filter, usize) {
    fn content(&self, send: &Dispatch) -> SheetContent {
        let ((filter, games), set) = (self, send.with(Action::Filter));
        let group =
            |title: String, all| section(title.clone(), choices("filter-chips", title, all));
        let body = html! {
            <>
                <div class="filter-groups">
                    { group(t!("filter-date"), chips(filter, |it| &mut it.days, PERIODS.map(|it| (it, period(it))), &set)) }
                    { group(t!("filter-colour"), chips(filter, |it| &mut it.side, Side::BOTH.map(|it| (it, side_name(it))), &set)) }
                    { group(t!("filter-speed"), chips(filter, |it| &mut it.pace, paces(), &set)) }
                </div>
                <div class="button-pair">
                    { Button::new(t!("filter-clear"), send.on(Action::Filter(Filter::default()))).plain() }
                    { Button::new(t!("filter-show", games = *games), send.on(AnyAction::Back)).primary() }
                </div>
            </>
        };
        SheetContent::new(t!("filters", count = 0), body)
    }
}

/// Its row on Home.
pub fn invitation(invitation: Invitation, send: &Dispatch) -> Html {
    let about = match invitation {
        Invitation::First => t!("insights-first"),
        Invitation::Running { done, all } => t!("batch-running", done = done, all = all),
        Invitation::Ready => t!("insights-ready"),
    };
    row(Icon::Trend.view(), t!("costs-most"), about, send.on(Screen::Insights))
}

fn insights(view: &ScreenView, report: &Report, send: &Dispatch) -> Html {
    let Filter { days, side, pace } = view.filter;
    let chosen = pairs(&[days.map(period), side.map(side_name), pace.map(pace_name)]);
    let (chosen, games) =
        (chosen.unwrap_or_else(|| t!("insights-all")), t!("game-count", games = report.games));
    html! {
        <>
            { view.reading.map_or_else(|| work(view.work, send), |done| progress(t!("games-reading"), done, Html::default())) }
            <div class="list">{ row(Icon::Filter.view(), chosen, games, send.on(Sheet::Filter)) }</div>
            { findings::draw(report, &view.examples, send) }
            { charts::draw(report) }
        </>
    }
}

/// The review of the player's games: the question before a long run, and then how far it is.
fn work(work: Work, send: &Dispatch) -> Html {
    let button = |label, action: Action| Button::new(label, send.on(action));
    match work {
        Work::Done => Html::default(),
        Work::Offered(games) => {
            let all = button(t!("batch-all", games = games), Action::Review(games));
            let latest = button(t!("batch-latest", games = FIRST_RUN), Action::Review(FIRST_RUN));
            html! {
                <div class="insight batch">
                    <h2>{ t!("batch-offer", games = games) }</h2>
                    <p>{ t!("batch-offer-about") }</p>
                    <div class="button-stack">
                        if games > FIRST_RUN { { latest.primary() }{ all.plain() } } else { { all.primary() } }
                    </div>
                </div>
            }
        }
        Work::Running { done, all, is_paused } => {
            let (label, toggle) = match is_paused {
                true => (t!("batch-paused", done = done, all = all), (t!("resume"), Icon::Play)),
                false => (t!("batch-running", done = done, all = all), (t!("pause"), Icon::Pause)),
            };
            let controls = html! {
                <>
                    if is_paused { { button(t!("stop"), Action::Stop).icon(Icon::Close).round() } }
                    { button(toggle.0, Action::Pause(!is_paused)).icon(toggle.1).round() }
                </>
            };
            let done = f64::from(done) / f64::from(all.max(1));
            html! { <div class="insight batch">{ progress(label, done, controls) }</div> }
        }
    }
}

fn nothing(has_other_games: bool, send: &Dispatch) -> Html {
    let button = |label, action: AnyAction| Button::new(label, send.on(action));
    let fetch =
        button(t!("import-by-name"), accounts::Action::Offer(Site::Lichess, String::new()).into());
    let (about, first) = match has_other_games {
        true => (t!("insights-unclaimed"), button(t!("games"), history::Screen::Games.into())),
        false => (
            t!("insights-none-about"),
            button(t!("vs-computer"), setup::Screen::Setup(Mode::Computer).into()),
        ),
    };
    let buttons = html! { <>{ first.primary() }{ fetch.icon(Icon::Globe).plain() }</> };
    empty_state(Icon::Trend, t!("insights-none"), about, buttons)
}

fn period(days: u16) -> String {
    t!("period-days", days = days)
}
