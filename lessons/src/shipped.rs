//! The files of `assets/lessons`, built in. The interface has them in the part that it fetches for the Learn tab.

/// The text of `path.txt`.
pub const PATH: &str = include_str!("../../assets/lessons/path.txt");

const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The text of `NAME.pgn`.
pub fn pgn(name: &str) -> Option<&'static str> {
    FILES.iter().find(|(file, _)| *file == name).map(|&(_, text)| text)
}
