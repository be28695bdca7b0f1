//! Files on Android, which are named by content URIs.

use std::{
    fs::File,
    io::{self, Write},
};

use tauri::{AppHandle, Manager, Url, WebviewWindow};
use tauri_plugin_dialog::DialogExt;

use crate::device::open_content;

/// Offers every file: Android knows no type for PGN, and would grey those files out.
pub fn open(window: &WebviewWindow) -> io::Result<Option<File>> {
    let chosen = window.dialog().file().blocking_pick_file();
    chosen.map(|place| open_content(window.app_handle(), &place.to_string(), "r")).transpose()
}

/// A file that another app handed over.
pub fn open_received(app: &AppHandle, url: &Url) -> io::Result<File> {
    open_content(app, url.as_str(), "r")
}

pub fn save(window: &WebviewWindow, name: &str, bytes: &[u8]) -> io::Result<bool> {
    // With any more exact type, Android adds that type's extension to the name.
    let dialog = window.dialog().file().add_filter("", &["application/octet-stream"]);
    let Some(place) = dialog.set_file_name(name).blocking_save_file() else { return Ok(false) };
    let open = |mode| open_content(window.app_handle(), &place.to_string(), mode);
    // Some cloud drives refuse to truncate. They always make a new, empty file.
    open("wt").or_else(|_| open("w"))?.write_all(bytes)?;
    Ok(true)
}
