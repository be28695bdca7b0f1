//! The board on which squares are found by their names.

use bisaat_app::features::coordinates::{Action, PRACTICE_SQUARES, Round, ScreenView, TIME};

use crate::{live::ClockFace, prelude::*, words::chess::side_name};

impl DrawScreen for ScreenView {
    const STRINGS: &str = screen_strings!("coordinates");

    fn draw(&self, send: &Dispatch) -> Html {
        let subtitle = t!("squares-side", side = side_name(self.board.bottom), best = self.best);
        let running = self.round.filter(|round| round.target.is_some());
        let button = |label, action: Action| Button::new(label, send.on(action));
        let tools = html! {
            if running.is_some() {
                { button(t!("squares-stop"), Action::Stop).plain() }
            } else {
                { flip(send).tool() }
                { button(t!("squares-practise"), Action::Practise).icon(Icon::Eye).tool() }
                { button(t!("squares-race", seconds = TIME.as_secs()), Action::Race).primary() }
            }
        };
        BoardScreen {
            class: "puzzle coordinates",
            top_bar: top_bar(t!("coordinates-title"), Some(subtitle), Html::default(), send),
            above: strip(running),
            board: board(&self.board, "coordinates", send),
            below: verdict(self.round).view(),
            moves: Html::default(),
            tools,
        }
        .view()
    }
}

fn strip(running: Option<Round>) -> Html {
    let target = running.and_then(|round| round.target).map(|square| square.to_string());
    html! {
        <div class="strip">
            <p class="wanted" role="status">
                if let Some(target) = target {
                    <span>{ t!("squares-find") }</span>{ " " }<strong dir="ltr">{ target }</strong>
                } else {
                    <span>{ t!("squares-ready") }</span>
                }
            </p>
            if let Some(clock) = running.and_then(|round| round.clock) {
                <ClockFace {clock} owner={t!("coordinates-title")} />
            }
            { keep_focus() }
        </div>
    }
}

fn verdict(round: Option<Round>) -> Verdict {
    let Some(round) = round else {
        return Verdict::new("plain", Icon::Hint, t!("squares-title"), t!("squares-about"));
    };
    let found = match round.clock {
        Some(_) => t!("squares-found", count = round.found),
        None => t!("squares-found-of", count = round.found, all = PRACTICE_SQUARES),
    };
    match (round.target, round.touched) {
        (None, _) if round.is_best => Verdict::new("right", Icon::Star, t!("new-best"), found),
        (None, _) if round.clock.is_none() => {
            Verdict::new("right", Icon::Check, found, t!("squares-practised"))
        }
        (None, _) => Verdict::new("plain", Icon::Clock, t!("squares-time"), found),
        (_, Some((square, false))) => Verdict::new(
            "wrong",
            Icon::Close,
            t!("squares-wrong", square = square.to_string()),
            found,
        ),
        _ => Verdict::new("plain", Icon::Target, found, ""),
    }
}
