//! Two phones, real referees and mock relays, with no network between.

use std::time::Duration;

use bisaat_app::{
    AnyAction, Effect,
    features::{
        online,
        rooms::{self, Destination, Room, RoomAction, TermsChange},
    },
};
use bisaat_protocol::{HostEvent, RequestId, SocketEvent};
use bisaat_rooms::{
    Account, Action as Command, Arrival, Code, Key, Referee, Refusal, Token,
    online::{Ask, PATH, PlayerId, Rating},
    wire::{self, Echo, Reply, Request, Update, Welcome},
};
use bisaat_rules::{BySide, Side, TimeControl};

use super::{
    phone::{Phone, surroundings},
    relays::Relays,
    server::found,
};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
pub const LINK: &str = "https://chess.example.org/j/BRTWZL";

/// Two phones and a server. Its sockets never open, and each poll is held until there is news.
pub struct Pair {
    pub phones: [Phone; 2],
    /// The latest room's.
    pub referee: Option<Referee>,
    /// Those of the rooms that were made before it.
    earlier: Vec<Referee>,
    pub relays: Relays,
    pub is_server_down: bool,
    has_server: bool,
    /// Whose requests fail.
    pub offline: [bool; 2],
    /// Whether the server has a block between the two.
    pub is_blocked: bool,
    /// Who the server takes an identity for, if not for its phone's usual [`account`].
    pub directory: Vec<(Option<Token>, Option<Account>)>,
    polls: Vec<(usize, RequestId, Request)>,
}

pub fn join(text: &str) -> rooms::Action {
    rooms::Action::Enter(Destination::Join(text.to_owned()))
}

/// Who the server takes that phone for, once it has an identity. The guest is far stronger.
pub fn account(who: usize) -> Account {
    let (name, points) = [("Amber Rook", 1400), ("Jade Knight", 1650)][who];
    let ratings = [Rating { points, provisional: false }; 4];
    Account { id: PlayerId(who as u64 + 1), name: name.into(), ratings, ..Account::default() }
}

impl Pair {
    pub fn apart() -> Self {
        let phones = [Some("chess.example.org"), None]
            .map(|it| Phone::in_surroundings(surroundings(None, it)));
        Self {
            phones,
            referee: None,
            earlier: Vec::new(),
            relays: Relays::default(),
            is_server_down: false,
            has_server: true,
            offline: [false; 2],
            is_blocked: false,
            directory: Vec::new(),
            polls: Vec::new(),
        }
    }

    /// Neither has a server set.
    pub fn serverless() -> Self {
        Self { phones: [(); 2].map(|()| Phone::new()), has_server: false, ..Self::apart() }
    }

    pub fn waiting() -> Self {
        let mut pair = Self::apart();
        pair.act(HOST, rooms::Action::Enter(Destination::Create));
        pair
    }

    pub fn playing(clock: Option<TimeControl>) -> Self {
        let mut pair = Self::waiting();
        clock
            .into_iter()
            .for_each(|it| pair.in_room(HOST, RoomAction::Terms(TermsChange::CustomClock(it))));
        pair.start();
        pair
    }

    /// Two strangers whom the queue has paired. The host has White.
    pub fn matched() -> Self {
        let mut pair = Self::apart();
        pair.phones = [(); 2].map(|()| Phone::named().0);
        let arrivals = BySide::from_fn(|side| {
            let who = usize::from(side == Side::Black);
            pair.phones[who].act(online::Action::Find);
            let Ask::Seek { token, .. } = pair.phones[who].reply(&found()).ask else { panic!() };
            Arrival {
                key: Key(token.to_string()),
                account: Some(account(who)),
                ..Arrival::default()
            }
        });
        let host = &pair.phones[HOST];
        pair.referee =
            Some(Referee::matched(arrivals, host.preferences().sought_clock, host.now.wall));
        pair.wait(2);
        pair
    }

    /// The guest follows the link to a waiting room, and the game begins.
    pub fn start(&mut self) {
        self.act(GUEST, AnyAction::Host(HostEvent::Link(self.link())));
        self.begin();
    }

    /// The link to the host's room.
    pub fn link(&self) -> String {
        self.phones[HOST].room().and_then(Room::invite).map_or(LINK.to_owned(), |it| it.link(None))
    }

    /// Nothing more leaves that phone or reaches it, until it is reopened.
    pub fn kill(&mut self, who: usize) {
        self.phones[who].writes_left = Some(0);
        self.relays.cut(who);
        self.polls.retain(|poll| poll.0 != who);
    }

    pub fn begin(&mut self) {
        self.in_room(GUEST, RoomAction::Do(Command::Ready { ready: true }));
        self.in_room(HOST, RoomAction::Do(Command::Start));
    }

    pub fn room(&self, who: usize) -> &Room {
        self.phones[who].room().unwrap()
    }

    pub fn act(&mut self, who: usize, action: impl Into<AnyAction>) {
        self.phones[who].act(action);
        self.relay();
    }

    pub fn in_room(&mut self, who: usize, action: RoomAction) {
        self.phones[who].in_room(action);
        self.relay();
    }

    /// Does what takes a second tap on a sheet.
    pub fn confirm(&mut self, who: usize, action: Command) {
        (0..2).for_each(|_| self.in_room(who, RoomAction::Do(action.clone())));
    }

