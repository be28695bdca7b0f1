//! The mining run: games one after another, each from its own seed, into the journal.

mod branch;
mod collector;
mod defence;
mod game;
mod hunt;
mod mates;
mod quota;
mod tactics;

use std::path::{Path, PathBuf};

use anyhow::Result;
use bisaat_puzzles::Set;

use self::quota::Quota;
use crate::{files::Files, journal::Journal, progress_bar};

/// A game is given up after this many plies.
const MAX_PLIES: usize = 130;

/// Mines until the journal holds `games` games. It seeks what the offered tactics, the journal and
/// the `others` lack.
pub fn run(path: &Path, others: &[PathBuf], files: &Files, seed: u32, games: u32) -> Result<()> {
    let (mut journal, done) = Journal::open(path, seed)?;
    let mut quota = Quota::new()?;
    files.offered(Set::Tactics)?.iter().for_each(|puzzle| quota.count(puzzle));
    let others = others.iter().map(|path| Journal::read(path)).collect::<Result<Vec<_>>>()?;
    for find in others.iter().flatten().chain(&done).flatten() {
        quota.count_line(&find.line)?;
    }
    let bar = progress_bar(games as usize, "games").with_position(done.len() as u64);
    bar.reset_eta();
    for number in done.len() as u32..games {
        let finds = game::mine(u64::from(seed) << 32 | u64::from(number), &quota, MAX_PLIES)?;
        journal.add_game(&finds)?;
        finds.iter().try_for_each(|find| quota.count_line(&find.line))?;
        bar.inc(1);
    }
    bar.finish_and_clear();
    println!("with the puzzle files, there are {}", quota.summary());
    Ok(())
}
