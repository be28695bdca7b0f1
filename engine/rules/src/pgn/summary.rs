//! What scripts are told about a game that was read.

use serde::{Serialize, Serializer};

use super::{GameResult, RecordedGame};
use crate::{BySide, DrawReason, Outcome, Position};

/// What the board says about a game's last position: the first of these that applies.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// The side to move is mated.
    Checkmate,
    /// It has no move, and is not in check.
    Stalemate,
    /// Neither side has the pieces to mate.
    InsufficientMaterial,
    /// The kings are shut behind a locked pawn wall.
    DeadPosition,
    /// The position has stood at least three times.
    Repetition,
    /// At least fifty moves each have passed with no capture or pawn move.
    FiftyMoves,
    /// None of these.
    Ongoing,
}

impl From<Option<Outcome>> for Status {
    fn from(outcome: Option<Outcome>) -> Self {
        use {crate::WinReason, DrawReason::*};
        match outcome {
            Some(Outcome::Win(_, WinReason::Checkmate)) => Self::Checkmate,
            Some(Outcome::Draw(Stalemate)) => Self::Stalemate,
            Some(Outcome::Draw(InsufficientMaterial)) => Self::InsufficientMaterial,
            Some(Outcome::Draw(DeadPosition)) => Self::DeadPosition,
            Some(Outcome::Draw(Repetition | FivefoldRepetition)) => Self::Repetition,
            Some(Outcome::Draw(FiftyMoves | SeventyFiveMoves)) => Self::FiftyMoves,
            Some(Outcome::Win(..) | Outcome::Draw(Agreement | Timeout(_))) | None => Self::Ongoing,
        }
    }
}

/// One line of `bisaat-engine pgn`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Summary<'a> {
    /// The tags, which serialise as a map.
    #[serde(serialize_with = "as_map")]
    pub tags: &'a [(String, String)],
    /// The main line in canonical SAN.
    pub san: Vec<&'a str>,
    /// The last position.
    pub fen: &'a Position,
    /// The recorded result, or else the one that the board gives.
    pub result: GameResult,
    /// What the board says.
    pub status: Status,
    /// Whether each side would win if the other's flag fell.
    pub can_mate: BySide<bool>,
    /// What is wrong with each variation that is kept only as text.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
}

impl RecordedGame {
    /// The game in brief.
    pub fn summary(&self) -> Summary<'_> {
        let position = self.game.position();
        Summary {
            tags: &self.tags,
            san: self.game.plies().iter().map(|ply| ply.san.as_str()).collect(),
            fen: position,
            result: self.result(),
            status: self.game.outcome().into(),
            can_mate: BySide::from_fn(|side| position.can_mate(side)),
            warnings: self.slips.iter().map(ToString::to_string).collect(),
        }
    }
}

fn as_map<S: Serializer>(tags: &[(String, String)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(tags.iter().map(|(name, value)| (name, value)))
}
