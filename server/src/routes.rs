//! Every route that the server answers.

use std::{sync::Arc, time::Instant};

use axum::{
    Router,
    extract::{Request, State},
    http::{StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::get,
};
use bisaat_room_host::{Registry, web};
use tracing::debug;

use crate::{
    interface::{self, Interface},
    links::{self, Links},
    online::{self, Pool},
    outside::Outside,
};

pub const NO_STORE: (header::HeaderName, &str) = (header::CACHE_CONTROL, "no-store");

pub fn router(
    interface: Interface,
    links: Links,
    outside: Outside,
    metrics: Router,
    registry: &Arc<Registry>,
    pool: Arc<Pool>,
) -> Router {
    let interface = Arc::new(interface);
    let pages = Router::new()
        .route("/", get(interface::page))
        .route("/{*path}", get(interface::file))
        .with_state(Arc::clone(&interface))
        .merge(links::routes(links, interface));
    outside
        .add_to(pages)
        .merge(web::routes(registry))
        .merge(online::routes(registry, pool))
        .route("/healthz", get(health).with_state(Arc::clone(registry)))
        .merge(metrics)
        .layer(middleware::map_response(web::add_headers))
        .layer(middleware::from_fn(log))
}

async fn health(State(registry): State<Arc<Registry>>) -> impl IntoResponse {
    if registry.is_healthy() {
        (StatusCode::OK, [NO_STORE], "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, [NO_STORE], "the database cannot be written\n")
    }
}

async fn log(request: Request, next: Next) -> Response {
    let (method, uri, start) = (request.method().clone(), request.uri().clone(), Instant::now());
    let response = next.run(request).await;
    // A room's code lets anyone in.
    let path = if uri.path().starts_with("/j/") { "/j/…" } else { uri.path() };
    debug!(%method, path, status = response.status().as_u16(), took = ?start.elapsed());
    response
}
