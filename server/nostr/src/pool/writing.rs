//! What one relay holds of this device's letters, and how to get the next one past it.

use std::{collections::BTreeMap, time::Duration};

use bisaat_rules::Timestamp;

use super::relay::PATIENCE;
use crate::{
    crypto::{Author, Topic},
    event::Event,
};

type Slot = (Topic, Author);

/// A relay refuses a date far from its own, and a phone's clock may be wrong. These corrections, in
/// minutes, are tried in turn.
const CORRECTIONS: [i64; 11] = [0, -5, 5, -12, 12, -20, 20, -30, 30, -60, 60];
const SLOWEST_RETRY: Duration = Duration::from_secs(60);
/// After this many refusals in a row, a relay is tried only when something else happens.
const MAX_REFUSALS: u32 = 10;
const FEW_UNDER_WAY: usize = 4;

#[derive(Default)]
pub struct Writing {
    held: BTreeMap<Slot, u64>,
    /// The date of the last that it took, which the next must pass.
    dates: BTreeMap<Slot, u64>,
    under_way: Vec<Write>,
    correction: usize,
    refusals: u32,
    paused_until: Timestamp,
}

struct Write {
    id: [u8; 32],
    slot: Slot,
    seq: u64,
    date: u64,
    correction: usize,
    by: Timestamp,
}

impl Writing {
    pub fn held(&self, slot: Slot) -> Option<u64> {
        self.held.get(&slot).copied()
    }

    pub fn latest(&self, slot: Slot) -> Option<u64> {
        self.under_way_in(slot).map(|it| it.seq).chain(self.held(slot)).max()
    }

    pub fn hold(&mut self, slot: Slot, seq: u64, date: u64) {
        for (map, value) in [(&mut self.held, seq), (&mut self.dates, date)] {
            let known = map.entry(slot).or_default();
            *known = value.max(*known);
        }
    }

    pub fn forget(&mut self, topic: Topic) {
        self.held.retain(|slot, _| slot.0 != topic);
    }

    /// The date for the next event in `slot`, in seconds.
    pub fn date(&self, slot: Slot, wall: Timestamp) -> u64 {
        let last = self.under_way_in(slot).map(|it| it.date).chain(self.dates.get(&slot).copied());
        let corrected = (wall.0 / 1000).saturating_add_signed(CORRECTIONS[self.correction] * 60);
        last.max().map_or(corrected, |last| corrected.max(last.saturating_add(1)))
    }

    pub fn sent(&mut self, event: &Event, slot: Slot, seq: u64, now: Timestamp) {
        let (id, date, correction) = (event.id, event.created_at, self.correction);
        self.under_way.push(Write { id, slot, seq, date, correction, by: now + PATIENCE });
    }

    /// Gives the topic of the letter that was answered.
    pub fn answered(
        &mut self,
        id: Option<[u8; 32]>,
        is_accepted: bool,
        reason: &str,
        now: Timestamp,
    ) -> Option<Topic> {
        let index = self.under_way.iter().position(|it| id.is_none_or(|id| id == it.id))?;
        let write = self.under_way.remove(index);
        if is_accepted {
            self.refusals = 0;
            self.hold(write.slot, write.seq, write.date);
        } else if reason.starts_with("invalid:") && write.correction + 1 < CORRECTIONS.len() {
            self.correction = self.correction.max(write.correction + 1);
        } else if !self.is_paused(now) {
            if reason.starts_with("invalid:") {
                self.correction = 0;
            }
            self.paused_until =
                now + Duration::from_secs(2 << self.refusals.min(8)).min(SLOWEST_RETRY);
            self.refusals += 1;
        }
        Some(write.slot.0)
    }

    pub fn is_paused(&self, now: Timestamp) -> bool {
        now < self.paused_until
    }

    pub fn resumes_at(&self, now: Timestamp) -> Option<Timestamp> {
        (self.is_paused(now) && self.refusals < MAX_REFUSALS).then_some(self.paused_until)
    }

    pub fn has_room(&self) -> bool {
        self.under_way.len() < FEW_UNDER_WAY
    }

    pub fn overdue_at(&self) -> Option<Timestamp> {
        self.under_way.first().map(|it| it.by)
    }

    pub fn disconnect(&mut self) {
        self.under_way.clear();
        self.held.clear();
    }

    fn under_way_in(&self, slot: Slot) -> impl Iterator<Item = &Write> {
        self.under_way.iter().filter(move |it| it.slot == slot)
    }
}
