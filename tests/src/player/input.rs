//! Touch, mouse and keys, sent as real input events. Controls are found by accessible name.

use std::time::Duration;

use serde_json::{Value, json};

use super::Player;
use crate::{Host, eventually};

/// More stops than any screen has.
const MAX_TABS: usize = 150;

/// A key, by its WebDriver code.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Key(pub char);

#[expect(missing_docs, reason = "each is named for its key")]
impl Key {
    pub const TAB: Self = Self('\u{e004}');
    pub const ENTER: Self = Self('\u{e007}');
    pub const CONTROL: Self = Self('\u{e009}');
    pub const ESCAPE: Self = Self('\u{e00c}');
    pub const SPACE: Self = Self(' ');
    pub const LEFT: Self = Self('\u{e012}');
    pub const UP: Self = Self('\u{e013}');
    pub const RIGHT: Self = Self('\u{e014}');
    pub const DOWN: Self = Self('\u{e015}');
}

/// A place in the window, in CSS pixels.
pub type Point = [i32; 2];

impl Player {
    /// Taps the control with this name, or else the first whose name starts with it. It must be
    /// enabled and uncovered.
    #[track_caller]
    pub fn tap(&self, name: &str) -> &Self {
        self.stroke(&[self.locate("controlPoint", name)])
    }

    /// Waits until that control would take a tap.
    #[track_caller]
    pub fn expect_control(&self, name: &str) -> &Self {
        self.locate("controlPoint", name);
        self
    }

    /// Taps the first element that matches a CSS selector.
    #[track_caller]
    pub fn tap_on(&self, selector: &str) -> &Self {
        self.stroke(&[self.locate("selectorPoint", selector)])
    }

    /// Presses and releases a key.
    pub fn press(&self, key: Key) -> &Self {
        self.press_together(&[key])
    }

    /// Holds keys down in order, and then lets them go.
    pub fn press_together(&self, keys: &[Key]) -> &Self {
        let event = |kind| move |key: &Key| json!({ "type": kind, "value": key.0 });
        let (down, up) = (keys.iter().map(event("keyDown")), keys.iter().rev().map(event("keyUp")));
        let actions: Vec<_> = down.chain(up).collect();
        self.perform(json!({ "type": "key", "id": "keys", "actions": actions }))
    }

    /// Types into the field with this name.
    #[track_caller]
    pub fn fill(&self, name: &str, text: &str) -> &Self {
        self.tap(name);
        self.send_keys(&self.run("return document.activeElement", json!([])), text);
        self
    }

    /// Presses Tab until the focus is on a control whose name starts with `name`.
    #[track_caller]
    pub fn tab_to(&self, name: &str) -> &Self {
        let mut passed = Vec::new();
        loop {
            let focus = self.focus();
            if focus.starts_with(name) {
                return self;
            }
            passed.push(focus);
            assert!(passed.len() < MAX_TABS, "Tab never reached {name:?}, only {passed:?}");
            self.press(Key::TAB);
        }
    }

    /// Presses the system's back button.
    pub fn go_back(&self) -> &Self {
        self.probe::<Value>("goBack", json!([]));
        self
    }

    pub(super) fn send_keys(&self, element: &Value, text: &str) {
        let id = element.as_object().and_then(|element| element.values().next()?.as_str());
        let path = format!("/element/{}/value", id.expect("it is an element"));
        self.command(&path, json!({ "text": text }));
    }

    #[track_caller]
    pub(super) fn locate(&self, probe: &str, target: &str) -> Point {
        eventually(&format!("{target:?} to be within reach"), || {
            self.probe::<Result<Point, String>>(probe, json!([target]))
        })
    }

    /// Touches down on the first point, moves through the others, and lifts.
    pub fn stroke(&self, points: &[Point]) -> &Self {
        self.stroke_resting(points, Duration::ZERO)
    }

    /// Sweeps across the first element that matches a CSS selector, and lifts at full speed.
    pub fn flick_across(&self, selector: &str) -> &Self {
        self.settle();
        let [left, top, width, height] = self.bounds(selector);
        let at = |ninth| [left + width * f64::from(ninth) / 9.0, top + height / 2.0];
        self.stroke(&Vec::from_iter((1..9).map(|ninth| at(ninth).map(|pixels| pixels as i32))))
    }

    /// The same as [`stroke`](Self::stroke), with a rest before the finger lifts.
    pub(super) fn stroke_resting(&self, points: &[Point], rest: Duration) -> &Self {
        let to = |[x, y]: &Point| json!({ "type": "pointerMove", "x": x, "y": y, "duration": 0 });
        let mut actions: Vec<_> = points.iter().map(to).collect();
        actions.insert(1, json!({ "type": "pointerDown", "button": 0 }));
        if !rest.is_zero() {
            actions.push(json!({ "type": "pause", "duration": rest.as_millis() as u64 }));
        }
        actions.push(json!({ "type": "pointerUp", "button": 0 }));
        let kind = if self.host() == Host::Browser { "touch" } else { "mouse" };
        let parameters = json!({ "pointerType": kind });
        self.perform(
            json!({ "type": "pointer", "id": kind, "parameters": parameters, "actions": actions }),
        )
    }

    fn perform(&self, source: Value) -> &Self {
        self.command("/actions", json!({ "actions": [source] }));
        self.probe::<Value>("nextFrame", json!([]));
        self
    }
}
