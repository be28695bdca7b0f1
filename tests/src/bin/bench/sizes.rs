//! What a player has to download.

use std::{collections::BTreeSet, io};

use bisaat_services::Relay;
use bisaat_tests::{Device, Host, Player, Site, paths};
use flate2::{Compression, read::GzEncoder};
use serde_json::json;

use crate::Figure;

pub fn app() -> Figure {
    let bytes = paths::program("bisaat").metadata().expect("the app is built").len();
    let detail = format!("{bytes} bytes, stripped, with the interface and all its assets");
    Figure { name: "App size", value: bytes as f64 / 1e6, limit: 15.0, unit: " MB", detail }
}

/// All that the page asks for on a first visit, from Home to a first move against a bot.
pub fn download() -> Figure {
    let player = Device::new(Host::Browser).open();
    player.tap("vs Computer").settle();
    player.tap("Play").play("e2e4").expect_square("e4, white pawn").settle();
    let mut asked = asked_by(&player);
    asked.extend(["/sw.js", "/manifest.webmanifest"].map(|path| player.server().url(path)));

    let (engine, page): (Vec<_>, Vec<_>) = asked.iter().partition(|url| url.contains("/worker"));
    let kilobytes =
        |urls: &[&String]| urls.iter().map(|url| sent(url).len()).sum::<usize>() as f64 / 1e3;
    let detail = format!(
        "{} files, with Brotli. The engine and puzzles, which the board does not wait for: {:.0} KB",
        page.len(),
        kilobytes(&engine)
    );
    let value = kilobytes(&page);
    Figure { name: "Browser bytes to a usable board", value, limit: 700.0, unit: " KB", detail }
}

/// From a link to a room on a server, which sends Brotli.
pub fn invited() -> Figure {
    let host = Device::new(Host::Browser).open();
    let needed = needed_by_guest(&host, Device::visiting(host.server()), "split_friends");
    let value = needed.iter().map(|url| sent(url).len()).sum::<usize>() as f64 / 1e3;
    let detail = format!("{} files, with Brotli", needed.len());
    Figure { name: "Until an invited friend can move", value, limit: 500.0, unit: " KB", detail }
}

/// The same with no server. Most static hosts send gzip.
pub fn invited_to_site() -> Figure {
    let relay = Relay::start().expect("the relay is installed");
    let site = Site::start(&[relay.url()]);
    let host = Device::new(Host::Browser).open_at(&site.home());
    let needed = needed_by_guest(&host, Device::new(Host::Browser), "split_relays");
    let zipped = |url: &String| {
        let body = sent(url);
        io::copy(&mut GzEncoder::new(&body[..], Compression::best()), &mut io::sink())
    };
    let value = needed.iter().flat_map(zipped).sum::<u64>() as f64 / 1e3;
    let detail = format!("{} files, with gzip", needed.len());
    Figure { name: "The same on the static site", value, limit: 700.0, unit: " KB", detail }
}

/// All that a guest's page asks for up to a first move, but for the code of other screens, which it
/// fetches ahead once the `last` part that the room needs has come.
fn needed_by_guest(host: &Player, guest: Device, last: &str) -> BTreeSet<String> {
    let link = host.tap("Play a friend").tap("Create room").invite();
    let guest = guest.open_at(&link);
    guest.tap("Ready");
    let [white, black] = host.tap("Start").paired_with(&guest);
    white.play_against(black, "e2e4 e7e5");
    let script = "const all = performance.getEntriesByType('resource');
        const came = all.find((it) => it.name.includes(arguments[0])).responseEnd;
        return all.filter((it) => it.name.endsWith('.wasm') && it.startTime > came).map((it) => it.name)";
    let mut needed = &asked_by(&guest) - &guest.run(script, json!([last]));
    needed.retain(|url| !url.contains("/worker") && !url.contains("/api/"));
    needed
}

fn asked_by(player: &Player) -> BTreeSet<String> {
    let script = "return performance.getEntries().map((entry) => entry.name.split('#')[0])";
    let asked: BTreeSet<String> = player.run(script, json!([]));
    asked.into_iter().filter(|name| name.starts_with("http://")).collect()
}

/// The body as the host sends it. The browser's own count leaves out what its service worker
/// fetched for it.
fn sent(url: &str) -> Vec<u8> {
    let request = ureq::get(url).header("accept-encoding", "br, gzip").config().proxy(None).build();
    let mut response = request.call().expect("the host has each file that the page asked for");
    response.body_mut().read_to_vec().expect("the file arrives")
}
