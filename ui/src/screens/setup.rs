//! The choices before a game.

use bisaat_app::{
    Action, App, CUSTOM_BASES, CUSTOM_INCREMENTS, ClockChoice, MAX_NAME_CHARS, Mode, PRESET_CLOCKS,
    Screen, Setup, SetupChoice, board::BoardView,
};
use bisaat_protocol::Bot;
use bisaat_rules::{Position, Role, Side, TimeControl};
use yew::prelude::*;

use super::{game, settings, sheets::Content};
use crate::{
    board::Diagram,
    dispatch::Dispatch,
    widgets::{
        Button, Choice, Icon, choices, page, piece, portrait, section, stepper, switch, typed,
    },
    words::{
        chess::{bot_id, bot_name, bot_strength, side_name},
        time,
    },
};

pub fn view(app: &App, mode: Mode, send: &Dispatch) -> Html {
    let setup = app.setup();
    let (title, first, second) = match mode {
        Mode::Computer => (
            t!("choose-opponent"),
            opponents(app, send),
            section(t!("your-side"), sides(setup, send)),
        ),
        Mode::TwoPlayers => (
            t!("two-players"),
            section(
                t!("names"),
                Side::BOTH.map(|side| name(setup, side, send)).into_iter().collect(),
            ),
            section(t!("seating"), settings::seating(app.settings(), send)),
        ),
    };
    let choose = send.with(move |clock| SetupChoice::Clock(mode, clock));
    let clocks = clocks(
        setup.clock(mode),
        setup.custom_clock,
        &choose,
        &send.with(SetupChoice::CustomClock),
    );
    let body = html! {
        <>
            { app.start_from().map(start_card) }
            { first }
            { second }
            { section(t!("clock"), clocks) }
            if app.start_from().is_none() {
                { chess960(setup.chess960(mode), send.on(SetupChoice::Chess960(mode, !setup.chess960(mode)))) }
            }
        </>
    };
    page(title, body, Some(Button::new(t!("play"), send.on(Action::Start(mode))).primary()), send)
}

/// Asks before the new game ends the open one.
pub fn replace(app: &App, mode: Mode, send: &Dispatch) -> Option<Content> {
    let open = game::title(app.table(mode)?.session());
    let (about, yes) = match mode {
        Mode::Computer => (t!("replace-bot-game", game = open), t!("resign-and-start")),
        Mode::TwoPlayers => (t!("replace-two-player-game", game = open), t!("end-and-start")),
    };
    let body = html! {
        <div class="button-stack">
            { Button::new(t!("continue-that-game"), send.on(Screen::Game(mode))).primary() }
            { Button::new(yes, send.on(Action::StartAnyway(mode))).plain() }
        </div>
    };
    Some(Content { title: t!("replace-title"), about: Some(about), body, ..Content::default() })
}

pub fn chess960(on: bool, toggle: Callback<MouseEvent>) -> Html {
    html! { <div class="list">{ switch(t!("chess960"), Some(t!("chess960-about")), on, toggle) }</div> }
}

fn start_card(start: &Position) -> Html {
    html! {
        <div class="board-card">
            <Diagram view={BoardView::of(start, start.turn())} />
            <p class="board-card-words">
                <strong>{ t!("from-position") }</strong>
                <span>{ t!("side-to-move", side = side_name(start.turn())) }</span>
                <small>{ t!("from-position-about") }</small>
            </p>
        </div>
    }
}

fn opponents(app: &App, send: &Dispatch) -> Html {
    let (chosen, suggested) = (app.setup().bot, app.stats().suggested());
    let custom = Bot::Custom(app.setup().custom_rating);
    let choice = |bot: Bot| Choice {
        content: html! {
            <>
                { portrait(Some(bot)) }
                <strong>{ bot_name(bot) }</strong>
                { " " }
                <small>{ bot.rating() }</small>
                if app.stats().tally(bot).unaided_wins > 0 {
                    <span class="beaten" role="img" aria-label={t!("beaten")}>{ Icon::Star.view() }</span>
                }
                if suggested == Some(bot) { { " " }<span class="suggested">{ t!("suggested") }</span> }
            </>
        },
        chosen: bot == chosen,
        choose: send.on(SetupChoice::Bot(bot)),
    };
    let is_custom = matches!(chosen, Bot::Custom(_));
    let last = Choice::new(
        portrait(Some(custom)),
        t!("custom-opponent"),
        is_custom,
        send.on(SetupChoice::Bot(custom)),
    );
    html! {
        <div>
            <p class="footnote rough">{ t!("ratings-explained") }</p>
            { choices("opponents", t!("opponent"), Bot::ALL.map(choice)) }
            <p class="opponent-about" aria-live="polite">{ t!(format!("bot-{}-about", bot_id(chosen))) }</p>
            { choices("custom-opponent", t!("custom-opponent"), [last]) }
            if is_custom { { dial(chosen, send) } }
        </div>
    }
}

