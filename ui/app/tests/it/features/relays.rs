//! Rooms with no server, and the list of relays.

use std::time::Duration;

use bisaat_app::{
    AnyAction, AnyScreen, AnyScreenView, Effect, Surroundings,
    features::{
        relays::{self, ListError},
        rooms::{self, Destination, Problem, RoomAction, TermsChange},
    },
    game::Name,
};
use bisaat_harness::{
    network::{GUEST, HOST, Pair, join},
    phone::{FOOLS_MATE, Phone, surroundings},
    relays::RELAYS,
};
use bisaat_mock_relay::Fault;
use bisaat_protocol::{HostEvent, Slot};
use bisaat_rooms::{Action as Command, Failure, Reason};
use bisaat_rules::TimeControl;

fn create() -> rooms::Action {
    rooms::Action::Enter(Destination::Create)
}

fn sockets(phone: &Phone) -> Vec<&str> {
    phone
        .heard
        .iter()
        .filter_map(|it| if let Effect::OpenSocket(_, url) = it { Some(&url[..]) } else { None })
        .collect()
}

/// An app or a page with this site, which has not been started with a list.
fn on_site(is_browser: bool) -> Phone {
    let site = Some("https://site.example/chess/".to_owned());
    let phone = Phone::new();
    phone.disk.borrow_mut().environment.relays = None;
    phone.reopened_in(Surroundings { is_browser, site, ..surroundings(None, None) })
}

fn answer_site(phone: &mut Phone, body: Option<&str>) {
    let asked = phone.heard.iter().rev().find_map(|it| {
        if let Effect::Http(id, request) = it { Some((*id, request.url.clone())) } else { None }
    });
    let (id, url) = asked.unwrap();
    assert_eq!(url, "https://site.example/chess/relays.json");
    phone.end_request(id, body);
}

#[test]
fn with_no_server_two_play_by_link_or_by_code_and_both_keep_the_game() {
    for is_by_code in [false, true] {
        let mut pair = Pair::serverless();
        assert_eq!(pair.relays.contacted, [""; 0]);
        pair.act(HOST, create());
        let invite = pair.room(HOST).invite().unwrap();
        let typed = invite.code.to_string().to_lowercase();
        let link = invite.link(Some("https://site.example/chess/"));
        pair.act(GUEST, join(&if is_by_code { typed } else { format!("Play me: {link}.") }));
        pair.begin();
        pair.play(FOOLS_MATE);
        assert_eq!(pair.phones.each_ref().map(|it| it.disk.borrow().finished_games()), [1, 1]);
    }
}

#[test]
fn a_typed_code_goes_to_the_server_or_to_the_relays_and_never_to_both() {
    let mut pair = Pair::apart();
    pair.act(HOST, join("BCDFGH"));
    assert_eq!(pair.relays.contacted, [""; 0]);
    pair.act(GUEST, create());
    pair.act(HOST, join(pair.room(GUEST).invite().unwrap().code.as_str()));
    assert!(pair.room(HOST).server().is_none() && pair.referee.is_none());
}

#[test]
fn a_server_that_is_down_is_passed_by_only_when_the_player_says_so() {
    let mut pair = Pair::apart();
    pair.is_server_down = true;
    pair.act(HOST, create());
    pair.wait(16);
    assert!(pair.phones[HOST].friend().offers_serverless && pair.relays.contacted.is_empty());
    pair.act(HOST, rooms::Action::Enter(Destination::CreateServerless));
    assert!(pair.room(HOST).invite().unwrap().key.is_some());
}

#[test]
fn with_no_relay_it_says_so_and_stops_trying() {
    let mut pair = Pair::serverless();
    pair.relays.all.iter_mut().for_each(|relay| relay.fault = Fault::Dead);
    pair.act(HOST, create());
    pair.wait(5);
    assert_eq!(pair.phones[HOST].problem(), Some(&Problem::Failed(None, Failure::Unreachable)));
    assert!(pair.phones[HOST].is_at_rest());
}

#[test]
fn a_verdict_without_the_host_is_kept_at_once_and_only_once() {
    let mut pair = Pair::serverless();
    pair.act(HOST, create());
    pair.in_room(HOST, RoomAction::Terms(TermsChange::CustomClock(TimeControl::minutes(10, 0))));
    pair.start();
    pair.play("e2e4 e7e5");
    pair.kill(HOST);
    pair.wait(90);
    pair.in_room(GUEST, RoomAction::Do(Command::ClaimWin));
    assert_eq!(pair.phones[GUEST].disk.borrow().finished_games(), 1);
    pair.reopen(HOST);
    pair.wait(2);
    for who in [HOST, GUEST] {
        assert_eq!(pair.room(who).play().unwrap().ending.unwrap().reason, Reason::Abandonment);
        assert_eq!(pair.phones[who].disk.borrow().finished_games(), 1);
    }
    pair.act(GUEST, rooms::Screen::Friend);
    assert_eq!(
        pair.phones[GUEST].friend().friends[0].score.sides.each_ref().map(|it| &it.1[..]),
        ["1", "0"]
    );
}

