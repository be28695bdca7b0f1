//! The filters: those beside the list, and the sheet with the rest.

use bisaat_app::{
    features::history::{Action, Filter, FilterView, Kind, Sheet},
    game::{Finish, Pace, Site},
};
use bisaat_puzzles::Date;
use bisaat_rooms::online::Speed;
use bisaat_rules::Side;
use web_sys::HtmlInputElement;

use crate::{
    prelude::*,
    words::{
        chess::{self, side_name},
        ltr, openings,
    },
};

/// Sets one part of a filter from what is typed.
fn on_input(
    filter: &Filter,
    set: fn(&mut Filter, String),
    send: &Dispatch,
) -> Callback<InputEvent> {
    let filter = filter.clone();
    send.with(move |event| {
        let mut filter = filter.clone();
        set(&mut filter, typed(&event));
        Action::Filter(filter)
    })
}

fn search_field(icon: Icon, label: String, text: &str, oninput: Callback<InputEvent>) -> Html {
    html! {
        <label class="field">
            { icon.view() }
            <input
                type="search"
                dir="auto"
                maxlength="100"
                aria-label={label.clone()}
                placeholder={label}
                value={text.to_owned()}
                {oninput}
            />
        </label>
    }
}

pub fn bar(filter: &Filter, send: &Dispatch) -> Html {
    let finishes = [Finish::Win, Finish::Draw, Finish::Loss].map(|it| (it, finish_name(it)));
    let in_sheet = [
        filter.kind.is_some(),
        filter.side.is_some(),
        filter.pace.is_some(),
        filter.since.or(filter.until).is_some(),
        !filter.opponent.trim().is_empty(),
    ];
    let count = in_sheet.into_iter().filter(|&is_set| is_set).count();
    let more = Choice::new(
        Icon::Filter.view(),
        t!("filters", count = count),
        count > 0,
        send.on(Sheet::Filters),
    );
    let set = send.with(Action::Filter);
    let finishes = chips(filter, |it| &mut it.finish, finishes, &set);
    let set_words = |it: &mut Filter, words: String| {
        (it.aliases, it.words) = (openings::aliases(&words), words);
    };
    html! {
        <div class="filters">
            { search_field(Icon::Search, t!("search-games"), &filter.words, on_input(filter, set_words, send)) }
            { choices("quick-filters", t!("filter-games"), finishes.into_iter().chain([more])) }
        </div>
    }
}

pub fn sheet(FilterView { filter, today, listed }: &FilterView, send: &Dispatch) -> SheetContent {
    let kinds = [
        (Kind::Computer, t!("kind-computer")),
        (Kind::TwoPlayers, t!("two-players")),
        (Kind::Online, t!("kind-online")),
        (Kind::Site(Site::Lichess), ltr(Site::Lichess.name())),
        (Kind::Site(Site::ChessCom), ltr(Site::ChessCom.name())),
        (Kind::Imported, t!("kind-imported")),
        (Kind::Study, t!("kind-study")),
    ];
    let periods = [(7, t!("period-week")), (30, t!("period-month")), (365, t!("period-year"))];
    let periods = periods.map(|(days, label)| (today.plus_days(1 - days), label));
    let set = send.with(Action::Filter);
    let group = |title: String, all| section(title.clone(), choices("filter-chips", title, all));
    let (words, aliases) = (filter.words.clone(), filter.aliases.clone());
    let cleared = Filter { words, aliases, position: filter.position.clone(), ..Filter::default() };
    let body = html! {
        <>
            <div class="filter-groups">
                { group(t!("filter-source"), chips(filter, |it| &mut it.kind, kinds, &set)) }
                { group(t!("filter-colour"), chips(filter, |it| &mut it.side, Side::BOTH.map(|it| (it, side_name(it))), &set)) }
                { group(t!("filter-speed"), chips(filter, |it| &mut it.pace, paces(), &set)) }
                { group(t!("filter-date"), chips(filter, |it| &mut it.since, periods, &set)) }
                <div class="filter-days">
                    <Day label={t!("filter-since")} date={filter.since} set={on_input(filter, |it, text| it.since = text.parse().ok(), send)} />
                    <Day label={t!("filter-until")} date={filter.until} set={on_input(filter, |it, text| it.until = text.parse().ok(), send)} />
                </div>
                { search_field(Icon::Person, t!("filter-opponent"), &filter.opponent, on_input(filter, |it, name| it.opponent = name, send)) }
            </div>
            <div class="button-pair">
                { Button::new(t!("filter-clear"), send.on(Action::Filter(cleared))).plain() }
                { Button::new(t!("filter-show", games = listed), send.on(AnyAction::Back)).primary() }
            </div>
        </>
    };
    SheetContent::new(t!("filters", count = 0), body)
}

#[derive(PartialEq, Properties)]
struct DayProps {
    label: String,
    date: Option<Date>,
    set: Callback<InputEvent>,
}

/// A date that is half typed is none to the app, and so the field is written only when that differs.
#[component]
fn Day(DayProps { label, date, set }: &DayProps) -> Html {
    let input = use_node_ref();
    use_effect_with((input.clone(), *date), |(input, date)| {
        let differs = |it: &HtmlInputElement| it.value().parse().ok() != *date;
        if let Some(input) = input.cast::<HtmlInputElement>().filter(differs) {
            input.set_value(&date.map(|it| it.to_string()).unwrap_or_default());
        }
    });
    html! {
        <label>
            <small>{ label }</small>
            <span class="field"><input ref={input} type="date" dir="ltr" oninput={set} /></span>
        </label>
    }
}

pub fn finish_name(finish: Finish) -> String {
    match finish {
        Finish::Win => t!("won"),
        Finish::Draw => t!("drawn"),
        Finish::Loss => t!("lost"),
    }
}

/// Each, with its name.
pub fn paces() -> impl Iterator<Item = (Pace, String)> {
    Speed::ALL.map(Pace::Live).into_iter().chain([Pace::Daily]).map(|it| (it, pace_name(it)))
}

pub fn pace_name(pace: Pace) -> String {
    match pace {
        Pace::Live(speed) => chess::speed(speed),
        Pace::Daily => t!("pace-daily"),
    }
}
