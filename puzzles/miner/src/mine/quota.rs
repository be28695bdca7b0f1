//! Keeps the costly searches for the kinds of puzzle that are still scarce.

use std::collections::HashMap;

use anyhow::Result;
use bisaat_puzzles::{MAX_MATE_IN, Puzzle, Theme};

use crate::{
    goal::{Goal, is_affordable},
    line::PuzzleLine,
    publish::describe,
    rating::{BAND, Model},
};

/// The most tactics that meet no goal, for one theme in one band: with many pieces, and with few.
const BUCKET_SIZES: [usize; 2] = [150, 60];

/// Some finds fail Stockfish's check or are near-copies, so a goal wants this share, in per cent.
const SURPLUS: usize = 150;

/// The most mates of each length, from 1.
const MATES: [usize; MAX_MATE_IN as usize] = [1_000, 2_500, 1_000, 170];

/// The most tactics that only take a loose piece.
const GIFTS: usize = 600;

/// A theme, a band, and whether it is for endgames.
type Bucket = (Theme, u16, bool);

pub struct Quota {
    model: Model,
    buckets: HashMap<Bucket, usize>,
    goals: Vec<(Goal, usize)>,
    mates: [usize; MAX_MATE_IN as usize],
    gifts: usize,
}

impl Quota {
    pub fn new() -> Result<Self> {
        let (buckets, mates, gifts) = Default::default();
        let goals = Goal::all().map(|goal| (goal, 0)).collect();
        Ok(Self { model: Model::fitted()?, buckets, goals, mates, gifts })
    }

    /// Of how much use a tactic that is no mate would be, if any: how many lacking goals it meets,
    /// and then its rating.
    pub fn worth(&self, line: &PuzzleLine) -> Option<(usize, u16)> {
        let puzzle = describe(line, &self.model).ok().filter(|_| !line.is_recapture())?;
        let helped =
            Goal::all().filter(|&goal| goal.is_met_by(&puzzle) && self.lacks(goal)).count();
        let has_room = |bucket: Bucket| {
            self.buckets
                .get(&bucket)
                .is_none_or(|&count| count < BUCKET_SIZES[usize::from(bucket.2)])
        };
        (helped > 0 || bucket(&puzzle).is_some_and(has_room)).then_some((helped, puzzle.rating))
    }

    pub fn lacks(&self, goal: Goal) -> bool {
        self.goals.iter().any(|&(it, count)| it == goal && 100 * count < SURPLUS * goal.count())
    }

    pub fn wants_mate_in(&self, moves: u8) -> bool {
        let index = usize::from(moves - 1);
        self.mates[index] < MATES[index]
    }

    pub fn has_enough_gifts(&self) -> bool {
        self.gifts >= GIFTS
    }

    pub fn count_line(&mut self, line: &PuzzleLine) -> Result<()> {
        self.count(&describe(line, &self.model)?);
        Ok(())
    }

    pub fn count(&mut self, puzzle: &Puzzle) {
        for (goal, count) in &mut self.goals {
            *count += usize::from(goal.is_met_by(puzzle));
        }
        if let Some(moves) = puzzle.mate_in() {
            self.mates[usize::from(moves - 1)] +=
                usize::from(is_affordable(puzzle.position().board(), moves));
        } else if let Some(bucket) = bucket(puzzle) {
            *self.buckets.entry(bucket).or_default() += 1;
            self.gifts += usize::from(puzzle.solution().len() == 1 && !puzzle.is_defence());
        }
    }

    /// How many there are, and how far off each goal is that is not yet met.
    pub fn summary(&self) -> String {
        let [mates, others] = [self.mates.iter().sum::<usize>(), self.buckets.values().sum()];
        let unmet = self.goals.iter().filter(|(goal, count)| *count < goal.count());
        let unmet = unmet.map(|(goal, count)| format!(", {count} of {} {goal}", goal.count()));
        format!("{mates} mates, {others} other tactics{}", unmet.collect::<String>())
    }
}

fn bucket(puzzle: &Puzzle) -> Option<Bucket> {
    Some((*puzzle.themes.first()?, puzzle.rating / BAND, puzzle.themes.contains(&Theme::Endgame)))
}
