//! Files on iOS, which gives the app a copy of each.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

use tauri::{AppHandle, Manager, Url, WebviewWindow};
use tauri_plugin_dialog::DialogExt;

/// Offers every file, since a PGN may be saved under any name.
pub fn open(window: &WebviewWindow) -> io::Result<Option<File>> {
    let chosen = window.dialog().file().blocking_pick_file();
    chosen.map(|place| File::open(place.into_path().map_err(io::Error::other)?)).transpose()
}

/// A file that another app handed over. The copy would stay in the app's inbox for good.
pub fn open_received(app: &AppHandle, url: &Url) -> io::Result<File> {
    let path = url.to_file_path().map_err(|()| io::Error::other("it is not on this phone"))?;
    let file = File::open(&path)?;
    if is_in_inbox(app, &path) {
        let _ = fs::remove_file(path);
    }
    Ok(file)
}

fn is_in_inbox(app: &AppHandle, file: &Path) -> bool {
    let inbox = app.path().document_dir().ok().and_then(|it| it.join("Inbox").canonicalize().ok());
    inbox.zip(file.canonicalize().ok()).is_some_and(|(inbox, file)| file.starts_with(inbox))
}

/// iOS has no save dialog. The plugin exports the file of this name in the app's documents.
pub fn save(window: &WebviewWindow, name: &str, bytes: &[u8]) -> io::Result<bool> {
    let draft = window.path().document_dir().map_err(io::Error::other)?.join(name);
    fs::write(&draft, bytes)?;
    let exported = window.dialog().file().set_file_name(name).blocking_save_file();
    let _ = fs::remove_file(draft);
    Ok(exported.is_some())
}
