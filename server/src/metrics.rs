//! `/metrics`, which is for the operator alone.

use std::{future::pending, io, sync::Arc};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header, request::Parts},
    response::{IntoResponse, Response},
    routing::get,
};
use bisaat_room_host::{Hall, web};
use tokio::net::TcpListener;
use tracing::info;

use crate::routes::NO_STORE;

const PATH: &str = "/metrics";

/// The route for the public port. To anyone who came from outside, there is no such page.
pub fn for_this_machine(hall: &Arc<Hall>) -> Router {
    let answer = async |hall, request: Parts| {
        if web::is_direct(&request) { counts(hall).await } else { missing().await }
    };
    Router::new().route(PATH, get(answer)).with_state(Arc::clone(hall))
}

/// Serves them to all who can reach `listener`, and gives the route for the public port.
pub fn serve_apart(listener: TcpListener, hall: &Arc<Hall>) -> io::Result<Router> {
    info!("the metrics are on {}", listener.local_addr()?);
    let router = Router::new().route(PATH, get(counts)).with_state(Arc::clone(hall));
    tokio::spawn(web::serve(listener, router, pending()));
    Ok(Router::new().route(PATH, get(missing)))
}

async fn counts(State(hall): State<Arc<Hall>>) -> Response {
    let media_type = (header::CONTENT_TYPE, "text/plain; version=0.0.4");
    ([NO_STORE, media_type], hall.metrics()).into_response()
}

async fn missing() -> Response {
    (StatusCode::NOT_FOUND, [NO_STORE]).into_response()
}
