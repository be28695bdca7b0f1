//! One window of one phone: a client, its gateway, and a store that outlasts them.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    rc::Rc,
};

use bisaat_nostr::{Gateway, Order, PortId, RelayList, SaveOutcome, record_name};
use bisaat_rooms::{Client, News, Output, Token};
use bisaat_rules::Timestamp;
use serde_json::Value;

pub type Store = Rc<RefCell<BTreeMap<String, (u32, Value)>>>;

pub struct Device {
    pub client: Client,
    pub gateway: Gateway,
    pub store: Store,
    pub news: Vec<News>,
    /// How far its clock is ahead.
    pub skew_ms: i64,
    /// Suspended or killed: no timer runs, and nothing arrives.
    pub is_away: bool,
    pub is_offline: bool,
    pub is_disk_full: bool,
    /// Bytes of messages, up and down.
    pub traffic: [usize; 2],
}

impl Device {
    pub fn new(
        client: Client,
        store: Store,
        random: Token,
        list: &RelayList,
        skew_ms: i64,
    ) -> Self {
        let mut gateway = Gateway::new(random);
        gateway.set_list(list);
        let (news, is_away, is_offline, is_disk_full, traffic) = Default::default();
        Self { client, gateway, store, news, skew_ms, is_away, is_offline, is_disk_full, traffic }
    }

    pub fn time(&self, now: Timestamp) -> Timestamp {
        Timestamp(now.0.saturating_add_signed(self.skew_ms))
    }

    pub fn deadline(&self) -> Option<Timestamp> {
        let due = self.client.deadline().into_iter().chain(self.gateway.deadline()).min();
        due.filter(|_| !self.is_away)
            .map(|due| Timestamp(due.0.saturating_add_signed(-self.skew_ms)))
    }

    /// Runs until nothing is left to do on the device, and gives what it sends to the relays.
    pub fn settle(&mut self, now: Timestamp) -> Vec<Output> {
        let (now, mut sent) = (self.time(now), Vec::new());
        self.client.tick(now);
        for round in 0.. {
            assert!(round < 100, "the device never comes to rest");
            for output in self.client.take_outputs() {
                self.gateway.from_client(PortId(0), output, now);
            }
            let orders = self.gateway.settle(now);
            if orders.is_empty() {
                break;
            }
            sent.extend(orders.into_iter().filter_map(|order| self.carry_out(order, now)));
        }
        self.news.extend(self.client.take_news());
        sent
    }

    fn carry_out(&mut self, order: Order, now: Timestamp) -> Option<Output> {
        let read = |saved: &Value| serde_json::from_value(saved.clone()).unwrap();
        let mut store = self.store.borrow_mut();
        match order {
            Order::ToRelay(output) => return Some(output),
            Order::ToClient(_, input) => self.client.handle(input, now),
            Order::Load(seat) => {
                let stored = store.get(&record_name(seat));
                self.gateway.loaded(
                    seat,
                    stored.map(|it| read(&it.1)),
                    stored.map_or(0, |it| it.0),
                );
            }
            Order::Save { seat, revision, saved } => {
                let outcome = match store.get(&record_name(seat)) {
                    _ if self.is_disk_full => SaveOutcome::Failed,
                    Some((theirs, saved)) if *theirs >= revision => {
                        SaveOutcome::Overtaken(Some(Box::new(read(saved))), *theirs)
                    }
                    _ => {
                        store.insert(record_name(seat), (revision, saved));
                        SaveOutcome::Stored
                    }
                };
                self.gateway.saved(seat, outcome);
            }
            Order::Stretch { seat, day, secret, salt } => {
                // The real one is slow on purpose.
                let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one((secret, salt));
                self.gateway.stretched(
                    seat,
                    day,
                    Some(std::array::from_fn(|it| (hash >> it) as u8)),
                );
            }
        }
        None
    }
}
