//! The choices before a game.

mod clocks;
mod odds;

use bisaat_app::{
    board::BoardView,
    features::{
        play::{self, Mode},
        setup::{
            Action, Choice as Choose, ClockChoice, MAX_NAME_CHARS, Opponent, Opponents, ScreenView,
            SheetView, Sides,
        },
    },
};
use bisaat_protocol::Bot;
use bisaat_rules::{Role, Side};

pub use self::{
    clocks::{clocks, explain},
    odds::{explain_odds, odds, odds_name},
};
use super::settings;
use crate::{
    board::Diagram,
    prelude::*,
    words::{
        chess::{bot_id, bot_name, bot_strength, side_name, title_with_clock},
        ltr, pairs,
    },
};

impl DrawScreen for ScreenView {
    const IS_BUILT_IN: bool = true;

    fn draw(&self, send: &Dispatch) -> Html {
        let (title, first, second) = match &self.sides {
            Sides::Computer(all, side) => (
                t!("choose-opponent"),
                opponents(all, send),
                section(t!("your-side"), sides(*side, send)),
            ),
            Sides::TwoPlayers(names, seating) => (
                t!("two-players"),
                section(
                    t!("names"),
                    Side::BOTH.map(|side| name(&names[side], side, send)).into_iter().collect(),
                ),
                section(t!("seating"), settings::seating(*seating, send)),
            ),
        };
        let mode = self.mode;
        let choose = send.with(move |clock| Choose::Clock(mode, clock));
        let body = html! {
            <>
                if let Some(side) = self.scripted {
                    <p class="footnote">{ t!("scripted-about", side = side.name()) }</p>
                } else {
                    { self.start.as_ref().map(start_card) }
                }
                { first }
                if self.scripted.is_none() { { second } }
                { self.coach.map(|on| coach(on, send)) }
                { section(t!("clock"), clocks(self.clock, &choose, &send.with(Choose::CustomClock))) }
                if self.start.is_none() {
                    { odds(&self.odds, &send.with(move |odds| Choose::Odds(mode, odds))) }
                    { chess960(self.chess960, send.on(Choose::Chess960(mode, !self.chess960))) }
                }
            </>
        };
        let start = Button::new(t!("play"), send.on(Action::Start(mode))).primary();
        let footer = html! { <><p class="footnote chosen-game">{ summary(self) }</p>{ start }</> };
        page(title, body, Some(footer), send)
    }
}

/// What will be played. On a small phone most of the choices are out of sight.
fn summary(view: &ScreenView) -> Option<String> {
    let (bot, side) = match view.sides {
        Sides::Computer(ref all, side) => {
            (Some(bot_name(all.chosen)), Some(side.map_or_else(|| t!("random"), side_name)))
        }
        Sides::TwoPlayers(..) => (None, None),
    };
    let clock = match view.clock.chosen {
        None | Some(ClockChoice::None) => t!("room-untimed"),
        Some(ClockChoice::Preset(control)) => ltr(&control.to_string()),
        Some(ClockChoice::Custom) => ltr(&view.clock.custom.to_string()),
    };
    let is_usual_start = view.start.is_none();
    pairs(&[
        bot,
        side,
        Some(clock),
        (view.coach == Some(true)).then(|| t!("with-coach")),
        view.odds.chosen.filter(|_| is_usual_start).map(|odds| odds_name(odds.handicap)),
        (view.chess960 && is_usual_start).then(|| t!("chess960")),
    ])
}

/// Asks before the new game ends the open one.
impl DrawSheet for SheetView {
    fn content(&self, send: &Dispatch) -> SheetContent {
        let open = title_with_clock(&self.open.title, self.open.control);
        let (about, yes) = match self.mode {
            Mode::Computer => (t!("replace-bot-game", game = open), t!("resign-and-start")),
            Mode::TwoPlayers => (t!("replace-two-player-game", game = open), t!("end-and-start")),
        };
        let body = html! {
            <div class="button-stack">
                { Button::new(t!("continue-that-game"), send.on(play::Action::Continue(self.mode))).primary() }
                { Button::new(yes, send.on(Action::StartAnyway(self.mode))).plain() }
            </div>
        };
        SheetContent::new(t!("replace-title"), body).about(about)
    }
}

pub fn chess960(on: bool, toggle: Callback<MouseEvent>) -> Html {
    html! { <div class="list">{ switch(t!("chess960"), Some(t!("chess960-about")), on, toggle) }</div> }
}

fn coach(on: bool, send: &Dispatch) -> Html {
    let toggle = send.on(Choose::Coached(!on));
    html! { <div class="list">{ switch(t!("with-coach"), Some(t!("with-coach-about")), on, toggle) }</div> }
}

fn start_card(start: &BoardView) -> Html {
    html! {
        <div class="board-card">
            <Diagram view={start.clone()} />
            <p class="board-card-words">
                <strong>{ t!("from-position") }</strong>
                <span>{ t!("side-to-move", side = side_name(start.bottom)) }</span>
                <small>{ t!("from-position-about") }</small>
            </p>
        </div>
    }
}

fn opponents(&Opponents { named, custom, chosen }: &Opponents, send: &Dispatch) -> Html {
    let choice = |Opponent { bot, is_beaten, is_suggested }| Choice {
        content: html! {
            <>
                { portrait(Some(bot)) }
                <strong>{ bot_name(bot) }</strong>
                { " " }
                <small>{ bot.rating() }</small>
                if is_beaten {
                    <span class="beaten" role="img" aria-label={t!("beaten")}>{ Icon::Star.view() }</span>
                }
                if is_suggested { { " " }<span class="suggested">{ t!("suggested") }</span> }
            </>
        },
        chosen: bot == chosen,
        choose: send.on(Choose::Bot(bot)),
    };
    let is_custom = matches!(chosen, Bot::Custom(_));
    let last = Choice::new(
        portrait(Some(custom)),
        t!("custom-opponent"),
        is_custom,
        send.on(Choose::Bot(custom)),
    );
    html! {
        <div>
            <p class="footnote rough">{ t!("ratings-explained") }</p>
            { choices("opponents", t!("opponent"), named.map(choice)) }
            <p class="opponent-about" aria-live="polite">{ t!(format!("bot-{}-about", bot_id(chosen))) }</p>
            { choices("custom-opponent", t!("custom-opponent"), [last]) }
            if is_custom { { dial(chosen, send) } }
        </div>
    }
}

fn dial(custom: Bot, send: &Dispatch) -> Html {
    let turn = move |event| Choose::Bot(typed(&event).parse().map_or(custom, Bot::Custom));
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

fn sides(chosen: Option<Side>, send: &Dispatch) -> Html {
    let choice = |side: Option<Side>| {
        let (picture, label) = match side {
            Some(side) => (piece(side, Role::King), side_name(side)),
            None => (Icon::Random.view(), t!("random")),
        };
        Choice::new(picture, label, chosen == side, send.on(Choose::Side(side)))
    };
    choices("sides", t!("your-side"), [Some(Side::White), Some(Side::Black), None].map(choice))
}

fn name(given: &str, side: Side, send: &Dispatch) -> Html {
    let oninput = send.with(move |event| Choose::Name(side, typed(&event)));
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
                value={given.to_owned()}
                {oninput}
            />
        </label>
    }
}
