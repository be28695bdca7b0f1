//! Nearby: the app serves one room, and the browser build, to its own Wi-Fi or hotspot.

mod address;
mod discovery;
mod file;

use std::{io, net::SocketAddr, path::Path, sync::Arc};

use axum::{
    Router,
    http::{Method, StatusCode, Uri, header},
    middleware,
    response::{IntoResponse, Response},
};
use bisaat_rooms::Code;
use tokio::{net::TcpListener, task::JoinHandle};

pub use self::{address::local_address, discovery::find_hosts, file::FileLog};
use crate::{Config, Limits, Registry, web};

/// More than a full room needs, and far fewer than a phone's file descriptors.
const CONNECTIONS: usize = 200;

/// Reads a file of the browser build by its path.
pub type Files = Arc<dyn Fn(&str) -> Option<Vec<u8>> + Send + Sync>;

/// A room that is being served. It listens until it is closed.
pub struct Nearby {
    address: SocketAddr,
    registry: Arc<Registry>,
    router: Router,
    listening: JoinHandle<()>,
}

impl Nearby {
    /// Serves whatever room the file at `log` holds. Only this device may make one.
    pub async fn open(address: SocketAddr, log: &Path, files: Files) -> io::Result<Self> {
        let listener = TcpListener::bind(address).await?;
        let address = listener.local_addr()?;
        let limits = Limits { connections: CONNECTIONS, ..Limits::default() };
        let (only_creator, spell_code) = (Some(address.ip()), Code::for_nearby);
        let config = Config { limits, only_creator, spell_code, ..Config::default() };
        let registry = Registry::open(FileLog::open(log)?, config)?;
        let router = web::routes(&registry)
            .fallback(async move |method: Method, uri: Uri| file(&files, &method, uri.path()))
            .layer(middleware::map_response(web::add_headers));
        Ok(Self { address, registry, listening: listen(listener, address, &router), router })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Listens afresh at the same address. iOS takes a suspended app's listener away.
    pub async fn listen_again(&mut self) -> io::Result<()> {
        self.stop_listening().await;
        self.listening = listen(TcpListener::bind(self.address).await?, self.address, &self.router);
        Ok(())
    }

    /// Stops listening, and sends everyone away. The file stays.
    pub async fn close(mut self) {
        self.stop_listening().await;
        self.registry.close().await;
    }

    async fn stop_listening(&mut self) {
        if !self.listening.is_finished() {
            self.listening.abort();
            (&mut self.listening).await.ok();
        }
    }
}

fn listen(listener: TcpListener, address: SocketAddr, router: &Router) -> JoinHandle<()> {
    let serving = web::serve(listener, router.clone(), std::future::pending());
    // If another program has the port for questions, the link and the QR code still work.
    tokio::spawn(async move { drop(tokio::join!(serving, discovery::answer(address))) })
}

fn file(files: &Files, method: &Method, path: &str) -> Response {
    let is_page = path == "/" || path.starts_with("/j/");
    let path = if is_page { "index.html" } else { path.trim_start_matches('/') };
    let is_plain = |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains('%');
    let is_read = method == Method::GET || method == Method::HEAD;
    let found = (is_read && path.split('/').all(is_plain)).then(|| files(path)).flatten();
    let Some(content) = found else { return StatusCode::NOT_FOUND.into_response() };
    let caching = if path.starts_with("v/") { "max-age=86400" } else { "no-cache" };
    ([(header::CONTENT_TYPE, web::media_type(path)), (header::CACHE_CONTROL, caching)], content)
        .into_response()
}
