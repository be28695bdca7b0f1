//! Whether a sample of the offered tactics holds in a far deeper search than they were checked with.

use anyhow::Result;
use bisaat_puzzles::Set;
use bisaat_uci::Stockfish;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::{files::Files, judge::Effort, progress_bar, standard::Standard};

/// A review calls a loss of 10 points a mistake.
const STANDARD: Standard =
    Standard { effort: Effort::Depth(18), winning: 150, holding: -150, gap: 10.0 };

const MIN_PERCENT_HOLDING: usize = 99;

/// Prints each tactic that fails, and says whether enough hold. The mates are left out, since the
/// tests prove them.
pub fn run(files: &Files, stockfish: &Stockfish, sample: usize, seed: u32) -> Result<bool> {
    let mut tactics = files.offered(Set::Tactics)?;
    tactics.retain(|puzzle| puzzle.mate_in().is_none());
    tactics.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed.into()));
    tactics.truncate(sample);
    let mut judge = stockfish.start(&[])?;
    let (bar, mut holding) = (progress_bar(tactics.len(), "tactics"), 0);
    for puzzle in &tactics {
        judge.new_game()?;
        match STANDARD.fault(&mut judge, puzzle)? {
            Some(fault) => bar.suspend(|| println!("  {}: {fault}", puzzle.id)),
            None => holding += 1,
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    let (count, defences) = (tactics.len(), tactics.iter().filter(|it| it.is_defence()).count());
    let effort = STANDARD.effort;
    println!("{effort}: {holding} of {count} tactics hold; the sample has {defences} defences");
    Ok(count > 0 && holding * 100 >= count * MIN_PERCENT_HOLDING)
}
