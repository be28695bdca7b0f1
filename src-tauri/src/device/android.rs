//! Android, through Tauri's plugins and our own `DevicePlugin.kt`.

use std::{fs::File, io, os::fd::FromRawFd, path::Path, thread, time::Duration};

use bisaat_protocol::{Haptic, Notification, PermissionRequest, Scheme, ShareSheet};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tauri::{
    AppHandle, Manager, WebviewWindow, Wry,
    plugin::{Builder, PluginHandle, TauriPlugin},
};
use tauri_plugin_haptics::HapticsExt;
use tauri_plugin_opener::OpenerExt;

struct Kotlin(PluginHandle<Wry>);

pub fn plugin() -> TauriPlugin<Wry> {
    let builder = Builder::new("device").setup(|app, api| {
        app.manage(Kotlin(api.register_android_plugin("app.bisaat.chess", "DevicePlugin")?));
        Ok(())
    });
    builder.build()
}

fn call<T: DeserializeOwned>(
    app: &impl Manager<Wry>,
    name: &str,
    with: Value,
) -> Result<T, String> {
    app.state::<Kotlin>().0.run_mobile_plugin(name, with).map_err(|error| error.to_string())
}

/// The plugin's named patterns are long and alike, so each pulse is a plain vibration.
pub fn feel(window: &WebviewWindow, haptic: Haptic) -> Result<(), String> {
    for pulse in haptic.pattern().chunks(2) {
        window.haptics().vibrate(pulse[0].into()).map_err(|error| error.to_string())?;
        if let &[on, off] = pulse {
            thread::sleep(Duration::from_millis(u64::from(on) + u64::from(off)));
        }
    }
    Ok(())
}

pub fn keep_awake(window: &WebviewWindow, awake: bool) -> Result<(), String> {
    call(window, "keepAwake", json!({ "awake": awake }))
}

pub fn show_scheme(window: &WebviewWindow, scheme: Scheme) -> Result<(), String> {
    call(window, "showScheme", json!({ "scheme": scheme }))
}

/// From Android 17, local traffic just times out until the player has allowed it.
pub fn ask_for_local_network(window: &WebviewWindow) -> Result<(), String> {
    call(window, "askForLocalNetwork", json!({}))
}

/// The plugin's Rust side misnames its own command, which only a call from the page puts right.
pub fn share(_: &WebviewWindow, _: String) -> Result<ShareSheet, String> {
    Ok(ShareSheet::InPlugin)
}

pub fn share_file(window: &WebviewWindow, path: &Path, media_type: &str) -> Result<(), String> {
    call(window, "shareFile", json!({ "path": path, "type": media_type }))
}

pub fn open_link(window: &WebviewWindow, link: String) -> Result<(), String> {
    window.opener().open_url(link, None::<&str>).map_err(|error| error.to_string())
}

/// `mode` is as `ContentResolver` spells it.
#[expect(unsafe_code, reason = "Kotlin gives the file only as a number")]
pub fn open_content(app: &AppHandle, uri: &str, mode: &str) -> io::Result<File> {
    let descriptor = call(app, "openContent", json!({ "uri": uri, "mode": mode }));
    // SAFETY: Kotlin has opened the descriptor and detached it, so nothing else closes it.
    Ok(unsafe { File::from_raw_fd(descriptor.map_err(io::Error::other)?) })
}

pub fn may_remind(window: &WebviewWindow, how: PermissionRequest) -> Result<Option<bool>, String> {
    call(window, "mayRemind", json!({ "ask": how == PermissionRequest::Ask }))
}

pub fn remind(window: &WebviewWindow, notifications: &[Notification]) -> Result<(), String> {
    call(window, "remind", json!({ "notifications": notifications }))
}
