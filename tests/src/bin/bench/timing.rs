//! Slows a page to a cheap phone's pace, and times it.

use bisaat_tests::Player;
use serde_json::json;

pub const SLOWDOWN: u32 = 4;
pub const PROBES: &str = include_str!("timing.js");

/// Slows the page, and begins to time it.
pub fn slow_down(player: &Player) {
    throttle(player, SLOWDOWN);
    player.call::<()>(PROBES, "watch", json!([]));
}

/// Slowing a page keeps a whole core busy, so only one is slowed at a time.
pub fn throttle(player: &Player, times: u32) {
    player.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": times }));
}

/// One of Chromium's own totals for the page, such as `ScriptDuration`, in milliseconds.
pub fn metric(player: &Player, name: &str) -> f64 {
    let all = player.devtools("Performance.getMetrics", json!({}));
    let metric = all["metrics"].as_array().into_iter().flatten().find(|it| it["name"] == name);
    1000.0 * metric.and_then(|it| it["value"].as_f64()).expect("Chromium keeps that total")
}
