//! Cuts PGN text into tokens. It never fails, and looks at each character a bounded number of times.

use std::time::Duration;

use super::{GameResult, tag};
use crate::{
    text::{is_dash, is_figurine, is_line_end, is_space},
    tree::{Mark, note::parse_time},
};

/// Words that may follow a move and add nothing to it.
const REMARKS: [&str; 6] = ["ep", "ch", "check", "mate", "checkmate", "stalemate"];

/// The spellings of a passed turn.
const NULL_MOVES: [&str; 5] = ["--", "Z0", "0000", "@@@@", "null"];

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Kind<'a> {
    Tag(&'a str, String),
    BrokenTag(&'a str),
    /// A move number, and whether an ellipsis gives the move to Black.
    Number {
        number: u32,
        black: bool,
    },
    /// What should be a move, and the signs after it.
    Word(&'a str, &'a str),
    NullMove(&'a str),
    /// Signs that stand alone, such as `!?` or `±`.
    Signs(&'a str),
    Mark(Mark),
    /// How long a move took, such as `1.2s`.
    Time(Duration),
    /// A command that stands outside any comment.
    Command(&'a str),
    Result(GameResult),
    BraceComment(&'a str),
    LineComment(&'a str),
    UnclosedComment,
    OpenVariation,
    CloseVariation,
    Stray(char),
    /// An escaped line, or anything else with no bearing on the game.
    Ignored,
}

/// What lies between a token and the one before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    Space,
    LineBreak,
    BlankLine,
}

#[derive(Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind<'a>,
    pub gap: Gap,
    /// Its byte offset.
    pub at: usize,
}

/// A place in the text. Copy it to come back.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Lexer {
    at: usize,
}

impl Lexer {
    pub fn offset(self) -> usize {
        self.at
    }

    pub fn skip_to(&mut self, offset: usize) {
        self.at = offset;
    }

    /// What precedes the next token, and where that begins.
    pub fn peek(self, text: &str) -> Option<(Gap, usize)> {
        let rest = text[self.at..].trim_start_matches(is_separator);
        let at = text.len() - rest.len();
        let gap = if self.at == 0 { Gap::BlankLine } else { gap(&text[self.at..at]) };
        (!rest.is_empty()).then_some((gap, at))
    }

    pub fn next<'a>(&mut self, text: &'a str) -> Option<Token<'a>> {
        self.next_unless(text, |_| false)
    }

    /// The next token, unless `leave` says that it belongs to what follows.
    pub fn next_unless<'a>(
        &mut self,
        text: &'a str,
        leave: impl FnOnce(&Token<'a>) -> bool,
    ) -> Option<Token<'a>> {
        let (gap, at) = self.peek(text)?;
        let (kind, rest) = split_token(&text[at..], gap)?;
        let token = Some(Token { kind, gap, at }).filter(|token| !leave(token))?;
        self.at = text.len() - rest.len();
        Some(token)
    }
}

/// Dots and commas only ever divide. The rest are how mail, chat and spreadsheets quote text.
fn is_separator(symbol: char) -> bool {
    is_space(symbol) || matches!(symbol, '.' | '…' | ',' | '>' | '"' | '“' | '”' | '`')
}

fn gap(space: &str) -> Gap {
    match space.matches(is_line_end).count() {
        0 => Gap::Space,
        1 => Gap::LineBreak,
        2 if space.contains("\r\n") => Gap::LineBreak,
        _ => Gap::BlankLine,
    }
}

