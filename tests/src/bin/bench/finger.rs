//! A finger at a person's pace. Chromium times these gestures itself, so a busy page does not slow
//! them, and no script of ours runs in the page meanwhile.

use bisaat_rules::Square;
use bisaat_tests::{Player, Screen};
use serde_json::json;

/// A common phone, with its real pixels.
pub const SCREEN: Screen = Screen { density: 2, ..Screen::PHONE };
const TAP_MS: u32 = 80;
const DRAG_SECONDS: f64 = 0.3;

/// The middle of `square` on a board with these bounds, as White sees it.
pub fn point([left, top, width, _]: [f64; 4], square: Square) -> [i32; 2] {
    let middle = |start: f64, index: u8| (start + width * (f64::from(index) + 0.5) / 8.0) as i32;
    [middle(left, square.file() as u8), middle(top, 7 - square.rank() as u8)]
}

pub fn tap(player: &Player, [x, y]: [i32; 2]) {
    let tap = json!({ "x": x, "y": y, "duration": TAP_MS, "gestureSourceType": "touch" });
    player.devtools("Input.synthesizeTapGesture", tap);
}

pub fn drag(player: &Player, [x, y]: [i32; 2], to: [i32; 2]) {
    let (across, down) = (to[0] - x, to[1] - y);
    let speed = (f64::from(across).hypot(down.into()) / DRAG_SECONDS) as u32;
    let drag = json!({
        "x": x, "y": y, "xDistance": across, "yDistance": down, "speed": speed,
        "gestureSourceType": "touch",
    });
    player.devtools("Input.synthesizeScrollGesture", drag);
}
