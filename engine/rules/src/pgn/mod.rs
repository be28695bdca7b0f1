//! PGN: written in the strict export format, and read as people really bring it.
//!
//! ```
//! use bisaat_rules::pgn;
//!
//! let mut games = pgn::read("1. e4 e5 2. Ke3 *\n1. f3 e5 2. g4 Qh4#");
//! let error = games.next().unwrap().unwrap_err();
//! assert_eq!(error.to_string(), "game 1, line 1, White's move 2: Ke3 is illegal in this position");
//! assert_eq!(games.next().unwrap().unwrap().result(), pgn::GameResult::BlackWins);
//! ```

mod annotations;
mod error;
mod header;
mod letters;
mod lexer;
mod movetext;
mod numbering;
mod other_formats;
mod pieces;
mod prose;
mod reader;
mod reading;
mod recorded;
mod result;
mod summary;
mod tag;
mod writer;

pub use error::{Cause, GameError, ReadError};
pub use pieces::{Advance, Pieces};
pub use reader::{Games, read};
pub use recorded::RecordedGame;
pub use result::GameResult;
pub use summary::{Status, Summary};
pub use writer::{write, write_annotated};

/// The largest file, and the longest text, that is read. It leaves room for 50 MB of games saved as UTF-16.
pub const MAX_FILE_BYTES: usize = 128 << 20;

/// The most tags in one game.
pub const MAX_TAGS: usize = 256;

/// How deeply variations may lie inside one another.
pub const MAX_NESTING: usize = 1_000;
