//! A simulator: a referee and its clients on a simulated network, in simulated time.

mod host;

use std::{collections::BTreeMap, time::Duration};

use bisaat_rooms::{
    Action, Channel, Client, Input, Invite, News, Output, PlayView, Server, Terms, Token, View,
};
use bisaat_rules::{Side, TimeControl, Timestamp};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

pub use self::host::{CODE, Host};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

/// What the network does to one person's traffic.
#[derive(Debug, Clone, Copy, Default)]
pub struct Faults {
    pub loss_out: f64,
    pub loss_in: f64,
    pub duplication: f64,
    pub delay_ms: u64,
    /// More delay, drawn for each message, which reorders them.
    pub jitter_ms: u64,
    pub sockets_blocked: bool,
    /// Every channel up to this one is silently dead, as after a change of network.
    pub dead_up_to: u64,
}

pub struct Person {
    pub client: Client,
    pub faults: Faults,
    pub news: Vec<News>,
    /// A locked phone: no timer runs, and nothing arrives.
    pub asleep: bool,
    /// How far their device's clock is ahead.
    pub skew: Duration,
    last_channel: u64,
}

enum Packet {
    Out(Output),
    In(Input),
}

pub struct Sim {
    pub now: Timestamp,
    pub host: Host,
    pub people: Vec<Person>,
    pub random: Xoshiro256PlusPlus,
    /// By arrival, and then in order of sending.
    in_flight: BTreeMap<(Timestamp, u64), (usize, Packet)>,
    pub sent: u64,
}

pub fn server() -> Server {
    "https://chess.example.org".parse().unwrap()
}

pub fn timed(base_seconds: u32, increment_seconds: u32) -> Terms {
    Terms { clock: Some(TimeControl { base_seconds, increment_seconds }), ..Terms::default() }
}

pub fn days(days: u8) -> Terms {
    Terms { days: Some(days), ..Terms::default() }
}

impl Sim {
    /// A room with only its host in it.
    pub fn waiting(terms: Terms, seed: u64) -> Self {
        let now = Timestamp(1_800_000_000_000);
        let mut sim = Self {
            now,
            host: Host::default(),
            people: Vec::new(),
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            in_flight: BTreeMap::new(),
            sent: 0,
        };
        let token = Token(sim.random.random());
        sim.add(Client::create(server(), terms, "Host", token, now));
        sim
    }

    pub fn lobby(terms: Terms) -> Self {
        let mut sim = Self::waiting(terms, 0);
        sim.join("Guest");
        sim
    }

    /// A game after these moves. With the default terms the host is White.
    pub fn game(terms: Terms, moves: &str) -> Self {
        let mut sim = Self::lobby(terms);
        sim.act(GUEST, Action::Ready { ready: true });
        sim.act(HOST, Action::Start);
        sim.play(moves);
        sim
    }

    pub fn join(&mut self, name: &str) -> usize {
        let invite = Invite::on(server(), CODE.parse().unwrap());
        let token = Token(self.random.random());
        self.add(Client::join(invite, name, token, self.now))
    }

    /// From now on `who` is the known player with that number.
    pub fn identify(&mut self, who: usize, player: u8) {
        let now = self.time_of(who);
        self.people[who].client.identify(Token([player; 16]), now);
        self.flush(who);
        self.wait_ms(0);
    }

    pub fn add(&mut self, client: Client) -> usize {
        let (faults, skew) = Default::default();
        let news = Vec::new();
        self.people.push(Person { client, faults, news, asleep: false, skew, last_channel: 0 });
        self.flush(self.people.len() - 1);
        self.wait_ms(0);
        self.people.len() - 1
    }

    /// The app is killed and opened again, with only its seat stored.
    pub fn reopen(&mut self, who: usize) {
        let (seat, now) = (self.people[who].client.seat().unwrap(), self.time_of(who));
        self.people[who].client = Client::resume(seat, ["Host", "Guest"][who], now);
        self.flush(who);
    }

    pub fn change_network(&mut self, who: usize) {
        self.people[who].faults.dead_up_to = self.people[who].last_channel;
    }

    pub fn unlock(&mut self, who: usize) {
        let now = self.time_of(who);
        self.people[who].asleep = false;
        self.people[who].client.wake(now);
        self.flush(who);
    }

    /// Every phone is locked for that long.
    pub fn sleep(&mut self, hours: u64) {
        self.people.iter_mut().for_each(|it| it.asleep = true);
        self.wait(hours * 3600);
        (0..self.people.len()).for_each(|who| self.unlock(who));
        self.wait(5);
    }

    pub fn time_of(&self, who: usize) -> Timestamp {
        self.now + self.people[who].skew
    }

