//! What is said of one move. Comments are kept as they were written, and clock times and shapes are
//! read out of them, so a command that is unknown here survives every edit.

use std::{collections::BTreeSet, ops::Range, time::Duration};

use serde::{Deserialize, Serialize};

use super::{Shape, glyph};

/// A numeric annotation glyph, such as 1 for `!`.
pub type Mark = u16;

/// The verdicts on a move, best first. A move has at most one.
pub const MOVE_MARKS: [Mark; 6] = [3, 1, 5, 6, 2, 4];

/// The verdicts on a position, from a win for White to a win for Black. It has at most one.
pub const POSITION_MARKS: [Mark; 8] = [18, 16, 14, 10, 13, 15, 17, 19];

/// More than a board can show. The rest stay in their comment, undrawn.
const MAX_SHAPES: usize = 128;

/// The annotations of one move. Each keeps the form in which it was written, since other programs
/// read some forms and pass over others.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Note {
    /// The marks before the first move of a side line.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lead_marks: Vec<Mark>,
    /// The comments there.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lead: Vec<String>,
    /// The marks after the move, as numbers.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Mark>,
    /// Those that were written as signs, such as `±`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub signs: Vec<String>,
    /// The comments after it, with their commands.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub comments: Vec<String>,
    /// Those that ran from a semicolon to the end of the line.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub asides: Vec<String>,
}

impl Note {
    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether it has something for a reader, and not only commands such as clock times.
    pub fn is_written(&self) -> bool {
        let has_marks = !(self.all_marks().is_empty() && self.lead_marks.is_empty());
        has_marks
            || !(self.shapes().is_empty() && self.text().is_empty() && self.lead_text().is_empty())
    }

    /// The marks after the move, however they were written.
    pub fn all_marks(&self) -> Vec<Mark> {
        let signs = self.signs.iter().filter_map(|sign| glyph::mark_of(sign));
        self.marks.iter().copied().chain(signs).collect()
    }

    /// The words after the move.
    pub fn text(&self) -> String {
        prose(self.comments.iter().chain(&self.asides))
    }

    /// The words before it.
    pub fn lead_text(&self) -> String {
        prose(&self.lead)
    }

    /// Replaces the words after the move.
    pub fn set_text(&mut self, text: &str) {
        self.asides.clear();
        set_prose(&mut self.comments, text);
    }

    /// Replaces the words before it.
    pub fn set_lead_text(&mut self, text: &str) {
        set_prose(&mut self.lead, text);
    }

    /// Takes `mark` away, or else puts it in place of any other of its kind.
    pub fn toggle_mark(&mut self, mark: Mark) {
        (self.marks, self.signs) = (self.all_marks(), Vec::new());
        let had = self.marks.contains(&mark);
        self.marks.retain(|&other| !excludes(mark, other));
        self.marks.extend((!had).then_some(mark));
        self.marks.sort_unstable();
    }

    /// What the mover's clock showed after the move.
    pub fn clock(&self) -> Option<Duration> {
        parse_time(self.values("clk").next()?)
    }

    /// The rings, and then the arrows.
    pub fn shapes(&self) -> Vec<Shape> {
        let items = Shape::COMMANDS.into_iter().flat_map(|name| self.items(name));
        items.filter_map(Shape::parse).take(MAX_SHAPES).collect()
    }

    /// Rubs `shape` out, or else draws it in place of any other on its squares.
    pub fn toggle_shape(&mut self, shape: Shape) {
        let (had, name) = (self.shapes().contains(&shape), shape.command());
        let stays = |item: &&str| Shape::parse(item).is_none_or(|other| !other.covers(shape));
        let mut items: Vec<_> = self.items(name).filter(stays).map(str::to_owned).collect();
        items.extend((!had).then(|| shape.to_string()));
        for comment in &mut self.comments {
            let found: Vec<_> =
                commands(comment).filter(|it| it.1 == name).map(|it| it.0).collect();
            found.into_iter().rev().for_each(|range| comment.replace_range(range, ""));
        }
        self.comments.retain(|comment| !comment.trim().is_empty());
        if !items.is_empty() {
            self.comments.push(format!("[%{name} {}]", items.join(",")));
        }
    }

