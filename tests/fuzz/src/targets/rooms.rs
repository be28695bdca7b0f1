//! Room messages, in the form of the recorded conversation. Requests go to a referee, whose log
//! must replay to the same room. Replies, and those of online play, go to a whole app.

use std::{collections::BTreeMap, time::Duration};

use bisaat_app::{AnyAction, Effect, features::online as play_online};
use bisaat_harness::{
    phone::{Phone, surroundings},
    random_player,
};
use bisaat_protocol::{HostEvent, RequestId, SocketEvent};
use bisaat_rooms::{
    Account, Arrival, Client, Input, Key, MemberId, Output, Records, Referee, Server, Token,
    online::{self, PlayerId},
    wire::{self, Cursor, Reply, Request, Update, Welcome},
};
use bisaat_rules::Timestamp;

const CONVERSATION: &str =
    include_str!("../../../../server/rooms/tests/fixtures/conversation-1.txt");
const ONLINE: &str = include_str!("../../../../server/rooms/tests/fixtures/online-1.txt");
const SERVER: &str = "https://chess.example.org";

pub fn check(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let lines = |arrow| text.lines().filter_map(move |line| line.split_once(arrow));
    referee(lines(" > "));
    let replies: Vec<_> = lines(" < ").map(|(_, reply)| reply).collect();
    if !replies.is_empty() {
        app(&replies, input);
    }
}

fn referee<'a>(requests: impl Iterator<Item = (&'a str, &'a str)>) {
    let (mut room, mut members) = (None::<Referee>, BTreeMap::new());
    let (mut now, mut stored) = (Timestamp(1 << 40), Records::default());
    for (who, text) in requests {
        if let Ok(request) = serde_json::from_str::<online::Request>(text) {
            assert_eq!(serde_json::from_str(&wire::encode(&request)).ok(), Some(request));
        }
        let Ok(request) = Request::decode(text.as_bytes()) else { continue };
        assert_eq!(serde_json::from_str(&wire::encode(&request)).ok().as_ref(), Some(&request));
        // The ping stands for the wait, so that flags fall and players drop.
        now = now + Duration::from_millis(request.ping.map_or(300, |ping| ping.0 % 70_000));
        if let Some(hello) = request.hello {
            let known = |it: Token| Account { id: PlayerId(it.0[0].into()), ..Account::default() };
            let (key, account) = (Key(hello.token.to_string()), hello.identity.map(known));
            let (name, watches) = (hello.name, hello.watch);
            let arrival =
                Arrival { key, name, account, watches, friend: hello.friend, avoids: Vec::new() };
            room = room.or_else(|| Referee::create_for(arrival.clone(), hello.create?, now).ok());
            let member = room.as_mut().and_then(|room| room.admit_as(arrival, now).ok());
            members.extend(member.map(|member| (who, member)));
        }
        if let (Some(room), Some(&member)) = (&mut room, members.get(who)) {
            room.receive(member, &request.commands, now);
            let reply =
                Reply::from(room.update(member, &mut request.cursor.unwrap_or_default(), now));
            assert_eq!(serde_json::from_str(&wire::encode(&reply)).ok(), Some(reply));
            assert!(room.deadline().is_none_or(|due| due >= now), "the host would spin");
        }
    }
    let Some(mut room) = room else { return };
    stored.extend(room.take_records());
    let stored = serde_json::from_str(&wire::encode(&stored)).expect("the log reads back");
    assert_eq!(Referee::restore(stored, now).expect("the log replays").room(), room.room());
    assert_a_client_follows(&room, now);
}

fn assert_a_client_follows(room: &Referee, now: Timestamp) {
    let (Ok(server), Ok(code)) = (SERVER.parse::<Server>(), "BRTWZL".parse()) else {
        unreachable!()
    };
    let mut client = Client::create(server, room.room().terms(), "", Token([1; 16]), now);
    let [Output::Open { channel, .. }] = client.take_outputs()[..] else { unreachable!() };
    client.handle(Input::Opened { channel }, now);
    let mut cursor = Cursor::default();
    while room.has_news(cursor) {
        let welcome = Some(Welcome::new(code, MemberId::HOST));
        let update = Update { welcome, ..room.update(MemberId::HOST, &mut cursor, now) };
        client.handle(Input::Received { channel, text: wire::encode(&Reply::from(update)) }, now);
    }
    assert_eq!(client.room(), Some(room.room()));
    assert!(client.view().is_some());
}

fn app(replies: &[&str], input: &[u8]) {
    let mut phone = Phone::in_surroundings(surroundings(None, Some(SERVER)));
    let mut rng = super::chance(input);
    phone.act(AnyAction::Host(HostEvent::Link(format!("{SERVER}/j/BRTWZL"))));
    let socket = phone.heard.drain(..).find_map(|effect| match effect {
        Effect::OpenSocket(id, _) => Some(id),
        _ => None,
    });
    let socket = socket.expect("the link opens a socket");
    phone.on_socket(socket, SocketEvent::Opened);
    for &reply in replies {
        phone.on_socket(socket, SocketEvent::Received(reply.into()));
        if !reply.starts_with("{\"update") {
            phone.act(play_online::Action::Register);
            phone.act(play_online::Screen::Hub);
            phone.act(play_online::Screen::Leaders);
            phone.act(play_online::Action::Find);
            take_requests(&mut phone).into_iter().for_each(|id| phone.end_request(id, Some(reply)));
        }
        // A lying server can name any terms. They must be drawn, but cannot be held to the rules.
        if phone
            .rooms()
            .iter()
            .filter_map(|it| it.view())
            .any(|it| !it.terms.are_valid() && !it.terms.matched)
        {
            return assert!(phone.view().page.is_some());
        }
        random_player::check_view(&phone);
    }
    (0..10).for_each(|_| random_player::step(&mut phone, &mut rng));
    assert_eq!(phone.reopened().app.notice(), None, "a reply spoilt what is stored");
}

fn take_requests(phone: &mut Phone) -> Vec<RequestId> {
    let request = |effect| if let Effect::Http(id, _) = effect { Some(id) } else { None };
    phone.heard.drain(..).filter_map(request).collect()
}

pub fn seeds() -> Vec<String> {
    let part = |text: &str, mark: &str, count| {
        let is_idle = |line: &str| line.contains("\"ping") && !line.contains("\"version");
        let lines = text.lines().filter(|line| line.contains(mark) && !is_idle(line));
        lines.take(count).collect::<Vec<_>>().join("\n")
    };
    let sides = [" > ", "host < ", "guest < "];
    let parts =
        sides.iter().flat_map(|mark| [6, 12, 40].map(|count| part(CONVERSATION, mark, count)));
    let rated = sides.iter().map(|mark| part(ONLINE, mark, 40));
    let single = ONLINE.lines().filter(|line| !line.contains("\"update")).map(String::from);
    parts.chain(rated).chain(single).collect()
}
