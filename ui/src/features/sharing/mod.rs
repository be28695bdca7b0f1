//! The ways to send a game.

use bisaat_app::features::sharing::{Action, SheetView};

use crate::{prelude::*, words::chess::title};

impl DrawSheet for SheetView {
    fn content(&self, send: &Dispatch) -> SheetContent {
        let way = |icon: Icon, label, about, action: Action| {
            row(icon.view(), label, about, send.on(action))
        };
        let has_site = self.link.as_ref().is_some_and(|link| link.starts_with("http"));
        let opens = if has_site { t!("send-link-about") } else { t!("send-app-link-about") };
        let body = html! {
            <>
                <div class="list" data-game-link={self.link.clone()}>
                    if self.link.is_some() {
                        { way(Icon::Link, t!("send-link"), opens, Action::Link) }
                    }
                    { way(Icon::Export, t!("send-file"), t!("send-file-about"), Action::File) }
                    { way(Icon::Copy, t!("copy-pgn"), t!("send-copy-about"), Action::Copy) }
                </div>
                if self.link.is_none() { <p class="footnote">{ t!("send-no-link") }</p> }
            </>
        };
        SheetContent::new(t!("send-game"), body).about(title(&self.title))
    }
}
