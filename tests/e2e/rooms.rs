//! Playing a friend: the app as host, and a browser as its guest.

use bisaat_rules::Side;
use bisaat_tests::{Device, Host, Player, Server};

with_the_app![by_server, by_server_with_websockets_blocked, nearby_with_no_server];

/// The app, with `server` typed into its setting.
pub fn app_on(server: &Server) -> Player {
    let host = Device::new(Host::App).open();
    host.tap("Play a friend").fill("Server address", &format!("{}\u{e007}", server.url("")));
    host.expect_stored("rooms", "/server", server.url(""));
    host
}

/// A browser that has followed the link that `host` copies.
fn invited(host: &Player, server: &Server) -> Player {
    let link = host.tap("Copy link").expect_notice("Copied").clipboard();
    assert!(link.ends_with(&format!("/j/{}", host.room_code())), "{link}");
    Device::visiting(server).open_at(&link)
}

pub fn start(host: &Player, guest: &Player) {
    guest.tap("Ready");
    host.tap("Start").expect_count("[data-square]", 64);
    guest.expect_count("[data-square]", 64).expect_bottom(Side::Black);
}

pub fn from_invite_to_rematch(host: &Player, guest: &Player) {
    guest.tap("Ready");
    host.expect_text("is ready").tap("5+0");
    guest.expect_text("5 min each").fill("Your name", "Nimra\u{e007}");
    host.expect_text("Nimra has yet to tap Ready");
    start(host, guest);

    host.play_against(guest, "f2f3 e7e5");
    guest.expect_running(Some(Side::White));
    guest.tap("Chat").fill("Message", "<b>شاباش</b>\u{e007}").tap("Close chat");
    host.expect_count(".unread", 1).tap("Chat").expect_in("[role=log]", "Nimra <b>شاباش</b>");
    host.tap("Close chat").expect_count(".unread", 0);
    host.play_against(guest, "g2g4 d8h4");

    host.expect_card("Nimra wins").expect_card("checkmate").tap("Rematch");
    guest.expect_card("wants a rematch").tap("Rematch");
    guest.expect_plies(0).expect_bottom(Side::White).expect_text("You 1 – 0");
    host.expect_plies(0).expect_bottom(Side::Black);
    guest.play_against(host, "e2e4");
}

/// A browser logs each connection that fails, and nothing else may be logged.
fn forgive_lost_connections(player: &Player) {
    let errors = player.go_to("about:blank").take_errors();
    assert!(errors.iter().all(|error| error.contains("/api/rooms/")), "{errors:#?}");
}

fn sockets_opened(player: &Player) -> bool {
    let read = "return (await fetch('/metrics')).text()";
    !player.run::<String>(read, serde_json::json!([])).contains("\nbisaat_sockets_total 0\n")
}

fn by_server() {
    let server = Server::start();
    let host = app_on(&server);
    let guest = invited(host.tap("Create room"), &server);
    from_invite_to_rematch(&host, &guest);
    assert!(sockets_opened(&guest));
}

fn by_server_with_websockets_blocked() {
    let server = Server::with_options(vec!["--no-websockets".into()]);
    let host = app_on(&server);
    let guest = invited(host.tap("Create room"), &server);
    from_invite_to_rematch(&host, &guest);
    assert!(!sockets_opened(&guest));
    forgive_lost_connections(&guest);
}

fn nearby_with_no_server() {
    let no_server = Server::start();
    no_server.kill();
    let host = Device::new(Host::App).open();
    host.tap("Play a friend").tap("Play nearby");
    let guest = invited(&host, &no_server);
    let code = host.room_code();
    from_invite_to_rematch(&host, &guest);

    let host = host.restart();
    host.expect_moves("e4");
    guest.play_against(&host, "e7e5");

    let watcher = Device::new(Host::App).open();
    watcher.tap("Play a friend").fill("Room code", &code.to_lowercase()).tap("Join");
    watcher.expect_moves("e4 e5");
    drop(watcher);

    let address: String = guest.run("return location.host", serde_json::json!([]));
    host.tap("Menu").tap("Leave room").expect_card("resign").tap("Leave room");
    guest.expect_card("left the room");
    bisaat_tests::eventually("the app to stop listening", || {
        std::net::TcpStream::connect(&address).map_or(Ok(()), Err)
    });
    forgive_lost_connections(&guest);
}

