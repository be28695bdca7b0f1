//! Test suites in EPD: a position and its best moves on each line.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use bisaat_rules::{DrawRule, Game, Move, Position};
use bisaat_uci::Program;

use super::{
    ENGINE,
    rivals::{ETHEREAL, STOCKFISH, TOGA},
};

const ENGINES: [&str; 4] = [ENGINE, TOGA, ETHEREAL, STOCKFISH];

pub fn run(folder: &Path) -> Result<()> {
    // It has no target: margins that find its sacrifices soonest lose matches.
    solve(&folder.join("wac.epd"))?;
    let [ours, toga, ..] = solve(&folder.join("sts-v6.epd"))?;
    ensure!(ours > toga, "Toga II is not beaten in the Strategic Test Suite");
    Ok(())
}

/// How many best moves each engine finds. They take each position in turn, so all meet the same load.
fn solve(file: &Path) -> Result<[u32; ENGINES.len()]> {
    let name = file.display();
    let text = fs::read_to_string(file).with_context(|| format!("cannot read {name}"))?;
    let start = |engine| Program::start(engine, &[("Hash", "16")]);
    let mut engines = ENGINES.into_iter().map(start).collect::<Result<Vec<_>>>()?;
    let (mut solved, mut total) = ([0; ENGINES.len()], 0);
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let (position, best) = read(line).with_context(|| format!("{name}, line {number}"))?;
        let game = Game::new(position, DrawRule::Automatic);
        for (engine, solved) in engines.iter_mut().zip(&mut solved) {
            engine.new_game()?;
            *solved += u32::from(best.contains(&engine.go(&game, "movetime 100")?.mv));
        }
        total += 1;
        eprint!("{total}: {solved:?}\r");
    }
    for (engine, solved) in ENGINES.into_iter().zip(solved) {
        println!("{name} at 100 ms: {engine} finds {solved} of {total}");
    }
    Ok(solved)
}

fn read(line: &str) -> Result<(Position, Vec<Move>)> {
    let fields: Vec<_> = line.splitn(5, ' ').collect();
    let (operations, fen) = fields.split_last().context("the line is empty")?;
    let position: Position = fen.join(" ").parse()?;
    let best = operations.split(';').find_map(|operation| operation.trim().strip_prefix("bm "));
    let best = best.context("no bm operation names the best moves")?.split_whitespace();
    let best = best.map(|san| position.parse_san(san)).collect::<Result<_, _>>()?;
    Ok((position, best))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_best_move_is_read_wherever_the_operation_stands() {
        let (_, best) = read("6k1/5ppp/8/8/8/8/8/R2R2K1 w - - id \"two\"; bm Ra8# Rd8#;").unwrap();
        assert_eq!(best, ["a1a8", "d1d8"].map(|mv| mv.parse().unwrap()));
        assert!(read("6k1/5ppp/8/8/8/8/8/R2R2K1 w - - am Ra7;").is_err());
    }
}
