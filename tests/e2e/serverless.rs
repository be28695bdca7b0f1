//! Rooms with no server, through a real relay: the app, and browsers on the static site.

use bisaat_rules::Side;
use bisaat_services::Relay;
use bisaat_tests::{Device, Host, NO_RELAY, Player, Server, Site};

use crate::rooms::{from_invite_to_rematch, start};

with_the_app![by_link_with_the_host_killed, by_code_with_the_host_killed, with_no_relay];

fn app_through(relays: &[&str]) -> Player {
    Device::new(Host::App).with_relays(&relays.join(",")).open()
}

fn visitor(address: &str) -> Player {
    Device::new(Host::Browser).open_at(address)
}

/// A browser logs each connection that fails, and nothing else may be logged.
fn forgive_dead_relay(player: &Player) {
    let errors = player.go_to("about:blank").take_errors();
    assert!(errors.iter().all(|error| error.contains(NO_RELAY)), "{errors:#?}");
}

/// The guest moves while the host is dead, and the host comes back to that move.
fn play_on_through_a_kill(host: Player, guest: &Player) {
    guest.play_against(&host, "e7e5");
    let device = host.kill();
    guest.play("g1f3").expect_plies(3);
    let host = device.open();
    host.expect_moves("e4 e5 Nf3");
    guest.play_against(&host, "b8c6");
}

fn by_link_with_the_host_killed() {
    let relay = Relay::start().unwrap();
    let site = Site::start(&[NO_RELAY.into(), relay.url()]);
    let host = app_through(&[&relay.url(), NO_RELAY]);
    let link = host.tap("Play a friend").tap("Create room").invite();
    let device = host.kill();

    // This app was built with no site, so its link opens the app.
    let guest = visitor(&link.replace("bisaat://", &format!("{}#/", site.home())));
    guest.tap("Ready").expect_text("Not ready").tap("Not ready");
    let host = device.open();
    assert_eq!(host.invite(), link);
    from_invite_to_rematch(&host, &guest);
    play_on_through_a_kill(host, &guest);
    forgive_dead_relay(&guest);
}

fn by_code_with_the_host_killed() {
    let relay = Relay::start().unwrap();
    let site = Site::start(&[relay.url()]);
    let host = app_through(&[&relay.url()]);
    let code = host.tap("Play a friend").tap("Create room").room_code();
    let device = host.kill();

    let guest = visitor(&site.home());
    guest.tap("Play a friend").fill("Room code", &code.to_lowercase()).tap("Join");
    guest.expect_control("Ready");
    let host = device.open();
    let number = |it: &Player| {
        let page = it.expect_text("Check number").texts("main").concat();
        page.split_once("Check number ").unwrap().1[..4].to_owned()
    };
    assert_eq!(number(&host), number(&guest));
    from_invite_to_rematch(&host, &guest);
    play_on_through_a_kill(host, &guest);
}

fn with_no_relay() {
    let host = app_through(&[NO_RELAY]);
    host.tap("Play a friend").tap("Create room").expect_text("no connection to friends far away");
    host.tap("Play nearby").room_code();
}

#[test]
fn the_site_hosts_a_game_over_days_and_its_players_meet_again_with_no_link() {
    let relay = Relay::start().unwrap();
    let site = Site::start(&[relay.url()]);
    let host = visitor(&site.home());
    let link = host.tap("Play a friend").tap("Create room").invite();
    assert!(link.starts_with(&format!("{}#/j/{}-", site.home(), host.room_code())), "{link}");
    host.fill("Your name", "Bilqis\u{e007}").tap("3 days");
    let guest = visitor(&link);
    guest.expect_text("may take 3 days").fill("Your name", "Nimra\u{e007}");
    start(&host, &guest);
    host.play_against(&guest, "f2f3");

    // Each page is closed while the other moves.
    let (mut here, mut away) = (&guest, host.go_to("about:blank"));
    for (played, mv) in ["e7e5", "g2g4", "d8h4"].into_iter().enumerate() {
        here.play(mv).expect_plies(played + 2);
        std::mem::swap(&mut here, &mut away);
        here.go_to(&site.home()).wait_for_start();
        if played < 2 {
            here.expect_plies(played + 2);
            away.go_to("about:blank");
        }
    }
    host.expect_card("Nimra wins").tap("Close").tap("Back");
    host.tap("Play a friend").expect_text("You 0 – 1").tap("Challenge Nimra");
    guest.expect_card("checkmate").tap("Close").tap("Back").expect_text("Bilqis challenges you");
    guest.tap("See").tap("Ready");
    host.tap("Start").expect_plies(0).expect_bottom(Side::White);
}

#[test]
fn a_servers_page_finds_a_code_that_has_no_server() {
    let relay = Relay::start().unwrap();
    let site = Site::start(&[relay.url()]);
    let host = visitor(&site.home());
    let code = host.tap("Play a friend").tap("Create room").room_code();
    let server = Server::with_options(vec!["--relays".into(), relay.url().into()]);
    let guest = Device::visiting(&server).open();
    guest.tap("Play a friend").fill("Room code", &code).tap("Join");
    start(&host, &guest);
}
