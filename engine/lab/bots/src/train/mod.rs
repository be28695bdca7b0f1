//! Fits the policy to the training games. A seed gives the same weights on every machine.

mod descent;
mod examples;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use bisaat_engine::bot::policy::Network;
use rand::{SeedableRng, seq::SliceRandom};

use self::{
    descent::{Descent, predict},
    examples::Example,
};
use crate::{
    Rng,
    people::{self, Part},
};

const BATCH: usize = 512;
/// The learning rate falls evenly from this to nothing.
const FIRST_RATE: f32 = 0.005;
/// One training game in this many is set aside to watch for overfitting.
const WATCHED: usize = 50;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    table: bisaat_people::Dataset,
    /// Passes over the games
    #[arg(long, default_value_t = 8)]
    epochs: usize,
    /// Decides the first weights and the order of the moves
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Where the weights go
    #[arg(long, value_name = "FILE", default_value = "engine/src/bot/policy/weights.bin")]
    out: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    let records = people::read(&options.table, Part::Training)?;
    let watched = examples::gather(records.iter().step_by(WATCHED))?;
    let rest = records.chunks(WATCHED).flat_map(|games| &games[1..]);
    let mut examples = examples::gather(rest)?;
    println!("{} moves to fit, and {} to watch", examples.len(), watched.len());
    let network = fit(&mut examples, options.epochs, options.seed, |network| {
        println!("{}", describe(network, &watched));
    });
    let bytes = network.to_bytes();
    println!("As stored: {}", describe(&Network::from_bytes(&bytes), &watched));
    fs::write(&options.out, bytes)
        .with_context(|| format!("cannot write {}", options.out.display()))
}

fn fit(
    examples: &mut [Example],
    epochs: usize,
    seed: u64,
    mut report: impl FnMut(&Network),
) -> Network {
    let mut rng = Rng::seed_from_u64(seed);
    let mut descent = Descent::new(&mut rng);
    let steps = epochs * examples.len().div_ceil(BATCH);
    let mut rates = (1..=steps).rev().map(|left| FIRST_RATE * left as f32 / steps as f32);
    for _ in 0..epochs {
        examples.shuffle(&mut rng);
        for (batch, rate) in examples.chunks(BATCH).zip(&mut rates) {
            descent.learn(batch, rate, &mut rng);
        }
        report(&descent.network);
    }
    descent.network
}

/// The mean cross-entropy of the person's move, in nats, and how often it was the likeliest.
fn score(network: &Network, examples: &[Example]) -> (f64, f64) {
    let (mut surprise, mut hits) = (0.0, 0.0);
    for example in examples {
        let (_, chances) = predict(network, example);
        surprise -= f64::from(chances[example.played]).ln();
        hits += f64::from(chances.iter().all(|&chance| chance <= chances[example.played]));
    }
    (surprise / examples.len() as f64, hits / examples.len() as f64)
}

fn describe(network: &Network, examples: &[Example]) -> String {
    let (surprise, hits) = score(network, examples);
    format!("surprise {surprise:.3}, likeliest move played {:.1}%", 100.0 * hits)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::people::Record;

    #[test]
    fn a_game_is_learnt_and_a_seed_decides_the_weights() {
        let moves = "e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5 Nxf7 Qxg2 Rf1 Qxe4+";
        let game = Record(bisaat_people::Row {
            number: 1,
            ratings: [900, 1100],
            result: "*".into(),
            moves: moves.into(),
        });
        let examples = || examples::gather([&game]).unwrap();
        let fitted = |epochs, seed| fit(&mut examples(), epochs, seed, |_| ());
        let network = fitted(60, 1);
        assert!(score(&fitted(0, 1), &examples()).0 > 3.0);
        assert_eq!(score(&Network::from_bytes(&network.to_bytes()), &examples()).1, 1.0);
        assert!(network == fitted(60, 1) && network != fitted(60, 2));
    }
}
