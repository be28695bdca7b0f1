//! The names under which the player appears in imported games, so that they need say so only once.

use std::{collections::BTreeSet, rc::Rc};

use bisaat_rules::Side;
use serde::{Deserialize, Serialize};

use super::{Entry, index::short_name};
use crate::{
    game::Origin,
    storage::{Document, Portable},
};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OwnNames {
    /// As short as in the index.
    names: BTreeSet<String>,
}

impl OwnNames {
    pub fn all(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    /// Sites take a name in any case.
    pub fn has(&self, name: &str) -> bool {
        self.all().any(|own| own.eq_ignore_ascii_case(short_name(name)))
    }

    /// A line of the list, with the player's side filled in if only their name tells it.
    pub fn claim_entry(&self, entry: &Rc<Entry>) -> Rc<Entry> {
        match self.side_of(entry) {
            you if you == entry.you => Rc::clone(entry),
            you => Rc::new(entry.with_side(you)),
        }
    }

    pub fn side_of(&self, entry: &Entry) -> Option<Side> {
        let names = Side::BOTH.map(|side| entry.names[side].as_str());
        entry.you.or_else(|| self.side_in(entry.origin, entry.is_disowned, names))
    }

    pub fn side_in(&self, origin: Origin, is_disowned: bool, names: [&str; 2]) -> Option<Side> {
        match names.map(|name| origin == Origin::Imported && !is_disowned && self.has(name)) {
            [true, false] => Some(Side::White),
            [false, true] => Some(Side::Black),
            _ => None,
        }
    }
}

impl Document for OwnNames {
    const VERSION: u32 = 1;
    /// A name, and whether it is the player's.
    type Change = (String, bool);

    fn apply(&mut self, (name, is_own): &Self::Change) {
        let name = short_name(name);
        self.names.retain(|own| !own.eq_ignore_ascii_case(name));
        self.names.extend(is_own.then(|| name.to_owned()));
    }
}

impl Portable for OwnNames {
    fn join(&mut self, other: Self) {
        self.names.extend(other.names);
    }
}