#[test]
fn a_game_outlives_a_refresh_and_a_killed_server() {
    let server = Server::start();
    let [host, guest] = [(); 2].map(|()| Device::visiting(&server).open());
    let code = host.tap("Play a friend").tap("Create room").room_code();
    host.tap("Play the computer meanwhile").tap("Play");

    guest.tap("Play a friend").fill("Room code", "aaa aaa\u{e007}").expect_text("No room has that");
    let typed = format!("{} {}", &code[..3], &code[3..]).to_lowercase();
    guest.tap("Back").tap("Play a friend").fill("Room code", &typed).tap("Join");
    host.expect_text("is in your room").tap("Go to room");
    start(&host, &guest);
    host.play_against(&guest, "e2e4 e7e5");

    guest.refresh().expect_moves("e4 e5").expect_bottom(Side::Black);
    server.kill();
    host.expect_text("Reconnecting").play("g1f3").expect_plies(3);
    host.expect_in("[role=status] .prompt", "Your move has not gone yet");
    server.restart();
    guest.expect_moves("e4 e5 Nf3");

    host.tap("Takeback");
    guest.expect_text("asks to take back").tap("Accept").expect_moves("e4 e5");
    guest.tap("Draw");
    host.expect_moves("e4 e5").tap("Accept").expect_card("agreement");
    [host, guest].iter().for_each(forgive_lost_connections);
}

/// Two browsers in one lobby, and its link.
fn in_a_lobby(server: &Server) -> (Player, Player, String) {
    let host = Device::visiting(server).open();
    let link = format!("/j/{}", host.tap("Play a friend").tap("Create room").room_code());
    (host, Device::visiting(server).open_at(&link), link)
}

#[test]
fn a_game_that_ends_behind_a_closed_page_is_shown_and_kept() {
    let server = Server::start();
    let (host, guest, _) = in_a_lobby(&server);
    start(&host, &guest);
    host.play_against(&guest, "e2e4 e7e5");
    guest.go_to("about:blank");
    host.tap("Menu").tap("Leave room").expect_card("resign").tap("Leave room");
    host.tap("You").tap("Games").expect_count(".games .loss", 1);
    guest.go_to("/").expect_card("resignation").tap("Leave room");
    guest.tap("You").tap("Games").expect_count(".games .gain", 1);
}

#[test]
fn the_host_frees_an_abandoned_seat_and_replaces_a_link_that_a_pest_has() {
    let server = Server::start();
    let (host, first, link) = in_a_lobby(&server);
    first.tap("Ready").go_to("about:blank");
    let second = Device::visiting(&server).open_at(&link);
    second.expect_text("the seat passes on");
    host.tap("Free the seat");
    second.tap("Ready");

    let old_code = host.room_code();
    host.expect_text("is ready")
        .tap("Block or report")
        .tap("Report abusive")
        .expect_notice("Reported");
    host.tap("Block or report").tap("Block").tap("New link");
    host.expect(|it| it.room_code() == old_code, false);
    second.expect_text("left the room");
}

#[test]
fn a_lobbys_chat_is_marked_in_sight_and_a_hurried_line_comes_back() {
    let server = Server::start();
    let (host, guest, _) = in_a_lobby(&server);
    guest.tap("Hello!");
    host.expect_in(".page-footer", "Hello!").tap_on(".chat-latest").expect_count(".unread", 0);
    assert!(host.bounds(".chat-log")[1] < host.bounds(".page-footer")[1]);

    let hurry = "const field = document.querySelector('.lobby-chat input');
        for (let line = 1; line <= 6; line++) { field.value = `line ${line}`; field.form.requestSubmit(); }";
    host.run::<()>(hurry, serde_json::json!([]));
    let typed = "return document.querySelector('.lobby-chat input').value";
    host.expect(|it| it.run::<String>(typed, serde_json::json!([])), "line 6");
}

#[test]
fn new_terms_are_accepted_and_then_named_above_the_board() {
    let server = Server::start();
    let (host, guest, _) = in_a_lobby(&server);
    start(&host, &guest);
    host.play_against(&guest, "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8");
    host.expect_text("Claim draw").tap("Previous").tap("Back to game").tap("Claim draw");
    host.expect_card("repetition").tap("Close").tap("Menu").tap("Rated");
    host.expect(|it| it.is_on("Rated"), true).tap("Close").tap("Rematch");

    guest.expect_card("wants a rematch").tap("Rematch").expect_card("You will get an online name");
    guest.expect_card("Rated: no takebacks").tap("Accept").expect_plies(0);
    guest
        .expect_in(".top-bar", "5+0 · Rated")
        .tap("Chat")
        .expect_count("[role=timer].countdown", 1);
}
