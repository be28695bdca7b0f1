//! Repertoires and games from PGN.

use bisaat_puzzles::Date;
use bisaat_repertoire::{Editor, Repertoire, Taken};
use bisaat_rules::{Game, Side, Timestamp, pgn};

pub fn today() -> Date {
    Date::new(2026, 1, 1).unwrap()
}

pub fn game(moves: &str) -> Game {
    pgn::read(moves).next().unwrap().unwrap().game
}

pub fn edited(from: &Repertoire, at: u64, change: impl FnOnce(&mut Editor)) -> Repertoire {
    let mut editor = Editor::new(from, Side::White, Timestamp(at));
    change(&mut editor);
    editor.finish()
}

pub fn read(side: Side, text: &str) -> (Repertoire, Taken) {
    let trees: Vec<_> = pgn::read(text).map(|game| game.unwrap().tree).collect();
    let mut editor = Editor::new(&Repertoire::default(), side, Timestamp(1));
    let taken = editor.add_trees(&trees).unwrap();
    (editor.finish(), taken)
}

pub fn white(text: &str) -> Repertoire {
    read(Side::White, text).0
}

/// Its moves and notes, on one line.
pub fn written(repertoire: &Repertoire) -> String {
    let pgn = repertoire.pgn(Side::White);
    let moves = pgn.trim().rsplit("]\n\n").next().unwrap();
    moves.replace('\n', " ").replace("{ ", "{").replace(" }", "}")
}
