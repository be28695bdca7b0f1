//! HTTP requests and WebSockets. They run here because the page may reach nothing but the shell.
//! The page asks for each socket event in turn, since Tauri's events can overtake each other.

mod clients;
#[cfg(test)]
mod tests;

use std::{
    collections::HashMap,
    pin::pin,
    sync::{Arc, Mutex, OnceLock},
    time::Duration,
};

use bisaat_protocol::{HttpError, HttpRequest, HttpResponse, Part, RequestId, SocketEvent};
use bisaat_rooms::Server;
use tauri::async_runtime::spawn;
use tokio::{
    sync::{Mutex as AsyncMutex, mpsc, oneshot},
    time::{sleep, timeout},
};

use self::clients::Clients;
pub use self::clients::crypto;
use crate::lock;

/// How long a closed socket or request has to send what it was given, such as a last move.
const LINGER: Duration = Duration::from_secs(1);
/// With this many events waiting, a socket or a download is no longer read, so a frozen page costs no memory.
const MAX_QUEUED_EVENTS: usize = 16;

type Outcome = Result<HttpResponse, HttpError>;

#[derive(Default)]
pub struct Network {
    /// Made on first use, so that offline play never pays for them.
    clients: OnceLock<Arc<Clients>>,
    requests: Mutex<HashMap<RequestId, Request>>,
    downloads: Mutex<HashMap<RequestId, Download>>,
    sockets: Mutex<HashMap<RequestId, Socket>>,
}

/// The handle of a request's task. Dropping it aborts the request, after [`LINGER`].
struct Request {
    outcome: Option<oneshot::Receiver<Outcome>>,
    _open: oneshot::Sender<()>,
}

/// The handle of a download's task. Dropping it closes the connection at once.
struct Download {
    parts: Arc<AsyncMutex<mpsc::Receiver<Result<Part, HttpError>>>>,
    _open: oneshot::Sender<()>,
}

/// The handle of a socket's task. Dropping it closes the socket, within [`LINGER`].
struct Socket {
    outbox: mpsc::UnboundedSender<String>,
    events: Arc<AsyncMutex<mpsc::Receiver<SocketEvent>>>,
    _open: oneshot::Sender<()>,
}

impl Network {
    pub fn start_request(&self, id: RequestId, request: HttpRequest) {
        let (reply, outcome) = oneshot::channel();
        let (_open, closed) = oneshot::channel();
        lock(&self.requests).insert(id, Request { outcome: Some(outcome), _open });
        let clients = self.clients();
        spawn(async move {
            let mut work = pin!(clients.http(request));
            tokio::select! {
                outcome = &mut work => drop(reply.send(outcome)),
                _ = closed => {
                    drop(reply);
                    let _ = timeout(LINGER, work).await;
                }
            }
        });
    }

    /// Waits for the end of a request that was started, and forgets the request.
    pub async fn response(&self, id: RequestId) -> Outcome {
        let outcome = lock(&self.requests).get_mut(&id).and_then(|it| it.outcome.take());
        let outcome = outcome.ok_or(HttpError::Aborted)?.await;
        lock(&self.requests).remove(&id);
        outcome.unwrap_or(Err(HttpError::Aborted))
    }

    pub fn start_download(&self, id: RequestId, request: HttpRequest) {
        let (report, parts) = mpsc::channel(MAX_QUEUED_EVENTS);
        let (_open, closed) = oneshot::channel();
        lock(&self.downloads).insert(id, Download { parts: Arc::new(parts.into()), _open });
        let clients = self.clients();
        spawn(async move {
            let work = async { drop(report.send(clients.download(request, &report).await).await) };
            tokio::select! {
                () = work => {}
                _ = closed => {}
            }
        });
    }

    /// Waits for the next part of a download, and forgets the download after its last.
    pub async fn next_part(&self, id: RequestId) -> Result<Part, HttpError> {
        let parts = Arc::clone(&lock(&self.downloads).get(&id).ok_or(HttpError::Aborted)?.parts);
        let part = parts.lock().await.recv().await.unwrap_or(Err(HttpError::Aborted));
        if matches!(part, Ok(Part::End) | Err(_)) {
            lock(&self.downloads).remove(&id);
        }
        part
    }

    pub fn open_socket(&self, id: RequestId, url: String) {
        let (outbox, to_send) = mpsc::unbounded_channel();
        let (report, events) = mpsc::channel(MAX_QUEUED_EVENTS);
        let (_open, closed) = oneshot::channel();
        lock(&self.sockets).insert(id, Socket { outbox, events: Arc::new(events.into()), _open });
        let clients = self.clients();
        spawn(async move {
            let lingered = async {
                let _ = closed.await;
                sleep(LINGER).await;
            };
            tokio::select! {
                _ = clients.socket(&url, to_send, &report) => {}
                () = lingered => return,
            }
            let _ = report.send(SocketEvent::Closed).await;
        });
    }

    /// Waits for the socket's next event. `None` means that there will be no more.
    pub async fn next_event(&self, id: RequestId) -> Option<SocketEvent> {
        let events = Arc::clone(&lock(&self.sockets).get(&id)?.events);
        let event = events.lock().await.recv().await;
        if matches!(event, None | Some(SocketEvent::Closed)) {
            lock(&self.sockets).remove(&id);
        }
        event
    }

    pub fn send(&self, id: RequestId, text: String) {
        if let Some(socket) = lock(&self.sockets).get(&id) {
            let _ = socket.outbox.send(text);
        }
    }

    pub fn close(&self, id: RequestId) {
        lock(&self.requests).remove(&id);
        lock(&self.downloads).remove(&id);
        lock(&self.sockets).remove(&id);
    }

    /// For a reloaded page, which knows nothing of the connections of the one before.
    pub fn close_all(&self) {
        lock(&self.requests).clear();
        lock(&self.downloads).clear();
        lock(&self.sockets).clear();
    }

    fn clients(&self) -> Arc<Clients> {
        Arc::clone(self.clients.get_or_init(Arc::default))
    }
}

/// Whether `url` is another device on this network, for which a phone needs permission.
pub fn is_on_local_network(url: &str) -> bool {
    let server = url.split('/').nth(2).and_then(|authority| authority.parse::<Server>().ok());
    server.is_some_and(|server| server.is_local() && !server.is_this_device())
}
