//! Every visible string, from the Fluent files in `assets/locales`.

/// The message with this id, with its variables filled in.
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::message(&$id, &[$((stringify!($name), $value.into())),*])
    };
}

pub mod chess;
mod direction;
pub mod faults;
pub mod notices;
pub mod online;
pub mod reasons;
pub mod rooms;
#[cfg(test)]
mod tests;
pub mod time;
#[cfg(test)]
mod translations;

use std::cell::{Cell, RefCell};

use bisaat_app::Language;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

pub use self::direction::{is_right_to_left, isolate, ltr, unmarked};

macro_rules! english {
    ($($file:literal),*) => {
        [$(include_str!(concat!("../../../assets/locales/en/", $file, ".ftl"))),*]
    };
}

const ENGLISH: &[&str] = &english!(
    "achievements",
    "bots",
    "chess",
    "coach",
    "faults",
    "game",
    "learn",
    "notices",
    "online",
    "puzzle-ideas",
    "puzzles",
    "review-reasons",
    "rooms",
    "screens"
);

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
    static BUNDLE: RefCell<FluentBundle<FluentResource>> =
        RefCell::new(bundle(Language::English, None));
}

/// The language that messages come in.
pub fn language() -> Language {
    LANGUAGE.get()
}

/// Changes the language. `strings` is all its Fluent files, which English does not need.
pub fn speak(language: Language, strings: Option<String>) {
    LANGUAGE.set(language);
    BUNDLE.set(bundle(language, strings));
}

/// A language's name in that language, by which its readers can find it among the others.
pub fn own_name(language: Language) -> &'static str {
    match language {
        Language::English | Language::System => "English",
        Language::Urdu => "اردو",
    }
}

fn bundle(language: Language, strings: Option<String>) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(language.tag().parse().into_iter().collect());
    bundle.set_use_isolating(false);
    if language.is_right_to_left() {
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::String(text) => direction::variable(text),
            _ => None,
        }));
    }
    for file in ENGLISH.iter().map(|&file| file.to_owned()).chain(strings) {
        let resource = FluentResource::try_new(file);
        bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
    }
    bundle
}

/// Use [`t!`]. A missing message shows its id, and a test keeps that from shipping.
pub fn message(id: &str, variables: &[(&str, FluentValue)]) -> String {
    BUNDLE.with_borrow(|bundle| {
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let variables: FluentArgs = variables.iter().cloned().collect();
        bundle.format_pattern(pattern, Some(&variables), &mut Vec::new()).into_owned()
    })
}

/// Items with commas between them.
pub fn list(items: impl Iterator<Item = String>) -> String {
    items.reduce(|first, second| t!("list", first = first, second = second)).unwrap_or_default()
}

/// A change with its sign, such as `+12` or `−3`.
pub fn signed(change: i32) -> String {
    ltr(&format!("{}{}", if change < 0 { '−' } else { '+' }, change.unsigned_abs()))
}
