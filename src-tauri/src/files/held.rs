//! The files that the page reads or writes a piece at a time.

use std::{collections::BTreeMap, sync::Mutex};

use bisaat_protocol::{FileId, OpenedFile, piece_of};

use crate::lock;

#[derive(Default)]
pub struct HeldFiles(Mutex<State>);

#[derive(Default)]
struct State {
    opened: u32,
    texts: BTreeMap<FileId, Held>,
}

#[derive(Default)]
struct Held {
    text: String,
    /// A page has begun on it.
    is_in_use: bool,
}

impl HeldFiles {
    /// Keeps `text`, unless its first piece is all of it.
    pub fn open(&self, text: String) -> OpenedFile {
        let (start, bytes) = (piece_of(&text, 0).unwrap_or_default().to_owned(), text.len() as u64);
        let rest = (start.len() < text.len()).then(|| {
            let mut state = lock(&self.0);
            state.opened += 1;
            let id = FileId::Opened(state.opened);
            state.texts.insert(id, Held { text, is_in_use: false });
            id
        });
        OpenedFile { start, rest, bytes }
    }

    pub fn read(&self, id: FileId, offset: u64) -> Result<String, String> {
        let mut state = lock(&self.0);
        let held = state.texts.get_mut(&id).ok_or("the file is no longer open")?;
        held.is_in_use = true;
        Ok(piece_of(&held.text, offset).ok_or("the file has no such piece")?.to_owned())
    }

    pub fn append(&self, id: FileId, text: &str) {
        let mut state = lock(&self.0);
        let held = state.texts.entry(id).or_default();
        held.is_in_use = true;
        held.text.push_str(text);
    }

    pub fn close(&self, id: FileId) -> String {
        lock(&self.0).texts.remove(&id).unwrap_or_default().text
    }

    /// For a reloaded page. A file that no page has begun on is still to be delivered.
    pub fn close_those_in_use(&self) {
        lock(&self.0).texts.retain(|_, held| !held.is_in_use);
    }
}

#[cfg(test)]
mod tests {
    use bisaat_protocol::PIECE_BYTES;

    use super::*;

    #[test]
    fn a_large_file_comes_whole_in_pieces_until_its_page_is_reloaded() {
        let (files, text) = (HeldFiles::default(), "♞".repeat(PIECE_BYTES));
        let OpenedFile { start: mut read, rest, bytes } = files.open(text.clone());
        files.close_those_in_use();
        while (read.len() as u64) < bytes {
            read += &files.read(rest.unwrap(), read.len() as u64).unwrap();
        }
        assert!(read == text);
        files.close_those_in_use();
        assert!(files.read(rest.unwrap(), 0).is_err());
        assert_eq!(files.open("small".into()), "small".to_owned().into());
    }
}
