//! Stands where a server would, for all of one window's rooms that have none.

use std::{collections::BTreeMap, time::Duration};

use bisaat_rooms::{
    Channel, Input, Output, Token,
    wire::{self, Reply, Request},
};
use bisaat_rules::Timestamp;

use crate::{
    RelayList, SaveOutcome, Saved,
    crypto::Nonces,
    pool::{News, Pool, Wanted},
    room::Room,
    step::Step,
};

/// A call this long after the deadline means that the device slept.
const OVERSLEPT: Duration = Duration::from_secs(5);

/// Names one client, for as long as it lives.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PortId(pub u32);

/// Work for whoever runs the gateway. A token names the room in which it is the seat.
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Order {
    /// Carry this out, and report to [`Gateway::from_relay`]. It is never a POST.
    ToRelay(Output),
    /// Hand this to that client.
    ToClient(PortId, Input),
    /// Read the room's record, and report to [`Gateway::loaded`].
    Load(Token),
    /// Store it as this revision, unless the store has reached that, and report to
    /// [`Gateway::saved`].
    Save { seat: Token, revision: u32, saved: serde_json::Value },
    /// Run `bisaat_stretch::stretch`, and report to [`Gateway::stretched`].
    Stretch { seat: Token, day: u64, secret: String, salt: String },
}

/// After any calls: [`settle`](Self::settle), carry out its orders, and set one timer for
/// [`deadline`](Self::deadline). Every `now` is this device's wall-clock time, right or wrong.
pub struct Gateway {
    pool: Pool,
    /// Nothing is contacted or given up until the list is known.
    has_list: bool,
    rooms: Vec<Room>,
    /// The clients' sockets that have yet to say hello.
    greeting: BTreeMap<PortId, Channel>,
    nonces: Nonces,
    orders: Vec<Order>,
    now: Timestamp,
    /// How far the device's clock has been set back in this run.
    set_back: Duration,
    due: Option<Timestamp>,
}

impl Gateway {
    /// `random` must be fresh, from a secure source of randomness.
    pub fn new(random: Token) -> Self {
        let (pool, has_list, rooms, greeting, orders, now, set_back, due) = Default::default();
        Self {
            pool,
            has_list,
            rooms,
            greeting,
            nonces: Nonces::new(random),
            orders,
            now,
            set_back,
            due,
        }
    }

    /// Names the relays to use.
    pub fn set_list(&mut self, list: &RelayList) {
        self.pool.set_list(list.urls());
        self.has_list = true;
        self.rooms.iter_mut().for_each(Room::change_relays);
    }

    /// Whether it has no room and no client, and so no socket either.
    pub fn is_idle(&self) -> bool {
        self.rooms.is_empty() && self.greeting.is_empty()
    }

    /// Takes a client's order.
    pub fn from_client(&mut self, port: PortId, output: Output, now: Timestamp) {
        self.notice_time(now);
        match output {
            Output::Open { channel, .. } => {
                self.greeting.insert(port, channel);
                self.orders.push(Order::ToClient(port, Input::Opened { channel }));
            }
            Output::Send { channel, text } => match Request::decode(text.as_bytes()) {
                Ok(request) => self.request(port, channel, request),
                Err(refusal) => {
                    let text = wire::encode(&Reply::from(refusal));
                    self.orders.push(Order::ToClient(port, Input::Received { channel, text }));
                }
            },
            Output::Close { channel } | Output::Post { channel, .. } => {
                self.greeting.remove(&port);
                self.rooms.iter_mut().for_each(|room| room.hang_up(port, channel, self.now));
            }
        }
    }

    /// Takes a report on a relay's socket.
    pub fn from_relay(&mut self, input: Input, now: Timestamp) {
        self.notice_time(now);
        match self.pool.handle(input, self.now) {
            Some(News::Event(relay, event)) => {
                let Self { pool, rooms, now, .. } = self;
                rooms.iter_mut().for_each(|room| room.receive(relay, &event, pool, *now));
            }
            Some(News::Answered(topic)) => self.rooms.iter_mut().for_each(|it| it.stir_for(topic)),
            Some(News::Changed) => self.rooms.iter_mut().for_each(Room::stir),
            None => {}
        }
    }

