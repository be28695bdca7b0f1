//! The interface's files, asked for as a browser would ask.

use std::{fs, io::Write, net::TcpStream};

use crate::program::{Server, command, folder_with_page, header, read_all};

#[test]
fn the_health_check_answers_and_is_never_cached() {
    let response = Server::start(None).get("/healthz", &[]);
    assert_eq!(response.status(), 200);
    assert_eq!(header(&response, "cache-control"), "no-store");
}

#[test]
fn only_a_versions_own_files_are_cached_for_good() {
    let server = Server::start(None);
    let for_good = "public, max-age=31536000, immutable";
    for (path, media_type, policy) in [
        ("/".to_owned(), "text/html; charset=utf-8", "no-cache"),
        ("/j/ABCDEF".to_owned(), "text/html; charset=utf-8", "no-cache"),
        ("/sw.js".to_owned(), "text/javascript; charset=utf-8", "no-cache"),
        ("/manifest.webmanifest".to_owned(), "application/manifest+json", "no-cache"),
        (server.versioned("app.css"), "text/css; charset=utf-8", for_good),
        (server.versioned("worker_bg.wasm"), "application/wasm", for_good),
    ] {
        let response = server.get(&path, &[]);
        assert_eq!(response.status(), 200, "{path}");
        assert_eq!(header(&response, "content-type"), media_type, "{path}");
        assert_eq!(header(&response, "cache-control"), policy, "{path}");
    }
}

#[test]
fn every_file_kept_offline_is_served_with_a_known_type() {
    let server = Server::start(None);
    let script = String::from_utf8(server.get("/sw.js", &[]).into_body()).unwrap();
    let list = script.lines().find(|line| line.starts_with("const FILES")).unwrap();
    let paths: Vec<_> = list.split('"').skip(1).step_by(2).map(|it| format!("/{it}")).collect();
    assert!(paths.contains(&server.versioned("bisaat-ui_bg.wasm")));
    for path in &paths {
        let response = server.get(path, &[]);
        assert_eq!(response.status(), 200, "{path}");
        assert_ne!(header(&response, "content-type"), "application/octet-stream", "{path}");
    }
}

#[test]
fn another_versions_file_is_missing_rather_than_replaced() {
    let response = Server::start(None).get("/v/0000000000000000/boot.js", &[]);
    assert_eq!(response.status(), 404);
    assert_eq!(header(&response, "cache-control"), "no-store");
}

#[test]
fn each_compression_unpacks_to_the_same_file() {
    let server = Server::start(None);
    let path = server.versioned("bisaat-ui.js");
    let [plain, gzip, brotli] = ["identity", "gzip, br;q=0", "gzip, br"]
        .map(|accepted| server.get(&path, &[("accept-encoding", accepted)]));
    let each = |name| [&plain, &gzip, &brotli].map(|response| header(response, name));

    assert_eq!(each("content-encoding"), ["", "gzip", "br"]);
    assert_eq!(each("vary"), ["Accept-Encoding"; 3]);
    let [a, b, c] = each("etag");
    assert!(a != b && b != c && a != c);
    assert!(read_all(flate2::read::GzDecoder::new(&gzip.body()[..])) == *plain.body());
    assert!(read_all(brotli::Decompressor::new(&brotli.body()[..], 4096)) == *plain.body());
}

#[test]
fn a_file_that_the_browser_has_is_not_sent_again() {
    let server = Server::start(None);
    let tag = header(&server.get("/", &[]), "etag").to_owned();
    for known in [tag.clone(), format!("\"other\", W/{tag}")] {
        let response = server.get("/", &[("if-none-match", &known)]);
        assert_eq!(response.status(), 304);
        assert_eq!(header(&response, "etag"), tag);
        assert_eq!(header(&response, "vary"), "Accept-Encoding");
    }
    assert_eq!(server.get("/", &[("if-none-match", "\"other\"")]).status(), 200);
}

