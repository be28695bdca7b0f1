//! Plays game after game in one page, and weighs the page between rounds.

use bisaat_rules::Side;
use bisaat_tests::{Device, Host, Player};
use serde_json::{Value, json};

use crate::in_page;

/// Half are between two players, and half against a bot.
const ROUND: usize = 20;

/// Each measure, and how much it may grow after the second round, by when the caches are warm.
const MEASURES: [(&str, u64); 4] =
    [("wasm KiB", 256), ("JS heap KiB", 512), ("DOM nodes", 100), ("listeners", 5)];

pub fn run(games: usize) {
    let player = Device::new(Host::Browser).with_settings(json!({ "seating": "fixed" })).open();
    // Cards would otherwise take most of the time, sliding in.
    player.prefer("prefers-reduced-motion", "reduce");
    let mut weights = Vec::new();
    for round in 1..=games.div_ceil(ROUND).max(3) {
        play_half(player.tap("Two players"), |player| in_page(player, "playToMate", json!([])));
        play_half(player.tap("vs Computer"), resign_after_two_moves);
        let weight = weigh(&player);
        let named = MEASURES.iter().zip(weight).map(|((name, _), value)| format!("{value} {name}"));
        println!("memory after {} games: {}", round * ROUND, named.collect::<Vec<_>>().join(", "));
        weights.push(weight);
    }
    for (index, (name, allowed)) in MEASURES.into_iter().enumerate() {
        let growth = weights[weights.len() - 1][index].saturating_sub(weights[1][index]);
        assert!(growth <= allowed, "{name} grew by {growth}");
    }
}

fn play_half(player: &Player, play: fn(&Player)) {
    player.tap("Play").expect_count("[data-square]", 64);
    play(player);
    for _ in 1..ROUND / 2 {
        play(player.tap("Rematch").expect_count("[role=dialog]", 0));
    }
    player.go_back().go_back().expect_count(".home", 1);
}

fn resign_after_two_moves(player: &Player) {
    if player.bottom() == Side::White {
        player.play("g1f3").expect_plies(2);
    } else {
        player.expect_plies(1).play("g8f6").expect_plies(3);
    }
    player.tap("Resign").tap("Resign").expect_card("resignation");
}

fn weigh(player: &Player) -> [u64; 4] {
    player.settle();
    let ask = |command| player.devtools(command, json!({}));
    // The first collection only lets the finalisers free what wasm holds.
    (0..2).for_each(|_| drop(ask("HeapProfiler.collectGarbage")));
    let (heap, page) = (ask("Runtime.getHeapUsage"), ask("Memory.getDOMCounters"));
    let number = |value: &Value| value.as_f64().expect("Chromium gives a number") as u64;
    let wasm: u64 = in_page(player, "wasmBytes", json!([]));
    let heap = number(&heap["usedSize"]);
    [wasm / 1024, heap / 1024, number(&page["nodes"]), number(&page["jsEventListeners"])]
}
