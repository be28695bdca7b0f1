//! Games by socket and by relay, through a full disk, a suspension and a shutdown.

use std::{sync::atomic::Ordering::SeqCst, thread, time::Duration};

use bisaat_room_host::Config;
use bisaat_rooms::{
    MemberId, Reason, Refusal, Rejection, limits,
    wire::{Event, Update},
};
use serde_json::json;

use crate::support::{Socket, TestServer, code_of, create, join, post, with_command};

/// The host, token 1, is on a socket. The guest, token 2, uses the relay.
struct Game {
    server: TestServer,
    socket: Socket,
    code: String,
}

impl Game {
    /// After 1. e4 e5, with White's two seconds running.
    fn new() -> Self {
        let server = TestServer::new(Config::default());
        let mut socket = Socket::connect(server.address).unwrap();
        let game = Self { code: code_of(socket.ask(&create(1)).unwrap()), server, socket };
        game.act(2, 1, json!({"type": "ready", "ready": true})).unwrap();
        game.act(1, 1, json!({"type": "start"})).unwrap();
        game.play(1, 2, "e2e4").unwrap();
        game.play(2, 2, "e7e5").unwrap();
        game
    }

    fn act(&self, token: u8, id: u64, action: serde_json::Value) -> Result<Update, Refusal> {
        post(self.server.address, &with_command(join(token, &self.code), id, action))
    }

    fn play(&self, token: u8, id: u64, mv: &str) -> Result<Update, Refusal> {
        self.act(token, id, json!({"type": "move", "move": mv}))
    }
}

fn is_move(event: &Event, uci: &str) -> bool {
    matches!(event, Event::Moved { mv, .. } if mv.to_string() == uci)
}

#[test]
fn a_socket_and_the_relay_meet_in_one_room() {
    let mut game = Game::new();
    game.socket.expect(|event| is_move(event, "e7e5"));

    let (mut poll, address) = (join(2, &game.code), game.server.address);
    let had = post(address, &poll).unwrap();
    let (last, people) = (had.events.last().unwrap(), had.people.unwrap().version);
    poll["cursor"] = json!({"event": last.n, "at": last.at, "people": people});
    poll["wait"] = true.into();
    let held = thread::spawn(move || post(address, &poll).unwrap().events);
    game.socket.ask(&with_command(json!({}), 3, json!({"type": "move", "move": "g1f3"}))).unwrap();
    assert!(matches!(&held.join().unwrap()[..], [entry] if is_move(&entry.event, "g1f3")));
}

#[test]
fn knowing_the_code_gives_no_seat() {
    let update = Game::new().play(3, 1, "g1f3").unwrap();
    assert_eq!(update.rejected.unwrap().why, Rejection::NotYours);
}

#[test]
fn a_hello_sent_twice_makes_one_room() {
    let server = TestServer::new(Config::default());
    let welcome = |token| post(server.address, &create(token)).unwrap().welcome.unwrap();
    let (first, again, other) = (welcome(1), welcome(1), welcome(2));
    assert_eq!((again.code, again.you), (first.code, MemberId::HOST));
    assert_ne!(other.code, first.code);
}

#[test]
fn a_flag_falls_with_nobody_asking() {
    let mut game = Game::new();
    game.server.pass(Duration::from_secs(3));
    game.socket
        .expect(|it| matches!(it, Event::Ended { ending, .. } if ending.reason == Reason::Timeout));
}

#[test]
fn a_suspension_is_not_charged() {
    let game = Game::new();
    game.server.pass(Duration::from_secs(600));
    let update = game.play(1, 3, "g1f3").unwrap();
    assert_eq!(update.events.last().unwrap().clocks.unwrap().left_ms.white, 22_000);
}

/// Seconds by which a wall clock is set: under a suspension, and over a room's life.
const STEPS: [i64; 7] = [-200_000, -3600, -30, 4, 30, 3600, 200_000];

#[test]
fn setting_the_wall_clock_changes_nothing_in_a_game() {
    for seconds in STEPS {
        let mut game = Game::new();
        game.server.step(seconds);
        game.server.pass(Duration::from_millis(500));
        let moved = game.play(1, 3, "g1f3").unwrap().events.pop().unwrap();
        assert!(is_move(&moved.event, "g1f3"), "{seconds}: {moved:?}");
        assert!(moved.clocks.unwrap().left_ms.white.abs_diff(1500) <= 1, "{seconds}: {moved:?}");

        game.socket.ask(&json!({})).unwrap();
        game.server.pass(Duration::from_secs(3));
        game.socket.expect(
            |it| matches!(it, Event::Ended { ending, .. } if ending.reason == Reason::Timeout),
        );
    }
}