#[test]
fn every_answer_confines_the_page() {
    let server = Server::start(None);
    for path in ["/", "/sw.js", "/healthz", "/missing"] {
        let response = server.get(path, &[]);
        let policy: Vec<_> = header(&response, "content-security-policy").split("; ").collect();
        assert!(policy.contains(&"default-src 'none'"), "{path}");
        assert!(policy.contains(&"script-src 'self' 'wasm-unsafe-eval'"), "{path}");
        assert!(policy.contains(&"frame-ancestors 'none'"), "{path}");
        assert_eq!(header(&response, "x-content-type-options"), "nosniff", "{path}");
    }
}

#[test]
fn a_folder_is_read_afresh_on_each_request() {
    let folder = folder_with_page("first");
    let server = Server::start(Some(folder.path()));
    let first = server.get("/", &[]);
    fs::write(folder.path().join("index.html"), "second").unwrap();
    let second = server.get("/", &[("if-none-match", header(&first, "etag"))]);
    assert_eq!(first.body(), b"first");
    assert_eq!(second.body(), b"second");
}

#[test]
fn nothing_outside_the_folder_is_served() {
    let outer = folder_with_page("outside");
    let inner = outer.path().join("inner");
    fs::create_dir(&inner).unwrap();
    fs::write(inner.join("index.html"), "inside").unwrap();
    let server = Server::start(Some(&inner));
    let absolute = format!("/{}/index.html", outer.path().display());
    for path in ["/../index.html", "/%2e%2e/index.html", "/..%2findex.html", &absolute] {
        assert_eq!(server.get(path, &[]).status(), 404, "{path}");
    }
}

#[test]
fn a_request_under_way_is_answered_before_the_server_stops() {
    let mut server = Server::start(None);
    let mut connection = TcpStream::connect(&server.address).unwrap();
    connection.write_all(b"GET /healthz HTTP/1.1\r\nHost: test\r\n").unwrap();
    // Connections are taken in order, so after these the first one has been.
    for _ in 0..20 {
        server.get("/healthz", &[]);
    }
    server.terminate();
    assert!(server.log.next().unwrap().unwrap().contains("stopping"));

    connection.write_all(b"\r\n").unwrap();
    assert!(read_all(connection).starts_with(b"HTTP/1.1 200"));
    assert!(server.process.wait().unwrap().success());
}

#[test]
fn a_bad_start_names_its_cause() {
    let (server, folder) = (Server::start(None), folder_with_page(""));
    let (free, data) = ("127.0.0.1:0", folder.path());
    let mut no_interface = command(free, data);
    no_interface.arg("--interface").arg(data.join("nowhere"));
    let mut odd_site = command(free, data);
    odd_site.args(["--lichess-url", "http://127.0.0.1:2; script-src *"]);
    for (mut command, cause) in [
        (odd_site, "only a scheme and a host"),
        (command(&server.address, data), "cannot listen on 127.0.0.1:"),
        (command(free, &data.join("index.html")), "as the data folder"),
        (no_interface, "./x ui"),
        (command(free, &server.data()), "another bisaat-server is using"),
    ] {
        let output = command.output().unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn its_page_is_given_the_relays_and_the_sites_and_may_connect_to_no_others() {
    let server = Server::with_options(&["--relays", "ws://127.0.0.1:7, A.example"]);
    let list = server.get("/relays.json", &[]).into_body();
    assert_eq!(list, br#"["ws://127.0.0.1:7","wss://a.example"]"#);
    let sites = server.get("/accounts.json", &[]).into_body();
    assert_eq!(sites, br#"{"lichess":"http://127.0.0.1:2","chess_com":"http://127.0.0.1:3"}"#);
    let page = server.get("/", &[]);
    let policy = header(&page, "content-security-policy");
    let all = "connect-src 'self' ws://127.0.0.1:7 wss://a.example http://127.0.0.1:2 http://127.0.0.1:3;";
    assert!(policy.contains(all), "{policy}");
}
