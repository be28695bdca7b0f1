//! Writes a game in PGN's export format.

use std::{collections::BTreeMap, mem};

use super::GameResult;
use crate::{
    Game, Position, Side,
    text::is_line_end,
    tree::{Mark, Node, NodeId, Note, Step, Tree},
};

/// The Seven Tag Roster, each with the value that means "unknown".
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

const MAX_LINE_LENGTH: usize = 79;

/// `game` as PGN. It ends with a blank line, so that games can be joined into one file.
///
/// The roster comes first, then other tags in ASCII order. `Result`, `SetUp` and `FEN` always
/// come from the game, and so does `Variant` where castling needs it.
pub fn write(tags: &[(String, String)], game: &Game) -> String {
    write_annotated(tags, &game.into(), game.outcome().into())
}

/// The same, with notes and variations, and a result that the board need not show.
pub fn write_annotated(tags: &[(String, String)], tree: &Tree, result: GameResult) -> String {
    let result = result.as_str();
    let mut tags = complete_tags(tags, tree.start(), result);
    let mut pgn = String::new();
    for (name, unknown) in ROSTER {
        let value = tags.remove(name).filter(|value| !value.is_empty());
        push_tag(&mut pgn, name, value.as_deref().unwrap_or(unknown));
    }
    for (name, value) in &tags {
        push_tag(&mut pgn, name, value);
    }
    pgn.push('\n');
    let mut lines = Lines { text: pgn, column: 0, is_opening: false };
    push_moves(&mut lines, tree);
    lines.push(result);
    lines.text + "\n\n"
}

fn complete_tags(
    given: &[(String, String)],
    start: &Position,
    result: &str,
) -> BTreeMap<String, String> {
    let mut tags: BTreeMap<_, _> =
        given.iter().filter_map(|(name, value)| Some((tag_name(name)?, value.clone()))).collect();
    tags.retain(|name, _| name != "SetUp" && name != "FEN");
    tags.insert("Result".to_owned(), result.to_owned());
    if start.needs_chess960() {
        tags.insert("Variant".to_owned(), "Chess960".to_owned());
    }
    if *start != Position::default() || tags.get("Variant").is_some_and(|v| v == "Chess960") {
        tags.insert("SetUp".to_owned(), "1".to_owned());
        tags.insert("FEN".to_owned(), start.to_string());
    }
    tags
}

/// `name` in its standard spelling, with only the characters that a name may have, if any is left.
fn tag_name(name: &str) -> Option<String> {
    let name = name.trim_start_matches(|c: char| !c.is_ascii_alphanumeric());
    let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    let mut known = ROSTER.into_iter().map(|(name, _)| name).chain(["SetUp", "FEN", "Variant"]);
    match known.find(|known| known.eq_ignore_ascii_case(&name)) {
        Some(known) => Some(known.to_owned()),
        None => (!name.is_empty()).then_some(name),
    }
}

fn push_tag(pgn: &mut String, name: &str, value: &str) {
    pgn.extend(["[", name, " \""]);
    for symbol in value.chars() {
        match symbol {
            '"' | '\\' => pgn.extend(['\\', symbol]),
            _ if symbol.is_control() || matches!(symbol, '\u{2028}' | '\u{2029}') => pgn.push(' '),
            _ => pgn.push(symbol),
        }
    }
    pgn.push_str("\"]\n");
}

fn push_moves(lines: &mut Lines, tree: &Tree) {
    lines.push_note(&tree[NodeId::ROOT].note);
    let (mut needs_number, mut is_first) = (true, false);
    for step in tree.walk() {
        let Step::Move(id) = step else {
            (needs_number, is_first) = (true, step == Step::Open);
            if is_first {
                lines.open();
            } else {
                lines.close();
            }
            continue;
        };
        let Node { san, note, .. } = &tree[id];
        // Only at the start of a variation would a mark be read as leading.
        lines.push_marks(if mem::take(&mut is_first) { &note.lead_marks } else { &[] });
        lines.push_comments(&note.lead);
        // A line never breaks between a number and its move.
        match tree.turn_of(id) {
            (Side::White, number) => lines.push(&format!("{number}. {san}")),
            (_, number) if needs_number || !note.lead.is_empty() => {
                lines.push(&format!("{number}... {san}"));
            }
            _ => lines.push(san),
        }
        lines.push_note(note);
        needs_number = !note.comments.is_empty() || !note.asides.is_empty();
    }
}

/// Control characters would have the whole file refused as binary data.
fn printable(text: &str) -> String {
    text.replace(|it: char| it.is_ascii_control() && !it.is_whitespace(), "\u{fffd}")
}

/// Text that wraps between words.
struct Lines {
    text: String,
    column: usize,
    /// The next word begins a variation.
    is_opening: bool,
}

impl Lines {
    fn open(&mut self) {
        self.is_opening = true;
    }

    fn close(&mut self) {
        if self.column >= MAX_LINE_LENGTH {
            return self.push(")");
        }
        self.text.push(')');
        self.column += 1;
    }

    fn push_note(&mut self, note: &Note) {
        self.push_marks(&note.marks);
        note.signs.iter().for_each(|sign| self.push(sign));
        self.push_comments(&note.comments);
        note.asides.iter().for_each(|aside| self.push(&format!("; {}\n", printable(aside))));
    }

    fn push_marks(&mut self, marks: &[Mark]) {
        marks.iter().for_each(|mark| self.push(&format!("${mark}")));
    }

    /// A comment is one word, since a break would change its text.
    fn push_comments(&mut self, comments: &[String]) {
        for comment in comments {
            let mut text = printable(comment).replace('}', ")");
            // After what may be a tag, a brace would be read as the sign of a comment left open.
            let mut later_lines = text.split(is_line_end).skip(1);
            if text.contains("[Event") || later_lines.any(|it| it.trim_start().starts_with('[')) {
                text = text.replace('{', "(");
            }
            self.push(&format!("{{ {text} }}"));
        }
    }

    fn push(&mut self, word: &str) {
        let bracket = if mem::take(&mut self.is_opening) { "(" } else { "" };
        let length = bracket.len() + word.find('\n').unwrap_or(word.len());
        if self.column > 0 {
            let fits = self.column + 1 + length <= MAX_LINE_LENGTH;
            self.text.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.text.extend([bracket, word]);
        self.column = word.rfind('\n').map_or(self.column + length, |at| word.len() - at - 1);
    }
}
