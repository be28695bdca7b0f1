//! The system's language.

use serde_json::json;

use super::Player;

impl Player {
    /// Changes the system's language until the page is reloaded, and waits for the page to follow.
    #[track_caller]
    pub fn use_language(&self, tag: &str) -> &Self {
        let script = "
            Object.defineProperty(navigator, 'languages', { value: [arguments[0]], configurable: true });
            dispatchEvent(new Event('languagechange'));";
        self.run::<()>(script, json!([tag]));
        self.expect(|player| player.attributes("html", "lang"), [tag])
    }
}
