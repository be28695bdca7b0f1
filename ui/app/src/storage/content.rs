//! The part of a record that depends on its type. It is kept small, since the first download has a
//! copy of it for every type.

use bisaat_protocol::Record;
use serde_json::Value;

use super::document::{Document, Fault, decode};

/// A value, and the changes to it that the store has not acknowledged.
pub(crate) struct Journalled<T: Document> {
    pub(super) value: T,
    pub(super) journal: Vec<Step<T>>,
    /// Without it, no file takes the record off the device or changes it.
    pub(super) join: Option<fn(&mut T, T)>,
}

pub(super) enum Step<T: Document> {
    Change(T::Change),
    /// An imported record.
    Join(Value),
}

impl<T: Document> Step<T> {
    fn apply(&self, value: &mut T, join: Option<fn(&mut T, T)>) {
        match self {
            Self::Change(change) => value.apply(change),
            Self::Join(record) => {
                if let (Some(join), Ok((other, _))) = (join, decode(record.clone())) {
                    join(value, other);
                }
            }
        }
    }
}

impl<T: Document> Journalled<T> {
    pub(super) fn take(&mut self, step: Step<T>) {
        step.apply(&mut self.value, self.join);
        self.journal.push(step);
    }
}

/// The same, whatever the type.
pub(crate) trait Content {
    fn version(&self) -> u32;
    fn is_portable(&self) -> bool;
    /// The value, as it is stored.
    fn data(&self) -> Value;
    /// Whether `record` can be read. With `Some`, that is given what [`Self::data`] would be for it.
    fn check(&self, record: Record, data: Option<&mut Value>) -> Result<(), Fault>;
    /// Takes the value in `record`, and makes the journal's changes to it.
    fn rebase(&mut self, record: Record) -> Result<(), Fault>;
    fn import(&mut self, record: Value);
    fn changes(&self) -> usize;
    /// Drops the oldest `changes` from the journal.
    fn acknowledge(&mut self, changes: usize);
}

impl<T: Document> Content for Journalled<T> {
    fn version(&self) -> u32 {
        T::VERSION
    }

    fn is_portable(&self) -> bool {
        self.join.is_some()
    }

    fn data(&self) -> Value {
        data_of(&self.value)
    }

    fn check(&self, record: Record, data: Option<&mut Value>) -> Result<(), Fault> {
        let value = T::read(record.version, record.data)?;
        if let Some(data) = data {
            *data = data_of(&value);
        }
        Ok(())
    }

    fn rebase(&mut self, record: Record) -> Result<(), Fault> {
        self.value = T::read(record.version, record.data)?;
        self.journal.iter().for_each(|step| step.apply(&mut self.value, self.join));
        Ok(())
    }

    fn import(&mut self, record: Value) {
        self.take(Step::Join(record));
    }

    fn changes(&self) -> usize {
        self.journal.len()
    }

    fn acknowledge(&mut self, changes: usize) {
        self.journal.drain(..changes);
    }
}

pub(super) fn data_of<T: Document>(value: &T) -> Value {
    serde_json::to_value(value).expect("stored types have text keys only")
}
