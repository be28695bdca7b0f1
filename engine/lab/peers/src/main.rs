//! Fits `engine/insights/peers.tsv` to people's games, and tries the findings on made-up players.

mod compare;
mod fit;
mod reviews;
mod trial;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use bisaat_people::Dataset;
use clap::{Parser, Subcommand};

/// How often people of each rating go wrong.
#[derive(Parser)]
#[command(bin_name = "./x peers")]
struct Options {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    table: Dataset,
    /// How many games to review, spread evenly over the ratings
    #[arg(long, value_name = "N", default_value_t = 1400)]
    games: usize,
    /// The file that keeps the reviews from one run to the next
    #[arg(long, value_name = "FILE", default_value = "target/peers.jsonl")]
    cache: PathBuf,
}

#[derive(Subcommand)]
enum Command {
    /// Fit the table to the games that are not held out
    Fit {
        /// Where to write it
        #[arg(long, value_name = "FILE", default_value = "engine/insights/peers.tsv")]
        out: PathBuf,
    },
    /// Make up players from the held-out games, and count what is claimed of them
    Try,
    /// Review games whole and for one side's faults, and count where the two agree
    Compare,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let rows = options.table.read()?;
    let digests = || reviews::digests(&rows, options.games, &options.cache);
    match options.command {
        Command::Fit { out } => fs::write(&out, fit::table(&digests()?[0]))
            .with_context(|| format!("cannot write {}", out.display())),
        Command::Try => trial::run(&digests()?[1]),
        Command::Compare => compare::run(&rows, options.games),
    }
}
