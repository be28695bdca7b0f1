//! One puzzle, and the line of text that holds it in a file or a save.

use std::{fmt, str::FromStr};

use bisaat_rules::{FenError, IllegalMove, Move, Position, Side};
use serde::{Deserialize, Serialize};

use crate::{Idea, PuzzleId, Theme};

/// The longest mate that a puzzle may ask for. The solver's work grows thirtyfold with each move.
pub const MAX_MATE_IN: u8 = 4;

/// The longest solution, in plies.
const MAX_PLIES: usize = 15;

/// Stands for an empty column.
const NONE: &str = "-";

/// Ends the line of a puzzle that is no longer offered.
const RETIRED: &str = "\tretired";

/// A position and its solution, which is known to be legal.
///
/// It displays, parses and serialises as seven tab-separated columns: id, rating, themes, idea,
/// last move, FEN and solution. A retired puzzle has an eighth, the word `retired`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Puzzle {
    /// Its lasting name.
    pub id: PuzzleId,
    /// An estimate of how hard it is.
    pub rating: u16,
    /// What it trains, the most telling first.
    pub themes: Vec<Theme>,
    /// What a mate turns on. Every course puzzle and daily puzzle has one.
    pub idea: Option<Idea>,
    /// The opponent's move that led here, from square to landing square, to mark on the board.
    pub last_move: Option<Move>,
    /// It proved unsound, so it is never offered. It keeps its line, since ids are line numbers.
    pub retired: bool,
    position: Position,
    solution: Vec<Move>,
    mate_in: Option<u8>,
}

/// Why text or moves make no puzzle.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    /// The line does not have seven columns.
    #[error("a puzzle has seven tab-separated columns")]
    Columns,
    /// The named column cannot be read.
    #[error("the puzzle's {0} cannot be read")]
    Column(&'static str),
    /// The FEN is wrong.
    #[error("the puzzle's position is wrong: {0}")]
    Position(#[from] FenError),
    /// A move of the solution cannot be played.
    #[error("in the solution, {0}")]
    Illegal(#[from] IllegalMove),
    /// The solution is empty, too long, or ends with the opponent's move.
    #[error("a solution is an odd number of plies, up to {MAX_PLIES} or a mate in {MAX_MATE_IN}")]
    Length,
}

impl Puzzle {
    /// An unrated and untagged puzzle. It is a mate puzzle if `solution` ends in checkmate.
    pub fn new(id: PuzzleId, position: Position, solution: Vec<Move>) -> Result<Self, PuzzleError> {
        if solution.len().is_multiple_of(2) || solution.len() > MAX_PLIES {
            return Err(PuzzleError::Length);
        }
        let end = play_out(&position, &solution)?;
        let mate_in = end.is_checkmate().then_some(solution.len().div_ceil(2) as u8);
        if mate_in > Some(MAX_MATE_IN) {
            return Err(PuzzleError::Length);
        }
        let (themes, idea, last_move, retired) = (Vec::new(), None, None, false);
        Ok(Self { id, rating: 0, themes, idea, last_move, retired, position, solution, mate_in })
    }

    /// Where it starts, with the player to move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The side that the player has.
    pub fn player(&self) -> Side {
        self.position.turn()
    }

    /// The player's moves and the opponent's replies, in turn.
    pub fn solution(&self) -> &[Move] {
        &self.solution
    }

    /// In how many moves the player must mate, or `None` where the aim is to win material or to defend.
    pub fn mate_in(&self) -> Option<u8> {
        self.mate_in
    }

    /// Whether the aim is to find the only moves that hold, and not to win anything.
    pub fn is_defence(&self) -> bool {
        self.themes.contains(&Theme::Defence)
    }
}

/// The position after `moves`.
pub(crate) fn play_out(start: &Position, moves: &[Move]) -> Result<Position, IllegalMove> {
    moves.iter().try_fold(start.clone(), |position, &mv| position.after(mv))
}

/// The columns that choosing a puzzle needs, read without the cost of the position.
pub(crate) struct Heading<'a> {
    pub rating: u16,
    pub retired: bool,
    themes: &'a str,
}

impl<'a> Heading<'a> {
    pub fn of(line: &'a str) -> Option<Self> {
        let mut columns = line.split('\t').skip(1);
        let (rating, retired) = (columns.next()?.parse().ok()?, line.ends_with(RETIRED));
        Some(Self { rating, retired, themes: columns.next()? })
    }

    /// Whether its most telling theme is like `theme`.
    pub fn leads_with(&self, theme: Theme) -> bool {
        let first = self.themes.split(' ').next().and_then(Theme::from_name);
        first.is_some_and(|first| first.is_like(theme))
    }

    pub fn has(&self, theme: Theme) -> bool {
        self.themes.split(' ').any(|name| name == theme.name())
    }
}

impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(line: &str) -> Result<Self, PuzzleError> {
        let (line, retired) = line.strip_suffix(RETIRED).map_or((line, false), |rest| (rest, true));
        let columns: Vec<&str> = line.splitn(8, '\t').collect();
        let &[id, rating, themes, idea, last_move, fen, solution] = columns.as_slice() else {
            return Err(PuzzleError::Columns);
        };
        let mv = |text: &str| text.parse().ok();
        Ok(Self {
            rating: rating.parse().map_err(|_| PuzzleError::Column("rating"))?,
            themes: read_words("themes", themes, Theme::from_name)?,
            idea: read_words("idea", idea, Idea::from_name)?.pop(),
            last_move: read_words("last move", last_move, mv)?.pop(),
            retired,
            ..Self::new(id.parse()?, fen.parse()?, read_words("solution", solution, mv)?)?
        })
    }
}

fn read_words<T>(
    column: &'static str,
    text: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Vec<T>, PuzzleError> {
    let words = text.split(' ').filter(|&word| word != NONE);
    words.map(|word| read(word).ok_or(PuzzleError::Column(column))).collect()
}

fn write_words<T: ToString>(words: impl IntoIterator<Item = T>) -> String {
    let words: Vec<String> = words.into_iter().map(|word| word.to_string()).collect();
    if words.is_empty() { NONE.to_owned() } else { words.join(" ") }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, rating, position, .. } = self;
        let themes = write_words(self.themes.iter().map(|theme| theme.name()));
        let idea = write_words(self.idea.map(Idea::name));
        let (last_move, solution) = (write_words(self.last_move), write_words(&self.solution));
        let mark = if self.retired { RETIRED } else { "" };
        write!(f, "{id}\t{rating}\t{themes}\t{idea}\t{last_move}\t{position}\t{solution}{mark}")
    }
}

impl From<Puzzle> for String {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.to_string()
    }
}

impl TryFrom<String> for Puzzle {
    type Error = PuzzleError;

    fn try_from(line: String) -> Result<Self, PuzzleError> {
        line.parse()
    }
}
