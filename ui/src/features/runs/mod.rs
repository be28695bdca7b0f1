//! A run of tactics, and how it went.

use bisaat_app::features::runs::{Action, PENALTY, RunKind, ScreenView, Stage, Tactic};
use bisaat_rules::Position;

use super::puzzles::{aim, task, task_strip};
use crate::{live::ClockFace, prelude::*, words::chess::spoken_latest};

impl DrawScreen for ScreenView {
    const STRINGS: &str = screen_strings!("runs");

    fn draw(&self, send: &Dispatch) -> Html {
        match &self.stage {
            Stage::Solving(tactic) => solving(self, tactic, send),
            Stage::Over(missed) => summary(self, missed, send),
            Stage::Fetching { has_failed } => {
                let words = if *has_failed { t!("run-failed") } else { t!("content-coming") };
                let body = html! { <p class="waiting">{ words }{ keep_focus() }</p> };
                page(run_name(self.kind), body, has_failed.then(|| retry_engine(send)), send)
            }
        }
    }
}

pub fn run_name(kind: RunKind) -> String {
    if kind == RunKind::Timed { t!("run-timed") } else { t!("run-streak") }
}

fn solving(view: &ScreenView, tactic: &Tactic, send: &Dispatch) -> Html {
    let name = run_name(view.kind);
    let clock = tactic.clock.map(|clock| html! { <ClockFace {clock} owner={name.clone()} /> });
    let best = (view.to_beat > 0).then(|| t!("run-to-beat", best = view.to_beat));
    let skip = Button::new(t!("run-skip"), send.on(Action::Skip)).icon(Icon::Next);
    BoardScreen {
        class: "puzzle",
        top_bar: top_bar(name, best, Html::default(), send),
        above: task_strip(tactic.task.side, aim(tactic.task), clock),
        board: board(&tactic.board, &tactic.number.to_string(), send),
        below: verdict(view, tactic).view(),
        moves: Html::default(),
        tools: html! {
            <>
                { Button::new(t!("run-end"), send.on(Action::End)).icon(Icon::Resign).plain() }
                if view.kind == RunKind::Streak { { skip.enabled(tactic.can_skip).plain() } }
            </>
        },
    }
    .view()
}

fn verdict(view: &ScreenView, tactic: &Tactic) -> Verdict {
    let (is_timed, seconds) = (view.kind == RunKind::Timed, PENALTY.as_secs());
    if tactic.has_missed {
        let cost = if is_timed { t!("run-penalty", seconds = seconds) } else { t!("run-broken") };
        return Verdict::new("wrong", Icon::Close, t!("run-wrong"), cost);
    }
    let rules = tactic.is_first.then(|| match is_timed {
        true => t!("run-timed-rules", seconds = seconds),
        false => t!("run-streak-rules"),
    });
    let aloud = tactic.latest.as_ref().map_or_else(|| task(tactic.task), spoken_latest);
    let about = html! { <>{ rules }<span class="announcer">{ " " }{ aloud }</span></> };
    let tone = if view.solved > 0 { "right" } else { "plain" };
    Verdict::new(tone, Icon::Flame, t!("run-solved", count = view.solved), about)
}

fn summary(view: &ScreenView, missed: &[Position], send: &Dispatch) -> Html {
    let tactic = |(index, position): (usize, &Position)| {
        html! {
            <button type="button" onclick={send.on(Action::Analyse(index))}>
                { thumbnail(position) }{ t!("run-solution", number = index + 1) }
            </button>
        }
    };
    let words = match view.solved > view.to_beat {
        true => t!("new-best"),
        false if view.to_beat > 0 => t!("run-to-beat", best = view.to_beat),
        false => t!("run-nothing"),
    };
    let body = html! {
        <>
            <div class="rating-card" role="status">
                { figure(view.solved.to_string(), t!("solved-count")) }<p>{ words }</p>{ keep_focus() }
            </div>
            if !missed.is_empty() {
                { section(t!("run-missed"), html! { <div class="positions">{ for missed.iter().enumerate().map(tactic) }</div> }) }
            }
            <p class="footnote">{ t!("run-unrated") }</p>
        </>
    };
    let again = Button::new(t!("again"), send.on(Action::Start(view.kind))).primary();
    page(run_name(view.kind), body, Some(again), send)
}