#[test]
fn a_game_goes_on_after_a_restart_with_the_wall_clock_set() {
    for seconds in STEPS.into_iter().filter(|&it| it < limits::ROOM_LIFE.as_secs() as i64) {
        let Game { server, socket, code } = Game::new();
        server.step(seconds);
        let game = Game { server: server.restart(), socket, code };
        game.server.pass(Duration::from_millis(500));
        let events = game.play(1, 3, "g1f3").unwrap().events;
        assert!(events.is_sorted_by_key(|entry| entry.at), "{seconds}");
        let left = events.last().unwrap().clocks.unwrap().left_ms;
        assert!(left.white.abs_diff(21_500) <= 1 && left.black == 22_000, "{seconds}: {left:?}");
    }
}

#[test]
fn its_time_comes_back_to_the_wall_clocks_by_one_part_in_a_thousand() {
    for seconds in [-30, 30] {
        let server = TestServer::new(Config::default());
        let start = server.registry.now();
        let gained_after = |more: u64, in_all: i64| {
            server.pass(Duration::from_secs(more));
            server.registry.now().since(start).as_secs() as i64 - in_all
        };
        server.step(seconds);
        assert_eq!(gained_after(10_000, 10_000), seconds / 3);
        assert_eq!(gained_after(90_000, 100_000), seconds);
    }
}

#[test]
fn a_move_that_cannot_be_stored_is_told_to_nobody_and_can_be_sent_again() {
    let mut game = Game::new();
    game.socket.expect(|event| is_move(event, "e7e5"));
    game.server.disk_is_full.store(true, SeqCst);
    assert_eq!(game.play(1, 3, "g1f3"), Err(Refusal::Busy));
    assert_eq!(game.socket.next(), Err(Refusal::Busy));
    assert!(!game.server.registry.is_healthy());

    game.server.disk_is_full.store(false, SeqCst);
    let events = game.play(1, 3, "g1f3").unwrap().events;
    assert_eq!(events.iter().filter(|entry| is_move(&entry.event, "g1f3")).count(), 1);
    assert!(game.server.registry.is_healthy());
}

#[test]
fn a_room_expires_a_day_after_its_last_event_even_with_someone_in_it() {
    let server = TestServer::new(Config::default());
    let mut socket = Socket::connect(server.address).unwrap();
    let code = code_of(socket.ask(&create(1)).unwrap());
    server.pass(limits::ROOM_LIFE);
    assert_eq!(socket.next(), Err(Refusal::Expired));
    assert_eq!(post(server.address, &join(2, &code)), Err(Refusal::Expired));
}

#[test]
fn a_closing_registry_tells_its_sockets() {
    let mut game = Game::new();
    game.socket.expect(|event| is_move(event, "e7e5"));
    game.server.runtime.block_on(game.server.registry.close());
    assert_eq!(game.socket.next(), Err(Refusal::Busy));
    assert_eq!(game.play(1, 3, "g1f3"), Err(Refusal::Busy));
}

#[test]
fn with_sockets_off_only_the_relay_answers() {
    let server = TestServer::new(Config { sockets: false, ..Config::default() });
    assert!(Socket::connect(server.address).is_none());
    assert!(post(server.address, &create(1)).is_ok());
}

#[test]
fn a_socket_that_rests_is_still_sent_the_news() {
    let server = TestServer::new(Config::default());
    let (mut socket, mut hello) = (Socket::connect(server.address).unwrap(), create(1));
    (hello["hello"]["create"], hello["rest"]) = (json!({"days": 3}), json!("away"));
    let update = socket.ask(&hello).unwrap();
    assert!(update.welcome.as_ref().unwrap().rests);
    let mut game = Game { code: code_of(update), server, socket };
    game.act(2, 1, json!({"type": "ready", "ready": true})).unwrap();
    game.act(1, 1, json!({"type": "start"})).unwrap();
    game.play(1, 2, "e2e4").unwrap();
    game.server.pass(Duration::from_hours(50));
    game.play(2, 2, "e7e5").unwrap();
    game.socket.expect(|event| is_move(event, "e7e5"));
}
