//! How records are declared, read and written safely. It knows of no feature.

mod bests;
mod chosen;
mod content;
mod counters;
mod device;
mod document;
mod kept;
mod queue;

pub(crate) use self::{
    bests::Bests,
    chosen::Chosen,
    counters::Counters,
    device::{Device, DeviceChange},
    document::{Document, Fault, Portable, decode, parse, read_as, read_copies},
    kept::{Kept, Orders, Stored, key},
    queue::{BATCH, Queue},
};

/// What a record holds, as the player would name it: the id of a message in the strings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Subject(pub &'static str);

impl Subject {
    /// A game.
    pub const GAME: Self = Subject("subject-game");
    /// Settings, and other choices.
    pub const SETTINGS: Self = Subject("subject-settings");
    /// Results, reviews and badges.
    pub const STATS: Self = Subject("subject-stats");
    /// A repertoire.
    pub const OPENINGS: Self = Subject("subject-openings");
    /// Progress in lessons and drills.
    pub const LESSONS: Self = Subject("subject-lessons");
    /// Puzzle progress.
    pub const PUZZLES: Self = Subject("subject-puzzles");
}

/// Declares a feature's `Records`. That is all that it takes to have each read at start-up, saved
/// when it changes and, if it is [portable](Kept::portable), exported and imported.
macro_rules! records {
    ($($name:ident: $Value:ty = $kept:expr,)+) => {
        pub(super) struct Records {
            $($name: $crate::storage::Kept<$Value>,)+
        }

        impl Default for Records {
            fn default() -> Self {
                Self { $($name: $kept,)+ }
            }
        }

        impl $crate::storage::RecordSet for Records {
            fn list<'a>(&'a mut self, all: &mut Vec<&'a mut $crate::storage::Stored>) {
                $(all.push(&mut self.$name);)+
            }

            fn list_to_read<'a>(&'a self, all: &mut Vec<&'a $crate::storage::Stored>) {
                $(all.push(&self.$name);)+
            }
        }
    };
}

pub(crate) use records;

/// The records of one feature.
pub(crate) trait RecordSet {
    fn list<'a>(&'a mut self, all: &mut Vec<&'a mut Stored>);
    fn list_to_read<'a>(&'a self, all: &mut Vec<&'a Stored>);
}

/// For a feature that stores nothing.
impl RecordSet for () {
    fn list<'a>(&'a mut self, _: &mut Vec<&'a mut Stored>) {}
    fn list_to_read<'a>(&'a self, _: &mut Vec<&'a Stored>) {}
}
