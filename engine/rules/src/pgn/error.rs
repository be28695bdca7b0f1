//! Why a file, or one game in it, could not be read.

use std::fmt;

use super::{GameResult, MAX_FILE_BYTES, MAX_NESTING, MAX_TAGS};
use crate::{FenError, MAX_PLIES, PlayError, SanError, Side, tree::MAX_MOVES};

/// Something that [`read`](super::read) could not read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// The file is larger than [`MAX_FILE_BYTES`].
    #[error("the file is larger than the limit of {} MiB: split it", MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// The file is of this other kind.
    #[error("the file is {0}, not PGN text")]
    NotText(&'static str),
    /// The file is empty, or holds only prose.
    #[error("no game was found in the text")]
    NoGames,
    /// One game is bad. The others are still read.
    #[error(transparent)]
    Game(#[from] GameError),
}

/// Where one game went wrong, and why.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct GameError {
    /// Which game of the file, from 1.
    pub game: usize,
    /// Which line of the file, from 1.
    pub line: usize,
    /// Whose move was due, and its number. A fault in the tags has none.
    pub turn: Option<(Side, u16)>,
    /// What is wrong.
    pub cause: Cause,
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}, line {}, ", self.game, self.line)?;
        match self.turn {
            Some((Side::White, number)) => write!(f, "White's move {number}")?,
            Some((Side::Black, number)) => write!(f, "Black's move {number}")?,
            None => f.write_str("before the first move")?,
        }
        write!(f, ": {}", self.cause)
    }
}

/// What is wrong with a game.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    /// A move is malformed, illegal or ambiguous.
    #[error(transparent)]
    Move(#[from] SanError),
    /// A move has these two legal meanings, by the language of its piece letter.
    #[error("{0} may be {1} or {2}, since its letter differs between languages")]
    Letter(String, String, String),
    /// No language has the piece letters of both of these moves.
    #[error("{0} and {1} have piece letters of different languages")]
    MixedLetters(String, String),
    /// A null move is played in check.
    #[error("a side that is in check cannot pass")]
    PassInCheck,
    /// The `FEN` tag is bad.
    #[error("in the FEN tag, {0}")]
    Fen(#[from] FenError),
    /// The `Variant` tag names other rules.
    #[error("the variant {0:?} is not supported, only standard chess and Chess960")]
    Variant(String),
    /// Text in square brackets is no tag.
    #[error("{0:?} is not a tag such as [White \"Name\"]")]
    Tag(String),
    /// A tag that decides how the game is read is given twice, differently.
    #[error("the {0} tag is given twice, with different values")]
    ConflictingTag(String),
    /// The `Result` tag and the end of the moves disagree.
    #[error("the Result tag says {tag}, but the moves end with {text}")]
    ConflictingResult {
        /// What the tag says.
        tag: GameResult,
        /// What follows the moves.
        text: GameResult,
    },
    /// The numbers show that moves were lost or doubled.
    #[error("the numbering jumps to {0}, so moves are missing or repeated")]
    Numbering(u32),
    /// A number such as `12...` stands where White is to move.
    #[error("the numbering gives this move to Black, so White's move is missing")]
    MissingWhiteMove,
    /// A position stands above the moves as plain text, where it may or may not be their start.
    #[error("a FEN stands outside any tag: to start from it, write [FEN \"…\"] around it")]
    BareFen,
    /// A `{` has no `}`.
    #[error("a comment opens with {{ and is never closed")]
    UnclosedComment,
    /// Moves of the game lie in a `;` comment.
    #[error("a semicolon turns the rest of the line into a comment, and it hides moves")]
    MovesAfterSemicolon,
    /// A `(` has no `)`.
    #[error("a variation opens with ( and is never closed")]
    UnclosedVariation,
    /// A variation has no move to stand in for.
    #[error("a variation comes before any move")]
    VariationFirst,
    /// This closing bracket has no opening one.
    #[error("{0} closes nothing")]
    Stray(char),
    /// The game has more than [`MAX_TAGS`].
    #[error("the game has more than the limit of {MAX_TAGS} tags")]
    TooManyTags,
    /// Variations lie deeper than [`MAX_NESTING`].
    #[error("variations are nested deeper than the limit of {MAX_NESTING}")]
    TooDeep,
    /// The main line has more than [`MAX_PLIES`].
    #[error("the game is longer than the limit of {MAX_PLIES} plies")]
    TooLong,
    /// All its lines together have more than [`MAX_MOVES`].
    #[error("the game and its variations have more than the limit of {MAX_MOVES} moves")]
    TooManyMoves,
}

impl From<PlayError> for Cause {
    /// The move has been read as a legal one, or else is a null move.
    fn from(error: PlayError) -> Self {
        if error == PlayError::TooLong { Self::TooLong } else { Self::PassInCheck }
    }
}

/// A [`GameError`] before its game and line are counted.
#[derive(Debug, Clone)]
pub(super) struct Fault {
    /// The byte offset in the text.
    pub at: usize,
    pub turn: Option<(Side, u16)>,
    pub cause: Cause,
}

impl Fault {
    /// Whether the reading that ended in it says more about the game than the one that ended in `other`.
    pub fn is_better_than(&self, other: &Self) -> bool {
        let merit = |it: &Self| (it.at, !matches!(it.cause, Cause::Move(SanError::Syntax(_))));
        merit(self) > merit(other)
    }
}
