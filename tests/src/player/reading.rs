//! What is on the screen, and what a screen reader would say.

use std::{fmt::Debug, fs};

use serde_json::{Value, json};

use super::Player;
use crate::{eventually, paths};

impl Player {
    /// The words in each element that matches a CSS selector.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        self.probe("texts", json!([selector]))
    }

    /// How many elements match a CSS selector.
    pub fn count(&self, selector: &str) -> usize {
        self.texts(selector).len()
    }

    /// An attribute of each element that matches a CSS selector and has it.
    pub fn attributes(&self, selector: &str, name: &str) -> Vec<String> {
        self.probe("attributes", json!([selector, name]))
    }

    /// The code of the room on screen, once there is one.
    #[track_caller]
    pub fn room_code(&self) -> String {
        let code = "[data-room-code]";
        self.expect_count(code, 1).attributes(code, "data-room-code").remove(0)
    }

    /// The link to the room on screen, once there is one.
    #[track_caller]
    pub fn invite(&self) -> String {
        self.expect_count("[data-invite]", 1).attributes("[data-invite]", "data-invite").remove(0)
    }

    /// The accessible name of whatever has the keyboard's focus.
    pub fn focus(&self) -> String {
        self.probe("focusName", json!([]))
    }

    /// Whether the switch or choice with this name is on.
    pub fn is_on(&self, name: &str) -> bool {
        eventually(name, || {
            self.probe::<Option<bool>>("isOn", json!([name])).ok_or("no such control")
        })
    }

    /// Waits until `read` gives `wanted`.
    #[track_caller]
    pub fn expect<T, U>(&self, read: impl Fn(&Self) -> T, wanted: U) -> &Self
    where
        T: Debug + PartialEq<U>,
        U: Debug,
    {
        eventually(&format!("{wanted:?}"), || {
            let seen = read(self);
            if seen == wanted { Ok(()) } else { Err(seen) }
        });
        self
    }

    /// Waits until this many elements match a CSS selector.
    #[track_caller]
    pub fn expect_count(&self, selector: &str, count: usize) -> &Self {
        self.expect(|player| (selector, player.count(selector)), (selector, count))
    }

    /// Waits until an element that matches a CSS selector holds these words, in any case.
    #[track_caller]
    pub fn expect_in(&self, selector: &str, words: &str) -> &Self {
        eventually(&format!("{words:?} in {selector}"), || {
            let texts = self.texts(selector);
            let holds = |text: &String| text.to_lowercase().contains(&words.to_lowercase());
            if texts.iter().any(holds) { Ok(()) } else { Err(texts) }
        });
        self
    }

    /// Waits for these words anywhere on the screen.
    #[track_caller]
    pub fn expect_text(&self, words: &str) -> &Self {
        self.expect_in("body", words)
    }

    /// Waits for a card that holds these words.
    #[track_caller]
    pub fn expect_card(&self, words: &str) -> &Self {
        self.expect_in("[role=dialog]", words)
    }

    /// Waits for a notice that holds these words.
    #[track_caller]
    pub fn expect_notice(&self, words: &str) -> &Self {
        self.expect_in(".notice", words)
    }

    /// What overlaps, is cut off or scrolls when it should not, one line for each fault.
    pub fn layout_faults(&self) -> Vec<String> {
        self.settle();
        self.call(include_str!("layout.js"), "layoutFaults", json!([]))
    }

    /// Waits for an element that matches a CSS selector. Gives its left, top, width and height.
    #[track_caller]
    pub fn bounds(&self, selector: &str) -> [f64; 4] {
        eventually(selector, || {
            // The screen's size reaches the styles just before each frame is drawn.
            self.probe::<Value>("nextFrame", json!([]));
            self.probe::<Option<_>>("bounds", json!([selector])).ok_or("no such element")
        })
    }

    /// Waits for an element that matches a CSS selector, and gives a computed style of it.
    #[track_caller]
    pub fn style(&self, selector: &str, property: &str) -> String {
        eventually(selector, || {
            self.probe::<Option<_>>("style", json!([selector, property])).ok_or("no such element")
        })
    }

    /// What axe-core finds wrong with the screen, one line for each fault.
    pub fn accessibility_faults(&self) -> Vec<String> {
        if !self.run::<bool>("return 'axe' in window", json!([])) {
            let axe = fs::read_to_string(paths::in_checkout(
                "xtask/node/node_modules/axe-core/axe.min.js",
            ));
            self.run::<Value>(&axe.expect("`./x test` installs axe-core"), json!([]));
        }
        self.settle();
        self.probe("accessibilityFaults", json!([]))
    }
}
