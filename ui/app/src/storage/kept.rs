//! One record in memory, and its safe passage to and from the store: one save at a time,
//! the backup when it is damaged, hands off when it is newer, and a merge when another window saved.

use bisaat_protocol::{Key, Record, SaveError, Slot, Slots, Which};
use serde_json::{Value, json};

use super::{
    Document, Portable, Subject,
    document::{Fault, decode, decode_text, encode},
};
use crate::{Effect, GeneralNotice};

/// What a record wants done and said.
#[derive(Default)]
pub(crate) struct Orders {
    pub saves: Vec<(Key, Record)>,
    pub effects: Vec<Effect>,
    pub notices: Vec<GeneralNotice>,
}

impl Orders {
    /// Makes one save of the records that were flushed since the last.
    pub fn end_save(&mut self) {
        if !self.saves.is_empty() {
            self.effects.push(Effect::Save(std::mem::take(&mut self.saves)));
        }
    }
}

pub(crate) fn key(name: String) -> Key {
    Key::try_from(name).expect("the app's own keys are valid")
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum State {
    Ready,
    /// A save is under way that holds this many of the journal's changes.
    Saving {
        changes: usize,
    },
    /// A damaged copy is being moved, and a save now would push the good backup out.
    SettingAside,
    Failed,
    /// What is stored is newer or could not be read, and is never written over.
    Locked,
}

enum Step<T: Document> {
    Change(T::Change),
    /// An imported record.
    Join(Value),
}

pub(crate) struct Kept<T: Document> {
    key: Key,
    subject: Subject,
    value: T,
    revision: u32,
    state: State,
    dirty: bool,
    /// The changes that the store has not acknowledged.
    journal: Vec<Step<T>>,
    /// The value was replaced whole since then, and so wins over another window's.
    replaced: bool,
    /// Its last save failed, even if another try is under way.
    is_failing: bool,
    /// Without it, no file takes the record off the device or changes it.
    join: Option<fn(&mut T, T)>,
}

impl<T: Portable> Kept<T> {
    /// A record that goes into an export, and is joined with the copy that an import brings.
    pub fn portable(key: &str, subject: Subject) -> Self {
        Self { join: Some(T::join), ..Self::local(key, subject) }
    }

    pub fn join(&mut self, other: &T) {
        self.take(Step::Join(json!(encode(other, 0))));
    }
}

impl<T: Document> Kept<T> {
    /// A record that never leaves the device.
    pub fn local(name: &str, subject: Subject) -> Self {
        Self {
            key: key(name.to_owned()),
            subject,
            value: T::default(),
            revision: 0,
            state: State::Ready,
            dirty: false,
            journal: Vec::new(),
            replaced: false,
            is_failing: false,
            join: None,
        }
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    pub fn change(&mut self, change: T::Change) {
        self.take(Step::Change(change));
    }

    /// The same, unless it would leave the value as it is.
    pub fn change_if_new(&mut self, change: T::Change)
    where
        T: Clone + PartialEq,
    {
        let mut changed = self.value.clone();
        changed.apply(&change);
        if changed != self.value {
            self.change(change);
        }
    }

    fn take(&mut self, step: Step<T>) {
        Self::replay(&mut self.value, &step, self.join);
        if self.state != State::Locked {
            self.journal.push(step);
        }
        self.touch();
    }

    fn replay(value: &mut T, step: &Step<T>, join: Option<fn(&mut T, T)>) {
        match step {
            Step::Change(change) => value.apply(change),
            Step::Join(record) => {
                if let (Some(join), Ok((other, _))) = (join, decode(record.clone())) {
                    join(value, other);
                }
            }
        }
    }

    pub fn replace(&mut self, value: T) {
        self.value = value;
        self.replaced = true;
        self.touch();
    }

    /// Whether a save is due or under way, which may yet bring another window's changes.
    pub fn is_saving(&self) -> bool {
        !self.is_done() && self.state != State::Failed
    }

    /// Whether the store has all of it.
    pub fn is_stored(&self) -> bool {
        self.state == State::Ready && !self.dirty
    }

    fn touch(&mut self) {
        self.dirty = true;
        self.retry();
    }

    fn lock(&mut self, notice: GeneralNotice, orders: &mut Orders) {
        self.state = State::Locked;
        orders.notices.push(notice);
    }

    fn merge(&mut self, theirs: &str, orders: &mut Orders) {
        self.dirty = true;
        match decode_text::<T>(theirs) {
            Ok((_, u32::MAX)) | Err(Fault::Damaged(_)) => {
                self.set_aside(vec![Which::Current], orders);
            }
            Ok((mut theirs, revision)) => {
                self.revision = revision;
                let stored = encode(&theirs, 0);
                if !self.replaced {
                    self.journal.iter().for_each(|step| Self::replay(&mut theirs, step, self.join));
                    self.value = theirs;
                }
                self.dirty = stored != encode(&self.value, 0);
                self.replaced &= self.dirty;
                if !self.dirty {
                    self.journal.clear();
                }
            }
            Err(Fault::Newer) => self.lock(GeneralNotice::Newer(self.subject), orders),
        }
    }

    fn set_aside(&mut self, copies: Vec<Which>, orders: &mut Orders) {
        self.state = State::SettingAside;
        orders.effects.push(Effect::SetAside(self.key.clone(), copies));
    }
}

/// What the app does with every record, whatever its type.
pub(crate) trait Stored {
    fn key(&self) -> &Key;
    /// Takes the first sound copy.
    fn load(&mut self, slots: Slots, orders: &mut Orders);
    /// Takes what another window has saved since, unless this one has changes of its own.
    fn refresh(&mut self, slots: Slots);
    fn wants_saving(&self) -> bool;
    fn flush(&mut self, orders: &mut Orders);
    fn saved(&mut self, result: Result<(), SaveError>, orders: &mut Orders);
    fn was_set_aside(&mut self, result: Result<(), String>, orders: &mut Orders);
    fn is_failing(&self) -> bool;
    fn is_locked(&self) -> bool;
    fn retry(&mut self);
    /// Nothing is left that could be saved.
    fn is_done(&self) -> bool;
    fn subject(&self) -> Subject;
    fn is_portable(&self) -> bool;
    fn export(&self) -> Record;
    fn check(&self, record: Value) -> Result<(), Fault>;
    /// Joins the value with a [checked](Self::check) record.
    fn import(&mut self, record: Value);
}

impl<T: Document> Stored for Kept<T> {
    fn key(&self) -> &Key {
        &self.key
    }

    fn load(&mut self, slots: Slots, orders: &mut Orders) {
        let mut damaged = Vec::new();
        let mut found = false;
        for (which, slot) in [(Which::Current, slots.current), (Which::Backup, slots.backup)] {
            let text = match slot {
                Slot::Missing => continue,
                Slot::Unreadable(cause) => {
                    return self.lock(GeneralNotice::Unreadable(cause), orders);
                }
                Slot::Text(text) => text,
            };
            match decode_text(&text) {
                Ok(record) => {
                    (self.value, self.revision) = record;
                    found = true;
                    break;
                }
                Err(Fault::Newer) => return self.lock(GeneralNotice::Newer(self.subject), orders),
                Err(Fault::Damaged(_)) => damaged.push(which),
            }
        }
        if !damaged.is_empty() {
            orders.notices.push(if found {
                GeneralNotice::Restored(self.subject)
            } else {
                GeneralNotice::Lost(self.subject)
            });
            self.dirty = found;
            self.set_aside(damaged, orders);
        }
    }

    fn refresh(&mut self, slots: Slots) {
        if let (State::Ready, false, Slot::Text(text)) = (self.state, self.dirty, slots.current)
            && let Ok((value, revision)) = decode_text(&text)
            && revision > self.revision
        {
            (self.value, self.revision) = (value, revision);
        }
    }

    fn wants_saving(&self) -> bool {
        self.dirty && self.state == State::Ready
    }

    fn flush(&mut self, orders: &mut Orders) {
        if self.wants_saving() {
            self.dirty = false;
            self.state = State::Saving { changes: self.journal.len() };
            let record = encode(&self.value, self.revision.wrapping_add(1));
            orders.saves.push((self.key.clone(), record));
        }
    }

    fn saved(&mut self, result: Result<(), SaveError>, orders: &mut Orders) {
        let State::Saving { changes } = self.state else { return };
        self.state = State::Ready;
        self.is_failing = matches!(result, Err(SaveError::Failed(_)));
        match result {
            Ok(()) => {
                self.revision = self.revision.wrapping_add(1);
                self.journal.drain(..changes);
                self.replaced &= self.dirty;
            }
            Err(SaveError::Conflict(theirs)) => self.merge(&theirs, orders),
            Err(SaveError::Newer) => self.lock(GeneralNotice::Newer(self.subject), orders),
            Err(SaveError::Failed(cause)) => {
                self.state = State::Failed;
                self.dirty = true;
                orders.notices.push(GeneralNotice::SaveFailed(cause));
            }
        }
    }

    fn was_set_aside(&mut self, result: Result<(), String>, orders: &mut Orders) {
        match result {
            Ok(()) => self.state = State::Ready,
            Err(cause) => self.lock(GeneralNotice::Unreadable(cause), orders),
        }
    }

    fn is_failing(&self) -> bool {
        self.is_failing
    }

    fn is_locked(&self) -> bool {
        self.state == State::Locked
    }

    fn retry(&mut self) {
        if self.state == State::Failed {
            self.state = State::Ready;
        }
    }

    fn is_done(&self) -> bool {
        self.is_locked() || self.state == State::Ready && !self.dirty
    }

    fn subject(&self) -> Subject {
        self.subject
    }

    fn is_portable(&self) -> bool {
        self.join.is_some()
    }

    fn export(&self) -> Record {
        encode(&self.value, self.revision)
    }

    fn check(&self, record: Value) -> Result<(), Fault> {
        decode::<T>(record).map(drop)
    }

    fn import(&mut self, record: Value) {
        self.take(Step::Join(record));
    }
}
