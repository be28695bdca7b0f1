//! The two routes that serve rooms, and an HTTP server to put them on.

mod listen;
mod media;
mod peer;
mod relay;
mod security;
mod socket;

use std::sync::Arc;

use axum::{
    Router,
    http::request::Parts,
    routing::{get, post},
};
use bisaat_rooms::{
    Refusal,
    wire::{self, Reply},
};
use tracing::debug;

use self::peer::Peer;
pub use self::{
    listen::serve,
    media::media_type,
    peer::is_direct,
    security::{add_headers, content_security_policy},
};
use crate::{Permit, Registry};

/// The WebSocket and the relay, for [`serve`].
pub fn routes(registry: &Arc<Registry>) -> Router {
    Router::new()
        .route(wire::SOCKET_PATH, get(socket::upgrade))
        .route(wire::RELAY_PATH, post(relay::answer))
        .with_state(Arc::clone(registry))
}

/// Counts a request to another route against its address's limits, while the permit lives.
pub fn admit(registry: &Registry, request: &Parts) -> Result<Permit, Refusal> {
    let peer = *request.extensions.get::<Peer>().ok_or(Refusal::Busy)?;
    registry
        .limiter
        .admit(peer.client(&request.headers, registry.config.proxies), registry.monotonic_now())
}

fn refuse(registry: &Registry, refusal: Refusal) -> String {
    debug!(%refusal, "refused");
    registry.node.metrics.refusals.add(1);
    wire::encode(&Reply::from(refusal))
}
