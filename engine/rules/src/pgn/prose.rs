//! Tells games from the words around them: titles, signatures, sentences and chat.

use super::{GameResult, letters::latin, tag};
use crate::{
    san,
    text::{is_line_end, is_space},
};

/// Talk about a game names a move or two. More than this many are a game.
const MENTIONED_MOVES: usize = 2;
/// No move is longer, with its marks left off.
const MOVE_CHARS: usize = 8;

/// What a stretch of one line holds.
#[derive(Debug, Default)]
pub(super) struct Scan {
    /// How far it was read: to the line's end, a comment or a tag, or until it was plainly a game.
    pub end: usize,
    /// Where a game's first move number stands.
    pub start: Option<usize>,
    /// Where the first result stands, if no move comes before it.
    pub result: Option<usize>,
    pub has_fen: bool,
    /// How many words look like moves.
    pub moves: usize,
    /// A move comes first, or after a number.
    pub has_sure_move: bool,
    /// How many words are plainly none.
    pub words: usize,
}

impl Scan {
    pub fn of(text: &str) -> Self {
        let (mut scan, mut number, mut is_first) = (Self::default(), None, true);
        let mut words = Words { text, at: 0 };
        for (at, word) in words.by_ref() {
            let is_move = is_move(word) || number.is_some() && has_one_rank(word);
            if let Some((1, start)) = number.filter(|_| is_move && !scan.has_sure_move)
                && !text[start..at].contains("..")
                && !text[start..at].contains('…')
            {
                return Self { end: start, start: Some(start), ..scan };
            }
            scan.moves += usize::from(is_move);
            scan.has_sure_move |= is_move && (is_first || number.is_some());
            scan.words += usize::from(is_plain(word));
            scan.has_fen |= word.matches('/').count() == 7 && !word.contains("//");
            let is_result = |(_, rest): (_, &str)| !rest.contains(char::is_alphanumeric);
            if scan.moves == 0 && word != "*" && GameResult::split_from(word).is_some_and(is_result)
            {
                scan.result.get_or_insert(at);
            }
            if scan.has_sure_move && scan.moves > MENTIONED_MOVES {
                return Self { end: at, ..scan };
            }
            (number, is_first) = (last_number(word).map(|(it, from)| (it, at + from)), false);
        }
        Self { end: words.at, ..scan }
    }

    /// Whether any moves in it are only being talked about.
    pub fn only_mentions(&self) -> bool {
        !self.has_sure_move && self.moves <= MENTIONED_MOVES
    }

    /// Whether it might be part of a game in any notation, and so must not be passed over.
    pub fn holds_moves(&self, is_chat: bool) -> bool {
        let is_talk = self.moves <= MENTIONED_MOVES && (is_chat || self.words >= 2);
        self.has_sure_move && !is_talk
    }
}

/// The words of a line, up to a comment or a tag, each with its offset.
struct Words<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Iterator for Words<'a> {
    type Item = (usize, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        let mut start = self.at;
        for symbol in self.text[start..].chars() {
            let ends_line = match symbol {
                '{' => true,
                '[' => tag::split_opening(&self.text[self.at..]).is_some(),
                _ => is_line_end(symbol),
            };
            let divides = is_space(symbol) || ".…,()".contains(symbol);
            if ends_line || divides && self.at > start {
                break;
            }
            self.at += symbol.len_utf8();
            start = if divides { self.at } else { start };
        }
        (self.at > start).then(|| (start, &self.text[start..self.at]))
    }
}

/// The length of the date, time and name with which a chat export begins a message.
pub(super) fn chat_header(line: &str) -> Option<usize> {
    let head = &line[..line.floor_char_boundary(120)];
    let head = &head[..head.find(is_line_end).unwrap_or(head.len())];
    let (stamp, rest) = match head.strip_prefix('[') {
        Some(inside) => inside.split_once(']')?,
        None => head.split_once(" - ")?,
    };
    let has_time = |it: &[u8]| it[0].is_ascii_digit() && it[1] == b':' && it[2].is_ascii_digit();
    let is_stamp = stamp.starts_with(|first: char| first.is_ascii_digit())
        && stamp.as_bytes().windows(3).any(has_time)
        && stamp.matches(char::is_alphabetic).count() <= 4;
    // The app's own remarks have no name.
    let name = rest.find(": ").or(rest.strip_suffix(':').map(str::len)).map_or(0, |at| at + 1);
    is_stamp.then_some(head.len() - rest.len() + name)
}

/// Whether `word` is neither a move nor what is left of one that was cut short.
pub(super) fn is_plain(word: &str) -> bool {
    let word = word.trim_matches(|symbol: char| !symbol.is_alphanumeric());
    let squares = word.strip_prefix(char::is_uppercase).unwrap_or(word);
    let is_stub = squares.len() <= 3 && squares.chars().all(|it| matches!(it, 'a'..='h' | 'x'));
    word.contains(char::is_alphabetic) && !is_stub && !is_move(word) && !has_one_rank(word)
}

/// Whether it names a square, or castles.
fn is_move(word: &str) -> bool {
    let letters = word.chars().map(latin);
    let names_square = |(file, rank)| matches!((file, rank), ('a'..='h', '1'..='8'));
    let castles = || word.starts_with(['O', 'o', '0']) && word.contains('-');
    has_one_rank(word) && letters.clone().zip(letters.skip(1)).any(names_square)
        || castles() && san::is_well_formed(word)
        || word == "--"
}

/// Whether it might be a move in any notation, descriptive included.
fn has_one_rank(word: &str) -> bool {
    let word = word.trim_matches(|symbol: char| !symbol.is_alphanumeric());
    let mut numbers = word.split(|symbol: char| !symbol.is_ascii_digit()).skip(1);
    word.chars().nth(MOVE_CHARS).is_none()
        && word.contains(char::is_alphabetic)
        && numbers.any(|digits| matches!(digits.as_bytes(), [b'1'..=b'8']))
}

/// The number in which `word` ends, and its offset.
fn last_number(word: &str) -> Option<(u16, usize)> {
    let last = word.rsplit(|symbol: char| !symbol.is_alphanumeric()).next()?;
    let before = &word[..word.len() - last.len()];
    // A result, a time or a date is no move number.
    let is_part = before.contains(|symbol: char| symbol.is_ascii_digit());
    Some((last.parse().ok().filter(|_| !is_part)?, before.len()))
}
