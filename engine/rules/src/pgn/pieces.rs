//! Reads a file that comes in pieces, so that a large one is never in memory whole.

use super::{
    ReadError, RecordedGame,
    reader::{Cursor, refusal},
};

/// A game counts as whole once this much follows it. The reader looks no further ahead, except for
/// the end of a comment that quotes a tag.
const MARGIN: usize = 32 << 10;

/// Gives the same games as [`read`](super::read) does for the pieces joined.
#[derive(Debug)]
pub struct Pieces {
    text: String,
    cursor: Cursor,
    /// No more text will come.
    is_whole: bool,
    /// No game is tried until the text is this long. It doubles, so a long game is read few times.
    wanted: usize,
}

/// What [`Pieces::advance`] found.
#[derive(Debug)]
pub enum Advance {
    /// A game, or why it cannot be read.
    Game(Box<Result<RecordedGame, ReadError>>),
    /// It must be [fed](Pieces::feed) first.
    Hungry,
    /// The file has ended.
    End,
}

impl Pieces {
    /// Begins with the first piece, which may be the last.
    pub fn new(first: String, is_last: bool) -> Self {
        let refusal = refusal(&first);
        let (text, is_whole) =
            if refusal.is_some() { (String::new(), true) } else { (first, is_last) };
        Self { text, cursor: Cursor::new(refusal), is_whole, wanted: 0 }
    }

    /// Adds the next piece.
    pub fn feed(&mut self, piece: &str, is_last: bool) {
        self.cursor.forget(&mut self.text);
        self.text.push_str(piece);
        self.is_whole = is_last;
    }

    /// How many bytes it has been given and has not read.
    pub fn unread(&self) -> usize {
        self.text.len() - self.cursor.offset()
    }

    /// Reads one game, if it has all of it.
    pub fn advance(&mut self) -> Advance {
        if !self.is_whole && self.unread() <= self.wanted.max(MARGIN) {
            return Advance::Hungry;
        }
        let mut ahead = self.cursor.clone();
        let game = ahead.next(&self.text);
        if !self.is_whole && self.text.len() - ahead.offset() < MARGIN {
            self.wanted = self.unread() * 2;
            return Advance::Hungry;
        }
        (self.cursor, self.wanted) = (ahead, 0);
        game.map_or(Advance::End, |game| Advance::Game(game.into()))
    }
}
