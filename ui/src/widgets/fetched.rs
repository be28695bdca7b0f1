//! Parts that are left out of the first download, and fetched when they are first shown.

use yew::prelude::*;

use super::{Button, alert};
use crate::{dispatch::Dispatch, memo::memo, page, words};

type Value = fluent_bundle::FluentValue<'static>;

/// Shows `part`, a [memo], once the strings in `content/NAME.ftl` have come.
pub fn with_strings(name: &str, part: Html) -> Html {
    let draw = Callback::from(move |_| part.clone());
    html! { <Fetched key={name} source={Source::Strings(name.to_owned())} {draw} /> }
}

/// One of those strings.
pub fn content(name: &str, id: &str, variables: &[(&'static str, Value)], send: &Dispatch) -> Html {
    let word = |(id, variables): &(String, Vec<(&'static str, Value)>), _: &Dispatch| {
        Html::from(words::message(id, variables))
    };
    with_strings(name, memo((id.to_owned(), variables.to_vec()), word, send))
}

/// Draws the text of one of the interface's own files.
pub fn with_file(path: &'static str, draw: fn(&str) -> Html) -> Html {
    html! { <Fetched source={Source::File(path)} draw={move |text: AttrValue| draw(&text)} /> }
}

#[derive(Clone, PartialEq)]
enum Source {
    Strings(String),
    File(&'static str),
}

#[derive(PartialEq, Properties)]
struct Props {
    source: Source,
    draw: Callback<AttrValue, Html>,
}

enum Fetched {
    Coming,
    Failed,
    Here(AttrValue),
}

impl Component for Fetched {
    type Message = Self;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        if matches!(&ctx.props().source, Source::Strings(name) if words::has_content(name)) {
            return Self::Here(AttrValue::default());
        }
        ctx.link().send_message(Self::Coming);
        Self::Coming
    }

    fn update(&mut self, ctx: &Context<Self>, state: Self) -> bool {
        if let Self::Coming = state {
            let source = ctx.props().source.clone();
            ctx.link()
                .send_future(async move { fetch(source).await.map_or(Self::Failed, Self::Here) });
        }
        *self = state;
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        match self {
            Self::Coming => Html::default(),
            Self::Failed => {
                let again = Button::new(t!("try-again"), ctx.link().callback(|_| Self::Coming));
                html! { <>{ alert(t!("content-failed")) }{ again.plain() }</> }
            }
            Self::Here(text) => ctx.props().draw.emit(text.clone()),
        }
    }
}

async fn fetch(source: Source) -> Option<AttrValue> {
    match source {
        Source::File(path) => page::fetch_text(path).await.map(Into::into),
        Source::Strings(name) => {
            let language = words::language();
            let path = format!("locales/{}/{name}.txt", language.tag());
            words::add_content(language, &name, page::fetch_text(&path).await?);
            Some(AttrValue::default())
        }
    }
}