#[test]
fn a_room_that_was_left_is_let_go_and_its_record_removed() {
    let mut pair = Pair::serverless();
    pair.act(HOST, create());
    pair.confirm(HOST, Command::Leave);
    pair.wait(15);
    assert!(pair.relays.open_sockets() == 0 && pair.phones[HOST].is_at_rest());
    let has_record = |phone: &Phone| {
        phone.disk.borrow().records.keys().any(|it| it.as_str().starts_with("serverless-"))
    };
    assert!(has_record(&pair.phones[HOST]));
    pair.phones[HOST].now.wall = pair.phones[HOST].now.wall + Duration::from_hours(25);
    let later = pair.phones[HOST].reopened();
    assert!(!has_record(&later) && sockets(&later).is_empty());
}

#[test]
fn the_list_is_the_one_it_was_started_with_then_the_players_then_the_sites() {
    let mut page = on_site(true);
    page.act(create());
    assert_eq!(sockets(&page), [""; 0]);
    answer_site(&mut page, Some(r#"["ws://127.0.0.1:7"]"#));
    assert_eq!(sockets(&page), ["ws://127.0.0.1:7"]);

    page.act(relays::Action::Choose("own.example".into()));
    assert_eq!(sockets(&page), ["ws://127.0.0.1:7", "wss://own.example"]);

    page.disk.borrow_mut().environment.relays = Some(RELAYS.into());
    let mut app = page.reopened();
    app.act(create());
    assert_eq!(sockets(&app).join(","), RELAYS);
}

#[test]
fn only_an_app_that_has_never_reached_a_site_uses_the_built_in_list() {
    let (mut page, mut app) = (on_site(true), on_site(false));
    for phone in [&mut page, &mut app] {
        phone.act(create());
        answer_site(phone, Some("<html>Not found"));
    }
    assert!(sockets(&page).is_empty() && sockets(&app).len() >= 5);

    let mut slipped = Phone::new();
    slipped.disk.borrow_mut().environment.relays = Some("http://127.0.0.1:7".into());
    slipped.act(create());
    assert_eq!(sockets(&slipped), [""; 0]);
}

#[test]
fn a_bad_list_is_named_and_stays_in_its_field() {
    let mut phone = on_site(false);
    phone.act(relays::Screen::List);
    phone.act(relays::Action::Choose("a.example\nhttp://b.example".into()));
    let AnyScreenView::Relays(view) = phone.page() else { panic!() };
    assert_eq!(
        (&view.text[..], view.fault),
        ("a.example\nhttp://b.example", Some(ListError::Address("http://b.example".into())))
    );
    assert!(phone.heard.iter().all(|it| !matches!(it, Effect::Http(..) | Effect::OpenSocket(..))));
}

#[test]
fn an_invite_waits_for_code_that_cannot_be_fetched() {
    let mut pair = Pair::serverless();
    pair.act(HOST, create());
    pair.phones[GUEST].disk.borrow_mut().lacks_logic = true;
    pair.act(GUEST, AnyAction::Host(HostEvent::Link(pair.link())));
    assert_eq!(pair.phones[GUEST].app.screen(), AnyScreen::from(rooms::Screen::Friend));
    pair.phones[GUEST].disk.borrow_mut().lacks_logic = false;
    pair.wait(6);
    assert_eq!(pair.phones[GUEST].app.screen(), pair.phones[GUEST].room_screen());
}

#[test]
fn format_1_of_a_stored_room_opens_on_its_game() {
    let stored: serde_json::Map<_, _> =
        serde_json::from_str(include_str!("../../fixtures/serverless-v1.json")).unwrap();
    let mut pair = Pair::serverless();
    for (key, record) in stored {
        pair.phones[HOST].disk.borrow_mut().slots(&key).current = Slot::Text(record.to_string());
    }
    pair.reopen(HOST);
    let play = pair.room(HOST).play().unwrap();
    assert_eq!((play.number, play.game.plies().len(), play.terms.days), (2, 1, Some(3)));
    pair.act(HOST, rooms::Screen::Friend);
    assert_eq!(pair.phones[HOST].friend().friends[0].name, Name::Given("Guest".into()));
}

#[test]
fn a_guest_whose_record_cannot_be_read_keeps_the_seat_until_it_can() {
    let mut pair = Pair::serverless();
    pair.act(HOST, create());
    pair.start();
    pair.play("e2e4");
    pair.kill(GUEST);
    let disk = pair.phones[GUEST].disk.clone();
    let key = disk
        .borrow()
        .records
        .keys()
        .map(ToString::to_string)
        .find(|it| it.starts_with("serverless-"))
        .unwrap();
    let sound = std::mem::replace(
        &mut disk.borrow_mut().slots(&key).current,
        Slot::Unreadable("busy".into()),
    );
    pair.reopen(GUEST);
    pair.wait(40);
    disk.borrow_mut().slots(&key).current = sound;
    for event in [HostEvent::Suspended, HostEvent::Resumed] {
        pair.act(GUEST, AnyAction::Host(event));
    }
    pair.wait(3);
    assert!(pair.room(GUEST).is_my_turn());
}
