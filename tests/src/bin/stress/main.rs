//! `./x bench stress`: the trials in docs/stress.md. Each panics at the first thing that is wrong.

mod disk;
mod kills;
mod lives;
mod memory;
mod monkey;

use bisaat_tests::Player;
use clap::{Parser, ValueEnum};
use rand::{SeedableRng, rngs::SmallRng};
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Treats the real programs roughly.
#[derive(Parser)]
#[command(bin_name = "./x bench stress")]
struct Options {
    /// Run only these trials
    trials: Vec<Trial>,

    /// Decides the moments of the kills, and the taps and keys
    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// How many kills, inputs, games or lives, in place of each trial's own number
    #[arg(long)]
    count: Option<usize>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Trial {
    /// Kill the app 200 times while it plays and saves
    Kills,
    /// Fill the app's disk in mid-game
    Disk,
    /// Give the browser 5,000 random taps and keys
    Monkey,
    /// Watch the browser's memory over 200 games
    Memory,
    /// Let the random players live 500 lives, and check what must hold after each step
    Lives,
}

fn main() {
    let Options { trials, seed, count } = Options::parse();
    for trial in if trials.is_empty() { Trial::value_variants() } else { &trials } {
        let rng = &mut SmallRng::seed_from_u64(seed);
        match trial {
            Trial::Kills => kills::run(count.unwrap_or(200), rng),
            Trial::Disk => disk::run(),
            Trial::Monkey => monkey::run(count.unwrap_or(5000), rng),
            Trial::Lives => lives::run(count.unwrap_or(500), seed),
            Trial::Memory => memory::run(count.unwrap_or(200)),
        }
    }
}

/// Calls a function of `page.js`.
#[track_caller]
fn in_page<T: DeserializeOwned>(player: &Player, name: &str, arguments: Value) -> T {
    player.call(include_str!("page.js"), name, arguments)
}
