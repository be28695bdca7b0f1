//! The app as a host, bound to loopback.

use std::{fs, net::SocketAddr, path::Path, sync::Arc};

use bisaat_room_host::{
    Config, Log, Proxies, Stored,
    nearby::{FileLog, Nearby, find_hosts},
};
use bisaat_rooms::{Code, MemberId, Refusal};
use tempfile::TempDir;
use tokio::runtime::Runtime;

use crate::support::{Socket, TestServer, agent, code_of, create, join, post, post_for};

const FIRST_VERSION: &str = include_str!("../fixtures/nearby-1.jsonl");

fn open(runtime: &Runtime, address: SocketAddr, folder: &Path) -> Nearby {
    let files = Arc::new(|path: &str| Some(path.as_bytes().to_vec()));
    runtime.block_on(Nearby::open(address, &folder.join("room"), files)).unwrap()
}

fn any_port() -> SocketAddr {
    "127.0.0.1:0".parse().unwrap()
}

#[test]
fn it_listens_only_while_open_and_the_room_outlives_the_app() {
    let (runtime, folder) = (Runtime::new().unwrap(), TempDir::new().unwrap());
    let mut nearby = open(&runtime, any_port(), folder.path());
    let address = nearby.address();
    let code = code_of(post(address, &create(1)).unwrap());
    assert!(code.parse::<Code>().unwrap().is_nearby(), "{code}");
    runtime.block_on(nearby.listen_again()).unwrap();
    post(address, &join(2, &code)).unwrap();
    runtime.block_on(nearby.close());
    assert!(Socket::connect(address).is_none());

    let _reopened = open(&runtime, address, folder.path());
    assert_eq!(post(address, &join(2, &code)).unwrap().welcome.unwrap().you, MemberId(1));
}

#[test]
#[cfg(target_os = "linux")] // Elsewhere, loopback has only one address.
fn hosts_are_found_from_their_own_network_while_they_serve() {
    let (runtime, folder) = (Runtime::new().unwrap(), TempDir::new().unwrap());
    let [mut first, last, _elsewhere] = ["127.9.0.1:0", "127.9.0.254:0", "127.9.1.1:0"]
        .map(|address| open(&runtime, address.parse().unwrap(), folder.path()));
    let found = || runtime.block_on(find_hosts([127, 9, 0, 70].into())).unwrap();
    assert_eq!(found(), [first.address(), last.address()].into());
    runtime.block_on(first.listen_again()).unwrap();
    runtime.block_on(last.close());
    assert_eq!(found(), [first.address()].into());
}

#[test]
fn it_serves_the_browser_build_and_nothing_beside_it() {
    let (runtime, folder) = (Runtime::new().unwrap(), TempDir::new().unwrap());
    let address = open(&runtime, any_port(), folder.path()).address();
    let get = |path: &str| agent().get(format!("http://{address}{path}")).call().unwrap();
    let mut page = get("/j/BRTWZL");
    assert!(page.headers().contains_key("content-security-policy"));
    assert_eq!(page.body_mut().read_to_string().unwrap(), "index.html");
    assert_eq!(get("/v/1/app.css").body_mut().read_to_string().unwrap(), "v/1/app.css");
    assert_eq!(get("/manifest.webmanifest").headers()["content-type"], "application/manifest+json");
    for path in ["/../room", "/v/%2e%2e/room"] {
        assert_eq!(get(path).status(), 404, "{path}");
    }
}

#[test]
fn a_guest_cannot_make_rooms_on_the_hosts_phone() {
    let only_creator = "192.0.2.1".parse().ok();
    let server =
        TestServer::new(Config { only_creator, proxies: Proxies::Count(1), ..Config::default() });
    assert!(post_for(server.address, "192.0.2.1", &create(1)).is_ok());
    assert_eq!(post_for(server.address, "192.0.2.2", &create(2)), Err(Refusal::TooManyRooms));
}

#[test]
fn a_phone_believes_no_forwarded_address() {
    let (runtime, folder) = (Runtime::new().unwrap(), TempDir::new().unwrap());
    let address = open(&runtime, any_port(), folder.path()).address();
    assert_eq!(post_for(address, "192.0.2.1", &create(1)).err(), None);
}

#[test]
fn the_first_versions_file_opens_even_with_its_last_line_cut_short() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("room");
    fs::write(&path, format!(r#"{FIRST_VERSION}{{"version":1,"at":17"#)).unwrap();
    FileLog::open(&path).unwrap().write(&[], Default::default()).unwrap();
    let stored = FileLog::open(&path).unwrap().read("BRTWZL".parse().unwrap()).unwrap();
    assert!(matches!(stored, Stored::Room(it, _) if it.events.len() == 2 && it.chat.len() == 1));

    fs::write(&path, FIRST_VERSION.replace(r#""version":1"#, r#""version":2"#)).unwrap();
    assert!(FileLog::open(&path).err().unwrap().to_string().contains("later version"));
}
