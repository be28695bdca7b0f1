//! Keeps text of one direction from reordering the text of the other around it.

const LEFT_TO_RIGHT: char = '\u{2066}';
const OWN_DIRECTION: char = '\u{2068}';
const END: char = '\u{2069}';

pub fn is_right_to_left() -> bool {
    super::language().is_right_to_left()
}

/// A player's text, which may run either way.
pub fn isolate(text: &str) -> String {
    if text.is_ascii() { ltr(text) } else { format!("{OWN_DIRECTION}{text}{END}") }
}

/// Notation or a figure, which runs left to right in every language.
pub fn ltr(text: &str) -> String {
    if is_right_to_left() { format!("{LEFT_TO_RIGHT}{text}{END}") } else { text.to_owned() }
}

/// For text with a link in it, which another app would take a mark to be part of.
pub fn unmarked(text: &str) -> String {
    text.chars().filter(|c| !(LEFT_TO_RIGHT..=END).contains(c)).collect()
}

/// A message's variable, if it needs isolating: a move, a clock, a code or an address. Fluent's
/// own marks would also go around our own words, and around phrases that have marks already.
pub(super) fn variable(text: &str) -> Option<String> {
    let is_placed = |c| matches!(c, '\u{590}'..='\u{8ff}' | END);
    (!text.chars().any(is_placed)).then(|| ltr(text))
}
