//! The endgame drills: their list, and the board on which one is played out.

use bisaat_app::features::endgames::{Action, DrillView, GroupView, ScreenView};
use bisaat_endgames::{Endgame, Goal, Standing};

use crate::{
    prelude::*,
    words::chess::{side_name, spoken_latest, spoken_move},
};

const STRINGS: &str = "endgames";

impl DrawScreen for ScreenView {
    const STRINGS: &str = screen_strings!("endgames");

    fn draw(&self, send: &Dispatch) -> Html {
        match self {
            Self::List(groups) => {
                let list = |groups: &Vec<GroupView>, send: &Dispatch| -> Html {
                    groups.iter().map(|it| group(it, send)).collect()
                };
                page(
                    t!("endgames"),
                    with_strings(STRINGS, memo(groups.clone(), list, send)),
                    None,
                    send,
                )
            }
            Self::Drill(view) => drill(view, send),
        }
    }
}

fn group(group: &GroupView, send: &Dispatch) -> Html {
    let entry = |&(index, endgame, won): &(usize, &Endgame, u8)| {
        let goal = if endgame.goal == Goal::Win { t!("ending-win") } else { t!("ending-draw") };
        html! {
            <button type="button" class="row" onclick={send.on(Action::Open(index))}>
                { thumbnail(endgame.position()) }
                <span class="row-words"><strong>{ t!(endgame.title()) }</strong><small>{ goal }</small></span>
                if won > 0 { { stars(won) } }
            </button>
        }
    };
    section(
        t!(group.title),
        html! { <div class="list endings">{ for group.drills.iter().map(entry) }</div> },
    )
}

fn drill(view: &DrillView, send: &Dispatch) -> Html {
    let title = content(STRINGS, &view.endgame.title(), &[], send);
    let subtitle = t!("ending-side", side = side_name(view.side));
    let advice = content(STRINGS, &view.endgame.advice(), &[], send);
    BoardScreen {
        class: "puzzle exercise",
        top_bar: bar_with(title, Some(subtitle), Html::default(), send),
        above: Speech { mark: "", title: None, words: advice }.view(),
        board: board(&view.board, &view.start.to_string(), send),
        below: html! { <>{ verdict(view, send).view() }{ keep_focus() }</> },
        moves: Html::default(),
        tools: tools(view, send),
    }
    .view()
}

fn verdict(view: &DrillView, send: &Dispatch) -> Verdict {
    match view.standing {
        Standing::Passed => {
            let won = view.endgame.goal == Goal::Win;
            let title = if won { t!("ending-won") } else { t!("ending-held") };
            Verdict::new("right", Icon::Check, title, stars(view.stars))
        }
        Standing::Spoilt(spoiler) => {
            let square = spoiler.square.map(|it| ("square", it.to_string().into()));
            let variables = Vec::from_iter(
                square.into_iter().chain(spoiler.moves.map(|it| ("moves", it.into()))),
            );
            let why = content(STRINGS, spoiler.id(), &variables, send);
            Verdict::new("wrong", Icon::Close, t!("ending-spoilt"), why)
        }
        Standing::ToMove | Standing::Waiting => {
            let moves = Vec::from_iter(view.task.moves().map(|it| ("moves", it.into())));
            let aloud = match view.hint {
                Some(mv) => Some(t!("spoken-hint", moved = spoken_move(&view.position, mv))),
                None => view.latest.mv.map(|_| spoken_latest(&view.latest)),
            };
            let about = html! {
                <>{ content(STRINGS, view.task.id(), &moves, send) }<span class="announcer">{ " " }{ aloud }</span></>
            };
            Verdict::new("plain", Icon::Target, t!("ending-task"), about)
        }
    }
}

fn tools(view: &DrillView, send: &Dispatch) -> Html {
    let button = |label, action: Action| Button::new(label, send.on(action));
    let again = button(t!("ending-restart"), Action::Open(view.index)).icon(Icon::Rematch).tool();
    let lead = match view.standing {
        _ if view.has_failed => retry_engine(send),
        Standing::Spoilt(_) => button(t!("try-again"), Action::Retry).primary(),
        Standing::Passed if view.has_next => {
            button(t!("ending-next"), Action::Open(view.index + 1)).primary()
        }
        Standing::Passed => Button::new(t!("done"), send.on(AnyAction::Back)).primary(),
        standing => {
            let can_hint = standing == Standing::ToMove && view.hint.is_none();
            button(t!("hint"), Action::Hint).icon(Icon::Hint).enabled(can_hint).tool()
        }
    };
    html! { <>{ again }{ lead }</> }
}
