//! Times the review, and compares its labels with Stockfish's on people's games.

mod agreement;
mod claims;
mod speed;
mod stockfish;

use std::{hint::black_box, time::Duration};

use anyhow::{Result, ensure};
use bisaat_engine::{Untimed, answer};
use bisaat_people::Dataset;
use bisaat_review::{Coach, Reviewer, Study, Topic};
use bisaat_rules::Game;
use bisaat_uci::{Cache, Stockfish};
use clap::Parser;
use cpu_time::ThreadTime;

use crate::{agreement::Agreement, speed::Speed, stockfish::Judge};

/// The review is for players rated below this.
const AMATEUR: u16 = 1600;
/// The coach is timed on one move in so many.
const VERDICT_EVERY: usize = 15;

/// Times the review, and compares its labels with Stockfish's on people's games.
#[derive(Parser)]
struct Options {
    #[command(flatten)]
    table: Dataset,
    /// How many games to take, evenly spaced among those of players rated under 1600
    #[arg(long, value_name = "N", default_value_t = 200)]
    games: usize,
    /// Take games to tune on, in place of those that are held out for measuring
    #[arg(long)]
    tuning: bool,
    #[command(flatten)]
    stockfish: Stockfish,
    #[command(flatten)]
    cache: Cache,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let mut rows = options.table.read()?;
    rows.retain(|row| {
        row.is_held_out_for_review() != options.tuning
            && row.ratings.iter().all(|&rating| rating < AMATEUR)
    });
    ensure!((1..=rows.len()).contains(&options.games), "ask for 1 to {} games", rows.len());
    let chosen = rows.iter().step_by(rows.len() / options.games);

    let mut stockfish = Judge::start(&options.stockfish, &options.cache)?;
    let (mut agreement, mut speed) = (Agreement::default(), Speed::default());
    for (done, row) in chosen.take(options.games).enumerate() {
        eprint!("game {} of {}\r", done + 1, options.games);
        let game = row.game()?;
        let (began, mut reviewer) = (ThreadTime::try_now()?, Reviewer::new(&game));
        while let Some(question) = reviewer.question() {
            reviewer.take(answer(&question, &Untimed)?);
        }
        speed.add(game.plies().len(), began.try_elapsed()?);
        for plies in (1..=game.plies().len()).step_by(VERDICT_EVERY) {
            speed.add_verdict(time_verdict(&game, plies)?);
        }
        let lines = stockfish.lines(&game)?;
        let scores: Vec<_> = lines.iter().map(|line| line.score).collect();
        agreement.add(reviewer.review(), &scores);
        for (ply, reviewed) in reviewer.review().moves().iter().enumerate() {
            let verdict = claims::check(&game, ply, reviewed, &lines, &mut stockfish)?;
            verdict.into_iter().for_each(|verdict| agreement.add_claim(verdict));
        }
    }
    println!("Judged by {} at depth {}", stockfish.name(), stockfish::DEPTH);
    let met = [agreement.report(), speed.report()];
    ensure!(met == [true; 2], "the review misses a target");
    Ok(())
}

/// How long the coach takes over the move that made `game` so many `plies` long.
fn time_verdict(game: &Game, plies: usize) -> Result<Duration> {
    let mut game = game.clone();
    game.take_back_to(plies);
    let (began, mut study) = (ThreadTime::try_now()?, Study::new(Topic::OwnMove, game));
    while let Some(question) = study.question() {
        study.take(answer(&question, &Untimed)?);
    }
    black_box(Coach::new(AMATEUR).remark(&study));
    Ok(began.try_elapsed()?)
}