    pub fn try_act(&mut self, who: usize, action: Action) -> Result<(), bisaat_rooms::Rejection> {
        let now = self.time_of(who);
        let verdict = self.people[who].client.act(action, now);
        self.flush(who);
        self.wait_ms(0);
        verdict
    }

    pub fn act(&mut self, who: usize, action: Action) {
        self.try_act(who, action).unwrap();
    }

    pub fn move_of(&self, who: usize, san: &str) -> Action {
        Action::Move { mv: self.board(who).game.position().parse_san(san).unwrap() }
    }

    /// Plays each move for whoever is to move.
    pub fn play(&mut self, moves: &str) {
        for san in moves.split_whitespace() {
            let turn = self.host.referee().room().game().unwrap().position().turn();
            let who = if self.board(HOST).my_side == Some(turn) { HOST } else { GUEST };
            self.act(who, self.move_of(who, san));
        }
    }

    pub fn view(&self, who: usize) -> View {
        self.people[who].client.view().unwrap()
    }

    pub fn board(&self, who: usize) -> PlayView {
        self.view(who).play.unwrap()
    }

    pub fn moves(&self, who: usize) -> String {
        let sans: Vec<_> = self.board(who).game.plies().iter().map(|ply| ply.san.clone()).collect();
        sans.join(" ")
    }

    /// The milliseconds that `who` sees on the clock of `side`.
    pub fn clock_ms(&self, who: usize, side: Side) -> u128 {
        self.board(who).clocks.unwrap().left(side, self.time_of(who)).as_millis()
    }

    pub fn wait(&mut self, seconds: u64) {
        self.wait_ms(seconds * 1000);
    }

    pub fn wait_ms(&mut self, ms: u64) {
        let end = self.now + Duration::from_millis(ms);
        while let Some(next) = self.next_moment().filter(|&next| next <= end) {
            self.now = self.now.max(next);
            self.step();
        }
        self.now = end;
    }

    fn deadline_of(&self, who: usize) -> Option<Timestamp> {
        let person = &self.people[who];
        let deadline = person.client.deadline().filter(|_| !person.asleep)?;
        Some(Timestamp(deadline.0 - person.skew.as_millis() as u64))
    }

    fn next_moment(&self) -> Option<Timestamp> {
        let timers = (0..self.people.len()).filter_map(|who| self.deadline_of(who));
        let arrival = self.in_flight.keys().next().map(|&(at, _)| at);
        timers.chain(arrival).chain(self.host.deadline()).min()
    }

    fn step(&mut self) {
        let now = self.now;
        if let Some(first) = self.in_flight.first_entry().filter(|first| first.key().0 <= now) {
            match first.remove() {
                (who, Packet::Out(output)) => {
                    self.host.take(who, output, self.people[who].faults.sockets_blocked, now);
                }
                (who, Packet::In(input)) if !self.people[who].asleep => {
                    let now = self.time_of(who);
                    self.people[who].client.handle(input, now);
                    self.flush(who);
                }
                (_, Packet::In(_)) => {}
            }
        }
        for who in 0..self.people.len() {
            if self.deadline_of(who).is_some_and(|deadline| deadline <= now) {
                let now = self.time_of(who);
                self.people[who].client.tick(now);
                self.flush(who);
            }
        }
        for (who, input) in self.host.tick(now) {
            let (Input::Opened { channel }
            | Input::Received { channel, .. }
            | Input::Closed { channel }) = input;
            let loss = self.people[who].faults.loss_in;
            self.transmit(who, channel, loss, || Packet::In(input.clone()));
        }
    }

    fn flush(&mut self, who: usize) {
        let person = &mut self.people[who];
        person.news.extend(person.client.take_news());
        for output in person.client.take_outputs() {
            let (Output::Open { channel, .. }
            | Output::Send { channel, .. }
            | Output::Post { channel, .. }
            | Output::Close { channel }) = output;
            let person = &mut self.people[who];
            person.last_channel = person.last_channel.max(channel.0);
            let loss = person.faults.loss_out;
            self.transmit(who, channel, loss, || Packet::Out(output.clone()));
        }
    }

    fn transmit(&mut self, who: usize, channel: Channel, loss: f64, packet: impl Fn() -> Packet) {
        let faults = self.people[who].faults;
        if channel.0 <= faults.dead_up_to || self.random.random_bool(loss) {
            return;
        }
        for _ in 0..=u8::from(self.random.random_bool(faults.duplication)) {
            let delay = faults.delay_ms + self.random.random_range(0..=faults.jitter_ms);
            self.sent += 1;
            let arrival = self.now + Duration::from_millis(delay);
            self.in_flight.insert((arrival, self.sent), (who, packet()));
        }
    }
}
