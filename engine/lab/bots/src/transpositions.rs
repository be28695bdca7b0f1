//! Names each position that people reach from several openings after the one that most came by.

use std::{collections::BTreeMap, fmt::Write, fs, path::PathBuf};

use anyhow::Result;
use bisaat_openings::{TRANSPOSING_PLIES, book_name, short_key};
use bisaat_people::Dataset;
use bisaat_rules::Game;

/// The table is in a browser's first download, so it leaves out what fewer games reach.
const LEAST_GAMES: usize = 4;

const HEADING: &str = "\
# Positions off the book's lines that people reach from several openings: name | position keys.
# Each has the name by which most games come to it. `bots transpositions` fits this file.
";

type Table = BTreeMap<u32, &'static str>;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    dataset: Dataset,
    /// Where to write the table
    #[arg(long, value_name = "FILE", default_value = "engine/openings/transpositions.txt")]
    out: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for row in options.dataset.read()? {
        if row.is_held_out_for_bots() { &mut held_out } else { &mut training }.push(row.game()?);
    }
    let mut table = Table::new();
    follow(&training, |key, names| {
        let name = commonest(names);
        if names.len() >= LEAST_GAMES && names.iter().any(|&other| other != name) {
            table.entry(key).or_insert(name);
        }
        table.get(&key).copied()
    });
    for (label, table) in [("the book alone", &Table::new()), ("the table", &table)] {
        let (mut shared, mut odd) = (0, 0);
        follow(&held_out, |key, names| {
            let (named, usual) = (table.get(&key).copied(), commonest(names));
            shared += if names.len() > 1 { names.len() } else { 0 };
            odd += names.iter().filter(|&&name| named.is_none() && name != usual).count();
            named
        });
        println!(
            "with {label}, {odd} of {shared} held-out visits to shared positions off the book have a minority's name"
        );
    }
    let mut rows = BTreeMap::<_, String>::new();
    for (key, name) in &table {
        write!(rows.entry(name).or_default(), " {key:x}")?;
    }
    let rows: String = rows.iter().map(|(name, keys)| format!("{name} |{keys}\n")).collect();
    println!("{} positions", table.len());
    Ok(fs::write(&options.out, format!("{HEADING}{rows}"))?)
}

/// Plays all the games in step. For each position off the book, `rename` gets the names with which
/// they arrive, and may give them all another.
fn follow(games: &[Game], mut rename: impl FnMut(u32, &[&'static str]) -> Option<&'static str>) {
    let mut names = vec![""; games.len()];
    for ply in 1..=TRANSPOSING_PLIES {
        let mut visitors = BTreeMap::<_, Vec<_>>::new();
        for (at, game) in games.iter().enumerate().filter(|it| it.1.plies().len() >= ply) {
            match book_name(game.position_at(ply)) {
                Some(name) => names[at] = name,
                None => visitors.entry(short_key(game.position_at(ply))).or_default().push(at),
            }
        }
        for (key, visitors) in visitors {
            let arrivals: Vec<_> = visitors.iter().map(|&at| names[at]).collect();
            if let Some(name) = rename(key, &arrivals) {
                visitors.into_iter().for_each(|at| names[at] = name);
            }
        }
    }
}

fn commonest(names: &[&'static str]) -> &'static str {
    let mut counts = BTreeMap::<_, usize>::new();
    names.iter().for_each(|&name| *counts.entry(name).or_default() += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).map_or("", |(name, _)| name)
}
