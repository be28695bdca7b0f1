//! The public table of people's games, and which rows are held out so that a figure measured on
//! them is fair.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, bail, ensure};
use bisaat_rules::{Game, pgn};

/// The option that says where the table is.
#[derive(clap::Args)]
pub struct Dataset {
    /// People's games: a heading, then both ratings first, and last the result and the moves in SAN, between tabs
    #[arg(long, value_name = "FILE", default_value = "../shared/data/human-games/games.tsv")]
    table: PathBuf,
}

/// One game.
pub struct Row {
    /// Counted from 1, after the heading.
    pub number: usize,
    /// White's, then Black's.
    pub ratings: [u16; 2],
    /// As in PGN.
    pub result: String,
    /// In SAN, between spaces.
    pub moves: String,
}

impl Dataset {
    /// Every row. There is at least one.
    pub fn read(&self) -> Result<Vec<Row>> {
        let name = self.table.display();
        let text =
            fs::read_to_string(&self.table).with_context(|| format!("cannot read {name}"))?;
        parse(&text).with_context(|| format!("{name} is not a table of games"))
    }
}

fn parse(text: &str) -> Result<Vec<Row>> {
    let row = |(number, line): (usize, &str)| {
        let [white, black, .., result, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("row {number} has too few columns");
        };
        let rating =
            |text: &str| text.parse().with_context(|| format!("row {number} has no rating"));
        let ratings = [rating(white)?, rating(black)?];
        Ok(Row { number, ratings, result: result.into(), moves: moves.into() })
    };
    let rows: Vec<_> = text.lines().enumerate().skip(1).map(row).collect::<Result<_>>()?;
    ensure!(!rows.is_empty(), "it has no rows");
    Ok(rows)
}

impl Row {
    /// Rows 5, 10, 15 and so on: the bots are measured on these, and fitted to the others.
    pub fn is_held_out_for_bots(&self) -> bool {
        self.number.is_multiple_of(5)
    }

    /// Rows 1, 5, 9 and so on, among which are the 200 that the review is measured on.
    pub fn is_held_out_for_review(&self) -> bool {
        self.number % 4 == 1
    }

    /// The moves, played.
    pub fn game(&self) -> Result<Game> {
        let Some(recorded) = pgn::read(&self.moves).next() else {
            return Ok(Game::default());
        };
        Ok(recorded.with_context(|| format!("cannot read the game in row {}", self.number))?.game)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_fifth_row_is_held_out_for_the_bots_and_every_fourth_for_the_review() {
        let rows = parse(&format!("heading\n{}", "800\t900\t1-0\te4 e5\n".repeat(11))).unwrap();
        let numbers = |chosen: fn(&Row) -> bool| -> Vec<_> {
            rows.iter().filter(|row| chosen(row)).map(|row| row.number).collect()
        };
        assert_eq!(numbers(Row::is_held_out_for_bots), [5, 10]);
        assert_eq!(numbers(Row::is_held_out_for_review), [1, 5, 9]);
        assert_eq!(rows[0].game().unwrap().plies().len(), 2);
    }

    #[test]
    fn a_bad_row_is_named() {
        let error = parse("heading\n800\tstrong\t1-0\te4\n").err().unwrap();
        assert_eq!(error.to_string(), "row 1 has no rating");
    }
}
