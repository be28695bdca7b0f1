//! Makes Bisaat's puzzles from games that its bots play. `docs/puzzles.md` describes the steps.

mod bench;
mod check;
mod files;
mod geometry;
mod goal;
mod journal;
mod judge;
mod line;
mod mine;
mod public;
mod publish;
mod rating;
mod standard;
mod tag;

use std::{fs, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};

use self::{check::Checker, files::Files};

/// Mines puzzles into a journal. Stop it at any time: the same command goes on from there.
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Mine until the journal holds this many games
    #[arg(long, value_name = "N", default_value_t = 2_000)]
    games: u32,
    /// Decides the games, and the sample that `bench` checks
    #[arg(long, global = true, default_value_t = 1)]
    seed: u32,
    /// The journal of finds. Repeat it to count several; mining writes to the first
    /// [default: target/miner/finds-SEED.txt]
    #[arg(long, global = true, value_name = "FILE")]
    journal: Vec<PathBuf>,
    /// The folder of the puzzle files
    #[arg(long, global = true, value_name = "DIR", default_value = "puzzles/data")]
    puzzles: PathBuf,
    #[command(flatten)]
    stockfish: bisaat_uci::Stockfish,
    /// The folder of public data, with the Lichess puzzles in `puzzles/`
    #[arg(long, global = true, value_name = "DIR", default_value = "../shared/data")]
    data: PathBuf,
}

#[derive(Subcommand)]
enum Command {
    /// Choose from the journal, and add to the puzzle files what they lack
    Publish {
        /// How many tactics should be offered in all
        #[arg(long, value_name = "N", default_value_t = goal::TACTICS)]
        tactics: u16,
        #[command(flatten)]
        cache: bisaat_uci::Cache,
    },
    /// Have Stockfish check every offered tactic, and retire those that fail
    Check(bisaat_uci::Cache),
    /// Print the journal's best examples of each idea, to choose the course from
    Shortlist {
        /// How many of each
        #[arg(long, value_name = "N", default_value_t = 4)]
        count: usize,
    },
    /// Fit the rating model on the public puzzles
    Fit {
        /// Where the model goes
        #[arg(long, value_name = "FILE", default_value = "puzzles/miner/rating.tsv")]
        into: PathBuf,
    },
    /// Measure the shipped puzzles, the rating model and the tagger
    Bench(bench::Options),
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<()> {
    let Arguments { command, games, seed, journal: mut journals, puzzles, stockfish, data } =
        arguments;
    if journals.is_empty() {
        journals.push(format!("target/miner/finds-{seed}.txt").into());
    }
    match command {
        None => mine::run(&journals[0], &journals[1..], &Files::read(&puzzles)?, seed, games),
        Some(Command::Check(cache)) => {
            check::run(&Files::read(&puzzles)?, &mut Checker::new(&stockfish, &cache)?)
        }
        Some(Command::Publish { tactics, cache }) => {
            let mut checker = Checker::new(&stockfish, &cache)?;
            let mut is_sound = |puzzle: &_| Ok(checker.fault(puzzle)?.is_none());
            publish::run(&journals, &Files::read(&puzzles)?, tactics.into(), &mut is_sound)
        }
        Some(Command::Shortlist { count }) => publish::shortlist(&journals, count),
        Some(Command::Fit { into }) => {
            let model = rating::Model::fit(&public::load(&data, public::Part::Fitting)?)?;
            fs::write(&into, model.to_string())
                .with_context(|| format!("cannot write {}", into.display()))
        }
        Some(Command::Bench(options)) => {
            bench::run(&options, &Files::read(&puzzles)?, &data, &stockfish, seed)
        }
    }
}

fn progress_bar(length: usize, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {prefix}, {eta} left  {msg}");
    ProgressBar::new(length as u64).with_prefix(unit).with_style(style.expect("a valid template"))
}
