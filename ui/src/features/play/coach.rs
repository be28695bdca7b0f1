//! What the coach says during a game, and the answers to its question.

use bisaat_app::{
    board::Hint,
    features::play::{self, Action, ScreenView},
};
use bisaat_review::{Mood, Phrase};

use crate::prelude::*;

/// A hint that was asked for comes before whatever else there is to say.
pub fn speech(view: &ScreenView, send: &Dispatch) -> Option<Html> {
    let (mark, words) = match (&view.hint, &view.speech) {
        (Some((_, Hint::Idea(clue))), _) => {
            return Some(Speech::new("", t!("hint-lead"), phrase(&clue.phrase(), send)).view());
        }
        (Some((_, Hint::Piece(_))), _) => ("", t!("hint-piece").into()),
        (Some((_, Hint::Move(_))), _) => ("", t!("hint-arrow").into()),
        (None, Some(play::Speech::Remark(Mood::Praise, words))) => ("praised", phrase(words, send)),
        (None, Some(play::Speech::Remark(_, words))) => ("", phrase(words, send)),
        (None, _) => return None,
    };
    Some(Speech { mark, title: None, words }.view())
}

pub fn question(why: Option<&Phrase>, send: &Dispatch) -> Html {
    let words = why.map_or_else(|| t!("are-you-sure-about").into(), |why| phrase(why, send));
    html! { <>{ Speech::new("mistake", t!("are-you-sure"), words).view() }{ keep_focus() }</> }
}

pub fn answers(is_explained: bool, send: &Dispatch) -> Html {
    let button = |label, action: Action| Button::new(label, send.on(action));
    html! {
        <>
            { button(t!("ask-why"), Action::AskWhy).enabled(!is_explained).plain() }
            { button(t!("overrule"), Action::Overrule).plain() }
            { button(t!("try-again"), Action::Takeback).primary() }
        </>
    }
}
