//! A simulator: phones and relays on a simulated network, in simulated time.

mod device;

use std::{collections::BTreeMap, time::Duration};

use bisaat_mock_relay::{Fault, Peer, Relay};
use bisaat_nostr::RelayList;
use bisaat_rooms::{
    Action, Channel, Client, Input, Invite, Output, PlayView, Rejection, Terms, Token, View,
};
use bisaat_rules::{Side, TimeControl, Timestamp};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

pub use self::device::{Device, Store};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
pub const HOUR: u64 = 3600;
pub const DAY: u64 = 24 * HOUR;
const NAMES: [&str; 2] = ["Host", "Guest"];
/// Noon, UTC.
const START: Timestamp = Timestamp(1_800_014_400_000);

struct Connection {
    who: usize,
    channel: Channel,
    relay: usize,
    /// When the last message in each direction arrives, since a socket keeps their order.
    busy_until: [Timestamp; 2],
}

enum Packet {
    Open,
    Up(String),
    Down(Input),
}

pub struct Sim {
    pub now: Timestamp,
    pub relays: Vec<Relay>,
    pub devices: Vec<Device>,
    pub random: Xoshiro256PlusPlus,
    /// The most that a message takes each way. The least is half.
    pub delay_ms: u64,
    connections: BTreeMap<Peer, Connection>,
    in_flight: BTreeMap<(Timestamp, u64), (Peer, Packet)>,
    count: u64,
}

pub fn timed(base_seconds: u32, increment_seconds: u32) -> Terms {
    Terms { clock: Some(TimeControl { base_seconds, increment_seconds }), ..Terms::default() }
}

pub fn days(days: u8) -> Terms {
    Terms { days: Some(days), ..Terms::default() }
}

impl Sim {
    pub fn new(faults: &[Fault], seed: u64) -> Self {
        let mut relays: Vec<_> = faults.iter().map(|_| Relay::default()).collect();
        relays.iter_mut().zip(faults).for_each(|(relay, &fault)| relay.fault = fault);
        let (devices, connections, in_flight, count) = Default::default();
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { now: START, relays, devices, random, delay_ms: 40, connections, in_flight, count }
    }

    /// Five sound relays, and a room with only its host in it.
    pub fn waiting(terms: Terms) -> Self {
        let mut sim = Self::new(&[Fault::None; 5], 0);
        sim.create(terms, 0);
        sim
    }

    /// A game after these moves. With the default terms the host is White.
    pub fn game(terms: Terms, moves: &str) -> Self {
        let mut sim = Self::waiting(terms);
        sim.join(sim.invite(), 0);
        sim.start();
        sim.play(moves);
        sim
    }

    pub fn start(&mut self) {
        self.act(GUEST, Action::Ready { ready: true });
        self.act(HOST, Action::Start);
    }

    pub fn create(&mut self, terms: Terms, skew_ms: i64) -> usize {
        let token = Token(self.random.random());
        self.add(
            |now| Client::create(None, terms, NAMES[HOST], token, now),
            Store::default(),
            skew_ms,
        )
    }

    pub fn join(&mut self, invite: Invite, skew_ms: i64) -> usize {
        let (token, name) = (Token(self.random.random()), name_of(self.devices.len()));
        self.add(|now| Client::join(invite, name, token, now), Store::default(), skew_ms)
    }

    /// Another tab, which shares the store.
    pub fn second_window(&mut self, who: usize) -> usize {
        let Device { client, store, skew_ms, .. } = &self.devices[who];
        let (seat, store) = (client.seat().unwrap(), Store::clone(store));
        self.add(|now| Client::resume(seat, name_of(who), now), store, *skew_ms)
    }

    pub fn invite(&self) -> Invite {
        self.view(HOST).invite
    }

    pub fn code(&self) -> Invite {
        Invite { key: None, ..self.invite() }
    }

    /// Its sockets die without a word, and nothing on it runs.
    pub fn kill(&mut self, who: usize) {
        self.devices[who].is_away = true;
        self.cut(|it| it.who == who, false);
    }

