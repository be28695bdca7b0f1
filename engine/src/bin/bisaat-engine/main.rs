//! The engine as a program: UCI by default, and subcommands that print lines of JSON.

mod bench;
mod insights;
mod lessons;
mod pgn;
mod puzzles;
mod review;
mod uci;

use std::{path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

/// Bisaat's chess engine and bots. With no command it speaks UCI.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Print each game of a PGN file as a line of JSON
    Pgn {
        /// Print the games as PGN again, with all their annotations
        #[arg(long)]
        write: bool,
        /// The file, or - for standard input
        file: PathBuf,
    },
    /// Review each game of a PGN file, and print that as a line of JSON
    Review {
        /// The file, or - for standard input
        file: PathBuf,
    },
    /// Review one player's games in a PGN file, and print their openings and weaknesses as JSON
    Insights {
        /// The file, or - for standard input
        file: PathBuf,
        /// The player's name in the games, in any case
        #[arg(long, value_name = "NAME")]
        player: String,
    },
    /// Print each puzzle as a line of JSON
    Puzzles,
    /// Print each lesson's exercises and each endgame drill as a line of JSON
    Lessons,
    /// Search a fixed set of positions, and print the nodes and the speed
    Bench(bench::Options),
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        None => uci::run(),
        Some(Command::Pgn { write: false, file }) => pgn::run(&file),
        Some(Command::Pgn { write: true, file }) => pgn::rewrite(&file),
        Some(Command::Review { file }) => review::run(&file),
        Some(Command::Insights { file, player }) => insights::run(&file, &player),
        Some(Command::Puzzles) => puzzles::run(),
        Some(Command::Lessons) => lessons::run(),
        Some(Command::Bench(options)) => bench::run(&options),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("bisaat-engine: {error:#}");
        ExitCode::FAILURE
    })
}