    /// Adds what only `other` says. Where the two disagree on a mark or a command, this one stands.
    pub fn merge(&mut self, other: &Self) {
        if self.is_empty() {
            return self.clone_from(other);
        }
        let lacking = |ours: Vec<Mark>, mut theirs: Vec<Mark>| {
            theirs.retain(|&mark| !ours.iter().any(|&own| excludes(own, mark)));
            theirs
        };
        self.marks.extend(lacking(self.all_marks(), other.all_marks()));
        self.lead_marks.extend(lacking(self.lead_marks.clone(), other.lead_marks.clone()));
        let mut drawn = self.shapes();
        for shape in other.shapes() {
            if !drawn.iter().any(|own| own.covers(shape)) {
                drawn.push(shape);
                self.toggle_shape(shape);
            }
        }
        self.lead.extend(lacking_comments(&self.lead, &other.lead));
        let [ours, theirs] = [&*self, other].map(|it| [&it.comments[..], &it.asides].concat());
        self.comments.extend(lacking_comments(&ours, &theirs));
    }

    fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        let all = self.comments.iter().flat_map(|comment| commands(comment));
        all.filter(move |command| command.1 == name).map(|command| command.2)
    }

    fn items(&self, name: &str) -> impl Iterator<Item = &str> {
        self.values(name).flat_map(|list| list.split(',')).map(str::trim)
    }
}

fn excludes(mark: Mark, other: Mark) -> bool {
    let both_in = |kind: &[Mark]| kind.contains(&mark) && kind.contains(&other);
    mark == other || both_in(&MOVE_MARKS) || both_in(&POSITION_MARKS)
}

/// The place, name and value of each `[%name value]`.
fn commands(comment: &str) -> impl Iterator<Item = (Range<usize>, &str, &str)> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + comment[from..].find("[%")?;
        from = start + comment[start..].find(']')? + 1;
        let inside = &comment[start + 2..from - 1];
        let (name, value) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
        Some((start..from, name, value.trim()))
    })
}

fn prose<'a>(comments: impl IntoIterator<Item = &'a String>) -> String {
    let mut parts = Vec::new();
    for comment in comments {
        let mut from = 0;
        for (range, ..) in commands(comment) {
            parts.push(comment[from..range.start].trim());
            from = range.end;
        }
        parts.push(comment[from..].trim());
    }
    parts.retain(|part| !part.is_empty());
    parts.join(" ")
}

fn set_prose(comments: &mut Vec<String>, text: &str) {
    let all = comments.iter().flat_map(|it| commands(it).map(|(range, ..)| &it[range]));
    // What a player types must neither end the comment nor pass for a command.
    let text = without_braces(text.trim()).replace("[%", "[ %");
    *comments = vec![all.collect::<Vec<_>>().join(" "), text];
    comments.retain(|comment| !comment.is_empty());
}

/// The commands and the words that only `theirs` has.
fn lacking_comments(ours: &[String], theirs: &[String]) -> Vec<String> {
    let words = |text: &str| format!(" {} ", Vec::from_iter(text.split_whitespace()).join(" "));
    let (own_words, mut lacking) = (words(&prose(ours)), Vec::new());
    let own_names: BTreeSet<_> = ours.iter().flat_map(|own| commands(own)).map(|it| it.1).collect();
    for comment in theirs {
        let new = commands(comment)
            .filter(|it| !own_names.contains(it.1))
            .map(|it| comment[it.0].to_owned());
        lacking.extend(new);
        let text = Some(prose([comment])).filter(|text| !text.is_empty());
        lacking.extend(text.filter(|text| !own_words.contains(&words(text))));
    }
    lacking
}

/// PGN has no way to write a brace inside a comment.
pub(crate) fn without_braces(text: &str) -> String {
    text.replace('{', "(").replace('}', ")")
}

/// The command `name` with a time, which is given in tenths of a second.
pub(crate) fn time_command(name: &str, tenths: u32) -> String {
    let (hours, minutes, seconds) = (tenths / 36_000, tenths / 600 % 60, tenths / 10 % 60);
    match tenths % 10 {
        0 => format!("[%{name} {hours}:{minutes:02}:{seconds:02}]"),
        tenth => format!("[%{name} {hours}:{minutes:02}:{seconds:02}.{tenth}]"),
    }
}

/// Reads `1:02:03.4`, or a shorter form, to the tenth of a second.
pub(crate) fn parse_time(text: &str) -> Option<Duration> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
    let add = |sum: u32, part: &str| sum.checked_mul(60)?.checked_add(part.parse().ok()?);
    let seconds = whole.split(':').try_fold(0, add)?;
    let tenths = fraction.chars().next()?.to_digit(10)?;
    Some(Duration::new(seconds.into(), tenths * 100_000_000))
}

pub(crate) fn tenths(time: Duration) -> u32 {
    u32::try_from(time.as_millis() / 100).unwrap_or(u32::MAX)
}
