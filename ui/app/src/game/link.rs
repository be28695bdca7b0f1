//! A link that carries a whole game. It is in the fragment, which a browser sends to no server.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

/// What follows a site's address, and what stands in for that address where there is no site.
const PATHS: [&str; 2] = ["#/g/", "bisaat://g/"];
/// The format's version.
const FIRST: char = '1';
/// Chat apps leave a last dash or underscore out of a link.
const LAST: char = 'z';
/// Chat apps cut longer messages.
const MAX_LINK_CHARS: usize = 60_000;
const MAX_PGN_BYTES: usize = 1 << 20;

/// Why a link gave no game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LinkError {
    /// A part of it is missing or changed.
    Damaged,
    /// A newer version made it.
    Newer,
}

/// There is none for a game whose notes are too long.
pub(crate) fn write(pgn: &str, site: Option<&str>) -> Option<String> {
    let start = site.map_or(PATHS[1].to_owned(), |site| format!("{site}{}", PATHS[0]));
    let pgn = Some(pgn).filter(|pgn| pgn.len() <= MAX_PGN_BYTES)?;
    let packed = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(pgn.as_bytes(), 9));
    Some(format!("{start}{FIRST}{packed}{LAST}")).filter(|link| link.len() <= MAX_LINK_CHARS)
}

/// What follows the path of such a link, if `text` has one.
pub(crate) fn find(text: &str) -> Option<&str> {
    PATHS.into_iter().find_map(|path| Some(text.split_once(path)?.1))
}

/// Takes what [`find`] gave.
pub(crate) fn read(rest: &str) -> Result<String, LinkError> {
    let is_end = |symbol: char| !symbol.is_ascii_alphanumeric() && !"-_".contains(symbol);
    let word = rest.split(is_end).next().unwrap_or_default().trim_end_matches(['-', '_']);
    let unpack = || {
        let packed = URL_SAFE_NO_PAD.decode(word.strip_prefix(FIRST)?.strip_suffix(LAST)?).ok()?;
        String::from_utf8(decompress_to_vec_zlib_with_limit(&packed, MAX_PGN_BYTES).ok()?).ok()
    };
    let is_newer = word.starts_with(|version| matches!(version, '2'..='9'));
    unpack().ok_or(if is_newer { LinkError::Newer } else { LinkError::Damaged })
}
