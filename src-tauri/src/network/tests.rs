//! The transport against small servers on this computer.

use std::{
    io::{Read, Write},
    net::{SocketAddr, TcpListener, TcpStream},
    sync::mpsc,
    thread::{self, JoinHandle},
    time::Duration,
};

use bisaat_protocol::{
    HttpError, HttpRequest, MAX_MESSAGE_BYTES, Part, RequestId,
    SocketEvent::{self, Closed, Opened, Received},
};
use tauri::async_runtime::block_on;
use tokio_tungstenite::tungstenite::{Message, accept};

use super::{MAX_QUEUED_EVENTS, Network, Outcome, is_on_local_network};
use crate::lock;

const ONE: RequestId = RequestId(1);
const TWO: RequestId = RequestId(2);

fn serve<T: Send + 'static>(
    answer: impl FnOnce(TcpStream) -> T + Send + 'static,
) -> (SocketAddr, JoinHandle<T>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    (listener.local_addr().unwrap(), thread::spawn(move || answer(listener.accept().unwrap().0)))
}

/// Gives `reply` to one GET, or to one POST of `move`, and returns that request.
fn serve_http(reply: impl Into<Vec<u8>>) -> (String, JoinHandle<String>) {
    let reply = reply.into();
    let (address, server) = serve(move |mut stream| {
        let (mut request, mut byte) = (Vec::new(), [0]);
        while !request.ends_with(if request.starts_with(b"GET") { b"\r\n\r\n" } else { b"move" }) {
            stream.read_exact(&mut byte).unwrap();
            request.extend(byte);
        }
        let _ = stream.write_all(&reply);
        String::from_utf8(request).unwrap()
    });
    (format!("http://{address}/path"), server)
}

/// Accepts one connection, says so, and reads it to its end without answering.
fn serve_silently() -> (SocketAddr, mpsc::Receiver<()>, JoinHandle<usize>) {
    let (accepted, acceptance) = mpsc::channel();
    let (address, server) = serve(move |mut stream| {
        accepted.send(()).unwrap();
        stream.read_to_end(&mut Vec::new()).unwrap()
    });
    (address, acceptance, server)
}

fn post(url: String) -> HttpRequest {
    HttpRequest::post(url, "move".into())
}

fn http(request: HttpRequest) -> Outcome {
    let network = Network::default();
    network.start_request(ONE, request);
    let outcome = block_on(network.response(ONE));
    assert!(lock(&network.requests).is_empty(), "a finished request is forgotten");
    outcome
}

fn is_unreachable(outcome: &Outcome) -> bool {
    matches!(outcome, Err(HttpError::Unreachable(cause)) if !cause.is_empty())
}

fn open(url: String) -> Network {
    let network = Network::default();
    network.open_socket(ONE, url);
    network
}

fn all_events(network: &Network) -> Vec<SocketEvent> {
    let events = std::iter::from_fn(|| block_on(network.next_event(ONE))).collect();
    assert!(lock(&network.sockets).is_empty(), "a finished socket is forgotten");
    events
}

#[test]
fn a_socket_reports_every_message_in_order_and_then_its_end() {
    let texts = || (0..MAX_QUEUED_EVENTS * 4).map(|n| format!("{n} زارا").repeat(1 + n % 2 * 2000));
    let (address, server) = serve(move |stream| {
        let mut socket = accept(stream).unwrap();
        socket.send(Message::binary("not text")).unwrap();
        texts().for_each(|text| socket.send(Message::text(text)).unwrap());
        socket.close(None).unwrap();
        socket.read().unwrap()
    });
    let expected = [vec![Opened], texts().map(Received).collect(), vec![Closed]].concat();
    assert_eq!(all_events(&open(format!("ws://{address}/ws"))), expected);
    assert!(server.join().unwrap().is_close());
}

