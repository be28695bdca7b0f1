//! Opening and saving files through the system's dialogs. These calls block until the player
//! has chosen.

#[cfg_attr(desktop, path = "desktop.rs")]
#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(target_os = "ios", path = "ios.rs")]
mod dialog;
mod held;

use std::{
    fs::File,
    io::{self, Read},
};

use bisaat_protocol::{Attachment, FileSaved, commands::too_large};
use tauri::WebviewWindow;

pub use self::{dialog::open_received, held::HeldFiles};

/// Leaves room for the " (1)" that a system adds, within the usual 255 bytes.
const MAX_NAME_BYTES: usize = 200;

/// The text of the file that the player picks, or `None` if they cancel.
pub fn open(window: &WebviewWindow, max_bytes: u64) -> io::Result<Option<String>> {
    let Some(file) = dialog::open(window)? else { return Ok(None) };
    Ok(Some(bisaat_text::decode(read_at_most(file, max_bytes)?)))
}

pub fn save(window: &WebviewWindow, name: &str, bytes: &[u8]) -> io::Result<FileSaved> {
    let is_saved = dialog::save(window, &file_name(name), bytes)?;
    Ok(if is_saved { FileSaved::Yes } else { FileSaved::NothingToSay })
}

/// A desktop has no share sheet.
#[cfg(desktop)]
pub fn send(window: &WebviewWindow, file: &Attachment) -> io::Result<FileSaved> {
    save(window, &file.name, &file.bytes)
}

/// The other app reads the file when it likes, so that stays in the cache, which the system clears.
#[cfg(mobile)]
pub fn send(window: &WebviewWindow, file: &Attachment) -> io::Result<FileSaved> {
    use tauri::Manager;
    let folder = window.path().app_cache_dir().map_err(io::Error::other)?.join("sent");
    let path = folder.join(file_name(&file.name));
    std::fs::create_dir_all(folder)?;
    std::fs::write(&path, &file.bytes)?;
    crate::device::share_file(window, &path, &file.media_type).map_err(io::Error::other)?;
    Ok(FileSaved::NothingToSay)
}

/// Refuses a larger file unread. A content URI can be a pipe, whose size shows only by reading.
pub fn read_at_most(file: File, max_bytes: u64) -> io::Result<Vec<u8>> {
    let refusal = || io::Error::other(too_large(max_bytes));
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    if size > max_bytes {
        return Err(refusal());
    }
    let mut bytes = Vec::with_capacity(size as usize);
    let read = file.take(max_bytes.saturating_add(1)).read_to_end(&mut bytes)?;
    if read as u64 > max_bytes { Err(refusal()) } else { Ok(bytes) }
}

/// An offered name can hold a player's name, so it is made safe as one part of a path.
fn file_name(offered: &str) -> String {
    let name = offered.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "-");
    // The end is kept, for its extension.
    let name = &name[name.ceil_char_boundary(name.len().saturating_sub(MAX_NAME_BYTES))..];
    match name.trim_matches(['.', ' ']) {
        "" => "bisaat".to_owned(),
        name => name.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Seek, Write};

    use super::*;

    fn file_of(bytes: &[u8]) -> File {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(bytes).unwrap();
        file.rewind().unwrap();
        file
    }

    #[test]
    fn a_file_may_reach_the_limit_but_not_pass_it() {
        assert_eq!(read_at_most(file_of(b"1. e4"), 5).unwrap(), b"1. e4");
        let refusal = read_at_most(file_of(b"1. e4"), 4).unwrap_err();
        assert_eq!(refusal.to_string(), "the file is over the limit of 4 bytes");
    }

    #[test]
    #[cfg(unix)]
    fn a_stream_of_unknown_size_is_cut_off_at_the_limit() {
        let refusal = read_at_most(File::open("/dev/zero").unwrap(), 1 << 20).unwrap_err();
        assert_eq!(refusal.to_string(), "the file is over the limit of 1 MB");
    }

    #[test]
    fn an_offered_name_cannot_name_another_folder() {
        assert_eq!(file_name("زارا vs Bilal.pgn"), "زارا vs Bilal.pgn");
        assert_eq!(file_name("../a\\b\0.pgn"), "-a-b-.pgn");
        assert_eq!(file_name(".."), "bisaat");
        assert_eq!(file_name(&("♞".repeat(99) + ".pgn")), "♞".repeat(65) + ".pgn");
    }
}
