//! What the app does while the player thinks, and whether they can feel it.

use std::{fs, thread, time::Duration};

use bisaat_people::Dataset;
use bisaat_rules::{Side, Square};
use bisaat_tests::{Device, Host, Player, SavedGame};
use serde_json::json;

use crate::{
    Figure,
    finger::{self, SCREEN},
    insights, percentile,
    timing::{PROBES, SLOWDOWN, throttle},
};

const ROUNDS: usize = 20;
const GAME: &str = "e4 e5 Nf3 Nc6 Bc4 Bc5";
const OWN_PIECE: &str =
    "[data-mover=white] [data-holds=white], [data-mover=black] [data-holds=black]";
/// A review in the background goes on after less than this.
const THOUGHT: Duration = Duration::from_millis(1500);

fn watched(player: Player) -> Player {
    player.expect_offline_ready().use_screen(SCREEN).settle();
    player.call::<()>(PROBES, "watch", json!([]));
    player
}

fn ratio(name: &'static str, paints: [Vec<f64>; 2]) -> Figure {
    let [with, without] = paints.each_ref().map(|it| percentile(it, 95));
    let detail = format!("{with:.1} against {without:.1} ms, of {} touch events", paints[0].len());
    Figure { name, value: with / without, limit: 1.2, unit: "x", detail }
}

fn touch(player: &Player, points: [[i32; 2]; 2]) {
    throttle(player, SLOWDOWN);
    points.into_iter().for_each(|point| finger::tap(player, point));
    throttle(player, 1);
}

/// Two games against a bot take turns. Each move is sound, and is taken back once it is answered.
pub fn with_the_coach() -> Figure {
    let game = SavedGame::against("zara", Side::White).after(GAME);
    let open = |game| watched(Device::new(Host::Browser).with_game(&game).open());
    let players = [game.clone().coached(), game].map(open);
    let moves = [[Square::C2, Square::C3], [Square::D2, Square::D3], [Square::B1, Square::C3]];
    for squares in moves.into_iter().cycle().take(2 * ROUNDS) {
        for player in &players {
            touch(player, squares.map(|it| finger::point(player.bounds(".squares"), it)));
            player.expect_plies(8).tap("Takeback").expect_plies(6).settle();
        }
    }
    let paints = players.map(|player| player.call(PROBES, "paints", json!([])));
    ratio("Touch to paint with the coach, p95, against without", paints)
}

/// A review waits for a game to end, so this picks up a puzzle's piece after a moment's thought.
pub fn with_a_review(table: &Dataset) -> Figure {
    let player = Device::new(Host::Browser).open();
    let (rows, file) =
        (table.read().expect("it can be read"), player.device().home().join("a.pgn"));
    fs::write(&file, rows.iter().take(100).map(insights::game).collect::<String>())
        .expect("a scratch file can be written");
    player.tap("You").tap("Games").tap("Import games").open_file("Choose a file", &file);
    player.tap("I am").tap("Done").tap("Back");
    let player = watched(player);
    let ponder = || {
        player.tap("Puzzles").tap("Daily puzzle").expect_count("[data-square]", 64);
        for _ in 0..ROUNDS {
            thread::sleep(THOUGHT);
            let [left, top, side, _] = player.bounds(OWN_PIECE);
            touch(&player, [[left, top].map(|edge| (edge + side / 2.0) as i32); 2]);
        }
        player.tap("Back").tap("You");
        player.call::<Vec<f64>>(PROBES, "paints", json!([]))
    };
    let without = ponder();
    player.tap("Insights").tap("Review").expect_count(".batch .progress", 1);
    let (begun, with) = (player.texts(".batch"), ponder());
    assert_ne!(player.expect_count(".batch .progress", 1).texts(".batch"), begun, "it stood still");
    ratio("The same with a review in the background", [with, without])
}

/// The real app, at the player's turn in a game with no clock.
pub fn while_waiting() -> Figure {
    const WAIT: Duration = Duration::from_secs(20);
    let game = SavedGame::against("zara", Side::White).after(GAME);
    let player = Device::new(Host::App).with_game(&game).open();
    player.play("c2c3").expect_plies(8).settle();
    // The speaker is let go after five seconds, and the web view tidies up.
    thread::sleep(WAIT);
    let before = player.usage().cpu_seconds;
    thread::sleep(WAIT);
    let used = (100.0 * (player.usage().cpu_seconds - before)).round() / 100.0;
    let detail =
        format!("in {WAIT:?}, with its web view. The system counts hundredths of a second");
    Figure {
        name: "CPU while waiting for the player",
        value: used,
        limit: 0.02,
        unit: " s",
        detail,
    }
}
