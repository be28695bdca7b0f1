//! All that a transport has to do. It keeps no timer, retries nothing and reads no message.

use serde::{Deserialize, Serialize};

/// The address that a client opens for a room with no server. What answers is on this device.
pub const SERVERLESS_URL: &str = "serverless:";

/// One socket or one HTTP request. A later client does not use an earlier one's numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Channel(pub u64);

/// An order to the transport. Carry them out in order.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Output {
    /// Open a WebSocket. Report `Opened`, then each text message as `Received`, then `Closed`.
    Open { channel: Channel, url: String },
    /// Send a text message on a socket that has opened.
    Send { channel: Channel, text: String },
    /// POST `body` as `text/plain`. Report the answer's body as `Received` whatever its status, or
    /// `Closed` if none comes.
    Post { channel: Channel, url: String, body: String },
    /// Close the socket or abandon the request, if it is still there. No report is needed.
    Close { channel: Channel },
}

/// A report from the transport. One about a channel that the client has given up is ignored.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Input {
    /// The socket is open.
    Opened { channel: Channel },
    /// A socket's message, or the body of a request's answer.
    Received { channel: Channel, text: String },
    /// The socket closed or never opened, or the request failed.
    Closed { channel: Channel },
}
