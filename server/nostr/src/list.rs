//! The list of relays, as a file, a setting or a variable gives it.

use std::{fmt, str::FromStr};

use bisaat_rooms::Server;
use serde::{Deserialize, Serialize};

/// The list that a build has until it is given another, as JSON.
pub const DEFAULT_RELAYS: &str = include_str!("../relays.json");
/// Each relay costs a connection, and a copy of some letters.
pub const MAX_RELAYS: usize = 12;

/// Relays' addresses, each once.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RelayList(Vec<String>);

/// Why text is not a list of relays.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    /// This entry is not one's address.
    #[error("{0} is not a relay's address, which looks like wss://relay.example.org")]
    Address(String),
    /// It is longer than [`MAX_RELAYS`].
    #[error("a list has at most {MAX_RELAYS} relays")]
    TooLong,
}

impl RelayList {
    /// The addresses.
    pub fn urls(&self) -> &[String] {
        &self.0
    }
}

/// Reads a JSON list, or addresses with commas, spaces or lines between them.
impl FromStr for RelayList {
    type Err = ListError;

    fn from_str(text: &str) -> Result<Self, ListError> {
        let text = text.trim_start_matches('\u{feff}');
        let typed = || text.split(|c: char| c.is_whitespace() || ",،;".contains(c)).map(Into::into);
        let entries: Vec<String> = serde_json::from_str(text).unwrap_or_else(|_| typed().collect());
        let mut urls = Vec::new();
        for entry in entries.iter().map(|it| it.trim()).filter(|it| !it.is_empty()) {
            let url = address(entry)
                .ok_or_else(|| ListError::Address(entry.chars().take(80).collect()))?;
            if !urls.contains(&url) {
                urls.push(url);
            }
            if urls.len() > MAX_RELAYS {
                return Err(ListError::TooLong);
            }
        }
        Ok(Self(urls))
    }
}

impl fmt::Display for RelayList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join("\n"))
    }
}

/// Plain `ws://` is only for this device, since a browser would refuse any other.
fn address(entry: &str) -> Option<String> {
    let (scheme, rest) = entry.split_once("://").unwrap_or(("wss", entry));
    let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    let (scheme, host) = (scheme.to_ascii_lowercase(), authority.to_ascii_lowercase());
    let server: Server = host.parse().ok()?;
    let is_named = host.contains('.') || server.is_this_device();
    let is_safe = scheme == "wss" || scheme == "ws" && server.is_this_device();
    let is_plain = path.bytes().all(|c| c.is_ascii_alphanumeric() || b"/-_.".contains(&c));
    (is_named && is_safe && is_plain)
        .then(|| format!("{scheme}://{host}{}", path.trim_end_matches('/')))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_reads_the_same_however_it_is_written() {
        for text in [
            r#"["wss://a.example/x", "ws://127.0.0.1:7"]"#,
            "\u{feff}[\r\n \"wss:\\/\\/a.example\\/x\",\r\n \"ws://127.0.0.1:7/\"\r\n]\r\n",
            "wss://a.example/x,ws://127.0.0.1:7,",
            " A.example/x/ \r\nWS://127.0.0.1:7\nwss://a.example/x",
        ] {
            let list: RelayList = text.parse().unwrap();
            assert_eq!(list.urls(), ["wss://a.example/x", "ws://127.0.0.1:7"], "{text}");
        }
        assert!(DEFAULT_RELAYS.parse::<RelayList>().unwrap().urls().len() >= 5);
    }

    #[test]
    fn a_bad_entry_is_named() {
        for entry in
            ["ws://a.example", "https://a.example", "relay", "wss://a.example/'x", "<html>"]
        {
            let read = format!("wss://b.example {entry}").parse::<RelayList>();
            assert_eq!(read, Err(ListError::Address(entry.to_owned())));
        }
        let many: String = (0..=MAX_RELAYS).map(|n| format!("r{n}.example ")).collect();
        assert_eq!(many.parse::<RelayList>(), Err(ListError::TooLong));
    }
}