    /// Opens the app again a minute later, and gives the window that it had.
    pub fn reopen(&mut self, who: usize) -> Phone {
        let reopened = self.phones[who]
            .reopened_in(surroundings(None, self.has_server.then_some("chess.example.org")));
        let other = &mut self.phones[1 - who];
        other.set_time(other.now.steady + Duration::from_secs(60));
        other.act(AnyAction::Tick);
        self.switch_to(who, reopened)
    }

    /// Puts another window or device in that place, and gives the one that was there.
    pub fn switch_to(&mut self, who: usize, mut phone: Phone) -> Phone {
        phone.now.wall = self.phones[1 - who].now.wall;
        let mut before = std::mem::replace(&mut self.phones[who], phone);
        for (_, id, _) in self.polls.extract_if(.., |poll| poll.0 == who) {
            before.end_request(id, None);
        }
        self.relays.cut(who).into_iter().for_each(|id| before.on_socket(id, SocketEvent::Closed));
        self.act(who, AnyAction::Tick);
        before
    }

    pub fn play(&mut self, moves: &str) {
        for (ply, mv) in moves.split(' ').enumerate() {
            self.phones[ply % 2].moves(mv);
            self.relay();
        }
    }

    pub fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.phones.iter_mut().for_each(|phone| phone.wait(1000));
            self.polls.iter_mut().for_each(|(.., request)| request.wait = false);
            self.relay();
        }
    }

    pub fn relay(&mut self) {
        while self.take_orders() | self.answer_polls() {}
    }

    fn take_orders(&mut self) -> bool {
        let mut any = false;
        for who in [HOST, GUEST] {
            let is_for_a_room = |it: &mut Effect| match it {
                Effect::Http(_, request) => !request.url.ends_with(PATH),
                it => matches!(it, Effect::OpenSocket(..) | Effect::Send(..) | Effect::Close(_)),
            };
            for effect in self.phones[who].heard.extract_if(.., is_for_a_room).collect::<Vec<_>>() {
                any = true;
                match self.relays.take(who, effect, &mut self.phones, self.offline[who]) {
                    Some(Effect::OpenSocket(id, _)) => {
                        self.phones[who].on_socket(id, SocketEvent::Closed);
                    }
                    Some(Effect::Http(id, request)) => {
                        let request = Request::decode(request.body.unwrap().as_bytes());
                        self.polls.push((who, id, request.unwrap()));
                    }
                    _ => {}
                }
            }
        }
        any
    }

    fn answer_polls(&mut self) -> bool {
        let mut any = false;
        for (who, id, request) in std::mem::take(&mut self.polls) {
            let has_news = |it: &Referee| it.has_news(request.cursor.unwrap());
            if self.offline[who] || self.is_server_down {
                self.phones[who].end_request(id, None);
                any = true;
                continue;
            } else if request.wait
                && !self.find(request.hello.as_ref().unwrap().code).is_some_and(|it| has_news(it.1))
            {
                self.polls.push((who, id, request));
                continue;
            }
            any = true;
            let reply = self.answer(who, request).map_or_else(Reply::from, Reply::from);
            self.phones[who].end_request(id, Some(&wire::encode(&reply)));
        }
        any
    }

    /// The room with that code, or with none the latest. The first has the code in [`LINK`].
    fn find(&mut self, wanted: Option<Code>) -> Option<(Code, &mut Referee)> {
        let codes = "BRTWZL".parse().into_iter().chain((0..).filter_map(Code::spelled_by));
        let rooms = codes.zip(self.earlier.iter_mut().chain(&mut self.referee));
        rooms.filter(|(code, _)| wanted.is_none_or(|it| it == *code)).last()
    }

    /// What the server says to that phone's request.
    pub fn answer(&mut self, who: usize, request: Request) -> Result<Update, Refusal> {
        let (hello, now) = (request.hello.unwrap(), self.phones[who].now.wall);
        let listed = self.directory.iter().rfind(|(identity, _)| *identity == hello.identity);
        let arrival = Arrival {
            key: Key(hello.token.to_string()),
            name: hello.name,
            account: listed.map_or(hello.identity.map(|_| account(who)), |(_, it)| it.clone()),
            friend: hello.friend,
            watches: hello.watch,
            avoids: Vec::from_iter(self.is_blocked.then(|| account(1 - who).id)),
        };
        let is_made = self.referee.as_ref().is_some_and(|it| it.member(&arrival.key).is_some());
        if let Some(terms) = hello.create.filter(|_| !is_made) {
            self.earlier.extend(self.referee.replace(Referee::create_for(
                arrival.clone(),
                terms,
                now,
            )?));
        }
        let (code, referee) = self.find(hello.code).ok_or(Refusal::UnknownRoom)?;
        let you = referee.admit_as(arrival, now)?;
        referee.receive(you, &request.commands, now);
        Ok(Update {
            welcome: Some(Welcome { rests: true, ..Welcome::new(code, you) }),
            echo: request.ping.filter(|_| !request.wait).map(|_| Echo { ping: now, received: now }),
            ..referee.update(you, &mut request.cursor.unwrap(), now)
        })
    }
}
