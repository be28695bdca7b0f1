//! What a device stores of a room, and how two windows avoid deciding the same thing twice.

use bisaat_rooms::{Code, Standing, Token};
use bisaat_rules::Timestamp;
use serde::{Deserialize, Serialize};

use super::Room;
use crate::{
    Order,
    crypto::{Author, Secret, derive},
    journal::Journal,
    letters::Sent,
    step::Step,
};

/// More than are written between two saves.
const UNSAVED_NOTES: u64 = 1000;

/// One seat's record of its room. It holds the room's key.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Saved {
    pub(super) code: Option<Code>,
    pub(super) key: Option<Token>,
    pub(super) host: Option<Author>,
    pub(super) journal: Journal,
    /// The last head that was written or followed, and its standings.
    pub(super) head_seq: u64,
    pub(super) head_at: Timestamp,
    pub(super) standings: Vec<Standing>,
    /// The last note's number, in case the device's clock is set back.
    pub(super) note_seq: u64,
    /// The relays have been read for everything that was sent before this time.
    pub(super) cleared: Timestamp,
    /// What the code gave on each day that it was needed.
    pub(super) doors: Vec<(u64, Secret)>,
    /// Who took the guest's seat by the code.
    pub(super) by_code: Vec<Author>,

    /// The host's: when its referee last ran.
    pub(super) alive: Timestamp,
    /// The host's: how many records are known to have left this device.
    pub(super) delivered: usize,
    /// The host's: who has yet to fetch the key from the door.
    pub(super) passes: Vec<Author>,

    /// A guest's: what the host has yet to acknowledge.
    pub(super) commands: Vec<Sent>,
    pub(super) host_away: Option<Timestamp>,
    pub(super) has_left: bool,
    /// A guest's: the host's clock, less this device's.
    pub(super) offset_ms: i64,
}

impl Saved {
    /// Of the stored format.
    pub const VERSION: u32 = 1;
}

/// A name for a seat's record, which tells nothing of the seat.
pub fn record_name(seat: Token) -> String {
    format!("serverless-{}", hex::encode(derive::<8>(&seat.0, "record")))
}

/// What came of a save.
pub enum SaveOutcome {
    /// It is stored.
    Stored,
    /// Another window had stored this, as that revision. `None` means that it cannot be read.
    Overtaken(Option<Box<Saved>>, u32),
    /// Storage is full or blocked. The game goes on, and the relays have a copy.
    Failed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// It can be learnt again.
    Minor,
    /// A decision, of which nobody may hear until it is stored.
    Decision,
}

#[derive(Default)]
pub struct Store {
    pub is_loaded: bool,
    revision: u32,
    unsaved: Option<Change>,
    saving: Option<Change>,
}

impl Store {
    pub fn note(&mut self, change: Change) {
        self.unsaved = self.unsaved.max(Some(change));
    }

    pub fn holds_back(&self) -> bool {
        self.unsaved.max(self.saving) == Some(Change::Decision)
    }
}

impl Room {
    pub fn loaded(&mut self, saved: Option<Saved>, revision: u32) {
        if !std::mem::replace(&mut self.store.is_loaded, true) {
            self.store.revision = revision;
            saved.into_iter().for_each(|saved| self.take_stored(saved));
        }
    }

    pub fn saved(&mut self, outcome: SaveOutcome) {
        let Some(change) = self.store.saving.take() else { return };
        match outcome {
            SaveOutcome::Stored => self.store.revision = self.store.revision.wrapping_add(1),
            SaveOutcome::Overtaken(Some(saved), revision) => {
                (self.store.revision, self.store.unsaved) = (revision, None);
                // What this window had heard and the other had not is still on the relays.
                if saved.journal.len() < self.saved.journal.len() && !self.is_host() {
                    self.saved.commands.clone_from(&saved.commands);
                    self.store.note(Change::Minor);
                } else {
                    self.take_stored(*saved);
                }
                self.outbox.reconsider();
            }
            SaveOutcome::Overtaken(None, revision) if revision > self.store.revision => {
                self.store.revision = revision;
                self.store.note(change);
            }
            SaveOutcome::Overtaken(None, _) | SaveOutcome::Failed => {}
        }
    }

    pub(super) fn save(&mut self, step: &mut Step) {
        if self.store.saving.is_none() && self.store.unsaved.is_some() {
            self.store.saving = self.store.unsaved.take();
            let (seat, revision) = (self.seat, self.store.revision.wrapping_add(1));
            let saved = serde_json::to_value(&self.saved).unwrap_or_default();
            step.orders.push(Order::Save { seat, revision, saved });
        }
    }

    /// The referee is made again from it, and hears the notes and the clients' commands again.
    fn take_stored(&mut self, saved: Saved) {
        (self.offset_ms, self.referee) = (saved.offset_ms, None);
        self.is_standing_in = !saved.commands.is_empty() || saved.host_away.is_some();
        self.saved = saved;
        // Notes are not saved one by one, so later ones may have gone out.
        self.saved.note_seq = self.saved.note_seq.saturating_add(UNSAVED_NOTES);
        self.take_key();
        self.take_doors();
    }
}