    /// The app is opened again, with only its seat and its store.
    pub fn reopen(&mut self, who: usize) {
        self.kill(who);
        let (random, list, old) = (Token(self.random.random()), self.list(), &self.devices[who]);
        let client = Client::resume(old.client.seat().unwrap(), name_of(who), old.time(self.now));
        let new = Device::new(client, Store::clone(&old.store), random, &list, old.skew_ms);
        self.devices[who] = Device { traffic: old.traffic, is_offline: old.is_offline, ..new };
        self.settle(who);
    }

    pub fn suspend(&mut self, who: usize) {
        self.devices[who].gateway.suspend();
        self.settle(who);
        self.wait_ms(self.delay_ms);
        self.kill(who);
    }

    pub fn resume(&mut self, who: usize) {
        let (now, device) = (self.devices[who].time(self.now), &mut self.devices[who]);
        device.is_away = false;
        device.gateway.wake(now);
        device.client.wake(now);
        self.settle(who);
    }

    pub fn set_offline(&mut self, who: usize, is_offline: bool) {
        self.devices[who].is_offline = is_offline;
        self.cut(|it| it.who == who, false);
    }

    pub fn set_fault(&mut self, relay: usize, fault: Fault) {
        self.relays[relay].fault = fault;
        self.cut(|it| it.relay == relay, true);
    }

    /// Has a relay hand `event` to whoever follows its topic.
    pub fn push(&mut self, relay: usize, event: &serde_json::Value) {
        for (peer, message) in self.relays[relay].push(event) {
            self.send_down(peer, message.to_string());
        }
    }

    pub fn try_act(&mut self, who: usize, action: Action) -> Result<(), Rejection> {
        let now = self.devices[who].time(self.now);
        let verdict = self.devices[who].client.act(action, now);
        self.settle(who);
        verdict
    }

    /// Acts, and leaves time for an answer or for the lack of one.
    pub fn act(&mut self, who: usize, action: Action) {
        self.try_act(who, action).unwrap();
        self.wait(2);
    }

    pub fn move_of(&self, who: usize, san: &str) -> Action {
        Action::Move { mv: self.board(who).game.position().parse_san(san).unwrap() }
    }

    pub fn moves_as(&mut self, who: usize, san: &str) {
        self.act(who, self.move_of(who, san));
    }

    /// Plays each move for whoever is to move.
    pub fn play(&mut self, moves: &str) {
        for san in moves.split_whitespace() {
            let board = self.board(HOST);
            let is_hosts = board.my_side == Some(board.game.position().turn());
            self.moves_as(if is_hosts { HOST } else { GUEST }, san);
        }
    }

    pub fn view(&self, who: usize) -> View {
        self.devices[who].client.view().unwrap()
    }

    pub fn board(&self, who: usize) -> PlayView {
        self.view(who).play.unwrap()
    }

    pub fn moves(&self, who: usize) -> String {
        let sans: Vec<_> = self.board(who).game.plies().iter().map(|ply| ply.san.clone()).collect();
        sans.join(" ")
    }

    /// The seconds that `who` sees on the clock of `side`.
    pub fn clock(&self, who: usize, side: Side) -> u64 {
        self.board(who).clocks.unwrap().left(side, self.devices[who].time(self.now)).as_secs()
    }

    pub fn wait(&mut self, seconds: u64) {
        self.wait_ms(seconds * 1000);
    }

    pub fn wait_ms(&mut self, ms: u64) {
        let end = self.now + Duration::from_millis(ms);
        while let Some(next) = self.next_moment().filter(|&next| next <= end) {
            self.now = self.now.max(next);
            if let Some(first) = self.in_flight.first_entry().filter(|it| it.key().0 <= self.now) {
                let (peer, packet) = first.remove();
                self.deliver(peer, packet);
            }
            for who in 0..self.devices.len() {
                if self.devices[who].deadline().is_some_and(|due| due <= self.now) {
                    self.settle(who);
                    assert!(
                        self.devices[who].deadline().is_none_or(|due| due > self.now),
                        "it spins"
                    );
                }
            }
        }
        self.now = end;
    }

    fn list(&self) -> RelayList {
        (0..self.relays.len())
            .map(|n| format!("ws://127.0.0.1:{} ", n + 1))
            .collect::<String>()
            .parse()
            .unwrap()
    }

