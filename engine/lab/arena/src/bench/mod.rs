//! The figures in `docs/figures.md`. Each part prints its own, and fails if a target is missed.

mod endings;
mod response;
mod rivals;
mod speed;
mod suite;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;

/// Ours, as [`Program::start`](crate::program::Program::start) finds it.
const ENGINE: &str = "bisaat-engine";

#[derive(clap::Args)]
pub struct Options {
    /// Run only these parts
    parts: Vec<Part>,
    /// The folder of public data
    #[arg(long, value_name = "DIR", default_value = "../shared/data")]
    data: PathBuf,
    /// The folder with the browser's engine, as wasm-bindgen wrote it
    #[arg(long, value_name = "DIR")]
    worker: PathBuf,
    /// The engine, built so that the compiler turns no loop into vector instructions
    #[arg(long, value_name = "PROGRAM")]
    unvectorised: String,
    /// The games against each rival
    #[arg(long, value_name = "N", default_value_t = 200)]
    games: u32,
    /// The won positions of each ending
    #[arg(long, value_name = "N", default_value_t = 25)]
    endings: u32,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Part {
    /// Nodes a second: with vectors, without, and in WebAssembly
    Speed,
    /// Size, memory, the time to a first move, and how soon a search stops
    Response,
    /// Won endings, against Stockfish's defence
    Endings,
    /// Tactical and strategic test positions, beside three other engines
    Suites,
    /// A match against Toga II
    Toga,
    /// A match against Ethereal
    Ethereal,
    /// A match against Stockfish, which has no target
    Stockfish,
}

/// Goes on after a miss, as the other figures are still wanted.
pub fn run(options: &Options) -> Result<()> {
    let parts = if options.parts.is_empty() { Part::value_variants() } else { &options.parts };
    let outcomes = parts.iter().map(|part| match part {
        Part::Speed => speed::run(&options.unvectorised, &options.worker),
        Part::Response => response::run(),
        Part::Endings => endings::run(options.endings),
        Part::Suites => suite::run(&options.data.join("suites")),
        Part::Toga => rivals::play(rivals::TOGA, 0.70, &options.data, options.games),
        Part::Ethereal => rivals::play(rivals::ETHEREAL, 0.25, &options.data, options.games),
        Part::Stockfish => rivals::play(rivals::STOCKFISH, 0.0, &options.data, options.games),
    });
    let misses = outcomes.filter_map(Result::err).inspect(|error| eprintln!("{error:#}")).count();
    ensure!(misses == 0, "{misses} of the parts failed");
    Ok(())
}
