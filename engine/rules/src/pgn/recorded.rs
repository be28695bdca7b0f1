//! A game as a file recorded it.

use super::{GameError, GameResult, tag, writer};
use crate::{Game, tree::Tree};

/// One game of a PGN file: its tags, its moves and notes, and its result.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RecordedGame {
    /// The tags in the file's order, each name once.
    pub tags: Vec<(String, String)>,
    /// The main line. Its outcome is what the last position gives, with automatic draws.
    pub game: Game,
    /// The main line with its variations and notes.
    pub tree: Tree,
    /// The fault in each variation that could not be played, and is a comment in the tree instead.
    pub slips: Vec<GameError>,
    /// The result after the moves or in the `Result` tag, if the text has one.
    pub recorded_result: Option<GameResult>,
}

impl RecordedGame {
    /// The value of the tag `name`, in whichever case the file spells the name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        tag::find(&self.tags, name)
    }

    /// The recorded result, or else the one that the board gives.
    pub fn result(&self) -> GameResult {
        self.recorded_result.unwrap_or_else(|| self.game.outcome().into())
    }

    /// The game as PGN again, with its notes and its recorded result.
    pub fn to_pgn(&self) -> String {
        writer::write_annotated(&self.tags, &self.tree, self.result())
    }
}