#[test]
fn a_socket_is_not_read_while_the_page_takes_no_events() {
    let (address, server) = serve(|stream| {
        stream.set_write_timeout(Some(Duration::from_millis(500))).unwrap();
        let (mut socket, text) = (accept(stream).unwrap(), Message::text("x".repeat(1 << 20)));
        (0..MAX_QUEUED_EVENTS * 16).any(|_| socket.send(text.clone()).is_err())
    });
    let _network = open(format!("ws://{address}/ws"));
    assert!(server.join().unwrap(), "the server was never made to wait");
}

#[test]
fn what_is_sent_just_before_a_close_still_arrives() {
    let (address, server) = serve(|stream| {
        let mut socket = accept(stream).unwrap();
        [(); 3].map(|()| socket.read().unwrap())
    });
    let network = open(format!("ws://{address}/ws"));
    assert_eq!(block_on(network.next_event(ONE)), Some(Opened));
    network.send(ONE, "e4".into());
    network.send(TWO, "for another socket".into());
    network.close(TWO);
    network.send(ONE, "resign".into());
    network.close(ONE);
    assert_eq!(server.join().unwrap(), ["e4".into(), "resign".into(), Message::Close(None)]);
    assert_eq!(all_events(&network), []);
}

#[test]
fn a_request_that_is_closed_at_once_still_gets_out() {
    let (url, server) = serve_http("HTTP/1.1 200 OK\r\n\r\n");
    let network = Network::default();
    network.start_request(ONE, post(url));
    network.close(ONE);
    assert_eq!(block_on(network.response(ONE)), Err(HttpError::Aborted));
    assert!(server.join().unwrap().ends_with("move"));
}

#[test]
fn closing_a_request_ends_the_wait_for_it_and_for_no_other() {
    let ((address, acceptance, silent), (url, _)) =
        (serve_silently(), serve_http("HTTP/1.1 204 No Content\r\n\r\n"));
    let network = Network::default();
    network.start_request(ONE, post(format!("http://{address}/")));
    network.start_request(TWO, post(url));
    acceptance.recv().unwrap();
    let (outcome, ()) =
        block_on(async { tokio::join!(network.response(ONE), async { network.close(ONE) }) });
    assert_eq!(outcome, Err(HttpError::Aborted));
    assert_eq!(block_on(network.response(TWO)).unwrap().status, 204);
    assert!(silent.join().unwrap() > 0);
}

#[test]
fn a_reloaded_page_leaves_no_connection_to_a_silent_server() {
    let servers = [serve_silently(), serve_silently()];
    let network = open(format!("ws://{}/", servers[0].0));
    network.start_request(TWO, post(format!("http://{}/", servers[1].0)));
    servers.iter().for_each(|(_, acceptance, _)| acceptance.recv().unwrap());
    network.close_all();
    for (_, _, server) in servers {
        assert!(server.join().unwrap() > 0);
    }
    assert_eq!(all_events(&network), []);
    assert_eq!(block_on(network.response(TWO)), Err(HttpError::Aborted));
}

#[test]
fn any_status_is_a_response_and_no_redirect_is_followed() {
    for status in [200, 301, 307, 429] {
        for request in [HttpRequest::get, post] {
            let head = format!("HTTP/1.1 {status} X\r\nLocation: /other\r\nContent-Length: 4");
            let response = http(request(serve_http(head + "\r\n\r\nbusy").0)).unwrap();
            assert_eq!((response.status, response.body.as_str()), (status, "busy"));
            assert!(response.headers.contains(&("location".into(), "/other".into())));
        }
    }
}

#[test]
fn a_body_is_posted_as_plain_text_and_a_get_has_none() {
    let sent = |request: fn(String) -> HttpRequest| {
        let (url, server) = serve_http("HTTP/1.1 200 OK\r\n\r\n");
        let headers = vec![("Accept".into(), "application/x-chess-pgn".into())];
        http(HttpRequest { headers, ..request(url) }).unwrap();
        server.join().unwrap()
    };
    let (get, post) = (sent(HttpRequest::get), sent(post));
    assert!(get.starts_with("GET /path ") && !get.contains("content-type"), "{get}");
    assert!(post.starts_with("POST /path ") && post.contains(": text/plain\r\n"), "{post}");
    for request in [get, post] {
        assert!(request.contains("accept: application/x-chess-pgn\r\n"), "{request}");
        assert_eq!(request.matches("accept:").count(), 1, "{request}");
    }
}

