//! Finds out whether a position still has the drill's result.
//!
//! The engine is shown no earlier moves, since it would score a mere second visit as a draw.

use bisaat_protocol::{Question, Score, Variation};
use bisaat_rules::{DrawRule, Game, Line, Move, Position, Side};

use crate::{Endgame, Goal, lone_pawn::LonePawn};

/// What a cheap phone can afford for one question.
pub const NODES: u64 = 200_000;
/// A doubtful score is tested by playing on along its line, this many times at most.
const FURTHER_LOOKS: u8 = 3;
/// The plies of a line that are trusted for that.
const STRIDE: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Inquiry {
    goal: Goal,
    attacker: Side,
    edge: i32,
    /// The position to search next, which is `walked` on from the first.
    at: Position,
    walked: Vec<Move>,
    looks: u8,
}

pub struct Finding {
    /// Whether the player still has the drill's result.
    pub holds: bool,
    /// Best play from the position.
    pub line: Vec<Move>,
    /// In how many moves the side to move mates, if it does.
    pub mate: Option<u32>,
}

/// Asks for the best lines from `position`, as if the game began there.
pub fn afresh(position: &Position, count: u8, nodes: u64) -> Question {
    let start = Position::from_board(position.board().clone(), 0);
    Question::Lines { line: Line { start, moves: Vec::new() }, count, nodes }
}

/// A score as one number, in which a sooner mate is worth more.
pub fn centipawns(score: Score) -> i32 {
    match score {
        Score::Centipawns(worth) => worth,
        Score::Mate(moves) => moves.signum() * 100_000 - moves * 100,
    }
}

impl Inquiry {
    pub fn new(drill: &Endgame, position: &Position) -> Self {
        let (goal, attacker, edge) = (drill.goal, drill.attacker(), drill.edge);
        Self { goal, attacker, edge, at: position.clone(), walked: Vec::new(), looks: 0 }
    }

    pub fn question(&self) -> Question {
        afresh(&self.at, 1, NODES)
    }

    /// Takes the engine's best line, and gives nothing if there is another question.
    pub fn take(&mut self, best: &Variation) -> Option<Finding> {
        let score =
            centipawns(if self.at.turn() == self.attacker { best.score } else { -best.score });
        let is_doubtful = (self.edge / 2..self.edge * 3 / 2).contains(&score);
        if is_doubtful && self.looks < FURTHER_LOOKS && self.walk(&best.moves) {
            return None;
        }
        let mate = match best.score {
            Score::Mate(moves @ 1..) if self.walked.is_empty() => Some(moves as u32),
            _ => None,
        };
        let holds = (score >= self.edge) == (self.goal == Goal::Win);
        Some(Finding { holds, line: [&self.walked[..], &best.moves].concat(), mate })
    }

    fn walk(&mut self, moves: &[Move]) -> bool {
        let Some(moves) = moves.get(..STRIDE) else { return false };
        let line = Line { start: self.at.clone(), moves: moves.to_vec() };
        let Ok(game) = Game::from_line(line, DrawRule::Automatic) else { return false };
        if !game.position().can_move() {
            return false;
        }
        self.at = game.position().clone();
        self.walked.extend(moves);
        self.looks += 1;
        true
    }
}

/// Whether the player has the drill's result in a position that `solved` covers.
pub fn holds_exactly(drill: &Endgame, solved: &LonePawn, position: &Position) -> bool {
    let attacker_wins = solved.owner == drill.attacker() && solved.moves_to_win(position).is_some();
    attacker_wins == (drill.goal == Goal::Win)
}

/// Whether the player, who is to move, is known to have the result with no need to ask.
pub fn is_certain(drill: &Endgame, position: &Position) -> bool {
    match LonePawn::solve(position) {
        Some(solved) => holds_exactly(drill, &solved, position),
        None => !drill.book_moves(position).is_empty(),
    }
}