    fn add(
        &mut self,
        client: impl FnOnce(Timestamp) -> Client,
        store: Store,
        skew_ms: i64,
    ) -> usize {
        let client = client(Timestamp(self.now.0.saturating_add_signed(skew_ms)));
        let device = Device::new(client, store, Token(self.random.random()), &self.list(), skew_ms);
        self.devices.push(device);
        self.settle(self.devices.len() - 1);
        self.wait(3);
        self.devices.len() - 1
    }

    fn next_moment(&self) -> Option<Timestamp> {
        let timers = self.devices.iter().filter_map(Device::deadline);
        timers.chain(self.in_flight.keys().next().map(|&(at, _)| at)).min()
    }

    pub fn settle(&mut self, who: usize) {
        for output in self.devices[who].settle(self.now) {
            let mut connections = self.connections.iter();
            let mut find = |channel| {
                connections.find(|(_, it)| (it.who, it.channel) == (who, channel)).map(|it| *it.0)
            };
            match output {
                Output::Open { channel, url } => {
                    let relay = url.rsplit(':').next().unwrap().parse::<usize>().unwrap() - 1;
                    let (peer, busy_until) = (self.count + 1, [self.now; 2]);
                    self.connections.insert(peer, Connection { who, channel, relay, busy_until });
                    self.transmit(peer, Packet::Open);
                }
                Output::Send { channel, text } => {
                    self.devices[who].traffic[0] += text.len();
                    find(channel)
                        .into_iter()
                        .for_each(|it| self.transmit(it, Packet::Up(text.clone())));
                }
                Output::Close { channel } => {
                    self.cut(|it| (it.who, it.channel) == (who, channel), false);
                }
                Output::Post { .. } => panic!("a relay takes no POST"),
            }
        }
    }

    fn deliver(&mut self, peer: Peer, packet: Packet) {
        let Some(&Connection { who, channel, relay, .. }) = self.connections.get(&peer) else {
            return;
        };
        match packet {
            Packet::Open
                if self.relays[relay].fault == Fault::Dead || self.devices[who].is_offline =>
            {
                self.transmit(peer, Packet::Down(Input::Closed { channel }));
            }
            Packet::Open => self.transmit(peer, Packet::Down(Input::Opened { channel })),
            Packet::Up(text) => {
                for (peer, text) in self.relays[relay].receive(peer, &text, self.now.0 / 1000) {
                    self.send_down(peer, text);
                }
            }
            Packet::Down(input) => {
                let (now, device) = (self.devices[who].time(self.now), &mut self.devices[who]);
                if let Input::Received { text, .. } = &input {
                    device.traffic[1] += text.len();
                }
                device.gateway.from_relay(input, now);
                self.settle(who);
            }
        }
    }

    fn send_down(&mut self, peer: Peer, text: String) {
        let channel = self.connections[&peer].channel;
        self.transmit(peer, Packet::Down(Input::Received { channel, text }));
    }

    fn transmit(&mut self, peer: Peer, packet: Packet) {
        let (is_down, connection) =
            (matches!(packet, Packet::Down(_)), self.connections.get_mut(&peer).unwrap());
        let late =
            if is_down { self.relays[connection.relay].fault.delay() } else { Duration::ZERO };
        let delay =
            Duration::from_millis(self.random.random_range(self.delay_ms / 2..=self.delay_ms));
        let busy_until = &mut connection.busy_until[usize::from(is_down)];
        *busy_until = (self.now + delay + late).max(*busy_until);
        self.count += 1;
        self.in_flight.insert((*busy_until, self.count), (peer, packet));
    }

    fn cut(&mut self, is_cut: impl Fn(&Connection) -> bool, is_noticed: bool) {
        let cut: Vec<_> = self.connections.extract_if(.., |_, it| is_cut(it)).collect();
        for (peer, Connection { who, channel, relay, .. }) in cut {
            self.relays[relay].close(peer);
            if is_noticed {
                let now = self.devices[who].time(self.now);
                self.devices[who].gateway.from_relay(Input::Closed { channel }, now);
                self.settle(who);
            }
        }
    }
}

fn name_of(who: usize) -> &'static str {
    NAMES.get(who).unwrap_or(&"Other")
}
