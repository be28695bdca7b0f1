//! File dialogs on a desktop, which give plain paths.

use std::{
    fs::{self, File},
    io,
    path::PathBuf,
    sync::mpsc,
};

use rfd::{AsyncFileDialog, FileHandle};
use tauri::{AppHandle, Url, WebviewWindow};

pub fn open(window: &WebviewWindow) -> io::Result<Option<File>> {
    choose(window, AsyncFileDialog::pick_file)?.map(File::open).transpose()
}

/// A file that the app was opened with.
pub fn open_received(_: &AppHandle, url: &Url) -> io::Result<File> {
    File::open(url.to_file_path().map_err(|()| io::Error::other("it is not on this computer"))?)
}

pub fn save(window: &WebviewWindow, name: &str, bytes: &[u8]) -> io::Result<bool> {
    let name = name.to_owned();
    let chosen = choose(window, |dialog| dialog.set_file_name(name).save_file())?;
    chosen.map_or(Ok(false), |path| fs::write(path, bytes).map(|()| true))
}

/// A dialog must be shown from the main thread, and waited for off it.
fn choose<Choice: Future<Output = Option<FileHandle>> + Send + 'static>(
    window: &WebviewWindow,
    show: impl FnOnce(AsyncFileDialog) -> Choice + Send + 'static,
) -> io::Result<Option<PathBuf>> {
    let (sender, shown) = mpsc::channel();
    let parent = window.clone();
    let show = move || drop(sender.send(show(AsyncFileDialog::new().set_parent(&parent))));
    window.run_on_main_thread(show).map_err(io::Error::other)?;
    let choice = shown.recv().map_err(io::Error::other)?;
    Ok(tauri::async_runtime::block_on(choice).map(PathBuf::from))
}
