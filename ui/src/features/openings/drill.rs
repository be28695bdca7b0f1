//! A line of the repertoire, played from memory.

use bisaat_app::features::openings::{Action, DrillView, Prompt};

use super::explorer::last_moves;
use crate::{
    prelude::*,
    words::{
        chess::{spoken_move, stage},
        isolate,
    },
};

pub fn draw(view: &DrillView, send: &Dispatch) -> Html {
    let strip = html! {
        <div class="strip task">
            <span class="portrait">{ piece(view.side, bisaat_rules::Role::King) }</span>
            <p class="strip-words">
                <strong>{ stage(view.stage) }</strong>
                <span>{ last_moves(&view.moves, view.side) }</span>
            </p>
            { keep_focus() }
        </div>
    };
    BoardScreen {
        class: "puzzle",
        top_bar: top_bar(
            t!("openings"),
            Some(t!("drill-line", number = view.number)),
            Html::default(),
            send,
        ),
        above: strip,
        board: board(&view.board, &view.number.to_string(), send),
        below: speech(view).view(),
        moves: Html::default(),
        tools: tools(view, send),
    }
    .view()
}

fn tools(view: &DrillView, send: &Dispatch) -> Html {
    let button = |label, action: Action| Button::new(label, send.on(action));
    let Prompt::Done(shown) = view.prompt else {
        let can_hint = matches!(view.prompt, Prompt::Recall | Prompt::Other(_));
        return button(t!("drill-show"), Action::Hint).icon(Icon::Eye).enabled(can_hint).plain();
    };
    let again = button(t!("again"), Action::Again);
    let next = button(if view.has_more { t!("drill-next") } else { t!("done") }, Action::Next);
    let play_on = button(t!("drill-play-on"), Action::PlayOn).icon(Icon::Play);
    let (other, lead) = match shown {
        0 => (again.icon(Icon::Rematch), next),
        _ => (next.icon(Icon::Next), again),
    };
    html! { <>{ play_on.enabled(view.position.can_move()).tool() }{ other.tool() }{ lead.primary() }</> }
}

fn speech(view: &DrillView) -> Speech {
    let san = |mv| view.position.san(mv);
    let (mark, title, about, shown) = match view.prompt {
        Prompt::Wait | Prompt::Recall => ("", t!("drill-recall"), t!("drill-recall-about"), None),
        Prompt::New(mv) => ("", t!("drill-new", kept = san(mv)), t!("hint-arrow"), Some(mv)),
        Prompt::Shown(mv) => ("", t!("drill-shown", kept = san(mv)), t!("hint-arrow"), Some(mv)),
        Prompt::Wrong { right, tried } => {
            let title = t!("drill-wrong", kept = san(right), tried = san(tried));
            ("wrong", title, t!("hint-arrow"), Some(right))
        }
        Prompt::Other(mv) => {
            ("", t!("drill-other", tried = san(mv)), t!("drill-other-about"), None)
        }
        Prompt::Done(0) => ("praised", t!("drill-clean"), t!("drill-clean-about"), None),
        Prompt::Done(_) => ("", t!("drill-done"), t!("drill-done-about"), None),
    };
    let has_note = !view.note.is_empty() && !matches!(view.prompt, Prompt::Other(_));
    let words = html! {
        <>
            <span>{ if has_note { isolate(&view.note) } else { about } }</span>
            if let Some(mv) = shown { <span class="announcer">{ spoken_move(&view.position, mv) }</span> }
        </>
    };
    Speech::new(mark, title, words)
}