fn split_line(text: &str) -> (&str, &str) {
    text.split_at(text.find(is_line_end).unwrap_or(text.len()))
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

fn split_token(text: &str, gap: Gap) -> Option<(Kind<'_>, &str)> {
    let first = text.chars().next()?;
    let rest = &text[first.len_utf8()..];
    Some(match first {
        '[' => split_bracket(text),
        '{' => split_comment(rest),
        ';' => {
            let (comment, rest) = split_line(rest);
            (Kind::LineComment(comment), rest)
        }
        '%' if gap != Gap::Space => (Kind::Ignored, split_line(rest).1),
        '$' => {
            let (digits, rest) = split_digits(rest);
            (digits.parse().map_or(Kind::Ignored, Kind::Mark), rest)
        }
        '(' => (Kind::OpenVariation, rest),
        ')' => (Kind::CloseVariation, rest),
        '}' | ']' => (Kind::Stray(first), rest),
        // Markdown's bold, not two results.
        '*' if rest.starts_with('*') => (Kind::Ignored, rest.trim_start_matches('*')),
        '0'..='9' | '½' | '*' => split_time(text)
            .or_else(|| GameResult::split_from(text).map(|(it, rest)| (Kind::Result(it), rest)))
            .or_else(|| split_number(text))
            .unwrap_or_else(|| split_word(text)),
        _ => match ["e.p", "e. p"].into_iter().find_map(|mark| text.strip_prefix(mark)) {
            Some(rest) => (Kind::Ignored, rest),
            None => split_word(text),
        },
    })
}

fn split_bracket(text: &str) -> (Kind<'_>, &str) {
    if let Some((name, value, rest)) = tag::split(text) {
        return (Kind::Tag(name, value), rest);
    }
    // A failed tag has been read to the end of its line, so all of that must be used up.
    let opened = tag::split_opening(text).is_some();
    let end = text.char_indices().find_map(|(at, symbol)| match symbol {
        ']' if !opened => Some(at + 1),
        _ => is_line_end(symbol).then_some(at),
    });
    let (bracketed, rest) = text.split_at(end.unwrap_or(text.len()));
    if bracketed.starts_with("[%") && bracketed.ends_with(']') || bracketed == "[#]" {
        return (Kind::Command(bracketed), rest);
    }
    let is_markup = ["[pgn]", "[/pgn]"].iter().any(|it| it.eq_ignore_ascii_case(bracketed));
    (if is_markup { Kind::Ignored } else { Kind::BrokenTag(bracketed) }, rest)
}

/// A comment may quote a tag. But if no `}` comes before the next `{` or the end, that tag begins
/// the next game, and the comment was left open.
fn split_comment(text: &str) -> (Kind<'_>, &str) {
    let mut next_game = None;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'}' => return (Kind::BraceComment(&text[..at]), &text[at + 1..]),
            b'{' if next_game.is_some() => break,
            b'[' if next_game.is_none() && begins_game(text, at) => next_game = Some(at),
            _ => {}
        }
    }
    (Kind::UnclosedComment, &text[next_game.unwrap_or(text.len())..])
}

fn begins_game(text: &str, at: usize) -> bool {
    let mut indent = text[..at].chars().rev().take_while(|&symbol| is_space(symbol));
    tag::split_opening(&text[at..])
        .is_some_and(|(name, ..)| name == "Event" || indent.any(is_line_end))
}

/// Seconds such as `1.2s` are what a move took. `1:03` may be that or a clock, and says nothing.
fn split_time(text: &str) -> Option<(Kind<'_>, &str)> {
    let is_part = |byte: &u8| byte.is_ascii_digit() || b".:".contains(byte);
    let (time, rest) = text.split_at(text.bytes().take(12).take_while(is_part).count());
    let is_alone = |rest: &&str| !rest.starts_with(char::is_alphanumeric);
    if let Some(rest) = rest.strip_prefix('s').filter(is_alone) {
        return Some((Kind::Time(parse_time(time)?), rest));
    }
    let is_clock = time.split_once(':').is_some_and(|(_, it)| split_digits(it).0.len() == 2);
    Some(rest).filter(|rest| is_clock && is_alone(rest)).map(|rest| (Kind::Ignored, rest))
}

fn split_number(text: &str) -> Option<(Kind<'_>, &str)> {
    let (digits, rest) = split_digits(text);
    if digits.is_empty() || digits == "0000" || digits == "00" || digits == "000" {
        return None;
    }
    if digits == "0" && rest.starts_with(is_dash) {
        return None;
    }
    let dots = &rest[..rest.len() - rest.trim_start_matches(is_separator).len()];
    let black = dots.contains('…') || dots.matches('.').count() > 1;
    Some((Kind::Number { number: digits.parse().unwrap_or(u32::MAX), black }, rest))
}

fn split_word(text: &str) -> (Kind<'_>, &str) {
    let (word, rest) = text.split_at(word_length(text));
    let is_mark = |symbol: char| {
        !(symbol.is_alphanumeric() || is_figurine(symbol) || symbol == char::REPLACEMENT_CHARACTER)
    };
    let unjudged = word.trim_end_matches(['!', '?']);
    let kind = match word.trim_end_matches(is_mark) {
        _ if NULL_MOVES.contains(&unjudged) => Kind::NullMove(&word[unjudged.len()..]),
        // A word processor makes the same long dash of a hyphen and of a null move.
        "" if matches!(word, "–" | "—") => Kind::Word(word, ""),
        "" => Kind::Signs(word),
        bare if REMARKS.iter().any(|remark| remark.eq_ignore_ascii_case(bare)) => Kind::Ignored,
        bare => Kind::Word(bare, &word[bare.len()..]),
    };
    (kind, rest)
}

fn word_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    for (at, symbol) in text.char_indices().skip(1) {
        let ends = match (bytes[at - 1], &bytes[at..]) {
            (b'1' | b'8', [b'(', b'A'..=b'Z', b')', ..]) => return at + 3,
            (b'+' | b'#' | b'!' | b'?', [b'0'..=b'9', ..]) | (_, [b'e', b'.', b'p', ..]) => true,
            (_, [b'{' | b'}' | b'(' | b')' | b'[' | b']' | b';' | b'$' | b'*', ..]) => true,
            _ => is_separator(symbol) || symbol == '½',
        };
        if ends {
            return at;
        }
    }
    text.len()
}
