//! Carries every feature's records to and from the store.

use bisaat_protocol::{Key, SaveError, Slots};
use serde_json::Value;

use super::App;
use crate::{
    AnyNotice, Effect, GeneralNotice,
    feature::Event,
    storage::{Orders, Stored},
};

impl App {
    pub(super) fn load(&mut self) {
        let keys = self.in_memory().iter().map(|record| record.key().clone()).collect();
        self.cx.push(Effect::Load(keys));
    }

    pub(super) fn take_records(&mut self, read: Vec<(Key, Slots)>) {
        let was_read = std::mem::replace(&mut self.is_read, true);
        for (key, slots) in read {
            self.with_record(&key, |record, orders| match was_read {
                true => record.refresh(slots),
                false => record.load(slots, orders),
            });
        }
        if self.is_loaded {
            self.announce(&Event::Reloaded);
        }
    }

    /// Joins a record with its copy from a backup.
    pub(crate) fn import(&mut self, key: &Key, copy: Value) {
        self.with_record(key, |record, _| record.import(copy));
    }

    pub(super) fn saved(&mut self, key: &Key, result: Result<(), SaveError>) {
        let is_conflict = matches!(result, Err(SaveError::Conflict(_)));
        let mut is_overruled = false;
        self.with_record(key, |record, orders| {
            let offered = is_conflict.then(|| record.export().data);
            record.saved(result, orders);
            is_overruled = offered.is_some_and(|it| it != record.export().data);
        });
        if is_conflict && self.in_memory().iter().any(|record| record.key() == key) {
            // A window that saved this one may have saved others.
            self.load();
        } else if is_overruled {
            self.announce(&Event::Merged(key.clone()));
        }
        if !self.writable().iter().any(|record| record.is_failing()) {
            let is_failure =
                |it: &_| matches!(it, AnyNotice::General(GeneralNotice::SaveFailed(_)));
            self.cx.notices.remove(is_failure);
        }
    }

    pub(super) fn was_set_aside(&mut self, key: &Key, result: Result<(), String>) {
        self.with_record(key, |record, orders| record.was_set_aside(result, orders));
    }

    pub(super) fn retry_saves(&mut self) {
        self.writable().into_iter().for_each(|record| record.retry());
    }

    /// Lets the next queued records have their turn, and notes whether all are saved.
    pub(super) fn note_saved(&mut self) {
        self.cx.queue.drop_saved();
        self.cx.is_saved =
            self.cx.queue.is_empty() && self.in_memory().iter().all(|record| record.is_done());
    }

    /// Starts a save of each record that has changed. Whenever one starts, storage gets another
    /// chance with those that failed.
    pub(super) fn save(&mut self) {
        let queued = self.cx.queue.due().len();
        let (mut records, mut orders) = (self.writable(), Orders::default());
        if records.iter().any(|record| record.wants_saving()) {
            let alone = records.len() - queued;
            for (place, record) in records.iter_mut().enumerate() {
                record.retry();
                record.flush(&mut orders);
                // The queue's share one save, and each other has its own.
                if place < alone {
                    orders.end_save();
                }
            }
            orders.end_save();
        }
        self.carry_out(orders);
    }

    fn with_record(&mut self, key: &Key, act: impl FnOnce(&mut Stored, &mut Orders)) {
        let mut orders = Orders::default();
        if let Some(record) = self.writable().into_iter().find(|record| record.key() == key) {
            act(record, &mut orders);
        }
        self.carry_out(orders);
    }

    fn carry_out(&mut self, orders: Orders) {
        orders.effects.into_iter().for_each(|effect| self.cx.push(effect));
        orders.notices.into_iter().for_each(|notice| self.cx.tell(notice));
    }

    fn in_memory(&mut self) -> Vec<&mut Stored> {
        let mut records = self.features.records();
        records.push(&mut self.cx.device);
        records
    }

    /// In the order of their saves. The device's says what the others may lack after a kill.
    fn writable(&mut self) -> Vec<&mut Stored> {
        let mut records = self.features.records();
        records.insert(0, &mut self.cx.device);
        records.extend(self.cx.queue.due());
        records
    }
}
