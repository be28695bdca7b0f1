//! Where a game left the repertoire.

use bisaat_rules::{Game, Move, Position, Side};

use crate::{Key, Repertoire};

/// The last position of a game that the repertoire knows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Departure {
    /// The player's side.
    pub side: Side,
    /// The moves that led there, and the next if it was the opponent's.
    pub line: Vec<Move>,
    /// The position.
    pub position: Position,
    /// Who left it.
    pub left: Left,
}

/// How a game left the repertoire.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Left {
    /// The player did not play this move.
    ByPlayer(Move),
    /// The opponent played this move, to which there is no answer.
    ByOpponent(Move),
    /// It went on to the end of its line, or ended within it.
    Never,
}

impl Repertoire {
    /// For a game from the usual start, in which the player had `side`. One that transposes back into
    /// the repertoire has not left it yet.
    pub fn departure(&self, game: &Game, side: Side) -> Option<Departure> {
        let plies = game.plies();
        let is_known = |&ply: &usize| self.after(Key::of(game.position_at(ply))).next().is_some();
        if !is_known(&0) || Key::of(game.position_at(0)) != Key::start() {
            return None;
        }
        let last = (0..plies.len()).rfind(is_known)?;
        let (position, played) = (game.position_at(last), plies[last].mv);
        let left = match self.entry(position, played) {
            Some(_) => Left::Never,
            None if position.turn() == side => Left::ByPlayer(self.moves(position).first()?.mv),
            None => Left::ByOpponent(played),
        };
        let shown = last + usize::from(!matches!(left, Left::ByPlayer(_)));
        let line = plies[..shown].iter().map(|ply| ply.mv).collect();
        Some(Departure { side, line, position: position.clone(), left })
    }
}
