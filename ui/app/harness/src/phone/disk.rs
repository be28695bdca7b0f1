//! What outlasts the app: a store in memory, which keeps a backup and refuses a stale save as the
//! real ones do, the reminders that the system holds, and the other sites.

use std::collections::BTreeMap;

use bisaat_app::features::reminders::Reminder;
use bisaat_mock_sites::Sites;
use bisaat_protocol::{Environment, Key, Origins, Record, Risk, SaveError, Slot, Slots, Which};

use super::SITES;

#[derive(Clone)]
pub struct Disk {
    pub records: BTreeMap<Key, Slots>,
    pub aside: Vec<Slot>,
    pub full: bool,
    /// How many records were read or written.
    pub touched: usize,
    /// Stands for chance, so that no two starts are alike.
    pub starts: u64,
    /// Why the host may drop all this.
    pub risk: Option<Risk>,
    pub reminders: Vec<Reminder>,
    /// Whether the system lets them show, if it has any.
    pub may_remind: Option<bool>,
    /// How often the player was asked to allow that.
    pub times_asked: usize,
    pub environment: Environment,
    /// Deferred logic cannot be fetched.
    pub lacks_logic: bool,
    pub sites: Sites,
    /// They cannot be reached.
    pub is_offline: bool,
}

impl Default for Disk {
    fn default() -> Self {
        let (records, aside, full, touched, starts, risk, reminders, times_asked) =
            Default::default();
        Self {
            records,
            aside,
            full,
            touched,
            starts,
            risk,
            reminders,
            may_remind: Some(true),
            times_asked,
            environment: Environment {
                relays: Some(crate::relays::RELAYS.to_owned()),
                origins: Origins { lichess: SITES.to_owned(), chess_com: SITES.to_owned() },
                cores: 3,
            },
            lacks_logic: false,
            sites: Sites::with("Sana", 5),
            is_offline: false,
        }
    }
}

impl Disk {
    pub fn slots(&mut self, key: &str) -> &mut Slots {
        self.records.entry(key.to_owned().try_into().unwrap()).or_default()
    }

    pub fn finished_games(&self) -> usize {
        self.records.keys().filter(|key| key.as_str().starts_with("finished-")).count()
    }

    pub(super) fn load(&mut self, keys: Vec<Key>) -> Vec<(Key, Slots)> {
        self.touched += keys.len();
        let read = |key| (Key::clone(&key), self.records.get(&key).cloned().unwrap_or_default());
        keys.into_iter().map(read).collect()
    }

    pub(super) fn save(&mut self, key: &Key, record: &Record) -> Result<(), SaveError> {
        self.touched += 1;
        if self.full {
            return Err(SaveError::Failed("no space left".into()));
        }
        let slots = self.slots(key.as_str());
        let current = if let Slot::Text(text) = &slots.current { Some(&text[..]) } else { None };
        record.check_replaces(current)?;
        let text = Slot::Text(serde_json::to_string(record).unwrap());
        match std::mem::replace(&mut slots.current, text) {
            Slot::Missing => {}
            before => slots.backup = before,
        }
        Ok(())
    }

    pub(super) fn set_aside(&mut self, key: &Key, which: Which) {
        let slots = self.slots(key.as_str());
        let slot = if which == Which::Current { &mut slots.current } else { &mut slots.backup };
        let damaged = std::mem::take(slot);
        self.aside.push(damaged);
    }
}
