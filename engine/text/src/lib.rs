//! Turns a file's bytes into text, the same way in the app, the browser and the command line.
//! Its tables are large, so the page must not link it: in a browser, a worker does.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// Tells a file's encoding by its byte-order mark, and with none guesses it.
pub struct Detector {
    guesser: EncodingDetector,
    /// What the first piece's mark says, once that has come.
    marked: Option<Option<&'static Encoding>>,
}

impl Default for Detector {
    fn default() -> Self {
        Self { guesser: EncodingDetector::new(Iso2022JpDetection::Deny), marked: None }
    }
}

impl Detector {
    /// Takes the next piece of the file.
    pub fn feed(&mut self, bytes: &[u8]) {
        self.marked.get_or_insert(Encoding::for_bom(bytes).map(|(encoding, _)| encoding));
        self.guesser.feed(bytes, false);
    }

    /// The encoding, once the whole file has been fed.
    pub fn encoding(mut self) -> &'static Encoding {
        self.guesser.feed(&[], true);
        self.marked.flatten().unwrap_or_else(|| self.guesser.guess(None, Utf8Detection::Allow))
    }
}

/// The text of a file, without its byte-order mark.
pub fn decode(mut bytes: Vec<u8>) -> String {
    let mut detector = Detector::default();
    detector.feed(&bytes);
    match detector.encoding().decode(&bytes).0 {
        Cow::Owned(text) => text,
        // The buffer is reused, since a file can be tens of megabytes.
        Cow::Borrowed(text) => {
            let mark = bytes.len() - text.len();
            bytes.drain(..mark);
            String::from_utf8(bytes).expect("only UTF-8 is borrowed")
        }
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{GBK, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    fn game(white: &str, black: &str) -> String {
        format!("[White \"{white}\"]\r\n[Black \"{black}\"]\r\n\r\n1. e4 e5 1-0\r\n")
    }

    #[test]
    fn unicode_gives_the_same_text_in_each_form() {
        let text = game("Zoë Šik", "زارا ♞");
        let marked = format!("\u{feff}{text}");
        let files: [Vec<u8>; 4] = [
            text.clone().into(),
            marked.clone().into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ];
        for file in files {
            assert_eq!(decode(file), text);
        }
    }

    #[test]
    fn names_in_a_legacy_code_page_are_kept() {
        for (encoding, text) in [
            (WINDOWS_1252, game("Hübner, Robert", "Pérez García, José")),
            (WINDOWS_1250, game("Świercz, Dariusz", "Dąbrowski, Michał")),
            (WINDOWS_1251, game("Иванов, Пётр", "Сидорова, Анна")),
            (GBK, game("丁立人", "中国国际象棋队")),
        ] {
            assert_eq!(decode(encoding.encode(&text).0.into_owned()), text);
        }
    }

    #[test]
    fn a_damaged_byte_after_a_mark_spoils_only_itself() {
        assert_eq!(decode(b"\xef\xbb\xbfZo\xc3\xab \xff e4".into()), "Zoë \u{fffd} e4");
    }

    #[test]
    fn an_empty_file_is_empty_text() {
        assert_eq!([decode(Vec::new()), decode("\u{feff}".into())], ["", ""]);
    }

    #[test]
    fn utf8_is_not_copied() {
        let file = game("Zoë", "زارا").into_bytes();
        let buffer = file.as_ptr();
        let text = decode(file);
        assert_eq!(text.as_ptr(), buffer);
    }
}
