//! A set of numbers that stays small when stored: about one character for every three in its range.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A sparse bit set. It serialises as text, such as `0:6 2:1` for 1, 2 and 128, because
/// JavaScript would round 64-bit numbers.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct NumberSet {
    words: BTreeMap<u16, u64>,
}

impl NumberSet {
    /// Adds `number`, and says whether it is new. Numbers from 2²² up are never held.
    pub fn insert(&mut self, number: u32) -> bool {
        let Some((index, bit)) = place(number) else { return false };
        let word = self.words.entry(index).or_default();
        let new = *word & bit == 0;
        *word |= bit;
        new
    }

    /// Adds every number of `other`.
    pub fn join(&mut self, other: &Self) {
        for (&index, word) in &other.words {
            *self.words.entry(index).or_default() |= word;
        }
    }

    /// Whether it holds `number`.
    pub fn contains(&self, number: u32) -> bool {
        place(number).is_some_and(|(index, bit)| self.words.get(&index).unwrap_or(&0) & bit != 0)
    }

    /// How many numbers it holds.
    pub fn count(&self) -> u32 {
        self.words.values().map(|word| word.count_ones()).sum()
    }

    /// The numbers, smallest first.
    pub fn iter(&self) -> impl Iterator<Item = u32> {
        self.words.iter().flat_map(|(&index, &word)| {
            let bits = (0..u64::BITS).filter(move |bit| word >> bit & 1 == 1);
            bits.map(move |bit| u32::from(index) * u64::BITS + bit)
        })
    }
}

fn place(number: u32) -> Option<(u16, u64)> {
    Some(((number / u64::BITS).try_into().ok()?, 1 << (number % u64::BITS)))
}

impl From<NumberSet> for String {
    fn from(set: NumberSet) -> Self {
        let words = set.words.iter().map(|(index, word)| format!("{index}:{word:x}"));
        words.collect::<Vec<_>>().join(" ")
    }
}

impl TryFrom<String> for NumberSet {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let read = |entry: &str| {
            let (index, word) = entry.split_once(':')?;
            Some((index.parse().ok()?, u64::from_str_radix(word, 16).ok()?))
        };
        let words = text.split_ascii_whitespace().map(read).collect::<Option<_>>();
        Ok(Self {
            words: words.ok_or("a number set is pairs of a number, a colon and hex digits")?,
        })
    }
}
