//! Short ways to build positions and games.

use bisaat_rules::{
    DrawRule, Game, Position,
    pgn::{self, GameResult, RecordedGame},
    tree::Tree,
};
use proptest::test_runner::{Config, RngSeed};

pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

pub fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

/// A game with automatic draws, after the moves in `sans`.
pub fn game(fen: &str, sans: &str) -> Game {
    let mut game = Game::new(position(fen), DrawRule::Automatic);
    play(&mut game, sans);
    game
}

pub fn play(game: &mut Game, sans: &str) {
    for san in sans.split_whitespace() {
        game.play(game.position().parse_san(san).unwrap()).unwrap();
    }
}

/// The one game in `text`.
#[track_caller]
pub fn read_one(text: impl AsRef<str>) -> RecordedGame {
    match &pgn::read(text.as_ref()).collect::<Vec<_>>()[..] {
        [Ok(game)] => game.clone(),
        _ => panic!("{:?} gave {:?}", text.as_ref(), read_all(&text)),
    }
}

/// Each game in `text` as its moves and result, or as its error.
pub fn read_all(text: impl AsRef<str>) -> Vec<String> {
    let brief =
        |read: RecordedGame| [read.summary().san, vec![read.result().as_str()]].concat().join(" ");
    pgn::read(text.as_ref())
        .map(|read| read.map_or_else(|error| error.to_string(), brief))
        .collect()
}

/// Checks what each text reads as, with ` | ` between games, and reports every difference.
#[track_caller]
pub fn assert_reads(cases: &[(&str, &str)]) {
    let differs = |&(text, expected): &(&str, &str)| {
        let found = read_all(text).join(" | ");
        (found != expected).then(|| format!("{text:?}\n  expected {expected}\n  found    {found}"))
    };
    let differences: Vec<_> = cases.iter().filter_map(differs).collect();
    assert!(differences.is_empty(), "\n{}", differences.join("\n"));
}

/// The moves and notes of `tree` as PGN, on one line.
pub fn movetext(tree: &Tree) -> String {
    let text = pgn::write_annotated(&[], tree, GameResult::Unknown);
    let words = text.split_once("\n\n").unwrap().1.trim_end().trim_end_matches('*');
    Vec::from_iter(words.split_whitespace()).join(" ")
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(518), failure_persistence: None, ..Config::default() }
}
