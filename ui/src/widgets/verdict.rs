//! What is said under a board of the player's last move.

use yew::prelude::*;

use super::Icon;

pub struct Verdict {
    /// How the styles colour it: `plain`, `right` or `wrong`.
    pub tone: &'static str,
    pub icon: Icon,
    pub title: String,
    pub about: Html,
}

impl Verdict {
    pub fn new(tone: &'static str, icon: Icon, title: String, about: impl Into<Html>) -> Self {
        Self { tone, icon, title, about: about.into() }
    }

    pub fn view(self) -> Html {
        html! {
            <div class={classes!("verdict", self.tone)} role="status">
                { self.icon.view() }
                // Long words scroll, so the keyboard must reach them.
                <p tabindex="0"><strong>{ self.title }</strong>{ " " }<span>{ self.about }</span></p>
            </div>
        }
    }
}
