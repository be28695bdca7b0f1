//! Opening names and a small weighted book, both from `lines.txt`, and each bot's own openings.
//! Everything is keyed by position, so transpositions count.

mod book;
mod repertoire;
mod transpositions;

use std::sync::LazyLock;

use bisaat_rules::{Game, Move, Position};

pub use crate::transpositions::short_key;
use crate::{book::Book, repertoire::Repertoires, transpositions::Transpositions};

/// No later position is in `transpositions.txt`.
pub const TRANSPOSING_PLIES: usize = 16;

static BOOK: LazyLock<Book> = LazyLock::new(Book::load);
static TRANSPOSITIONS: LazyLock<Transpositions> = LazyLock::new(Transpositions::load);
static REPERTOIRES: LazyLock<Repertoires> = LazyLock::new(Repertoires::load);

/// A move that the book plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BookMove {
    /// The move.
    pub mv: Move,
    /// How often to play it, relative to the position's other book moves. Never 0.
    pub weight: u32,
}

/// The name of the latest named position within the first `plies` plies of `game`.
pub fn name(game: &Game, plies: usize) -> Option<&'static str> {
    (0..=plies.min(game.plies().len())).rev().find_map(|ply| {
        let position = game.position_at(ply);
        book_name(position)
            .or_else(|| (ply <= TRANSPOSING_PLIES).then(|| TRANSPOSITIONS.name(position))?)
    })
}

/// The name of a position that lies on one of the book's lines.
pub fn book_name(position: &Position) -> Option<&'static str> {
    BOOK.name(position)
}

/// Every name that [`name`] can give.
pub fn names() -> impl Iterator<Item = &'static str> {
    BOOK.names()
}

/// The book's moves in `position`, all legal. There are none once a game has left the book.
pub fn book_moves(position: &Position) -> Vec<BookMove> {
    legal(BOOK.moves(position), position)
}

/// Whether `position` is one that the book knows, so that nothing about it is a secret.
pub fn is_in_book(position: &Position) -> bool {
    BOOK.name(position).is_some() || !BOOK.moves(position).is_empty()
}

/// The moves in `position` that belong to the own openings of the bot with this name, all legal.
pub fn repertoire_moves(bot: &str, position: &Position) -> Vec<BookMove> {
    legal(REPERTOIRES.moves(bot, position), position)
}

fn legal(moves: &[BookMove], position: &Position) -> Vec<BookMove> {
    moves.iter().copied().filter(|entry| position.is_legal(entry.mv)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(moves: &str) -> Game {
        let mut game = Game::default();
        for san in moves.split_whitespace() {
            game.play(game.position().parse_san(san).unwrap()).unwrap();
        }
        game
    }

    #[test]
    fn every_first_move_has_a_name() {
        assert_eq!(name(&Game::default(), 0), None);
        for mv in Position::default().legal_moves() {
            let mut game = Game::default();
            game.play(mv).unwrap();
            assert!(name(&game, 1).is_some(), "{mv}");
        }
    }

    #[test]
    fn the_name_follows_the_ply_in_view_and_outlasts_the_book() {
        let game = game("e4 e5 Nf3 Nc6 Bb5 h5 h4 Rh6");
        assert_eq!(name(&game, 1), Some("King's Pawn Opening"));
        assert_eq!(name(&game, 5), Some("Ruy Lopez"));
        assert_eq!(name(&game, usize::MAX), Some("Ruy Lopez"));
    }

    #[test]
    fn a_transposition_has_the_same_name() {
        assert_eq!(name(&game("c4 e6 d4 d5"), 4), Some("Queen's Gambit Declined"));
    }

    #[test]
    fn so_has_one_in_the_middle_of_a_line_or_off_the_book() {
        for (one, other, expected) in [
            ("e4 e6 Nf3 c5", "e4 c5 Nf3 e6", "Sicilian Defence"),
            ("e4 e6 Nf3 c5 h3 a6", "Nf3 c5 e4 e6 h3 a6", "Sicilian Defence"),
            ("e4 e5 Nf3 Nc6 Bc4 h6", "e4 e5 Bc4 h6 Nf3 Nc6", "Italian Game"),
            ("e4 e5 Nf3 d6 d4 exd4", "e4 d6 d4 e5 Nf3 exd4", "Philidor Defence"),
        ] {
            assert_eq!([one, other].map(|it| name(&game(it), 9)), [Some(expected); 2], "{one}");
        }
    }

    #[test]
    fn the_book_prefers_main_lines_and_skips_dubious_ones() {
        let start = Position::default();
        let moves = book_moves(&start);
        let weight = |san| {
            let mv = start.parse_san(san).unwrap();
            moves.iter().find(|entry| entry.mv == mv).map(|entry| entry.weight)
        };
        assert!(weight("e4") > weight("c4") && weight("c4") > weight("b3"));
        assert_eq!(weight("g4"), None);
        assert_eq!(book_moves(game("a4 h5").position()), []);
    }
}
