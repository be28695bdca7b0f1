//! A puzzle's line: the opponent's move that led to it, and the solution, with every position.

use std::{fmt, iter, str::FromStr};

use anyhow::{Context, Result, ensure};
use bisaat_rules::{Position, geometry::is_checkmate};
use cozy_chess::{Board, Color, Move, Piece};

use crate::geometry::{self, lead};

/// One move, and the boards on either side of it.
#[derive(Clone)]
pub struct Step {
    pub before: Board,
    pub after: Board,
    pub mv: Move,
    pub piece: Piece,
    pub victim: Option<Piece>,
}

impl Step {
    pub fn new(before: &Board, mv: Move) -> Result<Self> {
        let piece = before.piece_on(mv.from).filter(|_| before.is_legal(mv));
        let piece = piece.with_context(|| format!("{mv} is not legal in {before}"))?;
        let (after, victim) = (geometry::after(before, mv), geometry::victim(before, mv));
        Ok(Self { before: before.clone(), after, mv, piece, victim })
    }

    pub fn checks(&self) -> bool {
        !self.after.checkers().is_empty()
    }

    pub fn mates(&self) -> bool {
        is_checkmate(&self.after)
    }

    pub fn wins_material(&self) -> bool {
        self.victim.is_some() || self.mv.promotion.is_some()
    }

    pub fn is_quiet(&self) -> bool {
        !self.checks() && !self.wins_material()
    }

    pub fn takes_piece(&self) -> bool {
        self.victim.is_some_and(|victim| victim != Piece::Pawn)
    }

    /// What the move wins or loses if its square is fought over.
    pub fn exchange(&self) -> i32 {
        geometry::exchange(&self.before, self.mv)
    }
}

/// A player's move, the reply, and the player's next move.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub first: &'a Step,
    pub reply: &'a Step,
    pub next: &'a Step,
}

impl Turn<'_> {
    /// Whether the reply takes the piece that has just moved.
    pub fn is_taken(self) -> bool {
        self.reply.mv.to == self.first.mv.to
    }
}

/// What a solution achieves. The moves alone cannot tell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// It mates, or wins material.
    Win,
    /// It keeps a game level that every other move loses.
    Hold,
}

/// Ends the text of a line whose aim is to hold.
const HOLDS: &str = ",holds";

/// It displays and parses as a FEN, a comma and the moves, as in Lichess's puzzle files, and then
/// [`HOLDS`] for a defence.
#[derive(Clone)]
pub struct PuzzleLine {
    /// The opponent's move before the puzzle.
    pub lead_in: Step,
    /// The solution, which starts and ends with the player's move.
    pub steps: Vec<Step>,
    pub aim: Aim,
}

impl PuzzleLine {
    pub fn new(before: &Board, lead_in: Move, solution: &[Move]) -> Result<Self> {
        ensure!(!solution.len().is_multiple_of(2), "a solution ends with the player's move");
        let lead_in = Step::new(before, lead_in)?;
        let mut steps: Vec<Step> = Vec::new();
        for &mv in solution {
            steps.push(Step::new(&steps.last().unwrap_or(&lead_in).after, mv)?);
        }
        Ok(Self { lead_in, steps, aim: Aim::Win })
    }

    pub fn start(&self) -> &Board {
        &self.lead_in.after
    }

    pub fn player(&self) -> Color {
        self.start().side_to_move()
    }

    pub fn key(&self) -> &Step {
        &self.steps[0]
    }

    pub fn last(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    /// The player's moves.
    pub fn own(&self) -> impl Iterator<Item = &Step> {
        self.steps.iter().step_by(2)
    }

    /// The opponent's moves.
    pub fn replies(&self) -> impl Iterator<Item = &Step> {
        self.steps.iter().skip(1).step_by(2)
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn<'_>> {
        let threes = self.steps.windows(3).step_by(2);
        threes.map(|steps| Turn { first: &steps[0], reply: &steps[1], next: &steps[2] })
    }

    /// How many moves the player makes.
    pub fn length(&self) -> usize {
        self.steps.len().div_ceil(2)
    }

    pub fn is_mate(&self) -> bool {
        self.last().mates()
    }

    /// The player's lead in material at the start.
    pub fn lead(&self) -> i32 {
        lead(self.start(), self.player())
    }

    /// How much material the player has won by `board`.
    pub fn gain_by(&self, board: &Board) -> i32 {
        lead(board, self.player()) - self.lead()
    }

    /// Whether the first move only takes back what was just taken.
    pub fn is_recapture(&self) -> bool {
        self.lead_in.victim.is_some() && self.key().mv.to == self.lead_in.mv.to
    }
}

pub fn position(board: &Board) -> Position {
    Position::from_board(board.clone(), board.halfmove_clock().into())
}

impl fmt::Display for PuzzleLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = iter::once(&self.lead_in).chain(&self.steps).map(|step| step.mv.to_string());
        let mark = if self.aim == Aim::Hold { HOLDS } else { "" };
        write!(
            f,
            "{},{}{mark}",
            position(&self.lead_in.before),
            moves.collect::<Vec<_>>().join(" ")
        )
    }
}

impl FromStr for PuzzleLine {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (text, aim) = text.strip_suffix(HOLDS).map_or((text, Aim::Win), |it| (it, Aim::Hold));
        let (fen, moves) = text.split_once(',').context("a comma must follow the FEN")?;
        let start: Position = fen.parse()?;
        let (mut now, mut played) = (start.clone(), Vec::new());
        for word in moves.split(' ') {
            let mv = now.parse_uci(word)?;
            now = now.after(mv)?;
            played.push(mv.into());
        }
        let (&lead_in, solution) = played.split_first().context("there are no moves")?;
        Ok(Self { aim, ..Self::new(start.board(), lead_in, solution)? })
    }
}
