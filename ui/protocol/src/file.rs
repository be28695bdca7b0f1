//! Files on their way in and out. A large one stays with the host and travels in pieces, so that the
//! page neither freezes over it nor holds all of it.

use serde::{Deserialize, Serialize};

/// The most that is read of a file, or of all that another app hands over at once.
pub const MAX_FILE_BYTES: u64 = 128 << 20;

/// The most text in one piece of a file.
pub const PIECE_BYTES: usize = 256 << 10;

/// Names a file that the host holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FileId {
    /// One that it has opened and numbered.
    Opened(u32),
    /// One that the interface has numbered, and is writing.
    Draft(u32),
}

/// A file's text.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenedFile {
    /// Its first piece.
    pub start: String,
    /// Where the rest is, if there is more.
    pub rest: Option<FileId>,
    /// The length of all of it, as UTF-8.
    pub bytes: u64,
}

impl From<String> for OpenedFile {
    fn from(start: String) -> Self {
        Self { bytes: start.len() as u64, start, rest: None }
    }
}

/// The piece of `text` that begins at `offset`.
pub fn piece_of(text: &str, offset: u64) -> Option<&str> {
    let rest = text.get(usize::try_from(offset).ok()?..)?;
    Some(&rest[..rest.floor_char_boundary(PIECE_BYTES)])
}

/// Takes the UTF-8 out of `bytes`, and leaves a last character that is not whole.
pub fn take_text(bytes: &mut Vec<u8>) -> String {
    let tail = bytes.utf8_chunks().last().map_or(0, |chunk| chunk.invalid().len());
    let whole = bytes.len() - tail;
    let text = String::from_utf8_lossy(&bytes[..whole]).into_owned();
    bytes.drain(..whole);
    text
}

/// A small file to send to somebody.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attachment {
    /// Its name.
    pub name: String,
    /// Its type, such as `image/png`.
    pub media_type: String,
    /// Its content.
    pub bytes: Vec<u8>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_character_that_is_cut_in_two_waits_for_its_end() {
        let (mut waiting, mut text) = (Vec::new(), String::new());
        for byte in "aث♞😀".bytes() {
            waiting.push(byte);
            text += &take_text(&mut waiting);
        }
        assert_eq!((text.as_str(), waiting.len()), ("aث♞😀", 0));
    }
}
