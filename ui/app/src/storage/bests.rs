//! The best score under each name, such as the stars of a lesson.

use serde::{Deserialize, Serialize};

use super::{Counters, Document, Kept, Portable};

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Bests(Counters);

impl Bests {
    /// It is 0 where there is none.
    pub fn of(&self, name: &str) -> u32 {
        self.0.total(name).try_into().unwrap_or(u32::MAX)
    }

    /// The same, as up to three stars.
    pub fn stars(&self, name: &str) -> u8 {
        self.of(name).min(3) as u8
    }

    /// How many of the names with a score start with `prefix`.
    pub fn count(&self, prefix: &str) -> u32 {
        self.0.names().filter(|name| name.starts_with(prefix)).count() as u32
    }
}

impl Kept<Bests> {
    /// Keeps `score` if it is a new best, and says whether it is.
    pub fn raise(&mut self, name: &str, score: u32) -> bool {
        let is_best = score > self.get().of(name);
        if is_best {
            self.change((name.to_owned(), score));
        }
        is_best
    }
}

impl Document for Bests {
    const VERSION: u32 = 1;
    type Change = (String, u32);

    fn apply(&mut self, (name, score): &(String, u32)) {
        self.0.raise(name, (*score).into());
    }
}

impl Portable for Bests {
    fn join(&mut self, other: Self) {
        self.0.join(&other.0);
    }
}
