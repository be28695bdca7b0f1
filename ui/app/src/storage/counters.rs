//! Named counts that only grow, so that two copies join by taking the greater of each.

use serde::{Deserialize, Serialize};

/// A count that several devices add to has a part for each, named `count@device`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Counters(Vec<(String, u64)>);

impl Counters {
    /// The count, with every device's part of it.
    pub fn total(&self, name: &str) -> u64 {
        let parts = self.0.iter().filter(|(key, _)| key.split('@').next() == Some(name));
        parts.fold(0, |sum, (_, count)| sum.saturating_add(*count))
    }

    pub fn add(&mut self, name: &str, amount: u64) {
        let count = self.entry(name);
        *count = count.saturating_add(amount);
    }

    pub fn add_on(&mut self, device: u32, name: &str, amount: u64) {
        self.add(&format!("{name}@{device}"), amount);
    }

    pub fn raise(&mut self, name: &str, least: u64) {
        let count = self.entry(name);
        *count = least.max(*count);
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    pub fn join(&mut self, other: &Self) {
        other.0.iter().for_each(|(name, theirs)| self.raise(name, *theirs));
    }

    fn entry(&mut self, name: &str) -> &mut u64 {
        let place = self.0.iter().position(|(key, _)| key == name).unwrap_or_else(|| {
            let place = self.0.iter().take_while(|(key, _)| key.as_str() < name).count();
            self.0.insert(place, (name.to_owned(), 0));
            place
        });
        &mut self.0[place].1
    }
}
