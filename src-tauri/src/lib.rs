//! The Tauri shell: one window on the interface, and the commands that it may call.

mod assets;
mod commands;
#[cfg(test)]
mod contract;
mod device;
mod events;
mod files;
mod inbox;
mod lifecycle;
mod nearby;
mod network;
#[cfg(any(debug_assertions, feature = "remote-control"))]
mod remote;
mod searches;
mod store;
#[cfg(target_os = "linux")]
mod webkit;

use std::sync::{Mutex, MutexGuard, PoisonError};

use tauri::{App, Manager};

use crate::{
    assets::Prefetched, events::Events, network::Network, searches::Searches, store::SharedStore,
};

/// Where a phone starts the library. The module keeps the macro's functions out of the public API.
#[cfg(mobile)]
mod entry {
    #[tauri::mobile_entry_point]
    fn start() {
        super::run();
    }
}

/// Opens the app, and returns only by ending the process.
pub fn run() {
    #[cfg(target_os = "linux")]
    webkit::disable_concurrent_jit();
    // On a phone Tauri makes an HTTP client too, which panics if there is no provider.
    let _ = network::crypto().install_default();
    #[cfg(target_os = "linux")]
    if ["DISPLAY", "WAYLAND_DISPLAY"].iter().all(|name| std::env::var_os(name).is_none()) {
        fail("there is no display. `bisaat-server` serves the same app to a browser");
    }
    match build() {
        Ok(app) => {
            #[cfg(target_os = "ios")]
            device::listen_for_taps(app.handle());
            app.run(lifecycle::on_event);
        }
        Err(error) => fail(error),
    }
}

fn fail(cause: impl std::fmt::Display) -> ! {
    eprintln!("Bisaat cannot run: {cause}");
    std::process::exit(1)
}

fn build() -> tauri::Result<App> {
    let mut context: tauri::Context<tauri::Wry> = tauri::generate_context!();
    context.assets = Box::new(Prefetched::new(context.assets));
    let builder = tauri::Builder::default()
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(tauri_plugin_store::Builder::new().build());
    #[cfg(mobile)]
    let builder = builder.plugin(tauri_plugin_dialog::init());
    #[cfg(target_os = "android")]
    let builder = builder
        .plugin(device::plugin())
        .plugin(tauri_plugin_haptics::init())
        .plugin(tauri_plugin_opener::Builder::new().open_js_links_on_click(false).build())
        .plugin(tauri_plugin_sharesheet::init());
    // State is managed here because the page can call before `setup` has run.
    builder
        .manage(Events::default())
        .manage(nearby::SharedNearby::default())
        .manage(files::HeldFiles::default())
        .manage(Network::default())
        .manage(Searches::default())
        .manage(SharedStore::default())
        .invoke_handler(commands::handler())
        .setup(|app| {
            app.webview_windows().values().try_for_each(lifecycle::prepare)?;
            #[cfg(desktop)]
            inbox::receive(
                app.handle(),
                std::env::args_os().skip(1).filter_map(|it| inbox::url_of(&it)).collect(),
            );
            #[cfg(any(debug_assertions, feature = "remote-control"))]
            remote::obey(app.handle());
            Ok(())
        })
        .build(context)
}

/// No lock here guards anything that a panic could leave half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
