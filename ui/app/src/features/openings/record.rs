//! A repertoire as a record. A change is an edited copy, which is joined with it.

use bisaat_repertoire::Repertoire;

use crate::storage::{Document, Portable};

impl Document for Repertoire {
    const VERSION: u32 = 1;
    type Change = Self;

    fn apply(&mut self, edited: &Self) {
        self.join(edited);
    }
}

impl Portable for Repertoire {
    fn join(&mut self, other: Self) {
        Self::join(self, &other);
    }
}