    /// Takes a room's record and its revision, or else the revision that a new one must pass.
    pub fn loaded(&mut self, seat: Token, saved: Option<Saved>, revision: u32) {
        self.with_room(seat, |room| room.loaded(saved, revision));
    }

    /// Takes what came of a save.
    pub fn saved(&mut self, seat: Token, outcome: SaveOutcome) {
        self.with_room(seat, |room| room.saved(outcome));
    }

    /// Takes a stretched code, or `None` if it could not be worked out.
    pub fn stretched(&mut self, seat: Token, day: u64, key: Option<[u8; 32]>) {
        self.with_room(seat, |room| room.stretched(day, key));
    }

    /// The app may be killed without another word, so all that is unanswered goes to every relay.
    pub fn suspend(&mut self) {
        self.rooms.iter_mut().for_each(Room::widen);
    }

    /// Reads everything again: for a return to the foreground, or a change of network.
    pub fn wake(&mut self, now: Timestamp) {
        self.due = None;
        self.notice_time(now);
        self.pool.wake(self.now);
        self.rooms.iter_mut().for_each(|room| room.read_again(self.now));
    }

    /// Does whatever the calls so far, and the time, call for.
    pub fn settle(&mut self, now: Timestamp) -> Vec<Order> {
        self.notice_time(now);
        if !self.has_list {
            return std::mem::take(&mut self.orders);
        }
        let (now, was_due) = (self.now, self.due.is_some_and(|due| due <= self.now));
        let mut has_changed = self.drive_pool() || was_due;
        loop {
            let Self { pool, nonces, orders, .. } = self;
            for room in self.rooms.iter_mut().filter(|room| has_changed || room.is_due(now)) {
                room.run(&mut Step { pool, nonces, orders, now, due: None });
            }
            self.rooms.retain(|room| !room.is_over);
            has_changed = self.drive_pool();
            if !has_changed {
                break;
            }
        }
        let rooms = self.rooms.iter().filter_map(|room| room.due);
        self.due = rooms.chain(self.pool.deadline(self.is_urgent(), now)).min();
        self.orders.extend(self.pool.outputs.drain(..).map(Order::ToRelay));
        std::mem::take(&mut self.orders)
    }

    /// When to [`settle`](Self::settle) again.
    pub fn deadline(&self) -> Option<Timestamp> {
        self.due.map(|due| Timestamp(due.since(Timestamp(0) + self.set_back).as_millis() as u64))
    }

    fn request(&mut self, port: PortId, channel: Channel, request: Request) {
        let is_greeting = self.greeting.get(&port) == Some(&channel);
        if let Some(hello) = request.hello.as_ref().filter(|_| is_greeting) {
            self.greeting.remove(&port);
            if self.rooms.iter().all(|room| room.seat != hello.token) {
                self.orders.push(Order::Load(hello.token));
                self.rooms.push(Room::new(hello.clone(), self.now));
            }
            self.with_room(hello.token, |room| room.greet(port, channel, hello));
        }
        self.rooms.iter_mut().for_each(|room| room.request(port, channel, &request, self.now));
    }

    fn with_room(&mut self, seat: Token, act: impl FnOnce(&mut Room)) {
        if let Some(room) = self.rooms.iter_mut().find(|room| room.seat == seat) {
            act(room);
            room.stir();
        }
    }

    fn drive_pool(&mut self) -> bool {
        let mut wanted = Wanted::new();
        for (topic, want) in self.rooms.iter().flat_map(Room::topics) {
            let known = wanted.entry(topic).or_default();
            known.since = want.since.max(known.since);
            known.is_followed |= want.is_followed;
        }
        let is_urgent = self.is_urgent() && !self.pool.is_connected();
        self.pool.drive(&wanted, is_urgent, self.now)
    }

    fn is_urgent(&self) -> bool {
        self.rooms.iter().any(Room::is_urgent)
    }

    fn notice_time(&mut self, wall: Timestamp) {
        self.set_back += self.now.since(wall + self.set_back);
        (self.now, self.pool.wall) = (wall + self.set_back, wall);
        if self.due.is_some_and(|due| due + OVERSLEPT < self.now) {
            self.wake(wall);
        }
    }
}
