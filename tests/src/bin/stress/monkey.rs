//! Random taps, drags and keys, as real input events in Chromium.

use std::collections::BTreeSet;

use bisaat_tests::{Device, Host, Key, Player, Screen};
use rand::{RngExt, rngs::SmallRng};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::in_page;

/// No key spells an address or pastes one, so no input names another server.
const KEYS: [Key; 14] = [
    Key::TAB,
    Key::TAB,
    Key::ENTER,
    Key::ENTER,
    Key::ESCAPE,
    Key::SPACE,
    Key::LEFT,
    Key::UP,
    Key::RIGHT,
    Key::DOWN,
    Key('f'),
    Key('k'),
    Key('7'),
    Key('ش'),
];
/// After this many inputs it must find its way home, and sets out again.
const OUTING: usize = 100;

#[derive(Deserialize)]
struct Survey {
    point: [i32; 2],
    title: String,
    /// The page is Bisaat's, and is not the one that follows a crash.
    alive: bool,
    depth: usize,
    plies: usize,
}

pub fn run(inputs: usize, rng: &mut SmallRng) {
    let player = Device::new(Host::Browser).open();
    in_page::<Value>(&player, "stayHere", json!([]));
    // With no page before it, a press of Back or a swipe on Home cannot leave Bisaat.
    player.devtools("Page.resetNavigationHistory", json!({}));
    // Without a GPU, animations would take most of the time.
    player.prefer("prefers-reduced-motion", "reduce");
    player.devtools("Page.setInterceptFileChooserDialog", json!({ "enabled": true }));
    let (mut titles, mut most_plies) = (BTreeSet::new(), 0);
    for input in 1..=inputs {
        let seen = survey(&player, rng.random());
        most_plies = most_plies.max(seen.plies);
        act(&player, &seen, rng);
        titles.insert(seen.title);
        if input % OUTING == 0 || input == inputs {
            expect_a_way_home(&player);
            eprintln!("{input} inputs");
        }
    }
    // All that it stored opens again.
    assert_eq!(player.refresh().texts(".notice.trouble"), [""; 0]);
    forgive_refusals(&player);
    println!(
        "monkey: no crash or dead end in {inputs} inputs, with up to {most_plies} plies on a \
         board and {} headings: {titles:?}",
        titles.len()
    );
}

fn survey(player: &Player, chance: f64) -> Survey {
    let seen: Survey = in_page(player, "survey", json!([chance]));
    assert!(seen.alive, "the interface crashed, or the page was left");
    seen
}

fn act(player: &Player, seen: &Survey, rng: &mut SmallRng) {
    let size = [Screen::PHONE.width, Screen::PHONE.height].map(|side| side as i32);
    let aimed = [0, 1].map(|axis| seen.point[axis].clamp(0, size[axis] - 1));
    let anywhere = size.map(|side| rng.random_range(0..side));
    let key = KEYS[rng.random_range(..KEYS.len())];
    match rng.random_range(0..100) {
        0..70 => player.stroke(&[aimed]),
        70..76 => player.stroke(&[anywhere]),
        76..82 => player.stroke(&[aimed, anywhere]),
        82..85 => press_back(player),
        _ => player.press(key),
    };
}

/// It does not wait, as there may be nowhere to go back to.
fn press_back(player: &Player) -> &Player {
    player.run::<()>("history.back()", json!([]));
    player
}

/// The system's back button must lead to Home, and Home must still answer a tap.
fn expect_a_way_home(player: &Player) {
    for _ in 0..40 {
        player.settle();
        if survey(player, 0.0).depth > 0 {
            press_back(player);
        } else if player.count(".home") == 1 {
            // A notice may lie over the button.
            let tap = "document.querySelector('.way.two-players').click()";
            player.run::<()>(tap, json!([]));
            player.expect_count(".home", 0).go_back().expect_count(".home", 1);
            return forgive_refusals(player);
        }
    }
    panic!("Back does not lead home from {:?}", survey(player, 0.0).title);
}

/// Chromium logs each request that the server turns down, such as one for a nonsense name.
fn forgive_refusals(player: &Player) {
    let errors = player.take_errors();
    assert!(errors.iter().all(|error| error.contains("/api/")), "{errors:#?}");
}
