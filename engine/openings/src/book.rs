//! Reads `lines.txt` into a table keyed by position.

use std::collections::BTreeMap;

use bisaat_rules::{Move, Position};

use crate::BookMove;

const LINES: &str = include_str!("../lines.txt");

/// What is known of each position on a line.
#[derive(Default)]
pub struct Book(BTreeMap<u64, Entry>);

#[derive(Default)]
struct Entry {
    /// That of the line which ends here.
    name: Option<&'static str>,
    /// Or else the latest on the first line that passes through.
    inherited: Option<&'static str>,
    moves: Vec<BookMove>,
}

/// One row of the file, replayed.
#[derive(Debug, PartialEq)]
struct Opening {
    weight: u32,
    name: &'static str,
    /// Each move, after the key of the position in which it is played.
    steps: Vec<(u64, Move)>,
    end: u64,
}

/// The moves of the row before, each with the position after it. Neighbours share most of their
/// moves, and reading those again would slow the app's start.
type Trail = Vec<(&'static str, Move, Position)>;

impl Book {
    /// Builds the table. A test makes sure that no row is skipped.
    pub fn load() -> Self {
        let (mut book, mut trail) = (Self::default(), Trail::new());
        let openings: Vec<_> =
            rows(LINES).filter_map(|row| Opening::parse(row, &mut trail)).collect();
        for opening in &openings {
            book.0.entry(opening.end).or_default().name = Some(opening.name);
        }
        for opening in openings {
            let mut latest = None;
            for (key, mv) in opening.steps {
                let entry = book.0.entry(key).or_default();
                entry.inherited = entry.inherited.or(latest);
                latest = entry.name.or(entry.inherited);
                if opening.weight > 0 {
                    lend(&mut entry.moves, mv, opening.weight);
                }
            }
        }
        book
    }

    pub fn name(&self, position: &Position) -> Option<&'static str> {
        self.0.get(&key(position)).and_then(|entry| entry.name.or(entry.inherited))
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.0.values().filter_map(|entry| entry.name)
    }

    pub fn moves(&self, position: &Position) -> &[BookMove] {
        self.0.get(&key(position)).map_or(&[], |entry| &entry.moves)
    }
}

impl Opening {
    fn parse(row: &'static str, trail: &mut Trail) -> Option<Self> {
        let mut fields = row.split('|').map(str::trim);
        let (weight, name) = (fields.next()?.parse().ok()?, fields.next()?);
        let mut position = Position::default();
        let mut steps = Vec::new();
        for (ply, san) in fields.next()?.split_ascii_whitespace().enumerate() {
            if trail.get(ply).is_none_or(|(known, ..)| *known != san) {
                let mv = position.parse_san(san).ok()?;
                trail.truncate(ply);
                trail.push((san, mv, position.after(mv).ok()?));
            }
            let (_, mv, after) = &trail[ply];
            steps.push((key(&position), *mv));
            position = after.clone();
        }
        Some(Self { weight, name, steps, end: key(&position) })
    }
}

pub fn lend(moves: &mut Vec<BookMove>, mv: Move, weight: u32) {
    match moves.iter_mut().find(|known| known.mv == mv) {
        Some(known) => known.weight += weight,
        None => moves.push(BookMove { mv, weight }),
    }
}

pub fn rows(file: &'static str) -> impl Iterator<Item = &'static str> {
    file.lines().filter(|row| !row.is_empty() && !row.starts_with('#'))
}

/// Leaves out en passant, or the order of two double pawn steps would hide a transposition.
pub fn key(position: &Position) -> u64 {
    position.board().hash_without_ep()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_line_is_legal_and_names_a_position_of_its_own() {
        let (mut ends, mut names) = (HashSet::new(), HashSet::new());
        let mut trail = Trail::new();
        for row in rows(LINES) {
            let opening = Opening::parse(row, &mut trail);
            assert_eq!(opening, Opening::parse(row, &mut Trail::new()), "{row}");
            let opening = opening.unwrap_or_else(|| panic!("illegal: {row}"));
            assert!(ends.insert(opening.end), "a position named twice: {row}");
            assert!(names.insert(opening.name), "a name used twice: {row}");
        }
        assert!(names.len() >= 150);
    }
}
