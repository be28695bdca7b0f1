//! The stored settings, and how each changes.

use bisaat_puzzles::Difficulty;
use serde::{Deserialize, Serialize};

use super::Language;
use crate::storage::Document;

/// A set of piece drawings.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PieceSet {
    /// Classic silhouettes.
    Staunton,
    /// Geometric shapes in two inks.
    Riso,
}

/// A board's pattern.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BoardTheme {
    /// Hatched, like a printed diagram.
    Paper,
    /// Wood grain.
    Wood,
    /// Blue.
    Cobalt,
    /// Eight-point stars.
    Mughal,
}

/// Light or dark.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Appearance {
    /// Whichever the system uses.
    System,
    /// Always light.
    Light,
    /// Always dark.
    Dark,
}

/// How two people share one device.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seating {
    /// The board turns to face whoever is to move.
    AutoFlip,
    /// It lies between them, and the far player's controls face that player.
    Tabletop,
    /// Nothing turns.
    Fixed,
}

/// Every preference. One that a stored record lacks takes its default.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// The pieces.
    pub pieces: PieceSet,
    /// The board.
    pub board: BoardTheme,
    /// Light or dark.
    pub appearance: Appearance,
    /// The language of the interface.
    pub language: Language,
    /// The layout for two players.
    pub seating: Seating,
    /// The layout that switching auto-flip off returns to.
    pub still_seating: Seating,
    /// Play sounds.
    pub sounds: bool,
    /// Vibrate.
    pub haptics: bool,
    /// Letters and numbers on the board's edge.
    pub coordinates: bool,
    /// Dots and rings for a lifted piece's moves.
    pub move_hints: bool,
    /// Promote to a queen without asking.
    pub auto_queen: bool,
    /// Ask before resigning.
    pub confirm_resign: bool,
    /// Show who is ahead, against bots.
    pub evaluation_bar: bool,
    /// Accept a move during the bot's turn.
    pub premoves: bool,
    /// In new games, repetition and fifty moves must be claimed.
    pub draws_by_claim: bool,
    /// Let the bots say a word now and then.
    pub remarks: bool,
    /// How hard tactics are.
    pub difficulty: Difficulty,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            pieces: PieceSet::Staunton,
            board: BoardTheme::Paper,
            appearance: Appearance::System,
            language: Language::System,
            seating: Seating::AutoFlip,
            still_seating: Seating::Fixed,
            sounds: true,
            haptics: true,
            coordinates: true,
            move_hints: true,
            auto_queen: false,
            confirm_resign: true,
            evaluation_bar: false,
            premoves: true,
            draws_by_claim: false,
            remarks: true,
            difficulty: Difficulty::Normal,
        }
    }
}

/// A new value for the field of [`Choices`] with the same name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant is documented on its field")]
pub enum Setting {
    Pieces(PieceSet),
    Board(BoardTheme),
    Appearance(Appearance),
    Language(Language),
    Seating(Seating),
    AutoFlip(bool),
    Sounds(bool),
    Haptics(bool),
    Coordinates(bool),
    MoveHints(bool),
    AutoQueen(bool),
    ConfirmResign(bool),
    EvaluationBar(bool),
    Premoves(bool),
    DrawsByClaim(bool),
    Remarks(bool),
    Difficulty(Difficulty),
}

impl Document for Choices {
    const VERSION: u32 = 1;
    type Change = Setting;

    fn apply(&mut self, setting: &Setting) {
        match *setting {
            Setting::Pieces(pieces) => self.pieces = pieces,
            Setting::Board(board) => self.board = board,
            Setting::Appearance(appearance) => self.appearance = appearance,
            Setting::Language(language) => self.language = language,
            Setting::Seating(seating) => {
                if self.seating != Seating::AutoFlip {
                    self.still_seating = self.seating;
                }
                self.seating = seating;
            }
            Setting::AutoFlip(true) => self.apply(&Setting::Seating(Seating::AutoFlip)),
            Setting::AutoFlip(false) if self.seating == Seating::AutoFlip => {
                self.seating = self.still_seating;
            }
            Setting::AutoFlip(false) => {}
            Setting::Sounds(on) => self.sounds = on,
            Setting::Haptics(on) => self.haptics = on,
            Setting::Coordinates(on) => self.coordinates = on,
            Setting::MoveHints(on) => self.move_hints = on,
            Setting::AutoQueen(on) => self.auto_queen = on,
            Setting::ConfirmResign(on) => self.confirm_resign = on,
            Setting::EvaluationBar(on) => self.evaluation_bar = on,
            Setting::Premoves(on) => self.premoves = on,
            Setting::DrawsByClaim(on) => self.draws_by_claim = on,
            Setting::Remarks(on) => self.remarks = on,
            Setting::Difficulty(difficulty) => self.difficulty = difficulty,
        }
    }
}
