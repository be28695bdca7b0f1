//! Reads `transpositions.txt`: positions off the book's lines that people reach from several openings.

use bisaat_rules::Position;

use crate::book;

const TABLE: &str = include_str!("../transpositions.txt");

/// Each position's name, in the order of their keys.
pub struct Transpositions(Vec<(u32, &'static str)>);

impl Transpositions {
    pub fn load() -> Self {
        let named = |(name, keys): (&'static str, &'static str)| {
            let keys = keys.split(' ').filter_map(|key| u32::from_str_radix(key, 16).ok());
            keys.map(move |key| (key, name))
        };
        let rows = book::rows(TABLE).filter_map(|row| row.split_once(" | "));
        let mut all: Vec<_> = rows.flat_map(named).collect();
        all.sort_unstable_by_key(|&(key, _)| key);
        Self(all)
    }

    pub fn name(&self, position: &Position) -> Option<&'static str> {
        let place = self.0.binary_search_by_key(&short_key(position), |&(key, _)| key).ok()?;
        Some(self.0[place].1)
    }
}

/// How `transpositions.txt` names a position.
pub fn short_key(position: &Position) -> u32 {
    book::key(position) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_position_has_one_name_from_the_book() {
        let (Transpositions(all), names) = (Transpositions::load(), Vec::from_iter(crate::names()));
        assert!(all.len() > 500 && all.is_sorted_by(|a, b| a.0 < b.0));
        assert!(all.iter().all(|(_, name)| names.contains(name)));
    }
}
