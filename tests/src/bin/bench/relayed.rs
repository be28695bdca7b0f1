//! How long a move takes to reach the other screen with no server, less the relay's own time.

use std::collections::BTreeMap;

use bisaat_services::Relay;
use bisaat_tests::{Device, Host, Player, Site};
use serde::Deserialize;
use serde_json::json;

use crate::{Figure, percentile, touch::wandering_game};

const PLIES: usize = 80;
const PROBES: &str = include_str!("relayed.js");

/// Milliseconds on the clock that the two browsers share.
#[derive(Deserialize)]
struct Seen {
    moved: f64,
    painted: f64,
    /// The events since the last look, in order, by id.
    sent: Vec<(String, f64)>,
    received: BTreeMap<String, f64>,
}

pub fn move_to_paint() -> Figure {
    let relay = Relay::start().expect("the relay is installed");
    let site = Site::start(&[relay.url()]);
    let host = Device::new(Host::Browser).open_at(&site.home());
    let link = host.tap("Play a friend").tap("Create room").tap("15+10").invite();
    let guest = Device::new(Host::Browser).open_at(&link);
    guest.expect_text("15 min").tap("Ready");
    let players = host.tap("Start").paired_with(&guest);
    for player in players {
        player
            .expect_offline_ready()
            .run_at_each_load(&format!("{}\nwatch()", PROBES.replace("export ", "")));
        player.refresh().expect_count("[data-square]", 64).settle();
    }

    let (game, look) =
        (wandering_game(PLIES), |it: &Player| it.call::<Seen>(PROBES, "look", json!([])));
    let (mut own, mut relayed) = (Vec::new(), Vec::new());
    for (ply, played) in game.game().plies().iter().enumerate() {
        let [mover, other] = [ply, ply + 1].map(|it| players[it % 2]);
        let uci = played.mv.to_string();
        mover.tap_square_slowly(&uci[..2]).tap_square_slowly(&uci[2..]);
        // Asking the pages meanwhile would slow them.
        std::thread::sleep(std::time::Duration::from_millis(600));
        let [from, to] = [mover, other].map(|it| look(it.expect_plies(ply + 1)));
        let arrived = |(id, at): &(String, f64)| Some(to.received.get(id)? - at);
        let delay = from.sent.iter().filter(|it| it.1 >= from.moved).find_map(arrived);
        let delay = delay.expect("the move went through the relay");
        own.push(to.painted - from.moved - delay);
        relayed.push(delay);
    }
    let [median, delay] = [&own, &relayed].map(|it| percentile(it, 50));
    Figure {
        name: "From a move to the other screen's paint, beyond the relay's delay, p95",
        value: percentile(&own, 95),
        limit: 100.0,
        unit: " ms",
        detail: format!(
            "median {median:.0} ms of {PLIES} moves. The relay's own median is {delay:.0} ms"
        ),
    }
}
