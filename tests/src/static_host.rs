//! The plainest of web hosts: it sends a folder's files, and knows only the oldest types.

use std::{
    fs,
    io::{self, BufRead, BufReader, Write},
    net::{SocketAddr, TcpListener, TcpStream},
    path::{Path, PathBuf},
    sync::{Arc, Weak},
    thread,
};

/// It stops answering when it is dropped.
pub struct StaticHost {
    address: SocketAddr,
    _root: Arc<PathBuf>,
}

impl StaticHost {
    /// Serves `root` on a free port.
    pub fn start(root: &Path) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").expect("a port is free");
        let (address, root) =
            (listener.local_addr().expect("it is bound"), Arc::new(root.to_owned()));
        let served = Arc::downgrade(&root);
        thread::spawn(move || {
            for socket in listener.incoming().flatten().take_while(|_| served.strong_count() > 0) {
                let served = served.clone();
                thread::spawn(move || answer(&socket, &served));
            }
        });
        Self { address, _root: root }
    }

    /// The address of `path` on it.
    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }
}

/// The lines of a request, up to its body.
pub(crate) fn request_head(socket: &TcpStream) -> Vec<String> {
    BufReader::new(socket).lines().map_while(Result::ok).take_while(|it| !it.is_empty()).collect()
}

fn answer(mut socket: &TcpStream, root: &Weak<PathBuf>) -> io::Result<()> {
    let head = request_head(socket);
    let target = head.first().and_then(|line| line.split([' ', '?']).nth(1));
    let Some((root, target)) = root.upgrade().zip(target) else { return Ok(()) };
    let path = root.join(target[1..].replace("%20", " "));
    let path = if path.is_dir() { path.join("index.html") } else { path };
    let kind = match path.extension().and_then(|ending| ending.to_str()) {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    let (status, body) =
        fs::read(path).map_or(("404 Not Found", Vec::new()), |body| ("200 OK", body));
    write!(
        socket,
        "HTTP/1.0 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\n\r\n",
        body.len()
    )?;
    socket.write_all(&body)
}
