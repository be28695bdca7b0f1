//! Finds a move that keeps the result and gets on with it.

use bisaat_protocol::{MAX_LINES, Question, Variation};
use bisaat_rules::{Game, Move};

use crate::{
    Endgame, Goal,
    inquiry::{NODES, afresh, centipawns},
    lone_pawn::LonePawn,
    opponent::with_lone_pawn,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Hint {
    Sought {
        /// The moves that have been flagged here.
        refused: Vec<Move>,
        /// Whether the engine is shown the earlier moves, so that it does not go round in circles.
        remembers: bool,
    },
    Found(Move),
}

impl Hint {
    pub fn new(drill: &Endgame, game: &Game, refused: Vec<Move>) -> Self {
        let taught = drill.book_moves(game.position()).first().copied();
        let known = taught.or_else(|| with_lone_pawn(game, &LonePawn::solve(game.position())?));
        known.map_or(Self::Sought { refused, remembers: drill.goal == Goal::Win }, Self::Found)
    }

    pub fn question(&self, game: &Game) -> Option<Question> {
        let Self::Sought { refused, remembers } = self else { return None };
        let count = (refused.len() + 1).min(MAX_LINES.into()) as u8;
        Some(match remembers {
            true => Question::Lines { line: game.line(), count, nodes: NODES },
            false => afresh(game.position(), count, NODES),
        })
    }

    /// Takes the engine's lines, of which there is at least one.
    pub fn take(self, drill: &Endgame, lines: &[Variation]) -> Self {
        let Self::Sought { refused, remembers } = self else { return self };
        let best = lines.iter().find(|it| !refused.contains(&it.moves[0])).unwrap_or(&lines[0]);
        // The only way to win may lead back through an earlier position, which the engine calls a draw.
        if remembers && centipawns(best.score) < drill.edge {
            return Self::Sought { refused, remembers: false };
        }
        Self::Found(best.moves[0])
    }
}
