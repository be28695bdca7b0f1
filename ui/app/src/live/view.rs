//! What the screen and the result card of any live game draw.

#![expect(missing_docs, reason = "a field is named for what it draws")]

use bisaat_protocol::Bot;
use bisaat_rooms::online::Rating;
use bisaat_rules::{BySide, Game, Outcome, Role, Side};

use super::{ClockView, LiveBoard};
use crate::{
    board::{BoardView, LatestMove, MoveList},
    game::Name,
};

#[derive(Debug, Clone, PartialEq)]
pub struct LiveView {
    pub board: BoardView,
    /// Above the board, and below it.
    pub players: [PlayerView; 2],
    pub moves: MoveList,
    /// An earlier position is on screen, and the game goes on.
    pub offers_return: bool,
    pub latest: LatestMove,
    /// The side of the person holding the phone, if they have just one.
    pub own_side: Option<Side>,
}

/// Who has one side.
#[derive(Debug, Clone, PartialEq)]
pub struct Player {
    pub name: Name,
    pub picture: Picture,
    pub note: Option<Note>,
    pub clock: Option<ClockView>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Picture {
    /// A bot's, or the player's own.
    Portrait(Option<Bot>),
    King(Side),
}

/// Small words after a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Note {
    Strength(Bot),
    Rating(Rating),
    Away,
}

/// A player beside the board.
#[derive(Debug, Clone, PartialEq)]
pub struct PlayerView {
    pub player: Player,
    pub side: Side,
    pub captured: Vec<Role>,
    /// In pawns.
    pub lead: u32,
    pub is_to_move: bool,
    /// They sit across the table, and the strip is turned to face them.
    pub is_far: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct ResultView {
    pub outcome: Outcome,
    pub players: BySide<Player>,
    /// Someone on this device won.
    pub is_won: bool,
    pub departure: Option<Box<bisaat_repertoire::Departure>>,
}

impl LiveView {
    pub(crate) fn new(
        (game, is_over): (&Game, bool),
        live: &LiveBoard,
        board: BoardView,
        players: &BySide<Player>,
    ) -> Self {
        let shown = live.shown_plies(game);
        let material = game.material_at(shown);
        let strip = |side| PlayerView {
            player: players[side].clone(),
            side,
            captured: material.captured[side].clone(),
            lead: material.lead(side),
            is_to_move: !is_over && game.position().turn() == side,
            is_far: board.far == Some(side),
        };
        Self {
            players: [!board.bottom, board.bottom].map(strip),
            board,
            moves: MoveList::new(game, shown, &|_| ""),
            offers_return: live.is_looking_back() && !is_over,
            latest: LatestMove::of(game, shown),
            own_side: Side::BOTH.into_iter().find(|&side| players[side].name == Name::You),
        }
    }
}
