//! HTTP requests and WebSockets, as the interface sees them on either host.

use serde::{Deserialize, Serialize};

/// The longest message that the app takes from a room's server. A full page of events is far shorter.
pub const MAX_MESSAGE_BYTES: u32 = 2 << 20;

/// A GET or a POST. A browser follows redirects, and the app gives them back as responses.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct HttpRequest {
    /// It must start with `http://` or `https://`.
    pub url: String,
    /// Names and values. With none, a browser sends no CORS preflight.
    pub headers: Vec<(String, String)>,
    /// Text to POST as `text/plain`, or `None` for a GET.
    pub body: Option<String>,
    /// A response with a longer body is refused.
    pub max_bytes: u32,
}

impl HttpRequest {
    /// A GET whose response may be as long as [`MAX_MESSAGE_BYTES`].
    pub fn get(url: String) -> Self {
        Self { url, headers: Vec::new(), body: None, max_bytes: MAX_MESSAGE_BYTES }
    }

    /// A POST whose response may be as long as [`MAX_MESSAGE_BYTES`].
    pub fn post(url: String, body: String) -> Self {
        Self { body: Some(body), ..Self::get(url) }
    }
}

/// A whole response, whatever its status.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct HttpResponse {
    /// The status code.
    pub status: u16,
    /// Lower-case names and their values. A browser hides most of another origin's.
    pub headers: Vec<(String, String)>,
    /// The body, read as UTF-8.
    pub body: String,
}

/// The next part of a response that is read as it comes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    /// The status and the headers, with no body.
    Head(HttpResponse),
    /// Some of the body.
    Text(String),
    /// There is no more.
    End,
}

/// Where a player's games are fetched from. A page reads it from `accounts.json` on its own site.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origins {
    /// That of Lichess.
    pub lichess: String,
    /// That of chess.com's API.
    pub chess_com: String,
}

impl Origins {
    /// The real one.
    pub const LICHESS: &str = "https://lichess.org";
    /// The real one.
    pub const CHESS_COM: &str = "https://api.chess.com";
}

impl Default for Origins {
    fn default() -> Self {
        Self { lichess: Self::LICHESS.to_owned(), chess_com: Self::CHESS_COM.to_owned() }
    }
}

/// Why a request has no response.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum HttpError {
    /// The request was malformed or the connection failed, for this reason.
    #[error("{0}")]
    Unreachable(String),
    /// The body is longer than [`HttpRequest::max_bytes`].
    #[error("the response is too large")]
    TooLarge,
    /// The interface closed the request.
    #[error("aborted")]
    Aborted,
}

/// Something that happened on a WebSocket.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SocketEvent {
    /// It is connected.
    Opened,
    /// A text message arrived. Binary ones are dropped.
    Received(String),
    /// It failed to connect, broke or was closed by the server. No event follows.
    Closed,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_static_site_names_the_same_origins_as_the_app() {
        let named: Origins = serde_json::from_str(include_str!("../accounts.json")).unwrap();
        assert_eq!(named, Origins::default());
    }
}
