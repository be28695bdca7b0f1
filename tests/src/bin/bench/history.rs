//! What 10,000 kept games cost, against ten, in the browser build.

use std::{fs, time::Instant};

use bisaat_tests::{Device, Host, Player, SavedGame, eventually};
use serde_json::json;

use crate::{
    Figure, percentile,
    timing::{PROBES, slow_down},
};

const STARTS: usize = 9;
const MOVES: usize = 25;
const NOTE_THE_BOARD: &str = "new MutationObserver(() => {
    if (document.querySelector('[data-square]')) window.boardAt ??= performance.now();
}).observe(document, { childList: true, subtree: true })";

pub fn many_against_few() -> [Figure; 3] {
    let players = [10, 10_000].map(with_games);
    // The two take turns, so that a busy moment on the machine falls on both.
    let starts: Vec<_> = (0..STARTS).map(|_| players.each_ref().map(time_to_board)).collect();
    let starts = [0, 1].map(|which| Vec::from_iter(starts.iter().map(|pair| pair[which])));
    for player in &players {
        player.call::<()>(PROBES, "watch", json!([]));
    }
    for player in (0..MOVES).flat_map(|_| &players) {
        player.play("g1f3").expect_plies(3).settle();
        player.tap("Takeback").expect_plies(2).settle();
    }
    let moves = players.each_ref().map(|player| player.call(PROBES, "paints", json!([])));
    [
        ratio("Start with 10,000 games, against 10", starts),
        ratio("A move with 10,000 games, against 10", moves),
        scrolling(&players[1]),
    ]
}

/// A player in mid-game, who has imported `count` games.
fn with_games(count: usize) -> Player {
    let device = Device::new(Host::Browser).with_settings(json!({ "seating": "fixed" }));
    let player = device.with_game(&SavedGame::two_players().after("e4 e5")).open();
    let game =
        |round| format!("[White \"Player {round}\"]\n\n1. d4 d5 2. c4 e6 3. Nc3 Nf6 1-0\n\n");
    let file = player.device().home().join("games.pgn");
    fs::write(&file, (0..count).map(game).collect::<String>())
        .expect("a scratch file can be written");
    player.expect_offline_ready().tap("Back").tap("You").tap("Games").tap("Import games");
    player.open_file("Choose a file", &file);
    let added = || {
        player
            .texts("dialog")
            .concat()
            .split(|c: char| !c.is_ascii_digit())
            .find_map(|word| word.parse().ok())
    };
    // In steps, since the whole import may take longer than one wait allows.
    for step in (0..=count).step_by(count / 10) {
        eventually("the import", || added().filter(|&added: &usize| added >= step).ok_or(step));
    }
    player.tap("Done").tap("Back").tap("Play").tap("Continue");
    player.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": NOTE_THE_BOARD }));
    player
}

fn time_to_board(player: &Player) -> f64 {
    player.refresh().expect_plies(2).run("return window.boardAt", json!([]))
}

fn ratio(name: &'static str, samples: [Vec<f64>; 2]) -> Figure {
    let [few, many] = samples.map(|samples| percentile(&samples, 50));
    let detail = format!("medians of {many:.1} ms against {few:.1} ms");
    // The same work should cost the same. The margin is for noise.
    Figure { name, value: many / few, limit: 1.2, unit: "x", detail }
}

fn scrolling(player: &Player) -> Figure {
    slow_down(player);
    let asked = Instant::now();
    player.tap("Back").tap("You").tap("Games").expect_text("10000 games");
    let opened = asked.elapsed().as_millis();
    let frames: Vec<f64> = player.call(PROBES, "scrollFrames", json!([".games", 300, 40]));
    Figure {
        name: "A frame while the list of 10,000 scrolls, p95",
        value: percentile(&frames, 95),
        limit: 50.0,
        unit: " ms",
        detail: format!("median {:.1} ms; the list opened in {opened} ms", percentile(&frames, 50)),
    }
}
