//! Rooms that a phone serves to its own network.

use bisaat_app::{
    AnyAction, Effect, Reply,
    features::{
        home,
        rooms::{self, Destination, Problem, RoomAction},
    },
};
use bisaat_harness::{
    network::{HOST, Pair, join},
    phone::{Phone, surroundings},
};
use bisaat_protocol::{HostEvent, NearbyError, NearbyOrder, RequestId, SocketEvent};
use bisaat_rooms::{Action as Command, Failure, Refusal, wire};

const CODE: &str = "brt uzl";

fn last_ordered(phone: &Phone, order: &NearbyOrder) -> Option<RequestId> {
    phone.heard.iter().rev().find_map(|it| match it {
        Effect::Nearby(id, heard) if heard == order => Some(*id),
        _ => None,
    })
}

fn has_ordered(phone: &Phone, order: NearbyOrder) -> bool {
    last_ordered(phone, &order).is_some()
}

/// Answers the host's last order to serve a room.
fn serve(pair: &mut Pair, address: Result<&str, NearbyError>) {
    let id = last_ordered(&pair.phones[HOST], &NearbyOrder::Open);
    pair.act(HOST, AnyAction::Reply(id.unwrap(), Reply::Nearby(address.map(|it| vec![it.into()]))));
}

/// Answers the last order to look for hosts.
fn find(phone: &mut Phone, hosts: &[&str]) {
    let id = last_ordered(phone, &NearbyOrder::Find);
    let found = Reply::Nearby(Ok(hosts.iter().map(|&it| it.to_owned()).collect()));
    phone.heard.clear();
    phone.act(AnyAction::Reply(id.unwrap(), found));
}

/// The last socket that the phone has opened, and its address.
fn dialled(phone: &Phone) -> Option<(RequestId, String)> {
    phone.heard.iter().rev().find_map(|it| {
        if let Effect::OpenSocket(id, url) = it { Some((*id, url.clone())) } else { None }
    })
}

#[test]
fn nearby_is_served_for_as_long_as_its_room_is_open() {
    let mut pair = Pair::apart();
    pair.act(HOST, rooms::Action::Enter(Destination::CreateNearby));
    serve(&mut pair, Err(NearbyError::NoNetwork));
    assert_eq!(pair.phones[HOST].problem(), Some(&Problem::Nearby(NearbyError::NoNetwork)));

    pair.act(HOST, rooms::Action::Enter(Destination::CreateNearby));
    serve(&mut pair, Ok("http://192.168.43.1:4000"));
    assert!(pair.phones[HOST].heard.contains(&Effect::KeepAwake(true)));
    pair.phones[HOST] = pair.phones[HOST].reopened();
    pair.relay();
    assert!(has_ordered(&pair.phones[HOST], NearbyOrder::Reopen("192.168.43.1:4000".into())));

    pair.in_room(HOST, RoomAction::Do(Command::Leave));
    assert!(!has_ordered(&pair.phones[HOST], NearbyOrder::Close), "it asks first");
    pair.in_room(HOST, RoomAction::Do(Command::Leave));
    assert!(has_ordered(&pair.phones[HOST], NearbyOrder::Close));
    assert!(pair.phones[HOST].reopened().room().is_none());
}

#[test]
fn a_typed_code_is_tried_on_each_host_nearby_and_never_on_the_server() {
    let mut phone = Phone::in_surroundings(surroundings(None, Some("chess.example.org")));
    phone.act(join(CODE));
    assert_eq!(dialled(&phone), None);
    find(&mut phone, &["http://192.168.1.4:4000", "http://192.168.1.9:5000"]);
    for host in ["ws://192.168.1.9:5000/", "ws://192.168.1.4:4000/"] {
        assert_eq!(phone.problem(), None);
        let (id, url) = dialled(&phone).unwrap();
        assert!(url.starts_with(host), "{url}");
        phone.on_socket(id, SocketEvent::Opened);
        let refusal = wire::encode(&wire::Reply::from(Refusal::UnknownRoom));
        phone.on_socket(id, SocketEvent::Received(refusal));
    }
    let Some(Problem::Failed(_, failure)) = phone.problem() else { panic!() };
    assert_eq!(*failure, Failure::Refused(Refusal::UnknownRoom));
}

#[test]
fn with_no_host_nearby_it_says_so_and_looks_again_after_a_trip_to_the_wifi_settings() {
    let mut phone = Phone::new();
    phone.act(join(CODE));
    find(&mut phone, &[]);
    assert_eq!(phone.problem(), Some(&Problem::NotNearby));
    for event in [HostEvent::Suspended, HostEvent::Resumed] {
        phone.act(AnyAction::Host(event));
    }
    assert!(has_ordered(&phone, NearbyOrder::Find));

    phone.act(home::Screen::Home);
    find(&mut phone, &["http://192.168.1.4:4000"]);
    assert_eq!(dialled(&phone), None, "the player has gone elsewhere");
}

#[test]
fn a_code_typed_with_the_wifi_off_is_looked_for_again_on_return() {
    let mut phone = Phone::new();
    phone.act(join(CODE));
    let id = last_ordered(&phone, &NearbyOrder::Find).unwrap();
    phone.act(AnyAction::Reply(id, Reply::Nearby(Err(NearbyError::NoNetwork))));
    assert_eq!(phone.problem(), Some(&Problem::Nearby(NearbyError::NoNetwork)));
    phone.heard.clear();
    for event in [HostEvent::Suspended, HostEvent::Resumed] {
        phone.act(AnyAction::Host(event));
    }
    assert!(has_ordered(&phone, NearbyOrder::Find));
    assert_eq!(phone.problem(), None);
}

#[test]
fn a_browser_finds_only_the_host_that_its_page_came_from() {
    for (page, is_found) in [("http://192.168.1.4:4000", true), ("chess.example.org", false)] {
        let mut phone = Phone::in_surroundings(surroundings(Some(page), None));
        phone.act(join(CODE));
        assert_eq!(dialled(&phone).is_some(), is_found);
        assert_eq!(phone.problem(), (!is_found).then_some(&Problem::NearbyNeedsLink));
    }
}
