//! Stockfish's check of every tactic, old or new. Its verdicts are kept, so none is asked for twice.

use std::{
    collections::HashMap,
    fs::File,
    io::{Read, Write},
};

use anyhow::{Context, Result};
use bisaat_puzzles::{Puzzle, Set};
use bisaat_uci::{Cache, Program, Stockfish};

use crate::{files::Files, judge::Effort, progress_bar, standard::Standard};

/// It asks for more than the benchmark does, since a deeper search moves scores either way.
const STANDARD: Standard =
    Standard { effort: Effort::Nodes(50_000), winning: 190, holding: -110, gap: 15.0 };

const SOUND: &str = "sound";

pub struct Checker {
    judge: Program,
    file: File,
    verdicts: HashMap<String, String>,
}

impl Checker {
    pub fn new(stockfish: &Stockfish, cache: &Cache) -> Result<Self> {
        let judge = stockfish.start(&[])?;
        let Standard { effort, winning, holding, gap } = STANDARD;
        let kind = format!("tactics {effort} {winning} {holding} {gap}").replace(' ', "_");
        let (mut file, mut text) = (cache.open(&judge, &kind)?, String::new());
        file.read_to_string(&mut text).context("cannot read Stockfish's verdicts")?;
        let pairs = text.lines().filter_map(|line| line.split_once('\t'));
        let verdicts = pairs.map(|(key, verdict)| (key.to_owned(), verdict.to_owned())).collect();
        Ok(Self { judge, file, verdicts })
    }

    /// What is wrong with `puzzle`, if anything.
    pub fn fault(&mut self, puzzle: &Puzzle) -> Result<Option<String>> {
        let moves = puzzle.solution().iter().map(|mv| format!(" {mv}")).collect::<String>();
        let key = format!("{}{moves} {}", puzzle.position(), u8::from(puzzle.is_defence()));
        if !self.verdicts.contains_key(&key) {
            self.judge.new_game()?;
            let verdict = STANDARD.fault(&mut self.judge, puzzle)?.unwrap_or(SOUND.into());
            let line = format!("{key}\t{verdict}\n");
            self.file.write_all(line.as_bytes()).context("cannot keep Stockfish's verdict")?;
            self.verdicts.insert(key.clone(), verdict);
        }
        Ok(self.verdicts.get(&key).filter(|&verdict| verdict != SOUND).cloned())
    }
}

/// Checks every offered tactic, and retires those that fail.
pub fn run(files: &Files, checker: &mut Checker) -> Result<()> {
    let mut tactics = files.puzzles(Set::Tactics)?;
    let bar = progress_bar(tactics.len(), "tactics");
    for puzzle in bar.wrap_iter(tactics.iter_mut()).filter(|puzzle| !puzzle.retired) {
        if let Some(fault) = checker.fault(puzzle)? {
            bar.suspend(|| println!("  {}: {fault}", puzzle.id));
            puzzle.retired = true;
        }
    }
    bar.finish_and_clear();
    let retired = tactics.iter().filter(|puzzle| puzzle.retired).count();
    println!("{} tactics are offered, and {retired} are retired", tactics.len() - retired);
    files.rewrite(Set::Tactics, tactics)
}
