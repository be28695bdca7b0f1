//! A find made ready to choose from: tagged, rated, and scored for how natural it looks.

use anyhow::Result;
use bisaat_puzzles::{Idea, Puzzle, PuzzleId, Set};
use bisaat_rules::Move;
use cozy_chess::{Color, Piece};

use crate::{
    geometry::{best_gain, material},
    journal::Find,
    line::{PuzzleLine, position},
    rating::Model,
    tag,
};

pub struct Candidate {
    /// It has no place in a set yet, so its id means nothing.
    pub puzzle: Puzzle,
    pub ideas: Vec<Idea>,
    /// The game that it comes from.
    pub game: usize,
    /// Zero for a position that could be from any club game, and more for each thing that jars.
    pub oddness: i32,
}

impl Candidate {
    pub fn new(Find { played, line }: &Find, game: usize, model: &Model) -> Result<Self> {
        let oddness = oddness(line) + 2 * i32::from(!played);
        Ok(Self { puzzle: describe(line, model)?, ideas: tag::ideas(line), game, oddness })
    }
}

/// `line` as a tagged and rated puzzle, whose id means nothing.
pub fn describe(line: &PuzzleLine, model: &Model) -> Result<Puzzle> {
    let solution = line.steps.iter().map(|step| step.mv.into()).collect();
    let id = PuzzleId { set: Set::Tactics, number: 1 };
    let mut puzzle = Puzzle::new(id, position(line.start()), solution)?;
    let lead_in = Move::from(line.lead_in.mv);
    let landing = position(&line.lead_in.before).landing_square(lead_in);
    puzzle.themes = tag::themes(line);
    puzzle.rating = model.rate(line, &puzzle.themes);
    puzzle.idea = tag::ideas(line).first().copied();
    puzzle.last_move = Some(Move::new(lead_in.from, landing));
    Ok(puzzle)
}

fn oddness(line: &PuzzleLine) -> i32 {
    let start = line.start();
    let count = |side, piece| start.colored_pieces(side, piece).len() as i32;
    let of_side = |side: Color| {
        let king_advance = start.king(side).rank().relative_to(side) as i32;
        let has_reason_to_hide = material(start, !side) > 20;
        let wandering = if has_reason_to_hide { (king_advance - 1).max(0) } else { 0 };
        2 * wandering
            + 6 * (count(side, Piece::Queen) - 1).max(0)
            + (3 - count(side, Piece::Pawn)).max(0)
    };
    let loose = best_gain(start) + start.null_move().map_or(0, |passed| best_gain(&passed) / 2);
    Color::ALL.map(of_side).iter().sum::<i32>()
        + (line.lead().abs() - 2).max(0)
        + if line.is_mate() { (loose - 2).max(0) } else { 0 }
        + 2 * i32::from(line.lead_in.checks())
        + 3 * i32::from(line.is_recapture())
        + 6 * i32::from(line.lead_in.mv.promotion.is_some_and(|piece| piece != Piece::Queen))
}
