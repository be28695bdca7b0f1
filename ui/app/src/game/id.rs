//! The name of a game in the store.

use std::{collections::BTreeMap, fmt, num::ParseIntError, str::FromStr};

use serde::{Deserialize, Serialize};

/// Names a game for good. It has 48 random bits, so that JavaScript numbers hold it exactly.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameId(u64);

impl GameId {
    pub(crate) fn from_random(bits: u64) -> Self {
        Self(bits >> 16)
    }

    /// A second name for the same game, for a second thing to count about it.
    pub(crate) fn other(self) -> Self {
        Self(self.0 ^ 1 << 47)
    }

    pub(crate) fn from_number(number: u64) -> Self {
        Self(number)
    }

    pub(crate) fn number(self) -> u64 {
        self.0
    }

    /// Which of `shares` equal shares of all games it falls in.
    pub(crate) fn share_of(self, shares: u64) -> u64 {
        self.0 % shares
    }

    /// Splits `all` by that share.
    pub(crate) fn share_out<T>(
        all: BTreeMap<Self, T>,
        shares: u64,
    ) -> BTreeMap<u64, BTreeMap<Self, T>> {
        let mut split = BTreeMap::<_, BTreeMap<_, _>>::new();
        for (id, value) in all {
            split.entry(id.share_of(shares)).or_default().insert(id, value);
        }
        split
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:012x}", self.0)
    }
}
