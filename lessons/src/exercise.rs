//! What an exercise asks, and which moves answer it.

use bisaat_rules::{Move, Position, tree::Shape};

use crate::{Field, Goal, Miss};

/// One thing to do on the board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Exercise {
    /// Stars to collect, on a board where only the player moves.
    Walk(Walk),
    /// A move or a line to find, in a legal position.
    Problem(Problem),
}

/// Collect every star of a field.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Walk {
    /// The board at the start.
    pub field: Field,
    /// The fewest moves that do it.
    pub par: usize,
    /// The id of what is asked.
    pub prompt: String,
    /// The id of a closing sentence.
    pub praise: Option<String>,
    /// What is drawn until the first move.
    pub shapes: Vec<Shape>,
}

/// Reach a goal by the laws of chess.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    /// What decides whether a move is right.
    pub goal: Goal,
    /// The player's first turn.
    pub question: Question,
}

/// One turn of the player's.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question {
    /// The opponent's move that led here.
    pub last_move: Option<Move>,
    /// The position after it.
    pub position: Position,
    /// The id of what is asked.
    pub prompt: String,
    /// What is drawn meanwhile.
    pub shapes: Vec<Shape>,
    /// The right moves that the lesson lists. There is at least one, and a hint shows the first.
    pub answers: Vec<Answer>,
    /// Wrong moves that have their own explanation.
    pub traps: Vec<Trap>,
}

/// A right move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Answer {
    /// The move.
    pub mv: Move,
    /// The id of what is said after it.
    pub praise: Option<String>,
    /// The player's next turn, unless this move solves the exercise.
    pub next: Option<Question>,
}

/// A tempting wrong move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Trap {
    /// The move.
    pub mv: Move,
    /// Why it fails.
    pub miss: Miss,
}

impl Question {
    /// The answer that the legal move `mv` amounts to, or why it is none.
    pub fn judge(&self, goal: Goal, mv: Move) -> Result<Answer, Miss> {
        if let Some(answer) = self.answers.iter().find(|answer| answer.mv == mv) {
            return Ok(answer.clone());
        }
        if let Some(trap) = self.traps.iter().find(|trap| trap.mv == mv) {
            return Err(trap.miss.clone());
        }
        let model = &self.answers[0];
        goal.judge(&self.position, mv, model.next.is_none())?;
        // The closing sentence speaks of the goal, which a surprise mate may not have met.
        let is_alike = !goal.is_listed() || (goal == Goal::Mate && model.next.is_none());
        Ok(Answer { mv, praise: model.praise.clone().filter(|_| is_alike), next: None })
    }

    /// Every right move.
    pub fn accepted(&self, goal: Goal) -> Vec<Move> {
        let mut moves = self.position.legal_moves();
        moves.retain(|&mv| self.judge(goal, mv).is_ok());
        moves
    }
}
