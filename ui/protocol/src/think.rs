//! Questions for the engine, and its answers. Each request has an id and can be cancelled.

use std::time::Duration;

use bisaat_puzzles::{MateQuery, MateRuling, Pick, Puzzle};
use bisaat_rules::{Line, Move};
use serde::{Deserialize, Serialize};

use crate::{Bot, Score};

/// The most lines that [`Question::Lines`] may ask for.
pub const MAX_LINES: u8 = 5;
/// The largest search that [`Question::Lines`] may ask for.
pub const MAX_NODES: u64 = 100_000_000;

/// Names one search, HTTP request or socket, so that it can be cancelled and a late answer dropped.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RequestId(pub u32);

/// A question with its id. Requests are independent, and a host runs several at once.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// Unique among one page's requests.
    pub id: RequestId,
    /// What to work out.
    pub question: Question,
}

/// Something that needs a search or big data, and so never runs in the interface.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// The move that a bot plays.
    BotMove {
        /// The game so far.
        line: Line,
        /// Who is choosing.
        bot: Bot,
        /// Drives the opening choice and the noise.
        seed: u32,
        /// The bot's own time, in a game with clocks.
        clock: Option<BotClock>,
    },
    /// The best move and the score at full strength: hints, the evaluation bar and draw offers.
    Analyse {
        /// The game so far.
        line: Line,
        /// The longest that the search may take.
        time: Duration,
    },
    /// The best few lines, from a search of a fixed size that is the same on every device.
    Lines {
        /// The game so far.
        line: Line,
        /// How many lines, from 1 to [`MAX_LINES`].
        count: u8,
        /// The most positions to search, from 1 to [`MAX_NODES`].
        nodes: u64,
    },
    /// How likely a person is to play each move, by the bots' policy.
    Likelihood {
        /// The game so far, or at least its last three moves.
        line: Line,
        /// The person's rating.
        rating: u16,
    },
    /// One of the puzzles that ship with the engine.
    Puzzle(Pick),
    /// Whether a move off a puzzle's stored line still mates in time.
    Mate(MateQuery),
    /// A key from a room's code, which is slow on purpose.
    Stretch {
        /// The code.
        secret: String,
        /// At least eight bytes.
        salt: String,
    },
}

/// What a bot has on its clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct BotClock {
    /// Time left now.
    pub left: Duration,
    /// Time gained after each move.
    pub increment: Duration,
}

/// The answer to a [`Question`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    /// To [`Question::BotMove`].
    BotMove {
        /// The chosen move.
        mv: Move,
        /// How long a person would have taken over it.
        pace: Pace,
    },
    /// To [`Question::Analyse`].
    Analysis(Verdict),
    /// To [`Question::Lines`], best first. There are none if no move is legal.
    Lines(Vec<Variation>),
    /// To [`Question::Likelihood`]: each legal move, with its share from 0 to 1.
    Likelihood(Vec<(Move, f32)>),
    /// To [`Question::Puzzle`].
    Puzzle(Puzzle),
    /// To [`Question::Mate`].
    Mate(MateRuling),
    /// To [`Question::Stretch`].
    Stretched([u8; 32]),
}

/// How hard a bot's move was to find.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    /// It is known by heart.
    Book,
    /// It is forced, or nearly everyone would play it, as with a recapture.
    Obvious,
    /// There were several fair moves.
    Steady,
    /// Most of the natural moves were mistakes.
    Sharp,
}

/// What a search made of a position.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// The best move found.
    pub best: Move,
    /// The play that is expected after it.
    pub replies: Vec<Move>,
    /// The position's worth to the side to move.
    pub score: Score,
}

/// A move, and the play that the engine expects after it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variation {
    /// The moves, of which there is at least one.
    pub moves: Vec<Move>,
    /// The line's worth to the side to move.
    pub score: Score,
    /// How many plies deep the search went.
    pub depth: u8,
}

/// Why a request has no answer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum ThinkError {
    /// The interface cancelled it.
    #[error("cancelled")]
    Cancelled,
    /// The question was impossible, or the engine could not run.
    #[error("{0}")]
    Failed(String),
}