fn dial(custom: Bot, send: &Dispatch) -> Html {
    let turn = move |event| SetupChoice::Bot(typed(&event).parse().map_or(custom, Bot::Custom));
    html! {
        <div class="dial">
            <input
                type="range"
                min={Bot::LOWEST_RATING.to_string()}
                max={Bot::HIGHEST_RATING.to_string()}
                step="50"
                aria-label={t!("custom-strength")}
                aria-valuetext={bot_strength(custom)}
                value={custom.rating().to_string()}
                oninput={send.with(turn)}
            />
            <strong aria-hidden="true">{ bot_strength(custom) }</strong>
        </div>
    }
}

fn sides(setup: &Setup, send: &Dispatch) -> Html {
    let choice = |side: Option<Side>| {
        let (picture, label) = match side {
            Some(side) => (piece(side, Role::King), side_name(side)),
            None => (Icon::Random.view(), t!("random")),
        };
        Choice::new(picture, label, setup.side == side, send.on(SetupChoice::Side(side)))
    };
    choices("sides", t!("your-side"), [Some(Side::White), Some(Side::Black), None].map(choice))
}

fn name(setup: &Setup, side: Side, send: &Dispatch) -> Html {
    let oninput = send.with(move |event| SetupChoice::Name(side, typed(&event)));
    html! {
        <label class="field">
            { piece(side, Role::King) }
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                autocapitalize="words"
                spellcheck="false"
                maxlength={MAX_NAME_CHARS.to_string()}
                aria-label={t!("name-for", side = side_name(side))}
                placeholder={side_name(side)}
                value={setup.names[side].clone()}
                {oninput}
            />
        </label>
    }
}

pub fn clocks(
    chosen: ClockChoice,
    custom: TimeControl,
    choose: &Callback<ClockChoice>,
    customise: &Callback<TimeControl>,
) -> Html {
    let choice = |clock: ClockChoice| {
        let label = match clock {
            ClockChoice::None => t!("clock-none"),
            ClockChoice::Preset(control) => control.to_string(),
            ClockChoice::Custom => t!("clock-custom"),
        };
        Choice::new(Html::default(), label, clock == chosen, choose.reform(move |_| clock))
    };
    let presets = PRESET_CLOCKS.map(ClockChoice::Preset);
    let all = [ClockChoice::None].into_iter().chain(presets).chain([ClockChoice::Custom]);
    html! {
        <>
            { choices("clocks", t!("clock"), all.map(choice)) }
            { match chosen {
                ClockChoice::None => Html::default(),
                ClockChoice::Preset(control) => html! { <p class="footnote">{ explain(control) }</p> },
                ClockChoice::Custom => custom_clock(custom, customise),
            } }
        </>
    }
}

pub fn explain(control: TimeControl) -> String {
    t!(
        "clock-explained",
        base = time::duration(control.base()),
        seconds = control.increment_seconds
    )
}

fn custom_clock(control: TimeControl, set: &Callback<TimeControl>) -> Html {
    let base = set.reform(move |base_seconds| TimeControl { base_seconds, ..control });
    let increment =
        set.reform(move |increment_seconds| TimeControl { increment_seconds, ..control });
    let (each, added) = (time::duration(control.base()), time::duration(control.increment()));
    html! {
        <div class="list">
            { stepper(t!("clock-base"), each, control.base_seconds, &CUSTOM_BASES, base) }
            { stepper(t!("clock-increment"), added, control.increment_seconds, &CUSTOM_INCREMENTS, increment) }
        </div>
    }
}
