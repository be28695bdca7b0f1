//! Games to store before a start. They are written as format 1 was, and not through the app's
//! types, so each test also shows that such a record still opens.

use std::time::Duration;

use bisaat_rules::{DrawRule, Game, Position, Side};
use serde_json::{Value, json};

/// The key of the open game against a bot.
pub const BOT_GAME: &str = "bot-game";
/// The key of the open game between two players.
pub const TWO_PLAYER_GAME: &str = "two-player-game";

/// A game in progress. The app opens on it if a person has moved in it.
#[derive(Clone)]
pub struct SavedGame {
    key: &'static str,
    players: Value,
    bottom: Side,
    game: Game,
    clock: Option<[Duration; 2]>,
    is_coached: bool,
}

impl SavedGame {
    /// Between two players with no names.
    pub fn two_players() -> Self {
        Self::between("", "")
    }

    /// Between two named players.
    pub fn between(white: &str, black: &str) -> Self {
        Self {
            key: TWO_PLAYER_GAME,
            players: json!({ "two": { "white": white, "black": black } }),
            bottom: Side::White,
            game: Game::new(Position::default(), DrawRule::Automatic),
            clock: None,
            is_coached: false,
        }
    }

    /// Against a bot, such as `"zara"`, with the player on `side`.
    pub fn against(bot: &str, side: Side) -> Self {
        let players = json!({ "computer": { "bot": bot, "human": side.name() } });
        Self { key: BOT_GAME, players, bottom: side, ..Self::two_players() }
    }

    /// Starts from another position.
    pub fn starting_at(self, fen: &str) -> Self {
        let start = Position::from_standard_fen(fen).expect("the test's FEN is legal");
        Self { game: Game::new(start, DrawRule::Automatic), ..self }
    }

    /// Adds moves in SAN, separated by spaces.
    pub fn after(mut self, moves: &str) -> Self {
        for san in moves.split_whitespace() {
            let mv = self.game.position().parse_san(san).expect("the test's move is legal");
            self.game.play(mv).expect("the game is not over");
        }
        self
    }

    /// Gives it a ten-minute clock, with this many seconds left to each side.
    pub fn with_seconds(self, white: f64, black: f64) -> Self {
        Self { clock: Some([white, black].map(Duration::from_secs_f64)), ..self }
    }

    /// With the coach beside the player.
    pub fn coached(self) -> Self {
        Self { is_coached: true, ..self }
    }

    /// The moves so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn key(&self) -> &'static str {
        self.key
    }

    pub(crate) fn data(&self) -> Value {
        let line = self.game.line();
        let clock = self.clock.map(|left| {
            let left = left.map(|time| time.as_millis() as u64);
            json!({
                "control": { "base_seconds": 600, "increment_seconds": 0 },
                "left_ms": { "white": left[0], "black": left[1] },
                "history_ms": vec![left; line.moves.len()],
            })
        });
        json!({
            "id": if self.key == BOT_GAME { 1 } else { 2 },
            "players": self.players,
            "is_coached": self.is_coached,
            "game": {
                "start": line.start,
                "moves": line.moves,
                "draw_rule": "automatic",
                "outcome": null,
            },
            "clock": clock,
            "aided": false,
            "bottom": self.bottom.name(),
            "date": "2026-01-01",
            "touched": 1_767_225_600_000_u64,
        })
    }
}
