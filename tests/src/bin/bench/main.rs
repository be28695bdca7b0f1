//! `./x bench app`: the sizes and timings in docs/figures.md, against their targets.

mod background;
mod chessground;
mod finger;
mod history;
mod insights;
mod library;
mod relayed;
mod sizes;
mod start;
mod timing;
mod touch;

use std::process::ExitCode;

use clap::{Parser, ValueEnum};

/// Measures the release builds. Timings need an otherwise idle machine.
#[derive(Parser)]
#[command(bin_name = "./x bench app")]
struct Options {
    /// Take only these measures
    measures: Vec<Measure>,
    #[command(flatten)]
    table: bisaat_people::Dataset,
}

#[derive(Clone, Copy, ValueEnum)]
enum Measure {
    /// The app's size
    Size,
    /// The bytes that a browser needs for a board, at home and by invitation
    Download,
    /// From a touch to the paint, early and late in a game
    Touch,
    /// Touch, main-thread time and dropped frames, against Lichess's board
    Chessground,
    /// Touch with the coach or a review at work, and the CPU while the player thinks
    Background,
    /// The main thread, while Ustad thinks
    Thinking,
    /// From the app's start to its board
    Start,
    /// Starting, moving and scrolling with 10,000 kept games
    History,
    /// Importing and exporting 2,000 and 20,000 games
    Library,
    /// Reviewing 100 of people's games, and opening the insights and the tree of 10,000
    Insights,
    /// From a move to the other screen, with no server
    Relayed,
}

/// A result, and the most that it should be.
struct Figure {
    name: &'static str,
    value: f64,
    limit: f64,
    unit: &'static str,
    detail: String,
}

fn main() -> ExitCode {
    let Options { measures: chosen, table } = Options::parse();
    let mut verdict = ExitCode::SUCCESS;
    for measure in if chosen.is_empty() { Measure::value_variants() } else { &chosen } {
        let figures = match measure {
            Measure::Size => vec![sizes::app()],
            Measure::Download => {
                vec![sizes::download(), sizes::invited(), sizes::invited_to_site()]
            }
            Measure::Touch => touch::early_and_late().into(),
            Measure::Chessground => chessground::against_a_bare_board().into(),
            Measure::Background => vec![
                background::with_the_coach(),
                background::with_a_review(&table),
                background::while_waiting(),
            ],
            Measure::Thinking => vec![touch::while_ustad_thinks()],
            Measure::Start => vec![start::against_an_empty_window()],
            Measure::History => history::many_against_few().into(),
            Measure::Library => library::in_and_out(),
            Measure::Insights => insights::of_many_games(&table),
            Measure::Relayed => vec![relayed::move_to_paint()],
        };
        for Figure { name, value, limit, unit, detail } in figures {
            let met = if value <= limit { "met" } else { "MISSED" };
            println!("{name}: {value:.2}{unit} (target {limit}{unit}: {met})\n    {detail}");
            if value > limit {
                verdict = ExitCode::FAILURE;
            }
        }
    }
    verdict
}

/// The least sample that `percent` of them do not exceed.
fn percentile(samples: &[f64], percent: usize) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() * percent).div_ceil(100) - 1]
}
