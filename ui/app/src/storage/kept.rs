//! One record in memory, and its safe passage to and from the store: one save at a time,
//! the backup when it is damaged, hands off when it is newer, and a merge when another window saved.

use bisaat_protocol::{Key, Record, SaveError, Slot, Slots, Which};
use serde_json::{Value, json};

use super::{
    Document, Portable, Subject,
    content::{Content, Journalled, Step, data_of},
    document::{Fault, open, parse},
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

/// A record of one type.
pub(crate) type Kept<T> = Keeper<Journalled<T>>;

/// A record of any type, to which a reference to a [`Kept`] coerces.
pub(crate) type Stored = Keeper<dyn Content>;

pub(crate) struct Keeper<C: ?Sized> {
    key: Key,
    subject: Subject,
    revision: u32,
    state: State,
    dirty: bool,
    /// The value was replaced whole since the last save, and so wins over another window's.
    replaced: bool,
    /// Its last save failed, even if another try is under way.
    is_failing: bool,
    content: C,
}

impl<T: Portable> Kept<T> {
    /// A record that goes into an export, and is joined with the copy that an import brings.
    pub fn portable(key: &str, subject: Subject) -> Self {
        let mut kept = Self::local(key, subject);
        kept.content.join = Some(T::join);
        kept
    }

    pub fn join(&mut self, other: &T) {
        let record = Record { version: T::VERSION, revision: 0, data: data_of(other) };
        self.content.take(Step::Join(json!(record)));
        self.touch();
    }
}

impl<T: Document> Kept<T> {
    /// A record that never leaves the device.
    pub fn local(name: &str, subject: Subject) -> Self {
        Self {
            key: key(name.to_owned()),
            subject,
            revision: 0,
            state: State::Ready,
            dirty: false,
            replaced: false,
            is_failing: false,
            content: Journalled { value: T::default(), journal: Vec::new(), join: None },
        }
    }

    pub fn get(&self) -> &T {
        &self.content.value
    }

    pub fn change(&mut self, change: T::Change) {
        self.content.take(Step::Change(change));
        self.touch();
    }

    /// The same, unless it would leave the value as it is.
    pub fn change_if_new(&mut self, change: T::Change)
    where
        T: Clone + PartialEq,
    {
        let mut changed = self.get().clone();
        changed.apply(&change);
        if changed != *self.get() {
            self.change(change);
        }
    }

    pub fn replace(&mut self, value: T) {
        self.content.value = value;
        self.replaced = true;
        self.touch();
    }
}

impl<C: Content + ?Sized> Keeper<C> {
    pub fn key(&self) -> &Key {
        &self.key
    }

    pub fn subject(&self) -> Subject {
        self.subject
    }

    pub fn is_portable(&self) -> bool {
        self.content.is_portable()
    }

    pub fn wants_saving(&self) -> bool {
        self.dirty && self.state == State::Ready
    }

    /// Whether a save is due or under way, which may yet bring another window's changes.
    pub fn is_saving(&self) -> bool {
        !self.is_done() && self.state != State::Failed
    }

    /// Whether the store has all of it.
    pub fn is_stored(&self) -> bool {
        self.state == State::Ready && !self.dirty
    }

    /// Nothing is left that could be saved.
    pub fn is_done(&self) -> bool {
        self.is_locked() || self.is_stored()
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    pub fn is_locked(&self) -> bool {
        self.state == State::Locked
    }

    pub fn retry(&mut self) {
        if self.state == State::Failed {
            self.state = State::Ready;
        }
    }

    pub fn export(&self) -> Record {
        let (version, data) = (self.content.version(), self.content.data());
        Record { version, revision: self.revision, data }
    }

    fn touch(&mut self) {
        self.dirty = true;
        self.retry();
        if self.is_locked() {
            self.content.acknowledge(self.content.changes());
        }
    }
}

impl Stored {
    /// Takes the first sound copy.
    pub fn load(&mut self, slots: Slots, orders: &mut Orders) {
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
            match self.open(&text).and_then(|record| self.rebase(record)) {
                Ok(()) => {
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

    /// Takes what another window has saved since, unless this one has changes of its own.
    pub fn refresh(&mut self, slots: Slots) {
        if let (true, Slot::Text(text)) = (self.is_stored(), slots.current)
            && let Ok(record) = self.open(&text)
            && record.revision > self.revision
        {
            // The next save finds a damaged copy, and sets it aside.
            let _ = self.rebase(record);
        }
    }

    pub fn flush(&mut self, orders: &mut Orders) {
        if self.wants_saving() {
            self.dirty = false;
            self.state = State::Saving { changes: self.content.changes() };
            let record = Record { revision: self.revision.wrapping_add(1), ..self.export() };
            orders.saves.push((self.key.clone(), record));
        }
    }

    pub fn saved(&mut self, result: Result<(), SaveError>, orders: &mut Orders) {
        let State::Saving { changes } = self.state else { return };
        self.state = State::Ready;
        self.is_failing = matches!(result, Err(SaveError::Failed(_)));
        match result {
            Ok(()) => {
                self.revision = self.revision.wrapping_add(1);
                self.content.acknowledge(changes);
                self.replaced &= self.dirty;
            }
            Err(SaveError::Conflict(theirs)) => {
                self.dirty = true;
                match self.open(&theirs).and_then(|theirs| self.merge(theirs)) {
                    Ok(()) => {}
                    Err(Fault::Damaged(_)) => self.set_aside(vec![Which::Current], orders),
                    Err(Fault::Newer) => self.lock(GeneralNotice::Newer(self.subject), orders),
                }
            }
            Err(SaveError::Newer) => self.lock(GeneralNotice::Newer(self.subject), orders),
            Err(SaveError::Failed(cause)) => {
                self.state = State::Failed;
                self.dirty = true;
                orders.notices.push(GeneralNotice::SaveFailed(cause));
            }
        }
    }

    pub fn was_set_aside(&mut self, result: Result<(), String>, orders: &mut Orders) {
        match result {
            Ok(()) => self.state = State::Ready,
            Err(cause) => self.lock(GeneralNotice::Unreadable(cause), orders),
        }
    }

    pub fn check(&self, record: Value) -> Result<(), Fault> {
        self.content.check(open(record, self.content.version())?, None)
    }

    /// Joins the value with a [checked](Self::check) record.
    pub fn import(&mut self, record: Value) {
        self.content.import(record);
        self.touch();
    }

    fn open(&self, text: &str) -> Result<Record, Fault> {
        open(parse(text)?, self.content.version())
    }

    fn rebase(&mut self, record: Record) -> Result<(), Fault> {
        let revision = record.revision;
        self.content.rebase(record)?;
        self.revision = revision;
        Ok(())
    }

    fn merge(&mut self, theirs: Record) -> Result<(), Fault> {
        if theirs.revision == u32::MAX {
            return Err(Fault::Damaged("no save could follow it".into()));
        }
        let mut stored = Value::Null;
        self.content.check(theirs.clone(), Some(&mut stored))?;
        if self.replaced {
            self.revision = theirs.revision;
        } else {
            self.rebase(theirs)?;
        }
        self.dirty = stored != self.content.data();
        self.replaced &= self.dirty;
        if !self.dirty {
            self.content.acknowledge(self.content.changes());
        }
        Ok(())
    }

    fn lock(&mut self, notice: GeneralNotice, orders: &mut Orders) {
        self.state = State::Locked;
        orders.notices.push(notice);
    }

    fn set_aside(&mut self, copies: Vec<Which>, orders: &mut Orders) {
        self.state = State::SettingAside;
        orders.effects.push(Effect::SetAside(self.key.clone(), copies));
    }
}
