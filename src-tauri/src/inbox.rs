//! What the app is opened with: links, shared text and files. Each system names them by URL, and
//! the command line and a drop are made to, so all take this one path.

use std::{fs::File, io, thread};

use bisaat_protocol::{HostEvent, MAX_FILE_BYTES, commands::too_large};
use percent_encoding::percent_decode_str;
use tauri::{AppHandle, Manager, Url};

use crate::{
    events::Events,
    files::{self, HeldFiles},
};

/// How Android's shared text arrives.
const TEXT: &str = "data:text/plain,";

pub fn receive(app: &AppHandle, urls: Vec<Url>) {
    let app = app.clone();
    // A file may be slow to come from a cloud drive.
    thread::spawn(move || {
        let open = |url: &Url| files::open_received(&app, url);
        for event in events(&urls, MAX_FILE_BYTES, open, &app.state()) {
            app.state::<Events>().deliver(event);
        }
    });
}

/// A word of the command line, which is a link or a file's name.
#[cfg(desktop)]
pub fn url_of(word: &std::ffi::OsStr) -> Option<Url> {
    let link = word.to_str().and_then(|word| Url::parse(word).ok());
    let link =
        link.filter(|url| ["bisaat", "data", "file", "http", "https"].contains(&url.scheme()));
    link.or_else(|| Url::from_file_path(std::path::absolute(word).ok()?).ok())
}

/// Text that comes with files is only their caption.
fn events(
    urls: &[Url],
    max_bytes: u64,
    open: impl Fn(&Url) -> io::Result<File>,
    held: &HeldFiles,
) -> Vec<HostEvent> {
    let (files, others): (Vec<_>, Vec<_>) =
        urls.iter().partition(|url| ["file", "content"].contains(&url.scheme()));
    if !files.is_empty() {
        return read_all(&files, max_bytes, open, held);
    }
    let event = |url: &Url| match url.as_str().strip_prefix(TEXT) {
        Some(text) => HostEvent::Text(bisaat_text::decode(percent_decode_str(text).collect())),
        None => HostEvent::Link(url.to_string()),
    };
    others.into_iter().map(event).collect()
}

/// The files become one text, so that their games are one import with one report.
fn read_all(
    urls: &[&Url],
    max_bytes: u64,
    open: impl Fn(&Url) -> io::Result<File>,
    held: &HeldFiles,
) -> Vec<HostEvent> {
    let (mut texts, mut faults, mut left) = (Vec::new(), Vec::new(), max_bytes);
    for url in urls {
        match open(url).and_then(|file| files::read_at_most(file, max_bytes)) {
            Ok(bytes) if bytes.len() as u64 > left => {
                faults.push(format!("{}: with the others, {}", name(url), too_large(max_bytes)));
            }
            Ok(bytes) => {
                left -= bytes.len() as u64;
                texts.push(bisaat_text::decode(bytes));
            }
            Err(error) => faults.push(format!("{}: {error}", name(url))),
        }
    }
    let text = texts.into_iter().reduce(|all, next| all + "\n\n" + &next);
    let fault = (!faults.is_empty()).then(|| faults.join("; "));
    text.map(|text| Ok(held.open(text)))
        .into_iter()
        .chain(fault.map(Err))
        .map(HostEvent::File)
        .collect()
}

fn name(url: &Url) -> String {
    let last = url.path().rsplit('/').find(|part| !part.is_empty()).unwrap_or_default();
    percent_decode_str(last).decode_utf8_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use super::*;

    fn receive(words: &[&str], max_bytes: u64) -> Vec<HostEvent> {
        let urls: Vec<_> = words.iter().map(|word| url_of(word.as_ref()).unwrap()).collect();
        events(
            &urls,
            max_bytes,
            |url| File::open(url.to_file_path().unwrap()),
            &HeldFiles::default(),
        )
    }

    fn write(folder: &Path, name: &str, bytes: &[u8]) -> String {
        fs::write(folder.join(name), bytes).unwrap();
        folder.join(name).to_str().unwrap().to_owned()
    }

    #[test]
    fn a_link_stays_a_link_and_shared_text_loses_its_escapes_and_its_mark() {
        let shared = "data:text/plain,%EF%BB%BFGame:%201.%20e4%0Ae5%23+%20%D8%AB";
        let expected = [
            HostEvent::Link("bisaat://today".into()),
            HostEvent::Text("Game: 1. e4\ne5#+ ث".into()),
        ];
        assert_eq!(receive(&["bisaat://today", shared], 0), expected);
    }

    #[test]
    fn files_of_any_name_and_encoding_are_joined_and_their_caption_is_dropped() {
        let folder = tempfile::tempdir().unwrap();
        let first = write(folder.path(), "100% #1?.pgn", b"1. e4 *");
        let second = write(folder.path(), "بازی.pgn", b"\xff\xfe1\0.\0d\x004\0");
        let second = Url::from_file_path(second).unwrap();
        let events = receive(&["data:text/plain,Look", &first, second.as_str()], 99);
        assert_eq!(events, [HostEvent::File(Ok("1. e4 *\n\n1.d4".to_owned().into()))]);
    }

    #[test]
    fn a_file_that_is_missing_or_over_the_limit_is_named_and_the_rest_are_read() {
        let folder = tempfile::tempdir().unwrap();
        let [small, extra, large] = [("a", 4), ("b", 4), ("c d", 7)]
            .map(|(name, bytes)| write(folder.path(), name, &vec![b'*'; bytes]));
        let [HostEvent::File(Ok(text)), HostEvent::File(Err(fault))] =
            &receive(&[&small, &extra, &large, "round:1.pgn"], 6)[..]
        else {
            panic!("one text and one fault are expected");
        };
        assert_eq!(text.start, "****");
        let limit = "the file is over the limit of 6 bytes";
        let start = format!("b: with the others, {limit}; c d: {limit}; round:1.pgn: ");
        assert!(fault.starts_with(&start), "{fault}");
    }
}
