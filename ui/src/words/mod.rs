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
mod messages;
mod notices;
pub mod openings;

#[cfg(test)]
mod tests;
pub mod time;
#[cfg(test)]
pub mod translations;

use std::cell::{Cell, RefCell};

use bisaat_app::features::settings::Language;
use fluent_bundle::FluentValue;

pub use self::direction::{is_right_to_left, isolate, ltr, unmarked};
use self::messages::Messages;

/// The English that several features share.
const SHARED: [&str; 3] = [
    include_str!("../../../assets/locales/en/common.ftl"),
    include_str!("../../../assets/locales/en/chess.ftl"),
    include_str!("../../../assets/locales/en/faults.ftl"),
];

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
    static FETCHED_ENGLISH: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
    static MESSAGES: RefCell<Messages> = RefCell::new(Messages::new(Language::English, None));
}

/// The language that messages come in.
pub fn language() -> Language {
    LANGUAGE.get()
}

/// Changes the language. `strings` is all its Fluent files, which English does not need.
pub fn speak(language: Language, strings: Option<String>) {
    LANGUAGE.set(language);
    MESSAGES.set(Messages::new(language, strings));
}

/// Whether the strings in `content/NAME.ftl` are here.
pub fn has_content(name: &str) -> bool {
    MESSAGES.with_borrow(|messages| messages.content.iter().any(|it| it == name))
}

/// Takes those strings, unless the language has changed since they were asked for.
pub fn add_content(of: Language, name: &str, strings: String) {
    if of == language() && !has_content(name) {
        MESSAGES.with_borrow_mut(|messages| {
            messages.content.push(name.to_owned());
            messages.read(strings);
        });
    }
}

/// Takes the English that came with a feature's drawing.
pub fn add_english(strings: &'static str) {
    MESSAGES.with_borrow_mut(|messages| messages.unread.push(strings));
    FETCHED_ENGLISH.with_borrow_mut(|fetched| fetched.push(strings));
}

/// All the English that is here, but for content.
fn english() -> impl Iterator<Item = &'static str> {
    let fetched = FETCHED_ENGLISH.with_borrow(Vec::clone);
    SHARED.iter().chain(crate::features::STRINGS).copied().chain(fetched)
}

/// A language's name in that language, by which its readers can find it among the others.
pub fn own_name(language: Language) -> &'static str {
    match language {
        Language::English | Language::System => "English",
        Language::Urdu => "اردو",
    }
}

/// Use [`t!`]. A missing message shows its id, and a test keeps that from shipping.
pub fn message(id: &str, variables: &[(&str, FluentValue)]) -> String {
    let variables = variables.iter().cloned().collect();
    MESSAGES.with_borrow_mut(|messages| messages.word(id, &variables))
}

/// Items with commas between them.
pub fn list(items: impl Iterator<Item = String>) -> String {
    items.reduce(|first, second| t!("list", first = first, second = second)).unwrap_or_default()
}

/// Those that there are, with dots between them.
pub fn pairs(parts: &[Option<String>]) -> Option<String> {
    parts
        .iter()
        .flatten()
        .cloned()
        .reduce(|first, second| t!("pair", first = first, second = second))
}

/// A share from 0 to 1, to the nearest whole per cent.
pub fn percent(share: f64) -> String {
    t!("percent", number = (100.0 * share).round() as u32)
}

/// A change with its sign, such as `+12` or `−3`.
pub fn signed(change: i32) -> String {
    ltr(&format!("{}{}", if change < 0 { '−' } else { '+' }, change.unsigned_abs()))
}