#[test]
fn a_message_may_reach_the_limit_but_not_pass_it() {
    for extra in [0, 1] {
        let text = "x".repeat(MAX_MESSAGE_BYTES as usize + extra);
        let (body, event) = match extra {
            0 => (Ok(text.clone()), Received(text.clone())),
            _ => (Err(HttpError::TooLarge), Closed),
        };
        let (url, _) = serve_http(format!("HTTP/1.1 200 OK\r\n\r\n{text}"));
        assert!(http(post(url)).map(|response| response.body) == body);
        let (address, _) = serve(|stream| accept(stream).unwrap().send(Message::text(text)).ok());
        assert!(all_events(&open(format!("ws://{address}/")))[1] == event);
    }
}

#[test]
fn a_request_sets_its_own_limit() {
    let body = |max_bytes| {
        let (url, _) = serve_http("HTTP/1.1 200 OK\r\n\r\nbusy");
        http(HttpRequest { max_bytes, ..HttpRequest::get(url) }).map(|response| response.body)
    };
    assert_eq!([body(4), body(3)], [Ok("busy".into()), Err(HttpError::TooLarge)]);
}

#[test]
fn a_body_that_is_cut_short_is_no_response() {
    let (url, _) = serve_http("HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\nbusy");
    assert!(is_unreachable(&http(post(url))));
}

#[test]
fn a_download_gives_what_came_and_then_says_whether_that_was_all() {
    for (length, is_whole) in [(4, true), (9, false)] {
        let (url, _) =
            serve_http(format!("HTTP/1.1 200 OK\r\ncontent-length: {length}\r\n\r\ngame"));
        let (network, mut body) = (Network::default(), String::new());
        network.start_download(ONE, HttpRequest::get(url));
        let end = loop {
            match block_on(network.next_part(ONE)) {
                Ok(Part::Head(head)) => assert_eq!(head.status, 200),
                Ok(Part::Text(text)) => body += &text,
                end => break end,
            }
        };
        assert_eq!(
            (body.as_str(), end.is_ok(), lock(&network.downloads).len()),
            ("game", is_whole, 0)
        );
    }
}

#[test]
fn secure_addresses_begin_with_tls_and_never_fall_back_to_plain_text() {
    const TLS_HANDSHAKE: u8 = 22;
    let [(for_socket, first), (for_request, second)] = [(); 2].map(|()| {
        serve(|mut stream| {
            let mut first = [0];
            stream.read_exact(&mut first).unwrap();
            stream.write_all(b"HTTP/1.1 200 OK\r\ncontent-length: 2\r\n\r\nhi").unwrap();
            first
        })
    });
    assert_eq!(all_events(&open(format!("wss://{for_socket}/"))), [Closed]);
    assert!(is_unreachable(&http(post(format!("https://{for_request}/")))));
    assert_eq!([first.join().unwrap(), second.join().unwrap()], [[TLS_HANDSHAKE]; 2]);
}

#[test]
fn a_bad_address_or_header_fails_at_once() {
    for url in ["", "no address", "data:,hi"] {
        assert_eq!(all_events(&open(url.into())), [Closed]);
        assert!(is_unreachable(&http(HttpRequest::get(url.into()))), "{url}");
    }
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    assert!(is_unreachable(&http(HttpRequest::get(format!("ftp://{address}/")))));
    let headers = vec![("accept".into(), "two\r\nlines".into())];
    assert!(is_unreachable(&http(HttpRequest { headers, ..post(format!("http://{address}/")) })));
}

#[test]
fn only_another_device_on_this_network_needs_permission() {
    assert!(is_on_local_network("ws://192.168.43.1:7777/ws"));
    assert!(is_on_local_network("http://laptop.local/relay"));
    assert!(!is_on_local_network("wss://chess.example.org/ws"));
    assert!(!is_on_local_network("http://127.0.0.1:7777/relay"));
    assert!(!is_on_local_network(""));
}
