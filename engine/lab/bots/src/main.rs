//! Fits the bots' policy to people's games, and measures how like them the bots play.

mod bench;
mod calibrate;
mod games;
mod judge;
mod likeness;
mod people;
mod train;
mod transpositions;
mod yardstick;

use anyhow::{Context, Result};
use bisaat_protocol::Bot;
use clap::Parser;

type Rng = rand::rngs::Xoshiro256PlusPlus;

/// Fits the bots' policy to people's games, and measures how like them the bots play.
#[derive(Parser)]
enum Command {
    /// Fit the policy to the training games
    Train(train::Options),
    /// Try other parameters for one bot, on the training games
    Calibrate(calibrate::Options),
    /// Measure the bots on the held-out games and against each other, and fail if they miss a target
    Bench(bench::Options),
    /// Print the judged positions on which a test watches the bots' strength
    Yardstick(judge::Setup),
    /// Name the positions that the training games reach from several openings
    Transpositions(transpositions::Options),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Train(options) => train::run(&options),
        Command::Calibrate(options) => calibrate::run(&options),
        Command::Bench(options) => bench::run(&options),
        Command::Yardstick(setup) => yardstick::run(&setup),
        Command::Transpositions(options) => transpositions::run(&options),
    }
}

fn read_bot(text: &str) -> Result<Bot> {
    let named = Bot::ALL.into_iter().find(|bot| bot.name().eq_ignore_ascii_case(text));
    named.or(text.parse().ok().map(Bot::Custom)).context("it is neither a bot's name nor a rating")
}
