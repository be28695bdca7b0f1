//! The laws of chess: positions, games, outcomes and clocks, and their FEN, SAN and PGN.
//! Nothing here chooses a move, reads a file or asks for the time.

mod chess960;
mod clock;
mod epd;
mod fen;
mod game;
pub mod geometry;
mod material;
mod mating;
mod moves;
mod obstacle;
mod odds;
mod outcome;
mod pasted;
pub mod pgn;
mod position;
mod premove;
mod san;
mod side;
mod text;
mod time;
pub mod tree;
mod wall;

pub use chess960::CHESS960_STARTS;
pub use clock::{Clock, TimeControl};
pub use cozy_chess::{BitBoard, File, Piece as Role, Rank, Square};
pub use fen::FenError;
pub use game::{DrawRule, Game, Line, MAX_PLIES, PlayError, Ply};
pub use material::{Material, pawns_worth};
pub use moves::{Move, UciError};
pub use obstacle::Obstacle;
pub use odds::{Handicap, Odds};
pub use outcome::{DrawReason, Outcome, WinReason};
pub use pasted::fen_in;
pub use position::{IllegalMove, MoveKind, Piece, Position};
pub use san::SanError;
pub use side::{BySide, Side};
pub use time::{Instant, Timestamp};
