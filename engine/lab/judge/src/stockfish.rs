//! Stockfish's best line in each position, kept in a file as it takes long to get.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, Write},
};

use anyhow::Result;
use bisaat_protocol::Variation;
use bisaat_rules::{DrawRule, Game, Position};
use bisaat_uci::{Cache, Program, Stockfish};

pub const DEPTH: u8 = 14;

pub struct Judge {
    program: Program,
    /// Each row has a game's first position and moves, a tab, and its lines as JSON.
    file: File,
    known: HashMap<String, Vec<Variation>>,
}

impl Judge {
    pub fn start(stockfish: &Stockfish, cache: &Cache) -> Result<Self> {
        let program = stockfish.start(&[])?;
        let file = cache.open(&program, &format!("lines-{DEPTH}"))?;
        // A row that a stopped run left unfinished is passed over.
        let parse = |row: &str| {
            let (key, lines) = row.split_once('\t')?;
            Some((key.to_owned(), serde_json::from_str(lines).ok()?))
        };
        let known = io::read_to_string(&file)?.lines().filter_map(parse).collect();
        Ok(Self { program, file, known })
    }

    pub fn name(&self) -> &str {
        self.program.name()
    }

    /// The best line in each position from the start. Its table is cleared for each game.
    pub fn lines(&mut self, game: &Game) -> Result<Vec<Variation>> {
        let moves: Vec<_> = game.plies().iter().map(|ply| ply.san.as_str()).collect();
        let key = format!("{} {}", game.position_at(0), moves.join(" "));
        if let Some(lines) = self.known.get(&key) {
            return Ok(lines.clone());
        }
        self.program.new_game()?;
        let search = |plies| {
            let output = self.program.search(game, plies, &format!("depth {DEPTH}"))?;
            let best = output.variations(game.position_at(plies))?.into_iter().next();
            let moves = best.map(|line| line.moves).unwrap_or_default();
            Ok(Variation { moves, score: output.score()?, depth: DEPTH })
        };
        let lines: Vec<_> = (0..=game.plies().len()).map(search).collect::<Result<_>>()?;
        self.file.write_all(format!("{key}\t{}\n", serde_json::to_string(&lines)?).as_bytes())?;
        self.known.insert(key, lines.clone());
        Ok(lines)
    }

    /// The best line in a position that no game reached.
    pub fn line(&mut self, position: &Position) -> Result<Variation> {
        Ok(self.lines(&Game::new(position.clone(), DrawRule::Automatic))?.remove(0))
    }
}
