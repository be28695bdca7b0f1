//! How long the app takes to show its board, seen from outside on the X display's own pixels.

use std::{
    fs, thread,
    time::{Duration, Instant},
};

use bisaat_rules::Side;
use bisaat_tests::{BOT_GAME, Background, Device, Display, Host, SavedGame, paths};

use crate::{Figure, percentile};

const RUNS: usize = 11;
const POLL: Duration = Duration::from_millis(10);
/// A picture that has been still for this long is the final one.
const STILL: Duration = Duration::from_secs(2);

pub fn against_an_empty_window() -> Figure {
    // A first run stores the game, shows that the app opens on it, and warms the disk cache.
    let game = SavedGame::against("zara", Side::White).after("e4 e5 Nf3 Nc6");
    let player = Device::new(Host::App).with_game(&game).open();
    player.expect_position(game.game().position()).expect_saved(BOT_GAME, 4);
    let device = player.kill();

    let (mut app, mut empty) = (Vec::new(), Vec::new());
    for _ in 0..RUNS {
        app.push(time_to_still("bisaat", &device));
        empty.push(time_to_still("empty-window", &device));
    }
    let [app, empty] = [app, empty].map(|runs| percentile(&runs, 50));
    Figure {
        name: "Start to a usable board, against an empty Tauri window",
        value: app / empty,
        limit: 1.3,
        unit: "x",
        detail: format!("{app:.0} ms against {empty:.0} ms, the medians of {RUNS} starts each"),
    }
}

/// Milliseconds from starting a program to the last change in its picture.
fn time_to_still(program: &str, device: &Device) -> f64 {
    let display = device.display();
    // Reduced motion, since the board takes a touch while the screen is still fading in.
    let settings = device.home().join("config/gtk-3.0");
    fs::create_dir_all(&settings)
        .and_then(|()| {
            fs::write(settings.join("settings.ini"), "[Settings]\ngtk-enable-animations=0\n")
        })
        .expect("a scratch folder can be written");
    let blank = when_still(display, None).0;

    let mut command = Background::command(paths::program(program));
    let start = Instant::now();
    let _running = Background::start(display.admit(&mut command), &device.home().join("start.log"));
    (when_still(display, Some(&blank)).1 - start).as_secs_f64() * 1e3
}

/// The picture that the display settles on, and when it came. Waits out one that is `passing`.
fn when_still(display: &Display, passing: Option<&Vec<u8>>) -> (Vec<u8>, Instant) {
    let (mut picture, mut since) = (display.frame(), Instant::now());
    let patience = if passing.is_some() { STILL } else { STILL / 8 };
    while since.elapsed() < patience || passing == Some(&picture) {
        assert!(since.elapsed() < 30 * STILL, "the program showed nothing");
        thread::sleep(POLL);
        let (now, frame) = (Instant::now(), display.frame());
        if frame != picture {
            (picture, since) = (frame, now);
        }
    }
    (picture, since)
}
