//! Records that there are too many of to keep in memory, such as games, on their way to the store.

use std::collections::VecDeque;

use bisaat_protocol::Key;

use super::{Document, Kept, Stored, Subject};

/// The most records in one save.
pub(crate) const BATCH: usize = 64;

/// They are written oldest first, one save at a time, so that a large import does not flood the host.
#[derive(Default)]
pub(crate) struct Queue(VecDeque<Queued>);

struct Queued {
    record: Box<Stored>,
    /// It may share a save with its neighbours.
    is_small: bool,
}

impl Queue {
    /// The store is not read first: if it has a copy, the refusal brings it, and the change is
    /// made to that.
    pub fn change<T: Document + 'static>(
        &mut self,
        key: &Key,
        subject: Subject,
        change: T::Change,
    ) {
        let mut record = Kept::<T>::local(key.as_str(), subject);
        record.change(change);
        self.0.push_back(Queued { record: Box::new(record), is_small: T::IS_SMALL });
    }

    /// Writes over whatever the store has.
    pub fn write<T: Document + 'static>(&mut self, key: &Key, subject: Subject, value: T) {
        let mut record = Kept::local(key.as_str(), subject);
        record.replace(value);
        self.0.push_back(Queued { record: Box::new(record), is_small: T::IS_SMALL });
    }

    pub fn withdraw(&mut self, key: &Key) {
        self.0.retain(|queued| queued.record.key() != key);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Stored> {
        self.0.iter().map(|queued| &*queued.record)
    }

    /// Those whose turn it is: the oldest, and any small ones behind it up to a key that comes again.
    pub fn due(&mut self) -> Vec<&mut Stored> {
        let (mut due, mut may_share) = (Vec::<&mut Stored>::new(), true);
        for Queued { record, is_small } in self.0.iter_mut().take(BATCH) {
            may_share &= *is_small && due.iter().all(|other| other.key() != record.key());
            if !may_share && !due.is_empty() {
                break;
            }
            due.push(&mut **record);
        }
        due
    }

    pub fn drop_saved(&mut self) {
        while self.0.pop_front_if(|queued| queued.record.is_done()).is_some() {}
    }
}
