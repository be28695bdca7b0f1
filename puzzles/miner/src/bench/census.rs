//! How many puzzles are offered of each kind, rating and theme.

use anyhow::Result;
use bisaat_puzzles::{Puzzle, Set};

use crate::{files::Files, goal::Goal};

/// Where each band of ratings after the first begins.
const BANDS: [u16; 4] = [800, 1200, 1600, 2000];
const WEEK: usize = 7;

pub fn run(files: &Files) -> Result<()> {
    for set in Set::ALL {
        let puzzles = files.offered(set)?;
        let ratings = || puzzles.iter().map(|puzzle| puzzle.rating);
        let [low, high] = [ratings().min(), ratings().max()].map(Option::unwrap_or_default);
        let mates = puzzles.iter().filter_map(Puzzle::mate_in).count();
        println!("{}: {} puzzles, {mates} mates, rated {low} to {high}", set.name(), puzzles.len());
    }
    let dailies = files.puzzles(Set::Daily)?;
    let means: [_; WEEK] = std::array::from_fn(|day| {
        let days = dailies.iter().skip(day).step_by(WEEK);
        (days.clone().map(|it| f64::from(it.rating)).sum::<f64>() / days.len() as f64).round()
    });
    println!("the dailies' mean ratings, from Monday: {means:?}");

    let tactics = files.offered(Set::Tactics)?;
    let mut counts = [[0; BANDS.len() + 1]; 4];
    for puzzle in &tactics {
        let kind = match puzzle.mate_in() {
            Some(_) => 3,
            None if puzzle.is_defence() => 2,
            None => usize::from(puzzle.solution().len() > 1),
        };
        counts[kind][BANDS.partition_point(|&start| start <= puzzle.rating)] += 1;
    }
    for (kind, counts) in
        ["material in one move", "material in more", "defences", "mates"].iter().zip(counts)
    {
        println!("tactics, {kind}, in bands split at {BANDS:?}: {counts:?}");
    }
    for goal in Goal::all() {
        let count = tactics.iter().filter(|puzzle| goal.is_met_by(puzzle)).count();
        println!("  {goal:18}{count:7}");
    }
    Ok(())
}
