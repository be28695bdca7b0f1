//! The coach's face and words.

use bisaat_app::board::WrongTry;
use bisaat_protocol::Bot;
use bisaat_review::Phrase;
use yew::prelude::*;

use super::{portrait, with_strings};
use crate::{
    dispatch::Dispatch,
    memo::memo,
    words::{self, chess::spoken_move},
};

/// Something that the coach says.
pub struct Speech {
    /// How the styles colour it.
    pub mark: &'static str,
    pub title: Option<String>,
    pub words: Html,
}

impl Speech {
    pub fn new(mark: &'static str, title: String, words: impl Into<Html>) -> Self {
        Self { mark, title: Some(title), words: words.into() }
    }

    /// Why a try at a puzzle fails.
    pub fn rebuttal(title: Option<String>, wrong: &WrongTry, send: &Dispatch) -> Self {
        let title = title.unwrap_or_else(|| t!("wrong", tried = wrong.before.san(wrong.mv)));
        let why = wrong.why.as_ref().map(|why| phrase(why, send));
        Self::new("wrong", title, why.unwrap_or_else(|| t!("wrong-about").into()))
    }

    pub fn view(self) -> Html {
        html! {
            <div class="speech" data-mark={self.mark}>
                { portrait(Some(Bot::Ustad)) }
                // Long words scroll, so the keyboard must reach them.
                <div class="speech-words" role="status" tabindex="0">
                    if let Some(title) = self.title { <strong>{ title }</strong>{ " " } }
                    { self.words }
                </div>
            </div>
        }
    }
}

/// What the review has chosen to say. A screen reader gets its moves in full.
pub fn phrase(phrase: &Phrase, send: &Dispatch) -> Html {
    with_strings("reasons", memo(phrase.clone(), worded, send))
}

fn worded(phrase: &Phrase, _: &Dispatch) -> Html {
    let translate = |id: &str, variables: &[(&str, String)]| {
        let variables: Vec<_> = variables.iter().map(|(name, text)| (*name, text.into())).collect();
        words::message(id, &variables)
    };
    let (written, spoken) = (phrase.written(&translate), phrase.worded(&translate, &spoken_move));
    html! {
        if written == spoken {
            <span>{ written }</span>
        } else {
            <span aria-hidden="true">{ written }</span>
            <span class="announcer">{ spoken }</span>
        }
    }
}
