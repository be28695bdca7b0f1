//! A room over a WebSocket.

use std::{error::Error as _, net::IpAddr, sync::Arc, time::Duration};

use axum::{
    Extension,
    extract::{
        State, WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Response},
};
use bisaat_rooms::{
    Bucket, Refusal, limits,
    wire::{self, Reply, Request, Rest},
};
use tokio::time::{Instant, sleep_until, timeout};

use super::{Peer, refuse};
use crate::{Registry, connection::Connection};

/// Most requests fit. The library's own 128 KiB would be most of a connection's memory.
const READ_BUFFER: usize = 1024;
/// A browser slows a hidden tab's pings, so this is much longer than [`limits::SILENCE`].
const IDLE: Duration = Duration::from_secs(90);

/// How often a resting socket gets a ping frame. Proxies close a silent one after a minute.
const KEEPALIVE: Duration = Duration::from_secs(50);
/// How often the member of one that rests as [`Rest::Here`] is marked as heard.
const STAY: Duration = Duration::from_secs(5);

/// Why a conversation ended.
enum End {
    Gone,
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub async fn upgrade(
    State(registry): State<Arc<Registry>>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !registry.config.sockets {
        return (StatusCode::FORBIDDEN, "WebSockets are off: use the relay\n").into_response();
    }
    let address = peer.client(&headers, registry.config.proxies);
    upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_frame_size(limits::REQUEST_BYTES)
        .max_message_size(limits::REQUEST_BYTES)
        .on_upgrade(async move |mut socket| {
            registry.node.metrics.sockets.add(1);
            if let Err(End::Refused(refusal)) = handle(&registry, &mut socket, address).await {
                send(&registry, &mut socket, Message::text(refuse(&registry, refusal))).await.ok();
                send(&registry, &mut socket, Message::Close(None)).await.ok();
            }
        })
}

async fn handle(registry: &Registry, socket: &mut WebSocket, address: IpAddr) -> Result<(), End> {
    let (permit, mut messages) =
        (registry.limiter.admit(address, registry.monotonic_now())?, Bucket::default());
    let first = async {
        loop {
            if let Some(request) = receive(registry, socket, &mut messages).await? {
                return Ok::<_, End>(request);
            }
        }
    };
    let first = timeout(registry.config.limits.timeout, first).await.map_err(|_| End::Gone)??;
    let mut connection = Connection::begin(registry, &first, &permit).await?;
    let (mut rest, mut heard, mut has_news) = (first.rest, Instant::now(), true);
    let (mut stayed, mut pinged) = (heard, heard);
    let end = async {
        loop {
            if std::mem::take(&mut has_news) {
                let reply = wire::encode(&Reply::from(connection.update(registry).await?));
                send(registry, socket, Message::text(reply)).await?;
            }
            tokio::select! {
                request = receive(registry, socket, &mut messages) => match request? {
                    Some(request) => {
                        connection.receive(registry, &request).await?;
                        (rest, heard, has_news) = (request.rest, Instant::now(), true);
                    }
                    None if rest.is_some() => heard = Instant::now(),
                    None => {}
                },
                () = connection.wait_for_news() => has_news = true,
                () = sleep_until(stayed + STAY), if rest == Some(Rest::Here) => {
                    stayed = Instant::now();
                    connection.stay()?;
                }
                () = sleep_until(pinged.max(heard) + KEEPALIVE), if rest.is_some() => {
                    pinged = Instant::now();
                    send(registry, socket, Message::Ping(Default::default())).await?;
                }
                () = sleep_until(heard + IDLE) => return Err(End::Gone),
            }
        }
    }
    .await;
    connection.hang_up();
    end
}

/// The next message, unless it is only a ping or a pong.
async fn receive(
    registry: &Registry,
    socket: &mut WebSocket,
    used: &mut Bucket<Duration>,
) -> Result<Option<Request>, End> {
    let message = socket.recv().await.ok_or(End::Gone)?.map_err(|error| {
        // axum hides the error's type, so only its text tells.
        let is_too_long = error.source().is_some_and(|it| it.to_string().contains("too long"));
        if is_too_long { Refusal::TooLarge.into() } else { End::Gone }
    })?;
    if !used.take(registry.config.limits.messages, registry.monotonic_now()) {
        return Err(Refusal::TooFast.into());
    }
    match message {
        Message::Text(text) => Ok(Some(Request::decode(text.as_bytes())?)),
        Message::Binary(_) => Err(Refusal::Malformed.into()),
        Message::Ping(_) | Message::Pong(_) | Message::Close(_) => Ok(None),
    }
}

/// Nothing is queued for a slow reader: it is dropped, and catches up when it returns.
async fn send(registry: &Registry, socket: &mut WebSocket, message: Message) -> Result<(), End> {
    let sent = timeout(registry.config.limits.timeout, socket.send(message)).await;
    sent.ok().and_then(Result::ok).ok_or(End::Gone)
}
