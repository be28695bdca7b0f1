//! A stored type with a format version, and the reading of its records.

use bisaat_protocol::{Record, Slot, Slots};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

/// Something that is stored under one key.
///
/// To change a format, raise `VERSION`, convert older data in `read`, and add a fixture.
pub(crate) trait Document: Default + Serialize + DeserializeOwned {
    const VERSION: u32;

    /// Many of them can be saved together without holding the page up.
    const IS_SMALL: bool = false;

    /// A change that can be replayed on another window's copy, so that neither's is lost.
    type Change;

    fn apply(&mut self, change: &Self::Change);

    fn read(version: u32, data: Value) -> Result<Self, Fault> {
        read_as(Self::VERSION, version, data)
    }
}

/// A record that goes into an export, and so must take in a copy that comes back.
pub(crate) trait Portable: Document {
    /// Loses nothing that either copy has earned. The order of two copies does not matter, and
    /// joining one again changes nothing.
    fn join(&mut self, other: Self);
}

/// Reads `data` as it is, if its version is the `known` one.
pub(crate) fn read_as<T: DeserializeOwned>(
    known: u32,
    version: u32,
    data: Value,
) -> Result<T, Fault> {
    if version != known {
        return Err(Fault::Damaged(format!("there is no format {version}")));
    }
    serde_json::from_value(data).map_err(Fault::from)
}

/// Why a record cannot be used.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Fault {
    Damaged(String),
    Newer,
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

/// Opens a record whose format is not newer than the `known` one.
pub(super) fn open(record: Value, known: u32) -> Result<Record, Fault> {
    // The version is judged alone first: a newer format may differ in every other way.
    if record["version"].as_u64().is_some_and(|version| version > known.into()) {
        return Err(Fault::Newer);
    }
    Ok(serde_json::from_value(record)?)
}

/// Reads a record, and gives its value and revision.
pub(crate) fn decode<T: Document>(record: Value) -> Result<(T, u32), Fault> {
    let Record { version, revision, data } = open(record, T::VERSION)?;
    Ok((T::read(version, data)?, revision))
}

/// Reads the first sound copy of a record that is only looked at. A missing one is the default.
pub(crate) fn read_copies<T: Document>(slots: Slots) -> Result<T, Fault> {
    let mut read = Ok(T::default());
    for slot in [slots.current, slots.backup] {
        read = match slot {
            Slot::Missing => continue,
            Slot::Unreadable(cause) => return Err(Fault::Damaged(cause)),
            Slot::Text(text) => match parse(&text).and_then(decode) {
                Err(Fault::Damaged(cause)) => Err(Fault::Damaged(cause)),
                decided => return decided.map(|(value, _)| value),
            },
        };
    }
    read
}

/// Some editors add a byte-order mark to a file that is otherwise sound.
pub(crate) fn parse(text: &str) -> Result<Value, Fault> {
    Ok(serde_json::from_str(text.trim_start_matches('\u{feff}'))?)
}
