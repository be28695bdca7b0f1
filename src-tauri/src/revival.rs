//! Loads the page again when WebKitGTK's process for it dies, which would leave the window blank.
//! The page then opens on the saved game. On Apple's systems Tauri does this itself.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use tauri::WebviewWindow;
use webkit2gtk::{SettingsExt, WebViewExt};

/// A page that dies again this soon will go on dying.
const SHORTEST_LIFE: Duration = Duration::from_secs(5);

pub fn watch(window: &WebviewWindow) -> tauri::Result<()> {
    window.with_webview(|webview| {
        // There is no inspector, so this is the only way to learn why the interface crashed.
        if let Some(settings) = WebViewExt::settings(&webview.inner()) {
            settings.set_enable_write_console_messages_to_stdout(true);
        }
        let last_death = Cell::new(None::<Instant>);
        webview.inner().connect_web_process_terminated(move |view, reason| {
            let before = last_death.replace(Some(Instant::now()));
            if before.is_some_and(|then| then.elapsed() < SHORTEST_LIFE) {
                crate::fail(format!("WebKit's process keeps ending ({reason:?})"));
            }
            eprintln!("WebKit's process ended ({reason:?}), so Bisaat loads its page again");
            view.reload();
        });
    })
}
