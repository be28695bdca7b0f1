//! Divides a file into games, so that a fault in one never reaches the next.

use std::iter::{self, FusedIterator};

use super::{
    GameError, MAX_FILE_BYTES, ReadError, RecordedGame,
    error::Fault,
    header::Header,
    lexer::Lexer,
    other_formats,
    reading::{Passage, Reading},
    tag,
};

/// Reads the games in PGN text, one at a time. A leading byte-order mark is skipped.
///
/// There is always at least one item: text with no game in it gives an error.
pub fn read(text: &str) -> Games<'_> {
    let refusal = refusal(text);
    Games { text: if refusal.is_some() { "" } else { text }, cursor: Cursor::new(refusal) }
}

pub(super) fn refusal(text: &str) -> Option<ReadError> {
    if text.len() > MAX_FILE_BYTES {
        return Some(ReadError::TooLarge);
    }
    other_formats::recognise(text.trim_start_matches('\u{feff}')).map(ReadError::NotText)
}

/// The games of a file, from [`read`].
#[derive(Debug)]
pub struct Games<'a> {
    text: &'a str,
    cursor: Cursor,
}

impl Iterator for Games<'_> {
    type Item = Result<RecordedGame, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.cursor.next(self.text)
    }
}

impl FusedIterator for Games<'_> {}

/// A place between two games.
#[derive(Debug, Clone)]
pub(super) struct Cursor {
    if_empty: Option<ReadError>,
    lexer: Lexer,
    count: usize,
    /// An offset and its line, so that each error counts lines only from the one before.
    counted: (usize, usize),
}

impl Cursor {
    pub fn new(refusal: Option<ReadError>) -> Self {
        let if_empty = refusal.or(Some(ReadError::NoGames));
        Self { if_empty, lexer: Lexer::default(), count: 0, counted: (0, 1) }
    }

    pub fn offset(&self) -> usize {
        self.lexer.offset()
    }

    /// Drops what is read from the start of `text`. One character stays, to show that it has begun.
    pub fn forget(&mut self, text: &mut String) {
        let (offset, line) = (self.offset(), self.line_at(text, self.offset()));
        let dropped = text.floor_char_boundary(offset.saturating_sub(1));
        text.drain(..dropped);
        self.lexer.skip_to(offset - dropped);
        self.counted = (offset - dropped, line);
    }

    pub fn next(&mut self, text: &str) -> Option<Result<RecordedGame, ReadError>> {
        let if_empty = self.if_empty.take();
        let mut games = iter::from_fn(|| read_game(text, &mut self.lexer));
        let Some(game) = games.find(|game| !game.as_ref().is_ok_and(is_leftover)) else {
            return if_empty.map(Err);
        };
        self.count += 1;
        let mut place = |Fault { at, turn, cause }| GameError {
            game: self.count,
            line: self.line_at(text, at),
            turn,
            cause,
        };
        Some(match game {
            Ok((tags, Reading { moves, result, .. })) => Ok(RecordedGame {
                tags,
                game: moves.game,
                tree: moves.tree,
                recorded_result: result,
                slips: moves.slips.into_iter().map(place).collect(),
            }),
            Err(fault) => Err(place(fault).into()),
        })
    }

    fn line_at(&mut self, text: &str, offset: usize) -> usize {
        let (from, line) = self.counted;
        let Some(passed) = text.get(from..offset) else { return line };
        let ends = passed.matches(['\n', '\r']).count() - passed.matches("\r\n").count();
        self.counted = (offset, line + ends);
        line + ends
    }
}

type Tagged = (Vec<(String, String)>, Reading);

/// Whether this is no game at all, but talk, or a variation or the like that follows a result.
fn is_leftover((tags, reading): &Tagged) -> bool {
    let is_empty = reading.moves.game.plies().is_empty() && reading.result.is_none();
    tags.is_empty() && (is_empty || reading.is_mention)
}

fn read_game(text: &str, lexer: &mut Lexer) -> Option<Result<Tagged, Fault>> {
    let Header { tags, fault, at, is_chat } = Header::read(text, lexer)?;
    let in_tags = |cause| Fault { at, turn: None, cause };
    let start = fault.map_or_else(|| tag::start(&tags).map_err(in_tags), Err);
    let reading = Passage { text, tags: &tags, start, is_chat }.read(lexer);
    Some(reading.map(|reading| (tags, reading)))
}
